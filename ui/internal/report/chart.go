package report

import (
	"strconv"
	"unicode/utf8"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// growth draws the chart's strips one under the other, over one line of dates.
func (b booklet) growth(at paper.Rect, p *tutor.Progress) {
	const headHeight, datesHeight, dateWidth, widestWeek = 6, 4, 14, 12
	chart, line := Growth(b.Words, p), paper.Rect{X: at.X, Y: at.Y, W: at.W, H: headHeight}
	title, basis := line.Split(at.W * 0.45)
	b.Line(title, b.Say("export.by-week"), heading)
	b.Line(basis, chart.Basis, small.Right())
	if len(chart.Weeks) == 0 {
		b.Chip(line.Below(1, at.H-headHeight-2), b.Say("corner.no-answers"), 9.5, stateLooks[tutor.NotMet])
		return
	}
	week := min(widestWeek, at.W/float64(len(chart.Weeks)))
	band := markLane * float64(min(chart.Lanes, 1)+chart.Lanes) // with a lane for its title
	for _, strip := range chart.Strips {
		line = line.Below(0, (at.H-headHeight-datesHeight-band)/float64(len(chart.Strips)))
		b.strip(line, strip, week)
	}
	if line = line.Below(0, band); band > 0 {
		b.marks(line, chart.Marks, week)
	}
	line = line.Below(0, datesHeight)
	for i := len(chart.Weeks) - 1; i >= 0; i -= int(dateWidth/week) + 1 {
		label := paper.Rect{X: at.X + week*(float64(i)+0.5) - dateWidth/2, Y: line.Y, W: dateWidth, H: line.H}
		b.Line(label, b.ShortDate(chart.Weeks[i]), small.Sized(6.5).Centred())
	}
}

const markLane = 3.6

func (b booklet) marks(at paper.Rect, marks []Mark, week float64) {
	const letterWidth = 1.3
	b.Line(paper.Rect{X: at.X, Y: at.Y + 0.3, W: at.W, H: markLane - 0.3}, b.Say("work.title"), small.In(palette.Bark).Heavy())
	for _, mark := range marks {
		place := paper.Rect{
			X: at.X + week*(float64(mark.First)+0.05), Y: at.Y + markLane*float64(mark.Lane+1),
			W: week * (float64(mark.Last-mark.First) + 0.9), H: markLane - 0.4,
		}
		if b.Box(place, 0.6, palette.Sun); letterWidth*float64(utf8.RuneCountInString(mark.Label)) <= place.W {
			b.Line(place, mark.Label, small.Sized(6.5).In(palette.Bark).Centred())
		}
	}
}

func (b booklet) strip(at paper.Rect, strip Strip, week float64) {
	const titleHeight, numberHeight, numberWidth = 4.5, 3, 4.5
	b.Box(paper.Rect{X: at.X - 1, Y: at.Y + 0.8, W: at.W + 2, H: at.H - 0.8}, 1, paper.Tint(palette.Sand, 0.2))
	b.Line(paper.Rect{X: at.X, Y: at.Y + 1, W: at.W, H: titleHeight - 1}, strip.Title, small.In(palette.Bark).Heavy())
	foot := at.Y + at.H
	place := func(bar Bar) paper.Rect {
		height := (at.H - titleHeight - numberHeight) * float64(bar.Count) / float64(strip.Most)
		return paper.Rect{X: at.X + week*(float64(bar.Week)+0.1), Y: foot - height, W: week * 0.8, H: height}
	}
	b.Rule(at.Below(0, 0), 0.2, palette.Sand)
	for _, bar := range strip.Bars {
		b.Box(place(bar), 0.4, strip.Colour)
	}
	for _, bar := range strip.Numbered(int(numberWidth/week) + 1) {
		top := place(bar)
		b.Line(paper.Rect{X: top.X + (top.W-numberWidth)/2, Y: top.Y - numberHeight, W: numberWidth, H: numberHeight},
			strconv.Itoa(bar.Count), small.Sized(6.5).In(palette.Bark).Centred())
	}
}
