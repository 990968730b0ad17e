package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// stage is the one widget of the app: it paints scenes and reports taps.
// It is neither draggable nor double-tappable, so a wobbly or quick finger is still one tap.
type stage struct {
	widget.BaseWidget
	painter
	tapped  func(fyne.Position)
	resized func()
}

func newStage(tapped func(fyne.Position), resized func()) *stage {
	s := &stage{tapped: tapped, resized: resized, painter: newPainter()}
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) Tapped(event *fyne.PointEvent) { s.tapped(event.Position) }

// TappedSecondary is how the tablet driver reports a slow press.
func (s *stage) TappedSecondary(event *fyne.PointEvent) { s.tapped(event.Position) }

func (s *stage) CreateRenderer() fyne.WidgetRenderer { return stageRenderer{s} }

type stageRenderer struct{ stage *stage }

func (r stageRenderer) Layout(fyne.Size)             { r.stage.resized() }
func (r stageRenderer) MinSize() fyne.Size           { return fyne.NewSize(200, 200) }
func (r stageRenderer) Objects() []fyne.CanvasObject { return r.stage.objects }
func (r stageRenderer) Refresh()                     {}
func (r stageRenderer) Destroy()                     {}
