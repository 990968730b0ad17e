//go:build js

package main

import (
	"image"
	"slices"
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/dom"
	"beaver-gang/ui/internal/scene"
)

// askAgainAfter keeps a missing network from being asked at every frame.
const askAgainAfter = 5 * time.Second

// longestWarming keeps a slow network from holding up a tap, and the saves behind it.
const longestWarming = 600 * time.Millisecond

type loadState uint8

const (
	loading loadState = iota
	loaded
	failed
)

type picture struct {
	element js.Value // an ImageBitmap if it is a place's
	state   loadState
	asked   time.Time
	settled chan struct{} // closed once it is no longer loading
}

// pictures has the browser fetch and decode the art. It is the art.Source.
type pictures struct {
	folder  string
	sizes   js.Value // width and height by name, from the build
	asked   map[art.Picture]*picture
	files   map[art.Picture]js.Value // of the places
	visitor art.Visitor
	arrived func()
}

func newPictures(arrived func()) *pictures {
	data := root.Get("dataset")
	return &pictures{
		folder: data.Get("pictures").String(), sizes: dom.Window.Get("JSON").Call("parse", data.Get("sizes")),
		asked: map[art.Picture]*picture{}, files: map[art.Picture]js.Value{}, arrived: arrived,
	}
}

// get never waits: it starts to load a picture that is not here.
func (p *pictures) get(name art.Picture) *picture {
	if known := p.asked[name]; known != nil && (known.state != failed || time.Since(known.asked) < askAgainAfter) {
		return known
	}
	fresh := &picture{asked: time.Now(), settled: make(chan struct{})}
	p.asked[name] = fresh
	if name.IsOfAPlace() {
		go p.loadBitmap(name, fresh)
	} else {
		p.loadElement(name, fresh)
	}
	return fresh
}

func (p *pictures) settle(asked *picture, ok bool) {
	if asked.state = failed; ok {
		asked.state = loaded
	}
	close(asked.settled)
	p.arrived()
}

func (p *pictures) address(name art.Picture) string { return p.folder + string(name) + ".png" }

// loadElement leaves it to the browser when the picture is decoded, and for how long.
func (p *pictures) loadElement(name art.Picture, into *picture) {
	var settle js.Func
	settle = dom.Func(func(event js.Value) {
		defer settle.Release()
		p.settle(into, event.Get("type").String() != "error")
	})
	into.element = dom.Create("img")
	into.element.Set("onload", settle)
	into.element.Set("onerror", settle)
	into.element.Set("src", p.address(name))
}

// loadBitmap has the picture decoded off the page's thread, into memory that follow can free.
func (p *pictures) loadBitmap(name art.Picture, into *picture) {
	file, err := p.file(name)
	if err == nil {
		into.element, err = dom.Await(dom.Window.Call("createImageBitmap", file))
	}
	p.settle(into, err == nil)
}

// file fetches a place's picture once. Packed, it is small enough to keep.
func (p *pictures) file(name art.Picture) (js.Value, error) {
	if file, kept := p.files[name]; kept {
		return file, nil
	}
	response, err := dom.Fetch(p.address(name))
	if err != nil {
		return response, err
	}
	file, err := dom.Await(response.Call("blob"))
	if err == nil {
		p.files[name] = file
	}
	return file, err
}

// follow frees the pictures of a place that the scene has left.
func (p *pictures) follow(s *scene.Scene) {
	left := p.visitor.Sees(s.Pictures)
	if left == nil {
		return
	}
	for name, held := range p.asked {
		if held.state == loaded && left(name) {
			held.element.Call("close")
			delete(p.asked, name)
		}
	}
}

// loadAll fetches the rest, so that play goes on if the server goes away. The river's come last, and none is decoded.
func (p *pictures) loadAll() {
	const atOnce = 4 // of a server's six connections, which leaves room for what a screen needs now
	var batch []*picture
	var ofPlaces []art.Picture
	for _, key := range elements(dom.Window.Get("Object").Call("keys", p.sizes)) {
		if name := art.Picture(key.String()); name.IsOfAPlace() {
			ofPlaces = append(ofPlaces, name)
		} else if batch = append(batch, p.get(name)); len(batch) == atOnce {
			<-batch[0].settled
			batch = batch[1:]
		}
	}
	for share := range slices.Chunk(ofPlaces, len(ofPlaces)/atOnce+1) {
		go func() {
			for _, name := range share {
				_, _ = p.file(name) // it is asked for again when it is needed
			}
		}()
	}
}

// Warm waits a little for a place's pictures, so that it shows whole.
func (p *pictures) Warm(names []art.Picture) {
	var awaited []*picture
	for _, name := range names {
		if name.IsOfAPlace() {
			awaited = append(awaited, p.get(name))
		}
	}
	late := time.After(longestWarming)
	for _, picture := range awaited {
		select {
		case <-picture.settled:
		case <-late:
			return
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
