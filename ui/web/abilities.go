//go:build js

package main

import (
	"strings"

	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/dom"
)

// abilities finds out what this browser does for the app, for the grown-ups' corner.
type abilities struct {
	updates      *updates
	changed      func()
	keepsData    bool
	askedGrownUp bool
}

// askToKeepData waits for the browser's answer. Firefox puts the question to the user, and a child is not asked.
func (a *abilities) askToKeepData(grownUpIsHere bool) {
	storage, method := dom.Navigator.Get("storage"), "persist"
	if !grownUpIsHere && strings.Contains(dom.Navigator.Get("userAgent").String(), "Firefox/") {
		method = "persisted"
	}
	if !storage.Truthy() || !storage.Get(method).Truthy() {
		return
	}
	if answer, err := dom.Await(storage.Call(method)); err == nil && answer.Truthy() != a.keepsData {
		a.keepsData = answer.Truthy()
		a.changed()
	}
}

// report is called only behind the gate.
func (a *abilities) report() corner.Browser {
	if !a.askedGrownUp {
		a.askedGrownUp = true
		go a.askToKeepData(true)
	}
	return corner.Browser{
		KeepsData:    a.keepsData,
		WorksOffline: a.updates.worksOffline(),
		StaysAwake:   dom.Navigator.Get("wakeLock").Truthy(),
		PlainHTTP:    !dom.Window.Get("isSecureContext").Bool(),
		SafariTab:    inSafariTab(),
	}
}

func inSafariTab() bool {
	standalone := dom.Navigator.Get("standalone") // which only Apple's browsers have
	return !standalone.IsUndefined() && !standalone.Truthy() && dom.Navigator.Get("maxTouchPoints").Truthy()
}
