//go:build js

package main

import (
	"context"
	"syscall/js"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/screens"
	"beaver-gang/ui/internal/sharing"
)

// sharing connects only after the first frame. If the store cannot say how it is shared, the children play without.
func (p *page) sharing(store *profiles.Store) screens.Sharing {
	sharer, err := sharing.New(store, sharing.Config{Now: now, Changed: func(change sharing.Change) {
		p.later(func() {
			if p.app != nil {
				p.app.Synced(change)
			}
		})
	}})
	if err != nil {
		dom.Window.Get("console").Call("warn", err.Error())
		return screens.Sharing{}
	}
	ctx, cancel := context.WithCancel(context.Background())
	p.stopSharing = cancel
	go func() {
		<-p.started
		sharer.Run(ctx)
	}()
	// A tablet that is put away stops the page's timers, with the last answers still waiting for one.
	dom.On(dom.Document, "visibilitychange", func(js.Value) {
		if sharer.Status().On {
			go func() { _ = sharer.Sync(ctx) }() // the Status has any failure
		}
	})
	return screens.Sharing{Sharer: sharer, Nameless: true, Reach: func(job func(context.Context), done func()) {
		p.jobs.unfinished++
		go func() {
			job(ctx)
			p.later(func() {
				p.jobs.unfinished--
				done()
			})
		}()
	}}
}

// followLinks joins by a link in the address, now or when a camera opens one in this tab.
// An iPad's Home Screen app starts at the link that it was added with for ever, so once it is set up, that is stale.
func (p *page) followLinks(setUp bool) {
	follow := func() {
		if link := address(); p.app != nil && sharing.IsLink(link) {
			p.app.Invite(link, inSafariTab())
		}
	}
	if onHomeScreen := dom.Navigator.Get("standalone").Truthy(); !onHomeScreen || !setUp {
		follow()
	}
	p.linkInAddress = sharing.IsLink(address())
	dom.On(dom.Window, "hashchange", func(js.Value) {
		if inSafariTab() && sharing.IsLink(address()) {
			reload() // for start.js, which readies the page for the Home Screen
			return
		}
		p.input(func() {
			follow()
			p.linkInAddress = sharing.IsLink(address())
		})
	})
}

// hideLink takes the class's key out of the address bar, unless the Home Screen is about to need it.
func (p *page) hideLink() {
	if p.linkInAddress && (p.app == nil || !p.app.Installing()) {
		p.linkInAddress = false
		history, location := dom.Window.Get("history"), dom.Window.Get("location")
		history.Call("replaceState", history.Get("state"), "", location.Get("pathname").String()+location.Get("search").String())
	}
}

func address() string { return dom.Window.Get("location").Get("href").String() }
