//go:build !js

package sharing

import (
	"bytes"
	"context"
	"net"
	"net/http"
)

// client follows no redirect, which would turn a PROPFIND into a GET, and could take a password elsewhere.
var client = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Transport: &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: answerWait}).DialContext,
		TLSHandshakeTimeout: answerWait, ResponseHeaderTimeout: answerWait,
		MaxIdleConnsPerHost: atOnce, IdleConnTimeout: idleTime / 2,
	},
}

func exchange(ctx context.Context, r request) (response, error) {
	asked, err := http.NewRequestWithContext(ctx, r.method, r.url, bytes.NewReader(r.body))
	if err != nil {
		return response{}, err
	}
	for name, value := range r.header {
		asked.Header.Set(name, value)
	}
	asked.Header["Idempotency-Key"] = nil // not sent: lets net/http try again if the server had closed the connection
	answer, err := client.Do(asked)
	if err != nil {
		return response{}, err
	}
	defer answer.Body.Close()
	body, err := readUpTo(answer.Body, largestFile)
	return response{answer.StatusCode, answer.Header.Get("ETag"), body}, err
}

// withinReach is true of every place, outside a browser.
func withinReach(address) bool { return true }
