package sharing

import (
	"context"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	exchangeTime = 2 * time.Minute // for one request: the largest file over poor Wi-Fi
	answerWait   = 15 * time.Second

	// askSizes asks for one property, since a listing's length is what an idle device costs.
	askSizes = `<?xml version="1.0"?><propfind xmlns="DAV:"><prop><getcontentlength/></prop></propfind>`
)

// request and response are as much of HTTP as sync needs, which spares a browser net/http.
type request struct {
	method, url string
	header      map[string]string
	body        []byte
}

type response struct {
	status int
	etag   string
	body   []byte
}

// davPlace is a WebDAV server, or the built-in place of another device. It uses no lock, move or range.
type davPlace struct {
	base  string
	login Login
	token string // for the built-in place

	mutex sync.Mutex
	tips  listing // the last listing of the tips, of which the built-in place can say that it still holds
}

type listing struct {
	etag    string
	entries []entry
}

func (d *davPlace) do(ctx context.Context, r request) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, exchangeTime)
	defer cancel()
	if r.url = d.base + r.url; r.header == nil {
		r.header = map[string]string{}
	}
	if d.token != "" {
		r.header["Authorization"] = "Bearer " + d.token
	} else if d.login != (Login{}) {
		r.header["Authorization"] = "Basic " + base64.StdEncoding.EncodeToString([]byte(d.login.User+":"+d.login.Password))
	}
	answer, err := exchange(ctx, r)
	if err != nil && !errors.Is(err, Oversized) {
		return answer, Unreachable.because(err)
	} else if err != nil {
		return answer, err
	}
	return answer, d.explain(r.method, answer.status)
}

func (d *davPlace) explain(method string, status int) error {
	cause := fmt.Errorf("%s was answered with status %d", method, status)
	switch {
	case status/100 == 2, status == 405 && method == "MKCOL": // the folder is there
		return nil
	case status == 404, status == 409, status == 410:
		return errMissing
	case status == 401 && d.token != "":
		return Withdrawn
	case status == 401, status == 403:
		return Refused.because(cause)
	case status == 413, status == 507:
		return PlaceFull.because(cause)
	case status == 423, status == 429:
		return Busy.because(cause)
	case status/100 == 3, status == 400, status == 405, status == 501:
		return BadPlace.because(cause)
	}
	return Unreachable.because(cause)
}

func (d *davPlace) list(ctx context.Context, folder string) ([]entry, error) {
	const unchanged = 204
	r := request{"PROPFIND", strings.TrimPrefix(folder+"/", "/"), map[string]string{"Depth": "1", "Content-Type": "application/xml"}, []byte(askSizes)}
	remembers := d.token != "" && path.Base(folder) == tipsFolder
	d.mutex.Lock()
	last := d.tips
	d.mutex.Unlock()
	if remembers && last.etag != "" {
		r.header["If-None-Match"] = last.etag
	}
	answer, err := d.do(ctx, r)
	if err != nil {
		return nil, err
	}
	if remembers && answer.status == unchanged {
		return last.entries, nil
	}
	entries, err := parseListing(answer.body)
	if err == nil && remembers {
		d.mutex.Lock()
		d.tips = listing{answer.etag, entries}
		d.mutex.Unlock()
	}
	return entries, err
}

func parseListing(body []byte) (entries []entry, err error) {
	var found struct {
		XMLName   xml.Name `xml:"multistatus"`
		Responses []struct {
			Href string `xml:"href"`
			Size string `xml:"propstat>prop>getcontentlength"`
		} `xml:"response"`
	}
	if err := xml.Unmarshal(body, &found); err != nil {
		return nil, BadPlace.because(errors.New("its answer is no WebDAV listing"))
	}
	for _, r := range found.Responses {
		size, _ := strconv.ParseInt(strings.TrimSpace(r.Size), 10, 64) // a folder has none
		entries = append(entries, entry{path.Base(strings.TrimSpace(r.Href)), size})
	}
	return entries, nil
}

func (d *davPlace) get(ctx context.Context, path string) ([]byte, error) {
	answer, err := d.do(ctx, request{method: "GET", url: path})
	return answer.body, err
}

func (d *davPlace) put(ctx context.Context, path string, content []byte) error {
	_, err := d.do(ctx, request{"PUT", path, map[string]string{"Content-Type": "application/octet-stream"}, content})
	return err
}

func (d *davPlace) makeFolder(ctx context.Context, path string) error {
	_, err := d.do(ctx, request{method: "MKCOL", url: strings.TrimPrefix(path+"/", "/")})
	return err
}

func (d *davPlace) remove(ctx context.Context, path string) error {
	if _, err := d.do(ctx, request{method: "DELETE", url: path}); !errors.Is(err, errMissing) {
		return err
	}
	return nil
}

// servedPlace is the built-in place of another device, which knows one request more than WebDAV.
type servedPlace struct{ *davPlace }

func (s servedPlace) batch(ctx context.Context, folder string, question []byte) ([]byte, error) {
	answer, err := s.do(ctx, request{method: "POST", url: folder + "/", body: question})
	return answer.body, err
}
