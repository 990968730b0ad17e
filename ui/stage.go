package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"beaver-gang/ui/internal/scene"
)

// stage is the one widget of the app: it paints scenes, and reports pointers and keys.
// Were the keys another widget's, every touch would take its focus, and the soft keyboard with it.
type stage struct {
	widget.BaseWidget
	painter
	pointers
	keys
}

func newStage(pointed func(scene.Pointer), pressed func(key, digit scene.Key)) *stage {
	s := &stage{painter: newPainter(), pointers: pointers{report: pointed}, keys: keys{pressed: pressed}}
	s.ExtendBaseWidget(s)
	return s
}

func (s *stage) CreateRenderer() fyne.WidgetRenderer { return stageRenderer{s} }

type stageRenderer struct{ stage *stage }

func (r stageRenderer) Layout(fyne.Size)             {}
func (r stageRenderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r stageRenderer) Objects() []fyne.CanvasObject { return r.stage.objects }
func (r stageRenderer) Refresh()                     {}
func (r stageRenderer) Destroy()                     {}

// stageLayout tells the window how much room there is, and leaves the sizing of the stage to it.
type stageLayout struct{ resized func(fyne.Size) }

func (l stageLayout) Layout(_ []fyne.CanvasObject, room fyne.Size) { l.resized(room) }
func (l stageLayout) MinSize([]fyne.CanvasObject) fyne.Size        { return fyne.NewSize(200, 200) }
