package report

import (
	"slices"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
	"beaver-gang/ui/internal/river/world"
)

// certificates name only what a child has done: no total to fall short of, no share right, and no other child.
func (b booklet) certificates() error {
	b.export.Period = tutor.AllTime
	return b.export.each(func(child Child, history tutor.History) error {
		b.inLanguageOf(child.Child).certificate(child, world.Of(history))
		return b.Err()
	})
}

// block is a part of a page that knows its height.
type block struct {
	height float64
	draw   func(at paper.Rect)
}

func (b booklet) certificate(child Child, river *world.River) {
	b.NewPage()
	b.Bookmark(b.orElse(child.Name, "corner.no-name"))
	area := b.border()
	foot, area := area.CutFoot(18, 2)
	b.signature(foot)
	if child.Sample {
		var mark paper.Rect
		mark, area = area.CutTop(5, 0)
		b.Line(mark, b.Say("export.sample"), sampleMark)
	}

	deeds := slices.DeleteFunc([]block{
		b.starred("export.can-do", b.secureSkills(&child.Progress)),
		b.starred("export.lessons", b.finishedLessons(&child.Progress)),
		b.efforts(&child.Progress),
	}, func(part block) bool { return part.height == 0 })
	praise := b.Say("print.well-done")
	if len(deeds) == 0 {
		praise = b.Say("print.welcome")
	}
	// The portrait takes what room is left, up to the size at which its picture is still sharp.
	const largestPortrait, leastSpace = 60, 3.5
	under := slices.Concat([]block{b.honours(writable(child.Name), praise)}, deeds, []block{b.journey(river.OpenSites())})
	title := block{15, func(at paper.Rect) {
		b.Line(at, b.Say("print.certificate"), paper.Style{Size: 42, Ink: palette.DeepPond, Bold: true}.Centred())
	}}
	room := area.H - title.height - totalHeight(under) - leastSpace*float64(len(under)+3)
	portrait := block{min(room, largestPortrait), func(at paper.Rect) {
		b.portrait(at, art.Face(int(child.Face)), world.Dress(river.Outfit()...))
	}}
	blocks := append([]block{title, portrait}, under...)
	space := (area.H - totalHeight(blocks)) / float64(len(blocks)+1)
	area.Y += space
	for _, part := range blocks {
		var at paper.Rect
		at, area = area.CutTop(part.height, space)
		part.draw(at)
	}
}

func totalHeight(blocks []block) (height float64) {
	for _, part := range blocks {
		height += part.height
	}
	return height
}

// border frames the page, and returns the room inside.
func (b booklet) border() paper.Rect {
	outer := b.Page().Inset(pageMargin-2, pageMargin-2)
	inner := outer.Inset(2.6, 2.6)
	bunting, inside := inner.CutTop(inner.W/2/float64(art.Aspect(art.Bunting)), 0)
	for _, half := range bunting.EqualColumns(0, 2) {
		b.Picture(art.Bunting, half)
	}
	b.Outline(outer, 8, 1.6, palette.DeepPond)
	b.Outline(inner, 5.6, 0.5, palette.Timber)
	inside.H -= 3
	return inside.Inset(8, 0)
}

func (b booklet) portrait(at paper.Rect, face art.Picture, outfit art.Outfit) {
	medal := at.Sized(at.H, at.H)
	b.Box(medal, medal.W, paper.Tint(palette.Sun, 0.25))
	b.Outline(medal, medal.W, 1, palette.Sun)
	head := medal.Sized(0.8*at.H, 0.8*at.H)
	b.Picture(face, head)
	b.FromTheLeft(head, func() {
		for _, worn := range outfit.On(face) {
			x, y := head.X+float64(worn.X)*head.W, head.Y+float64(worn.Y)*head.H
			b.Picture(worn.Picture, paper.Rect{X: x, Y: y, W: float64(worn.W) * head.W, H: float64(worn.H) * head.H})
		}
	})
	side := 0.7 * at.H
	b.Picture(art.GuideCheering, paper.Rect{X: medal.X - side - gap, Y: at.Y + at.H - side, W: side, H: side})
	b.Picture(art.GuideHappy, paper.Rect{X: medal.X + medal.W + gap, Y: at.Y + at.H - side, W: side, H: side})
}

// honours has a line on which to write the name of a child who has none in the app, or none that a font can write.
func (b booklet) honours(name, praise string) block {
	return block{24, func(at paper.Rect) {
		line, under := at.CutTop(15, 2)
		b.Name(line, name, paper.Style{Size: 32, Ink: palette.Bark, Bold: true}.Centred())
		b.Rule(line.Below(0, 0).Inset(25, 0), 0.4, palette.Timber)
		b.Line(under, praise, body.Sized(15).Centred())
	}}
}

func (w wording) secureSkills(p *tutor.Progress) (names []string) {
	for _, row := range p.Syllabus {
		if row.State == tutor.Secure {
			names = append(names, w.phrase(row.Skill.Name()))
		}
	}
	return names
}

func (w wording) finishedLessons(p *tutor.Progress) (names []string) {
	for _, lesson := range tutor.Lessons() {
		if slices.Contains(p.Lessons, lesson.ID) {
			names = append(names, w.phrase(lesson.Name))
		}
	}
	return names
}

const blockHeading = 7.0

// starred lists things learnt, each with the star that it is worth in the app.
func (b booklet) starred(title locales.ID, names []string) block {
	const columns, lineHeight = 3, 5.8
	if len(names) == 0 {
		return block{}
	}
	rows := (len(names) + columns - 1) / columns
	return block{blockHeading + lineHeight*float64(rows), func(at paper.Rect) {
		head, at := at.CutTop(blockHeading, 0)
		b.Line(head, b.Say(title), heading.Sized(13).Centred())
		style, used := body.Sized(10.5), min(len(names), columns)
		width := at.W / columns
		if rows == 1 { // a short list sits in the middle
			widest := 0.0
			for _, name := range names {
				widest = max(widest, style.Width(name))
			}
			width = min(width, widest+lineHeight+gap)
		}
		at = at.Sized(width*float64(used), at.H)
		for i, cell := range at.Grid(used, rows, 0)[:len(names)] {
			star, words := cell.Split(lineHeight)
			b.Picture(art.Star, star.Inset(0.5, 0.5))
			b.Name(words.Inset(0.6, 0), names[i], style)
		}
	}}
}

// efforts count work done, right or wrong, so that a child with nothing secure yet has something true.
func (b booklet) efforts(p *tutor.Progress) block {
	type effort struct {
		name  locales.ID
		count int
	}
	all := slices.DeleteFunc([]effort{
		{"print.tried", p.FirstTime.Of}, {"print.sums-known", p.SumsIn(tutor.Secure)}, {"export.games", p.Games},
	}, func(e effort) bool { return e.count == 0 })
	if len(all) == 0 {
		return block{}
	}
	const widthOfOne = 54
	return block{16, func(at paper.Rect) {
		for i, cell := range at.Sized(widthOfOne*float64(len(all)), at.H).EqualColumns(gap, len(all)) {
			b.Box(cell, 4, paper.Tint(palette.Pond, 0.12))
			name, count := cell.Inset(2, 1.2).CutFoot(5, 0)
			b.Line(count, strconv.Itoa(all[i].count), heading.Sized(20).Centred())
			b.Line(name, b.Say(all[i].name), body.Centred())
		}
	}}
}

// journey shows the sites that the child has reached, and none of those to come.
func (b booklet) journey(sites []*world.Site) block {
	const emblem, widthOfOne = 17.0, 30.0
	return block{blockHeading + emblem + 8, func(at paper.Rect) {
		head, at := at.CutTop(blockHeading, 0)
		title := b.Say("print.river")
		if len(sites) == 1 {
			title = b.Say("print.river-begins")
		}
		b.Line(head, title, heading.Sized(13).Centred())
		cells := at.Sized(min(at.W, widthOfOne*float64(len(sites))), at.H).EqualColumns(1, len(sites))
		y := at.Y + emblem/2
		b.Stroke(4, paper.Tint(palette.Sky, 0.8), paper.Point{X: cells[0].X + 2, Y: y}, paper.Point{X: cells[len(cells)-1].X + cells[0].W - 2, Y: y})
		for i, site := range sites {
			picture, name := cells[i].CutTop(emblem, 0.3)
			b.Picture(site.Emblem, picture)
			b.Paragraphs(name.Inset(0.5, 0), []string{b.Say(site.Name)}, body.Sized(8.5).Centred())
		}
	}}
}

func (b booklet) signature(at paper.Rect) {
	thirds := at.Columns(gap, 3, 2, 3)
	b.Picture(art.Logo, thirds[1])
	for i, name := range []locales.ID{"print.date", "print.signed"} {
		label, line := thirds[2*i].CutFoot(6, 0)
		b.Rule(label, 0.3, palette.Bark)
		b.Line(label, b.Say(name), small.Sized(9).Centred())
		if i == 0 {
			line, _ = line.CutFoot(7, 0)
			b.Line(line, b.Date(b.export.Now), body.Sized(12).Centred())
		}
	}
}
