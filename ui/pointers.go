package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"beaver-gang/ui/internal/scene"
)

const (
	mouse scene.PointerID = 0
	// mostFingers bounds those that never lift: Fyne does not pass on that Android cancelled a touch.
	mostFingers = 10
)

// pointers turns the events of both of Fyne's drivers into raw pointers.
//
// The tablet driver does not say which finger an event is about, so it is taken to be the nearest.
// Once any finger has moved, the next lift comes as the end of a drag, and has no position unless
// the finger was still moving: then the driver goes on dragging by itself for a while.
type pointers struct {
	report    func(scene.Pointer)
	mouseDown bool
	fingers   []scene.Pointer // oldest first
	lastID    scene.PointerID
	flings    []*fyne.DragEvent // each of the driver's own drags repeats one event
}

var (
	_ desktop.Mouseable = (*pointers)(nil)
	_ mobile.Touchable  = (*pointers)(nil)
	_ fyne.Draggable    = (*pointers)(nil)
)

func point(at fyne.Position) scene.Point { return scene.Point{X: at.X, Y: at.Y} }

func (p *pointers) MouseDown(event *desktop.MouseEvent) {
	p.mouseDown = true
	p.report(scene.Pointer{ID: mouse, Phase: scene.PointerDown, At: point(event.Position)})
}

func (p *pointers) MouseUp(event *desktop.MouseEvent) {
	p.mouseDown = false
	p.report(scene.Pointer{ID: mouse, Phase: scene.PointerUp, At: point(event.Position)})
}

func (p *pointers) TouchDown(event *mobile.TouchEvent) {
	if len(p.fingers) == mostFingers {
		p.end(0, scene.PointerCancel)
	}
	p.lastID++
	finger := scene.Pointer{ID: p.lastID, Phase: scene.PointerDown, At: point(event.Position)}
	p.fingers = append(p.fingers, finger)
	p.report(finger)
}

func (p *pointers) TouchUp(event *mobile.TouchEvent) {
	if i := p.nearest(event.Position); i >= 0 {
		p.fingers[i].At = point(event.Position)
		p.end(i, scene.PointerUp)
	}
}

// TouchCancel says that a finger has left the stage. Its position is not the stage's.
func (p *pointers) TouchCancel(event *mobile.TouchEvent) {
	p.end(p.nearest(event.AbsolutePosition), scene.PointerCancel)
}

func (p *pointers) Dragged(event *fyne.DragEvent) {
	switch {
	case p.mouseDown:
		p.report(scene.Pointer{ID: mouse, Phase: scene.PointerMove, At: point(event.Position)})
	case p.lastID == mouse: // a press that began in a dialog
	case slices.Contains(p.flings, event):
	case !event.AbsolutePosition.IsZero(): // only a fling has one
		p.flings = append(p.flings, event)
		p.end(p.nearest(event.Position), scene.PointerUp)
	default:
		// The position is off by the drag's first step, but the steps are exact.
		if i := p.nearest(event.Position.Subtract(event.Dragged)); i >= 0 {
			finger := &p.fingers[i]
			finger.Phase, finger.At = scene.PointerMove, scene.Point{X: finger.At.X + event.Dragged.DX, Y: finger.At.Y + event.Dragged.DY}
			p.report(*finger)
		}
	}
}

// DragEnd lifts the newest finger, since an older one is more likely a hand at rest.
func (p *pointers) DragEnd() {
	if len(p.flings) > 0 {
		p.flings = p.flings[1:]
	} else {
		p.end(len(p.fingers)-1, scene.PointerUp)
	}
}

// nearest is the index of the finger nearest to a position, the newest of equals, or -1.
func (p *pointers) nearest(to fyne.Position) int {
	if len(p.fingers) == 0 {
		return -1
	}
	far := func(finger scene.Pointer) float32 {
		x, y := finger.At.X-to.X, finger.At.Y-to.Y
		return x*x + y*y
	}
	return slices.Index(p.fingers, slices.MinFunc(p.fingers, func(a, b scene.Pointer) int {
		return cmp.Or(cmp.Compare(far(a), far(b)), cmp.Compare(b.ID, a.ID))
	}))
}

func (p *pointers) end(i int, phase scene.Phase) {
	if i >= 0 {
		finger := p.fingers[i]
		finger.Phase, p.fingers = phase, slices.Delete(p.fingers, i, i+1)
		p.report(finger)
	}
}
