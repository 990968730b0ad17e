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
	p.fill(s, r, list{len(rows), wideOrTall(s, 2, 1), height, 10}, func(i int, r scene.Rect) { rows[i].draw(s, r) })
}

// tightMenu sets the rows close together, so that a wide screen holds one line more.
func (p *pager) tightMenu(s *scene.Scene, r scene.Rect, height float32, rows []row) {
	p.fill(s, r, list{len(rows), wideOrTall(s, 2, 1), height, 6}, func(i int, r scene.Rect) { rows[i].draw(s, r) })
}

func (entry row) draw(s *scene.Scene, r scene.Rect) {
	card(s, r)
	icon, words := r.Pad(18, 5).CutLeft(min(r.H*0.62, 88), 16)
	s.Picture(entry.icon, icon.Fit(1))
	meaning := scene.AsButton(s.Pair(s.Say(entry.title), entry.note+entry.typed))
	if entry.on != nil {
		meaning = scene.AsSwitch(meaning.Label, *entry.on)
		var end scene.Rect
		end, words = words.CutRight(76, 10)
		toggle(s, end, *entry.on)
	}
	s.OnTap(entry.id, r, meaning, entry.tap)
	if entry.note == "" && entry.typed == "" {
		s.Text(s.Say(entry.title), words, label)
		return
	}
	words = words.Sized(words.W, min(words.H, 36+max(28, detail.Height(entry.note, words.W))))
	title, note := words.CutTop(34, 0)
	s.Text(s.Say(entry.title), title, label)
	s.Text(entry.note, note, detail)
	s.Name(entry.typed, note, detail)
}
