//go:build js

package main

import (
	"strings"
	"syscall/js"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/text"
)

// arabicFamily is what the page calls the app's own Arabic font.
const arabicFamily = "BeaverGangArabic"

// arabicFont is fetched when the first Arabic letter is met. Until it has come, the system's fonts stand in.
type arabicFont struct {
	arrived func()
	settled chan struct{} // nil until it is asked for; closed once it has come or failed to
}

// askFor never waits. It reports whether the line needs the font.
func (f *arabicFont) askFor(line string) bool {
	if !strings.ContainsFunc(line, text.IsArabic) {
		return false
	}
	if f.settled == nil {
		f.settled = make(chan struct{})
		go f.load()
	}
	return true
}

func (f *arabicFont) load() {
	folder := root.Get("dataset").Get("fonts").String()
	err := awaitFonts(addFont(arabicFamily, "normal", js.ValueOf("url("+folder+"NotoSansArabic-Regular.ttf)")),
		addFont(arabicFamily, "bold", js.ValueOf("url("+folder+"NotoSansArabic-Bold.ttf)")))
	if err != nil {
		dom.Window.Get("console").Call("warn", err.Error())
	}
	text.FontsChanged()
	close(f.settled)
	f.arrived()
}

// Fetch is for paper, which cannot be painted again.
func (f *arabicFont) Fetch(line string) {
	if f.askFor(line) {
		<-f.settled
	}
}

func awaitFonts(promises ...any) error {
	_, err := dom.Await(dom.Window.Get("Promise").Call("all", promises))
	return err
}
