package report

import (
	"image/color"
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// mostWeeks is a school year: more could not be read across half a page.
const mostWeeks = 40

// series is one line of a chart. Hollow marks tell two apart without colour.
type series struct {
	name   locales.ID
	ink    color.NRGBA
	hollow bool
	of     func(tutor.Figures) tutor.Tally
}

func (b booklet) charts(at paper.Rect, p *tutor.Progress) {
	spans, title := p.Days, b.Say("export.by-day")
	if p.Period == tutor.AllTime {
		spans, title = p.Weeks[max(0, len(p.Weeks)-mostWeeks):], b.Say("export.by-week")
	}
	head := paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 6}
	b.Line(head, title, heading)
	sums := head.Below(0, 46)
	b.chart(sums, spans,
		series{"export.first-time", palette.DeepLeaf, false, func(f tutor.Figures) tutor.Tally { return f.FirstTime }},
		series{"export.helped", palette.Timber, true, func(f tutor.Figures) tutor.Tally { return f.Helped }})
	b.chart(sums.Below(2, at.H-54), spans,
		series{"export.recall", palette.Pond, false, func(f tutor.Figures) tutor.Tally { return f.Recall }})
}

// chart draws shares as lines, and under them the answers that each rests on.
func (b booklet) chart(at paper.Rect, spans []tutor.Span, lines ...series) {
	const axis, keyHeight, countsHeight, datesHeight = 10, 7, 6.5, 4
	b.chartKey(paper.Rect{X: at.X, Y: at.Y, W: at.W, H: 5}, lines)
	plot := paper.Rect{X: at.X + axis, Y: at.Y + keyHeight, W: at.W - axis, H: at.H - keyHeight - countsHeight - datesHeight}
	counts, most := make([]int, len(spans)), 0
	for i, span := range spans {
		counts[i] = lines[0].of(span.Figures).Of
		most = max(most, counts[i])
	}
	if most == 0 {
		b.Chip(paper.Rect{X: at.X, Y: plot.Y, W: at.W, H: at.H - keyHeight - 2}, b.Say("corner.no-answers"), 9.5, stateLooks[tutor.NotMet])
		return
	}
	height := func(percent int) float64 { return plot.Y + plot.H*(1-float64(percent)/100) }
	for percent := 0; percent <= 100; percent += 50 {
		b.Rule(paper.Rect{X: plot.X, Y: height(percent), W: plot.W}, 0.2, palette.Sand)
		b.Line(paper.Rect{X: at.X, Y: height(percent) - 2, W: axis - 1.5, H: 4}, b.percent(tutor.Tally{Right: percent, Of: 100}), small.Sized(6.5).Right())
	}
	step := plot.W / float64(len(spans))
	for _, line := range lines {
		var marks []paper.Point
		joined := false // a span with no answers is a gap, never 0 %
		for i, span := range spans {
			percent, ok := line.of(span.Figures).Percent()
			if ok {
				marks = append(marks, paper.Point{X: plot.X + step*(float64(i)+0.5), Y: height(percent)})
			}
			if ok && joined {
				b.Stroke(0.45, line.ink, marks[len(marks)-2], marks[len(marks)-1])
			}
			joined = ok
		}
		for _, mark := range marks {
			b.Dot(mark, min(0.9, step/3), line.ink, line.hollow)
		}
	}
	b.counts(plot.Below(1.5, countsHeight-1.5), counts, most)
	b.dates(plot.Below(countsHeight, datesHeight), spans)
}

func (b booklet) chartKey(at paper.Rect, lines []series) {
	cells := at.Columns(2, 1.2, 1, 0.8)
	for i, line := range lines {
		mark, text := cells[i].Split(4)
		b.Dot(paper.Point{X: mark.X + 1.5, Y: mark.Middle()}, 1, line.ink, line.hollow)
		b.Line(text, b.Say(line.name), small.In(palette.Bark))
	}
	mark, text := cells[2].Split(3.5)
	b.Box(paper.Rect{X: mark.X, Y: mark.Middle() - 1.4, W: 2.2, H: 2.8}, 0.3, palette.Sand)
	b.Line(text, b.Say("column.answers"), small.In(palette.Bark))
}

// counts draws a bar for each span, with its number written along it.
func (b booklet) counts(at paper.Rect, counts []int, most int) {
	const widestBar, levelNumberWidth = 9, 5 // in a narrower column the number stands upright
	step := at.W / float64(len(counts))
	for i, count := range counts {
		if count == 0 {
			continue
		}
		column := paper.Rect{X: at.X + step*float64(i), Y: at.Y, W: step, H: at.H}
		wide, tall := min(step*0.85, widestBar), at.H*float64(count)/float64(most)
		b.Box(paper.Rect{X: column.X + (step-wide)/2, Y: at.Y + at.H - tall, W: wide, H: tall}, 0.3, palette.Sand)
		if style := small.In(palette.Bark); step >= levelNumberWidth {
			b.Line(column, strconv.Itoa(count), style.Sized(6.5).Centred())
		} else {
			b.Upright(paper.Rect{X: column.X, Y: at.Y, W: step, H: at.H - 0.3}, strconv.Itoa(count), style.Sized(min(6, step*2.8)))
		}
	}
}

// dates labels the newest span, and as many before it as have room.
func (b booklet) dates(at paper.Rect, spans []tutor.Span) {
	const room = 13.0 // for the widest short date
	step := at.W / float64(len(spans))
	for i := len(spans) - 1; i >= 0; i -= int(room/step) + 1 {
		label := paper.Rect{X: at.X + step*(float64(i)+0.5) - room/2, Y: at.Y, W: room, H: at.H}
		label.X = min(label.X, at.X+at.W-room+1.5)
		b.Line(label, b.ShortDate(spans[i].Start), small.Sized(6.5).Centred())
	}
}
