package corner

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// measures are the shares that are followed over time.
var measures = []struct {
	name locales.ID
	of   func(tutor.Figures) tutor.Tally
}{
	{"export.first-time", func(f tutor.Figures) tutor.Tally { return f.FirstTime }},
	{"export.helped", func(f tutor.Figures) tutor.Tally { return f.Helped }},
	{"export.recall", func(f tutor.Figures) tutor.Tally { return f.Recall }},
}

// drawMeasures shows the period's figures. A tap on one charts it.
func (p *childPage) drawMeasures(s *scene.Scene, r scene.Rect, charted bool) {
	for i, tile := range r.Grid(len(measures), 1, gap) {
		tally := measures[i].of(p.progress.Figures)
		name, figure := card(s, tile).Pad(-12, -4).CutTop(46, 0)
		if charted && i == p.measure {
			s.Outline(tile, radius, 5, scene.Sun)
		}
		s.Text(s.Say(measures[i].name), name, scene.Strong(22, scene.DeepPond))
		if tally.Of > 0 {
			var share scene.Rect
			share, figure = figure.CutTop(figure.H-24, 0)
			s.Text(report.Percent(s.Words, tally), share.Pad(0, -6).Move(0, -5), scene.Strong(42, scene.Bark))
		}
		s.Text(report.OutOf(s.Words, tally), figure, scene.Style{Size: 21, Colour: scene.Muted})
		meaning := scene.AsChoice(s.Pair(s.Say(measures[i].name), report.OutOf(s.Words, tally)), charted && i == p.measure)
		s.OnTap(scene.Nth("measure", i), tile, meaning, func() { p.tab, p.measure = trendTab, i })
	}
}

func (p *childPage) drawTrend(s *scene.Scene, r scene.Rect) {
	figures, r := r.CutTop(124, gap)
	play, r := r.CutBottom(wideOrTall[float32](s, 72, 170), gap)
	p.drawMeasures(s, figures, true)
	p.drawChart(s, card(s, r))
	counts := []struct {
		icon art.Picture
		text string
	}{
		{art.Book, counted(s, "progress.lessons", len(p.progress.Lessons))},
		{art.Crown, counted(s, "progress.games", p.progress.Games)},
		{art.Log, counted(s, "progress.runs", p.progress.Runs)},
		{art.Replay, counted(s, "progress.minutes", p.progress.Minutes)},
	}
	for i, tile := range play.Grid(wideOrTall(s, 4, 2), wideOrTall(s, 1, 2), gap) {
		icon, words := card(s, tile).Pad(-6, -8).CutLeft(46, 10)
		s.Picture(counts[i].icon, icon)
		s.Prose(counts[i].text, words, scene.Style{Size: 24, Align: scene.Left})
	}
}

// drawChart shows the newest spans that fit, and arrows to the others.
func (p *childPage) drawChart(s *scene.Scene, r scene.Rect) {
	const narrowest = 46
	spans, title := p.progress.Weeks, locales.ID("progress.by-week")
	if p.progress.Period == tutor.Week {
		spans, title = p.progress.Days, "progress.by-day"
	}
	top, r := r.CutTop(44, 4)
	if fit := int((r.W - axisWidth) / narrowest); len(spans) > fit {
		earlier := min(p.earlier, len(spans)-fit)
		turn := func(id scene.TargetID, icon art.Picture, label locales.ID, to int) {
			var button scene.Rect
			button, top = top.CutRight(buttonHeight, 8)
			if to = min(max(to, 0), len(spans)-fit); to != earlier {
				s.Disc(button.Sized(52, 52), scene.Sand)
				s.Picture(icon, button.Sized(32, 32))
				s.OnTap(id, button.Sized(buttonHeight, buttonHeight), scene.AsButton(s.Say(label)), func() { p.earlier = to })
			}
		}
		turn("chart/later", art.Next, "label.later", earlier-fit)
		turn("chart/earlier", art.Back, "label.earlier", earlier+fit)
		most := len(spans) - fit
		s.OnSwipe(s.Bounds(), func(way scene.Direction) { p.earlier = min(max(earlier-way.Pages()*fit, 0), most) })
		spans = spans[len(spans)-earlier-fit : len(spans)-earlier]
	}
	s.Prose(s.Say(title), top, scene.Style{Size: 21, Colour: scene.Muted, Align: scene.Left})
	drawLine(s, r, spans, measures[p.measure].of)
}

const axisWidth = 70

// drawLine breaks the line where there are no answers, and writes each point's count under it.
func drawLine(s *scene.Scene, r scene.Rect, spans []tutor.Span, of func(tutor.Figures) tutor.Tally) {
	axis, r := r.CutLeft(axisWidth, 0)
	dates, r := r.CutBottom(26, 0)
	counts, r := r.CutBottom(26, 0)
	plot := r.Pad(0, 14)
	height := func(percent int) float32 { return plot.Bottom() - plot.H*float32(percent)/100 }
	for _, percent := range []int{0, 50, 100} {
		y := height(percent)
		s.Line(scene.Point{X: plot.X, Y: y}, scene.Point{X: plot.Right(), Y: y}, 2, scene.Sand)
		s.Text(s.Say("corner.percent", locales.Number("percent", percent)), scene.At(axis.X, y-13, axis.W-10, 26), scene.Style{Size: 19, Align: scene.Right, Colour: scene.Muted})
	}
	const dateWidth = 90
	width := plot.W / float32(len(spans))
	datedEvery := int(dateWidth/width) + 1
	var last *scene.Point
	for i, span := range spans {
		x, tally := plot.X+width*(float32(i)+0.5), of(span.Figures)
		if (len(spans)-1-i)%datedEvery == 0 {
			s.Text(s.Words.ShortDate(span.Start), scene.Around(min(x, plot.Right()-26), dates.Centre().Y, dateWidth, dates.H), small)
		}
		count := scene.Around(x, counts.Centre().Y, width, counts.H)
		s.Describe(scene.At(count.X, plot.Y, width, plot.H), s.Pair(s.Words.ShortDate(span.Start), report.OutOf(s.Words, tally)))
		percent, ok := tally.Percent()
		if !ok {
			s.Text("–", count, small)
			last = nil
			continue
		}
		s.Text(strconv.Itoa(tally.Of), count, scene.Strong(19, scene.DeepPond))
		point := scene.Point{X: x, Y: height(percent)}
		s.Box(scene.At(x-width*0.3, point.Y, width*0.6, plot.Bottom()-point.Y), 6, scene.Alpha(scene.Pond, 0.12))
		if last != nil {
			s.Line(*last, point, 5, scene.Pond)
		}
		s.Disc(scene.Around(x, point.Y, 18, 18), scene.Pond)
		last = &point
	}
}
