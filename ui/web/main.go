//go:build js

// Command web is the app in a browser. It paints the screens on a canvas, mirrors them as
// elements for screen readers and keyboards, and reports input. Command build makes the site around it.
package main

import (
	"cmp"
	"math/rand/v2"
	"runtime/debug"
	"syscall/js"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/screens"
	"beaver-gang/ui/internal/sound/browser"
	"beaver-gang/ui/internal/text"
)

// root is the html element. Its data attributes carry what the build knows, and the app's state.
var root = dom.Document.Get("documentElement")

func main() {
	query := dom.Window.Get("URLSearchParams").New(dom.Window.Get("location").Get("search"))
	var asked locales.Tag
	if tag, ok := locales.Match(query.Call("get", "lang").String()); ok {
		asked = tag
	}
	likely := cmp.Or(asked, systemLanguage())
	p := newPage(locales.For(likely))
	locales.UseFetcher(p.languages.file)
	p.languages.prefetch(likely) // it comes while the store opens
	if err := start(p, asked, query.Call("has", "kiosk").Bool()); err != nil {
		p.languages.await(likely)
		p.refuse(err)
	}
	<-p.started
	askForZone = true
	debug.SetGCPercent(100) // the default, which start.js had turned off
	<-p.rested
	if !hasWorkers() {
		p.languages.prefetch(locales.Tags()...) // there is no offline copy, and the server may go away
	}
	p.updates.watch()
	select {}
}

func start(p *page, language locales.Tag, kiosk bool) error {
	fonts := loadFonts()
	text.UseTypesetter(newTypesetter(func() { p.later(p.painter.forget) }))
	art.UseSource(p.painter.pictures)
	store, err := p.openStore()
	if err != nil {
		return err
	}
	redraw := func() { p.later(func() {}) }
	files, abilities := newFiles(p.input), &abilities{updates: p.updates, changed: redraw}
	sharing := p.sharing(store)
	hasPIN, err := store.HasPIN()
	if err != nil {
		return err
	}
	app, err := screens.New(screens.Host{
		Store: store, Version: root.Get("dataset").Get("version").String(), Speaker: browser.New(),
		Language: language, System: systemLanguage(), Locale: dom.Navigator.Get("language").String(),
		Kiosk: kiosk, Tablet: isTablet(),
		Now: now, Seed: rand.Uint64,
		Work: p.work, Redraw: redraw, Yield: p.jobs.yield,
		OpenFile: files.open, SaveFile: files.save,
		SetKiosk: newKiosk().set, Browser: abilities.report, Sharing: sharing,
	})
	if err != nil {
		return err
	}
	p.languages.await(app.Words().Tag())
	if _, err := dom.Await(fonts); err != nil {
		dom.Window.Get("console").Call("warn", err.Error()) // the browser's own font stands in
	}
	p.later(func() {
		p.run(app)
		p.followLinks(hasPIN || sharing.On())
	})
	go p.maintain(store)
	go abilities.askToKeepData(false)
	return nil
}

// systemLanguage is the first of the browser's languages that the app has.
func systemLanguage() locales.Tag {
	for _, wanted := range elements(dom.Navigator.Get("languages")) {
		if tag, ok := locales.Match(wanted.String()); ok {
			return tag
		}
	}
	return locales.English
}

// isTablet reports whether the device is mainly used by touch.
func isTablet() bool { return matches("(pointer: coarse)") }

func matches(mediaQuery string) bool {
	return dom.Window.Call("matchMedia", mediaQuery).Get("matches").Bool()
}

func elements(array js.Value) []js.Value {
	all := make([]js.Value, array.Length())
	for i := range all {
		all[i] = array.Index(i)
	}
	return all
}
