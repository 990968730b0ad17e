package sharing

import (
	"context"
	"strings"
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
)

func exchange(ctx context.Context, r request) (response, error) {
	aborter := dom.Window.Get("AbortController").New()
	abort := func() { aborter.Call("abort") }
	defer context.AfterFunc(ctx, abort)()
	header := dom.Object{}
	for name, value := range r.header {
		header[name] = value
	}
	options := dom.Object{
		"method": r.method, "headers": header, "signal": aborter.Get("signal"),
		"cache": "no-store", "credentials": "omit", "redirect": "error",
	}
	if r.body != nil {
		options["body"] = dom.Bytes(r.body)
	}
	patience := time.AfterFunc(answerWait, abort)
	if r.method == "PUT" { // the answer comes only after the upload
		patience.Stop()
	}
	answer, err := dom.Await(dom.Window.Call("fetch", r.url, options))
	if patience.Stop(); err != nil {
		return response{}, err
	}
	got := response{status: answer.Get("status").Int()}
	if etag := answer.Get("headers").Call("get", "ETag"); etag.Truthy() {
		got.etag = etag.String()
	}
	if got.body, err = readBody(answer.Get("body")); err != nil {
		abort()
	}
	return got, err
}

func readBody(stream js.Value) (body []byte, err error) {
	if !stream.Truthy() {
		return nil, nil
	}
	for reader := stream.Call("getReader"); ; {
		chunk, err := dom.Await(reader.Call("read"))
		if err != nil || chunk.Get("done").Bool() {
			return body, err
		}
		start := len(body)
		if body = append(body, make([]byte, chunk.Get("value").Length())...); len(body) > largestFile {
			return nil, Oversized
		}
		js.CopyBytesToGo(body[start:], chunk.Get("value"))
	}
}

// withinReach is true only of the built-in place that served the page.
func withinReach(at address) bool {
	origin := dom.Window.Get("location").Get("origin").String()
	return at.Kind == BuiltIn && strings.HasPrefix(at.Where, origin+"/")
}
