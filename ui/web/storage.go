//go:build js

package main

import (
	"errors"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/dom"
)

const databaseName = "beaver-gang"

// openStore opens the database, and has the page refused if it is ever lost.
func (p *page) openStore() (*profiles.Store, error) {
	store, err := profiles.OpenBrowser(databaseName)
	if err != nil {
		return nil, err
	}
	rechecking := false
	store.Watch(func(err error) {
		switch {
		case errors.Is(err, profiles.ErrInUse), errors.Is(err, profiles.ErrCleared):
			p.refuse(err)
		case errors.Is(err, profiles.ErrNewer) && !rechecking: // it may be only a backup that is newer
			rechecking = true
			go func() {
				if _, err := store.Settings(); errors.Is(err, profiles.ErrNewer) {
					p.refuse(err)
				}
				rechecking = false
			}()
		}
	})
	return store, nil
}

// maintain erases what was deleted and notices damage, once the first frame is out of the way.
func (p *page) maintain(store *profiles.Store) {
	<-p.started
	for wait := 2 * time.Second; ; wait = 10 * time.Minute {
		time.Sleep(wait)
		_ = store.Maintain(now()) // a full quota shows at the next save, and damage in the notice
		if _, damaged := store.Damage(); damaged {
			p.later(func() {
				if p.app != nil {
					p.app.Reload()
				}
			})
		}
	}
}

// refuse stops the app, and says why in its place. Any goroutine may call it.
func (p *page) refuse(cause error) {
	dom.Window.Get("console").Call("warn", cause.Error())
	p.later(func() {
		if p.refused != nil {
			return
		}
		p.refused = cause
		p.stopSharing()
		words := locales.For(p.shown.Words.Tag()) // which may have come since
		if p.app != nil {
			p.app.Background()
			p.app = nil
		}
		message := refusal(cause)
		root.Set("lang", string(words.Tag()))
		p.reveal("refused")
		root.Get("dataset").Set("state", "refused")
		notice, again := dom.ByID("notice"), dom.ByID("again")
		notice.Set("textContent", words.Say(message))
		notice.Get("dataset").Set("message", string(message))
		again.Set("textContent", words.Say("web.again"))
		again.Set("hidden", false)
		again.Call("focus")
	})
}

func refusal(cause error) locales.ID {
	switch {
	case errors.Is(cause, profiles.ErrInUse):
		return "web.in-use"
	case errors.Is(cause, profiles.ErrNewer):
		return "web.newer"
	case errors.Is(cause, profiles.ErrCleared):
		return "web.cleared"
	case errors.Is(cause, profiles.ErrFull):
		return "trouble.full"
	}
	return "web.no-storage"
}
