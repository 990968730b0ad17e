//go:build js

package main

import (
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
)

const lookForUpdateEvery = 10 * time.Minute

// updates keeps the service worker, which holds one whole version for starting offline.
// A newer version is fetched beside it, and waits until take is called.
type updates struct {
	ready        func() // is told that take has something to do
	registration js.Value
	outdated     bool // the worker holds a newer version than this page
}

// hasWorkers is false on plain HTTP, where a browser allows none.
func hasWorkers() bool { return dom.Navigator.Get("serviceWorker").Truthy() }

func (u *updates) watch() {
	if !hasWorkers() {
		return
	}
	workers := dom.Navigator.Get("serviceWorker")
	controlled := workers.Get("controller").Truthy()
	dom.On(workers, "controllerchange", func(js.Value) {
		// A first worker is this version's own, and none is left when the site's data is cleared.
		replaced := controlled
		controlled = workers.Get("controller").Truthy()
		u.outdated = replaced && controlled
		u.ready()
	})
	inSight := make(chan struct{}, 1)
	dom.On(dom.Document, "visibilitychange", func(js.Value) {
		if !dom.Hidden() && len(inSight) == 0 {
			inSight <- struct{}{}
		}
	})
	for {
		u.look(workers)
		select {
		case <-inSight:
		case <-time.After(lookForUpdateEvery):
		}
	}
}

// look registers anew each time, since a worker that failed to install, or was cleared, leaves no registration.
func (u *updates) look(workers js.Value) {
	registration, err := dom.Await(workers.Call("register", "worker.js", dom.Object{"updateViaCache": "none"}))
	if err != nil {
		return // offline; the next look may do better
	}
	if !registration.Equal(u.registration) {
		u.registration = registration
		follow := func(js.Value) {
			if worker := registration.Get("installing"); worker.Truthy() {
				dom.On(worker, "statechange", func(js.Value) { u.ready() })
			}
		}
		dom.On(registration, "updatefound", follow)
		follow(js.Undefined())
	}
	u.ready()
	dom.Ignore(registration.Call("update"))
}

// take moves on to a newer version, if there is one. It is called whenever nothing would be lost.
func (u *updates) take() {
	switch {
	case u.outdated:
		u.outdated = false
		reload()
	case u.registration.Truthy() && u.registration.Get("waiting").Truthy():
		u.registration.Get("waiting").Call("postMessage", "take over")
	}
}

// worksOffline reports whether a whole version is kept.
func (u *updates) worksOffline() bool {
	return u.registration.Truthy() && u.registration.Get("active").Truthy()
}

func reload() { dom.Window.Get("location").Call("reload") }
