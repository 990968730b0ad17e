//go:build js

package main

import (
	"fmt"
	"strconv"
	"syscall/js"

	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/web/internal/reading"
)

// element is one node of the mirror.
type element struct {
	js.Value
	tag        string
	children   []*element
	item       reading.Item
	unit       float32
	attributes map[string]string
}

// tagOf keeps a card a button while it takes no tap, so that it keeps the focus.
func tagOf(item reading.Item) string {
	switch {
	case item.Role == scene.FieldRole:
		return "input"
	case item.ID != "":
		return "button"
	}
	return "p"
}

func newElement(tag string) *element { return &element{Value: dom.Create(tag), tag: tag} }

func newTabList() *element {
	list := newElement("div")
	list.Call("setAttribute", "role", "tablist")
	return list
}

func (e *element) show(item reading.Item, unit float32) {
	if item.Rect != e.item.Rect || unit != e.unit {
		e.Get("style").Set("cssText", fmt.Sprintf("left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx;--unit:%.3fpx",
			item.X*unit, item.Y*unit, item.W*unit, item.H*unit, unit))
	}
	e.item.Rect, e.unit = item.Rect, unit
	if item == e.item {
		return
	}
	e.item = item
	if e.tag == "p" {
		e.Set("textContent", item.Label)
		return
	}
	wanted := attributesOf(item)
	for name := range e.attributes {
		if _, kept := wanted[name]; !kept {
			e.Call("removeAttribute", name)
		}
	}
	for name, value := range wanted {
		if had, ok := e.attributes[name]; !ok || had != value {
			e.Call("setAttribute", name, value)
		}
	}
	e.attributes = wanted
}

// fill leaves a field alone that has the text already, since setting it moves the caret.
func (e *element) fill(text string) {
	if e.Get("value").String() != text {
		e.Set("value", text)
	}
}

func attributesOf(item reading.Item) map[string]string {
	if item.Role == 0 {
		return map[string]string{"aria-label": item.Label, "aria-disabled": "true", "tabindex": "-1"}
	}
	all, on := map[string]string{"aria-label": item.Label, "data-id": string(item.ID)}, strconv.FormatBool(item.On)
	switch item.Role {
	case scene.SwitchRole:
		all["role"], all["aria-checked"] = "switch", on
	case scene.ChoiceRole:
		all["aria-pressed"] = on
	case scene.TabRole:
		all["role"], all["aria-selected"] = "tab", on
	case scene.FieldRole:
		// A child's name is neither to be remembered by the browser nor sent off to have its spelling checked.
		all["autocomplete"], all["autocorrect"], all["spellcheck"] = "off", "off", "false"
		all["autocapitalize"], all["enterkeyhint"], all["dir"], all["placeholder"] = "words", "done", "auto", item.Label
	case scene.ButtonRole, scene.CardRole, scene.KeyRole:
	}
	if item.Hint != "" {
		all["aria-description"] = item.Hint
	}
	if item.Glows {
		all["data-glows"] = ""
	}
	if item.Pointed {
		all["data-pointed"] = ""
	}
	return all
}
