package corner

import (
	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const (
	barHeight  = 88
	tabsHeight = 76
)

// banner is what the bar over a page shows.
type banner struct {
	icon     art.Picture
	title    locales.ID
	name     string // in place of a title: something that a user typed
	subtitle string
	noWayOut bool
	periods  *periodChoice
	print    func() // opens the printing page for whom this one shows
}

// frame paints the paper and the bar, and returns the room that is left for the page.
func (n *navigator) frame(s *scene.Scene, b banner) scene.Rect {
	s.Box(s.Bounds(), 0, scene.Paper)
	top, rest := s.Bounds().CutTop(barHeight, 0)
	s.Box(top, 0, scene.DeepPond)
	back, line := top.Pad(margin, 10).CutLeft(buttonHeight, 18)
	if !b.noWayOut {
		s.Button("back", back, art.Back, "label.back", n.back)
		s.Shortcut(scene.KeyBack)
	}
	if n.unlocked && !b.noWayOut {
		var lock scene.Rect
		lock, line = line.CutRight(buttonHeight, 18)
		s.Button("lock", lock, art.Lock, "label.lock", n.leave)
	}
	if b.print != nil {
		var printer scene.Rect
		printer, line = line.CutRight(buttonHeight, 18)
		s.Button("printer", printer, art.Printer, "print.title", b.print)
	}
	if b.periods != nil {
		var pills scene.Rect
		if s.Tall() {
			pills, rest = rest.CutTop(76, 0)
			s.Box(pills.Pad(0, -1), 0, scene.DeepPond)
			pills, _ = pills.Pad(margin, 0).CutTop(64, 0)
		} else {
			pills, line = line.Pad(0, 2).CutRight(450, gap)
		}
		b.periods.draw(s, pills)
	}
	b.draw(s, line)
	return rest.Pad(margin, gap)
}

func (b banner) draw(s *scene.Scene, r scene.Rect) {
	icon, words := r.CutLeft(64, 16)
	s.Picture(b.icon, icon)
	style := scene.Style{Size: 36, Bold: true, Colour: scene.Paper, Align: scene.Left}
	if b.subtitle != "" {
		var under scene.Rect
		under, words = words.Pad(0, -3).CutBottom(26, 0)
		s.Name(b.subtitle, under, scene.Style{Size: 20, Colour: scene.Sand, Align: scene.Left})
	}
	title := b.name
	if b.title != "" {
		title = s.Say(b.title)
		s.Text(title, words, style)
	}
	s.Name(b.name, words, style)
	s.Describe(r, joined(title, b.subtitle))
}

var periods = []struct {
	period tutor.Period
	id     scene.TargetID
	name   locales.ID
}{
	{tutor.Week, "period/week", "corner.week"},
	{tutor.Month, "period/month", "corner.month"},
	{tutor.AllTime, "period/all", "corner.all"},
}

// periodChoice offers week, month and all.
type periodChoice struct {
	period  *tutor.Period
	changed func()
}

func (p *periodChoice) draw(s *scene.Scene, r scene.Rect) {
	for i, cell := range r.Grid(len(periods), 1, 8) {
		look := onBar
		if periods[i].period == *p.period {
			look = chosen
		}
		name := s.Say(periods[i].name)
		pill(s, periods[i].id, cell, name, look, scene.AsChoice(name, look == chosen), func() {
			*p.period = periods[i].period
			p.changed()
		})
	}
}

// tab is one part of a page.
type tab struct {
	id   scene.TargetID
	icon art.Picture
	name locales.ID
}

// drawTabs paints the tabs along the foot of the screen, and returns what is left of r.
func drawTabs(s *scene.Scene, r scene.Rect, tabs []tab, current tab, choose func(tab)) scene.Rect {
	strip, _ := s.Bounds().CutBottom(tabsHeight+wideOrTall[float32](s, 0, 16), 0)
	s.Box(strip, 0, scene.DeepPond)
	for i, cell := range strip.Pad(10, 6).Grid(len(tabs), 1, 4) {
		style := scene.Strong(24, scene.Paper)
		if tabs[i] == current {
			s.Box(cell, 20, scene.Paper)
			style.Colour = scene.DeepPond
		}
		name := s.Say(tabs[i].name)
		icon, words := cell.Sized(min(cell.W-16, style.Width(name)+56), cell.H).CutLeft(44, 10)
		if s.Tall() {
			style.Size = 20
			icon, words = cell.Pad(0, 4).CutTop(44, 0)
		}
		s.Picture(tabs[i].icon, icon)
		s.Text(name, words, style)
		s.OnTap(tabs[i].id, cell, scene.AsTab(name, tabs[i] == current), func() { choose(tabs[i]) })
	}
	r.H -= strip.H
	return r
}
