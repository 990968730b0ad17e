//go:build js

package main

import (
	"syscall/js"
	"time"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/dom"
)

// longestLanguageWait is how long a screen waits for its language. After that it is in English until the file comes.
const longestLanguageWait = 3 * time.Second

// languages fetches the message files. The program holds English, and of the others only their names and letters.
type languages struct {
	downloads map[locales.Tag]*messageFile
	attempts  map[locales.Tag]*attempt // the latest to put each in use
	changed   func()
}

type messageFile struct {
	content js.Value // an ArrayBuffer
	err     error
	done    chan struct{}
}

type attempt struct {
	state   loadState
	began   time.Time
	awaited bool
}

func newLanguages(changed func()) *languages {
	return &languages{map[locales.Tag]*messageFile{}, map[locales.Tag]*attempt{locales.English: {state: loaded}}, changed}
}

// download never waits. It fetches a file once, unless that fails.
func (l *languages) download(tag locales.Tag) *messageFile {
	if known := l.downloads[tag]; known != nil && known.err == nil {
		return known
	}
	d := &messageFile{done: make(chan struct{})}
	l.downloads[tag] = d
	go func() {
		defer close(d.done)
		if d.content, d.err = dom.Fetch(root.Get("dataset").Get("messages").String() + string(tag) + ".txt"); d.err == nil {
			d.content, d.err = dom.Await(d.content.Call("arrayBuffer"))
		}
	}()
	return d
}

// prefetch has files at hand, and parses none.
func (l *languages) prefetch(tags ...locales.Tag) {
	for _, tag := range tags {
		if tag != locales.English {
			l.download(tag)
		}
	}
}

// file is the locales.Fetcher.
func (l *languages) file(tag locales.Tag) ([]byte, error) {
	d := l.download(tag)
	if <-d.done; d.err != nil {
		return nil, d.err
	}
	content := make([]byte, d.content.Get("byteLength").Int())
	js.CopyBytesToGo(content, dom.Window.Get("Uint8Array").New(d.content))
	return content, nil
}

// await puts a language in use, or gives up. It is not for a handler.
func (l *languages) await(tag locales.Tag) {
	a := &attempt{began: time.Now()}
	l.attempts[tag] = a
	l.load(tag, a)
}

// isComing never waits. It reports whether a screen should, and starts to load a language that is not here.
func (l *languages) isComing(tag locales.Tag) bool {
	a := l.attempts[tag]
	if a == nil || a.state == failed && time.Since(a.began) > askAgainAfter {
		a = &attempt{began: time.Now(), awaited: a == nil}
		l.attempts[tag] = a
		stopWaiting := func() { a.awaited = false; l.changed() }
		late := time.AfterFunc(longestLanguageWait, stopWaiting)
		go func() {
			l.load(tag, a)
			late.Stop()
			stopWaiting()
		}()
	}
	return a.awaited
}

func (l *languages) load(tag locales.Tag, a *attempt) {
	_, err := locales.Fetch(tag)
	if a.state = loaded; err != nil {
		a.state = failed
		delete(l.downloads, tag) // what came may be a network's log-in page
		dom.Window.Get("console").Call("warn", err.Error())
	}
}
