package corner

import (
	"slices"
	"strconv"

	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// drawChart draws the strips of a child's growth one under the other, over one line of dates.
func drawChart(s *scene.Scene, r scene.Rect, chart report.Chart) {
	const dateWidth, widestWeek = 100, 80
	if len(chart.Weeks) == 0 {
		drawEmpty(s, r, "corner.no-answers")
		return
	}
	top, r := r.CutTop(34, 0)
	title, basis := top.CutLeft(top.W*0.4, 0)
	s.Prose(s.Say("export.by-week"), title, heading)
	s.Prose(chart.Basis, basis, scene.Style{Size: 19, Colour: scene.Muted, Align: scene.Right})
	dates, r := r.CutBottom(26, 2)
	week := min(widestWeek, r.W/float32(len(chart.Weeks)))
	if chart.Lanes > 0 {
		var band scene.Rect
		band, r = r.CutBottom(markTitle+markLane*float32(chart.Lanes), 6)
		drawMarks(s, band, chart, week)
	}
	for i, room := range r.Grid(1, len(chart.Strips), 6) {
		drawStrip(s, room, chart, chart.Strips[i], week)
	}
	for i := len(chart.Weeks) - 1; i >= 0; i -= int(dateWidth/week) + 1 {
		x := min(max(r.X+week*(float32(i)+0.5), r.X+20), r.Right()-20)
		s.Text(s.Words.ShortDate(chart.Weeks[i]), scene.Around(x, dates.Centre().Y, dateWidth, dates.H), small)
	}
}

const markTitle, markLane = 28, 24

// drawMarks shows the weeks of each assignment, with an example of its skills where there is room.
func drawMarks(s *scene.Scene, r scene.Rect, chart report.Chart, week float32) {
	s.Box(r.Pad(-10, 0), 10, scene.Paper)
	title, lanes := r.CutTop(markTitle, 0)
	s.Prose(s.Say("work.title"), title, scene.Style{Size: 20, Bold: true, Align: scene.Left})
	for _, mark := range chart.Marks {
		style := scene.Style{Size: 18}
		place := scene.At(lanes.X+week*float32(mark.First), lanes.Y+markLane*float32(mark.Lane), week*float32(mark.Last-mark.First+1), markLane)
		if s.Box(place.Pad(0.5, 1), 4, scene.Sun); style.Width(mark.Label)+4 <= place.W {
			s.Text(mark.Label, place, style)
		}
		s.Describe(place, s.Pair(s.Words.ShortDate(chart.Weeks[mark.First]), mark.Label))
	}
}

func drawStrip(s *scene.Scene, r scene.Rect, chart report.Chart, strip report.Strip, week float32) {
	const numberWidth, numberHeight = 38, 22
	s.Box(r.Pad(-10, 0), 10, scene.Paper)
	title, plot := r.CutTop(26, numberHeight)
	s.Prose(strip.Title, title, scene.Style{Size: 20, Bold: true, Align: scene.Left})
	s.Line(scene.Point{X: plot.X, Y: plot.Bottom()}, scene.Point{X: plot.Right(), Y: plot.Bottom()}, 2, scene.Sand)
	place := func(bar report.Bar) scene.Rect {
		height := plot.H * float32(bar.Count) / float32(strip.Most)
		return scene.At(plot.X+week*(float32(bar.Week)+0.1), plot.Bottom()-height, week*0.8, height)
	}
	for _, bar := range strip.Bars {
		if bar.Count > 0 {
			s.Box(place(bar), 2, strip.Colour)
		}
	}
	for _, bar := range slices.Backward(strip.Numbered(int(numberWidth/week) + 1)) {
		top, count := place(bar), strconv.Itoa(bar.Count)
		number := scene.Around(top.Centre().X, top.Y-numberHeight/2, numberWidth, numberHeight)
		s.Text(count, number, scene.Style{Size: 18})
		s.Describe(number, s.Pair(s.Words.ShortDate(chart.Weeks[bar.Week]), count))
	}
}
