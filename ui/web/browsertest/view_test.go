//go:build !js

package browsertest

import (
	"fmt"
	"slices"
	"strings"
)

// view is the page at one moment, as a screen reader finds it.
type view struct {
	Busy     bool // something moves or is being stored, or the app has not started
	Sentence string
	Texts    []string
	Targets  []target
}

type target struct {
	ID, Label               string
	X, Y                    float64 // of its middle
	Glows, Pointed, Focused bool
}

// readView is the expression that gives a view as JSON.
const readView = `JSON.stringify({
	Busy: !document.querySelector('html[data-state=ready]:not([data-busy])'),
	Sentence: document.querySelector('#sentence')?.textContent,
	Texts: [...document.querySelectorAll('h1, p:not(#sentence), button[aria-disabled=true]')].filter(e => e.getClientRects().length)
		.map(e => e.getAttribute('aria-label') ?? e.textContent),
	Targets: [...document.querySelectorAll('button[data-id]:not([aria-disabled=true]), input[data-id]')].map(e => {
		const box = e.getBoundingClientRect()
		return {
			ID: e.dataset.id, Label: (e.getAttribute('aria-label') ?? e.textContent) + (e.value ? ': ' + e.value : ''),
			X: box.x + box.width / 2, Y: box.y + box.height / 2,
			Glows: 'glows' in e.dataset, Pointed: 'pointed' in e.dataset, Focused: e === document.activeElement,
		}
	}),
})`

func (v view) first(suits func(target) bool) (target, bool) {
	if i := slices.IndexFunc(v.Targets, suits); i >= 0 {
		return v.Targets[i], true
	}
	return target{}, false
}

func (v view) find(id string) (target, bool) {
	return v.first(func(t target) bool { return t.ID == id })
}

func (v view) has(id string) bool {
	_, found := v.find(id)
	return found
}

func (v view) reads(words string) bool { return strings.Contains(v.String(), words) }

// String is all that the page says. No-break spaces become plain ones.
func (v view) String() string {
	lines := append([]string{v.Sentence}, v.Texts...)
	for _, t := range v.Targets {
		lines = append(lines, fmt.Sprintf("[%s] %s", t.ID, t.Label))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\u00a0", " ")
}
