//go:build js

package main

import (
	"image"
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/dom"
)

// askAgainAfter keeps a missing network from being asked at every frame.
const askAgainAfter = 5 * time.Second

type loadState uint8

const (
	loading loadState = iota
	loaded
	failed
)

type picture struct {
	element js.Value
	state   loadState
	asked   time.Time
	settled chan struct{} // closed once it is no longer loading
}

// pictures has the browser fetch and decode the art. It is the art.Source.
type pictures struct {
	folder  string
	sizes   js.Value // width and height by name, from the build
	asked   map[art.Picture]*picture
	arrived func()
}

func newPictures(arrived func()) *pictures {
	data := root.Get("dataset")
	return &pictures{
		folder: data.Get("pictures").String(), sizes: dom.Window.Get("JSON").Call("parse", data.Get("sizes")),
		asked: map[art.Picture]*picture{}, arrived: arrived,
	}
}

// get never waits: it starts to load a picture that is not here.
func (p *pictures) get(name art.Picture) *picture {
	if known := p.asked[name]; known != nil && (known.state != failed || time.Since(known.asked) < askAgainAfter) {
		return known
	}
	fresh := &picture{element: dom.Create("img"), asked: time.Now(), settled: make(chan struct{})}
	p.asked[name] = fresh
	var settle js.Func
	settle = dom.Func(func(event js.Value) {
		defer settle.Release()
		if fresh.state = loaded; event.Get("type").String() == "error" {
			fresh.state = failed
		}
		close(fresh.settled)
		p.arrived()
	})
	fresh.element.Set("onload", settle)
	fresh.element.Set("onerror", settle)
	fresh.element.Set("src", p.folder+string(name)+".png")
	return fresh
}

// loadAll fetches the rest, so that play goes on if the server goes away. The browser decodes each when it is painted.
func (p *pictures) loadAll() {
	const atOnce = 4 // of a server's six connections, which leaves room for what a screen needs now
	var batch []*picture
	for _, name := range elements(dom.Window.Get("Object").Call("keys", p.sizes)) {
		if batch = append(batch, p.get(art.Picture(name.String()))); len(batch) == atOnce {
			<-batch[0].settled
			batch = batch[1:]
		}
	}
}

func (p *pictures) Size(name art.Picture) (size image.Point, exists bool) {
	sides := p.sizes.Get(string(name))
	if sides.Type() != js.TypeObject {
		return size, false
	}
	return image.Pt(sides.Index(0).Int(), sides.Index(1).Int()), true
}

// Decode leaves a picture blank that cannot be fetched: a report is still of use without it.
func (p *pictures) Decode(name art.Picture) *image.RGBA {
	size, _ := p.Size(name)
	bitmap, picture := image.NewRGBA(image.Rectangle{Max: size}), p.get(name)
	if <-picture.settled; picture.state == loaded {
		paintOnto(bitmap, func(context js.Value) { context.Call("drawImage", picture.element, 0, 0) })
	}
	return bitmap
}
