//go:build js

package main

import (
	"slices"
	"syscall/js"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/web/internal/reading"
)

// mirror lays an unseen element over everything that a scene means, for screen readers, keyboards and input methods.
type mirror struct {
	scene    *element
	sentence js.Value
	news     js.Value
	elements map[reading.Key]*element
	tabLists []*element

	said, told string
	language   locales.Tag
	composing  bool // an input method is at work in the field, which must be left alone
}

func newMirror() *mirror {
	return &mirror{scene: &element{Value: dom.ByID("targets")}, sentence: dom.ByID("sentence"), news: dom.ByID("news")}
}

// show changes only what differs from the last scene, and so a reader keeps their place.
func (m *mirror) show(s *scene.Scene, focus scene.TargetID) {
	if tag := s.Words.Tag(); tag != m.language {
		m.language = tag
		root.Set("lang", string(tag))
		root.Set("dir", direction(s.Words.RightToLeft()))
	}
	if s.Sentence != m.said {
		m.said = s.Sentence
		m.sentence.Set("lang", string(s.Words.TagOf(s.Sentence)))
		m.sentence.Set("textContent", s.Sentence)
	}
	if s.News != m.told {
		m.told = s.News
		m.news.Set("textContent", s.News)
	}
	active := dom.Document.Get("activeElement")
	items := reading.Order(s)
	last := m.elements
	m.elements = make(map[reading.Key]*element, len(items))
	var focused *element
	for _, item := range items {
		e := last[item.Key]
		if e == nil || e.tag != tagOf(item) {
			e = newElement(tagOf(item))
		}
		m.elements[item.Key] = e
		e.show(item, s.Unit)
		if composed := m.composing && e.Equal(active); item.Role == scene.FieldRole && !composed {
			e.fill(item.Value)
		}
		if focus != "" && item.ID == focus {
			focused = e
		}
	}
	m.arrange(items)
	m.focus(focused, active)
}

// arrange puts the elements in order, with each run of tabs in a list of its own.
func (m *mirror) arrange(items []reading.Item) {
	var top []*element
	var runs [][]*element
	for i, item := range items {
		e := m.elements[item.Key]
		if item.Role != scene.TabRole {
			top = append(top, e)
			continue
		}
		if i == 0 || items[i-1].Role != scene.TabRole {
			if len(m.tabLists) == len(runs) {
				m.tabLists = append(m.tabLists, newTabList())
			}
			top, runs = append(top, m.tabLists[len(runs)]), append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], e)
	}
	for i, list := range m.tabLists {
		if i < len(runs) {
			list.hold(runs[i])
		} else {
			list.hold(nil)
		}
	}
	m.scene.hold(top)
}

// focus follows the screens. If the element that had the focus has gone, reading starts again from the top.
func (m *mirror) focus(wanted *element, was js.Value) {
	active := dom.Document.Get("activeElement")
	next := active
	switch {
	case wanted != nil:
		next = wanted.Value
	case active.Get("localName").String() == "input" && m.scene.Call("contains", active).Bool():
		next = dom.ByID("scene") // which puts the soft keyboard away
	case !active.Equal(was) && was.Get("isConnected").Bool():
		next = was // it was only moved
	case !active.Equal(was):
		next = dom.ByID("scene")
	}
	if !next.Equal(active) {
		m.composing = false
		next.Call("focus", dom.Object{"preventScroll": true})
	}
}

// hold makes these an element's children, and moves as few as it can.
func (e *element) hold(children []*element) {
	if slices.Equal(e.children, children) {
		return
	}
	e.children = slices.DeleteFunc(e.children, func(child *element) bool {
		gone := !slices.Contains(children, child)
		if gone && child.Get("parentNode").Equal(e.Value) {
			child.Call("remove")
		}
		return gone
	})
	next := e.Get("firstChild")
	for _, child := range children {
		if child.Equal(next) {
			next = next.Get("nextSibling")
		} else {
			e.Call("insertBefore", child.Value, next)
		}
	}
	e.children = children
}
