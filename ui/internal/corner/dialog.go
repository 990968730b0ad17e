package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// sheet dims the page and lays a sheet over it, as near the given height as the screen allows.
// It returns the room under the title.
func (c *Corner) sheet(s *scene.Scene, height float32, title string) scene.Rect {
	s.Veil(scene.Dusk)
	r := s.Bounds().Sized(min(s.W-2*margin, 1000), min(s.H-2*margin, height))
	s.Panel(r, 30, scene.Paper)
	top, rest := r.Pad(26, 20).CutTop(touch, gap)
	cross, words := top.CutRight(touch, gap)
	s.Text(title, words, scene.Style{Size: 32, Bold: true, Colour: scene.DeepPond, Align: scene.Left})
	s.Disc(cross, scene.Sand)
	s.Picture(art.Cross, cross.Scale(0.5))
	s.Add(scene.Target{ID: "close", Rect: cross, Tap: c.dismiss, Key: scene.KeyBack})
	return rest
}

// ask is a sheet with a picture, some paragraphs and buttons.
func (c *Corner) ask(s *scene.Scene, icon art.Picture, title locales.ID, paragraphs []string, buttons ...action) {
	const chrome, iconWidth = 2*20 + 2*touch + 3*gap, 110
	width := min(s.W-2*margin, 1000) - 2*26 - iconWidth - 24
	r := c.sheet(s, chrome+max(iconWidth, paragraphsHeight(paragraphs, width)), s.Say(title))
	foot, r := r.CutBottom(touch, 2*gap)
	picture, words := r.CutLeft(iconWidth, 24)
	picture.H = iconWidth
	s.Picture(icon, picture)
	drawParagraphs(s, words, paragraphs)
	actions(s, foot, buttons...)
}

func paragraphsHeight(paragraphs []string, width float32) (height float32) {
	for _, text := range paragraphs {
		height += body.Height(text, width) + gap
	}
	return height
}

// drawParagraphs shares out r by how much each paragraph needs.
func drawParagraphs(s *scene.Scene, r scene.Rect, paragraphs []string) {
	squeeze := min(1, r.H/paragraphsHeight(paragraphs, r.W))
	for _, text := range paragraphs {
		var room scene.Rect
		room, r = r.CutTop((body.Height(text, r.W)+gap)*squeeze, 0)
		s.Text(text, room, body)
	}
}

// inform shows what has happened until it is dismissed.
func (c *Corner) inform(icon art.Picture, title locales.ID, paragraphs func(*scene.Scene) []string) {
	c.show(func(s *scene.Scene) {
		c.ask(s, icon, title, paragraphs(s), action{"ok", "corner.ok", primary, c.dismiss})
		s.Shortcut(scene.KeyEnter)
	})
}

func (c *Corner) cancel() action { return action{"cancel", "corner.cancel", plain, c.dismiss} }

// option is one thing that can be chosen.
type option struct {
	id     scene.TargetID
	icon   art.Picture // may be empty
	text   string
	typed  bool // by a user
	chosen bool
	pick   func()
}

// choose offers options, and closes when one is picked.
func (c *Corner) choose(title locales.ID, options func(*scene.Scene) []option) {
	c.offer(title, true, options)
}

// offer is choose for options of which several can be on: it stays open unless single.
func (c *Corner) offer(title locales.ID, single bool, options func(*scene.Scene) []option) {
	const height, between, chrome = 72, 10, 2*20 + touch + gap
	var pages pager
	c.show(func(s *scene.Scene) {
		all := options(s)
		l := list{len(all), held(s, 2, 1), height, between}
		rows := (l.count + l.columns - 1) / l.columns
		r := c.sheet(s, chrome+float32(rows)*(height+between), s.Say(title))
		pages.fill(s, r, l, func(i int, r scene.Rect) {
			all[i].draw(s, r)
			s.OnTap(all[i].id, r, func() {
				if single {
					c.dismiss()
				}
				all[i].pick()
			})
		})
	})
}

func (o option) draw(s *scene.Scene, r scene.Rect) {
	card(s, r)
	tick, words := r.Pad(18, 4).CutRight(36, 8)
	if o.chosen {
		s.Outline(r, radius, 4, scene.DeepLeaf)
		s.Picture(art.TickGreen, tick)
	}
	if o.icon != "" {
		var icon scene.Rect
		icon, words = words.CutLeft(56, 12)
		s.Picture(o.icon, icon)
	}
	if o.typed {
		s.Name(o.text, words, body)
	} else {
		s.Text(o.text, words, body)
	}
}

// named is one value of a setting, and its name.
type named[T comparable] struct {
	value T
	name  string
}

// choiceRow shows a setting's value, and offers the others. With no value current, it says that they differ.
func choiceRow[T comparable](c *Corner, s *scene.Scene, w row, current *T, values func(*scene.Scene) []named[T], set func(T)) row {
	w.note = s.Say("corner.mixed")
	for _, v := range values(s) {
		if current != nil && v.value == *current {
			w.note = v.name
		}
	}
	w.tap = func() {
		c.choose(w.title, func(s *scene.Scene) (options []option) {
			for i, v := range values(s) {
				options = append(options, option{
					id: scene.Nth("option", i), text: v.name,
					chosen: current != nil && v.value == *current, pick: func() { set(v.value) },
				})
			}
			return options
		})
	}
	return w
}
