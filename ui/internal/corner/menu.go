package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// row is one entry of a menu: something to do, a choice to make or a switch.
type row struct {
	id    scene.TargetID
	icon  art.Picture
	title locales.ID
	note  string // under the title
	typed string // in place of a note: something that a user typed
	on    *bool  // makes it a switch
	tap   func()
}

func (p *pager) menu(s *scene.Scene, r scene.Rect, height float32, rows []row) {
	p.fill(s, r, list{len(rows), held(s, 2, 1), height, 10}, func(i int, r scene.Rect) { rows[i].draw(s, r) })
}

func (w row) draw(s *scene.Scene, r scene.Rect) {
	card(s, r)
	icon, words := r.Pad(18, 5).CutLeft(min(r.H*0.62, 88), 16)
	s.Picture(w.icon, icon.Fit(1))
	meaning := scene.AsButton(s.Pair(s.Say(w.title), w.note+w.typed))
	if w.on != nil {
		meaning = scene.AsSwitch(meaning.Label, *w.on)
		var end scene.Rect
		end, words = words.CutRight(76, 10)
		toggle(s, end, *w.on)
	}
	s.OnTap(w.id, r, meaning, w.tap)
	if w.note == "" && w.typed == "" {
		s.Text(s.Say(w.title), words, label)
		return
	}
	words = words.Sized(words.W, min(words.H, 36+max(28, detail.Height(w.note, words.W))))
	title, note := words.CutTop(34, 0)
	s.Text(s.Say(w.title), title, label)
	s.Text(w.note, note, detail)
	s.Name(w.typed, note, detail)
}
