//go:build !js

package sharing

import (
	"context"
	"errors"
	"net/http"
	"os"
	"strings"
)

// host is the built-in place and the browser app, being served.
type host struct {
	server *server
	cancel func()
	done   chan struct{}
}

func startHost(s *Sharer) (*host, error) {
	files := s.config.App
	if files == nil {
		files = Bundled()
	}
	var pages http.Handler = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, errNoApp.Error(), http.StatusNotFound) // installed apps can still join
	})
	if app, err := NewApp(files); err == nil {
		pages = app
	} else if !errors.Is(err, errNoApp) {
		return nil, CannotListen.because(err)
	}
	server, err := listen(s.config.Listen)
	if err != nil {
		return nil, CannotListen.because(err)
	}
	_ = os.Mkdir(s.builtIn().Where, 0o700) // private, like all in the data folder; the next sync tells of a failure
	shared := newBuiltIn(s.builtIn().Where, func() key { return s.membership().Key }, s.Nudge)
	ctx, cancel := context.WithCancel(context.Background())
	h := &host{server, cancel, make(chan struct{})}
	go func() {
		defer close(h.done)
		// If it fails, the next sync listens again, or says why it cannot.
		_ = server.serve(ctx, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(r.URL.Path, "/"+builtInPath+"/") {
				shared.ServeHTTP(w, r)
			} else {
				pages.ServeHTTP(w, r)
			}
		}))
	}()
	return h, nil
}

func (h *host) links() []string { return h.server.links() }

func (h *host) stop() {
	h.cancel()
	<-h.done
}

func (h *host) alive() bool {
	select {
	case <-h.done:
		return false
	default:
		return true
	}
}
