package corner

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

func (p *childPage) drawGrid(s *scene.Scene, r scene.Rect) {
	key, r := r.CutBottom(30, 6)
	legend(s, key, locales.ID(tutor.NotMet.Name()))
	title, r := r.CutTop(34, 0)
	s.Prose(s.Say("export.grid"), title, heading)
	hint, r := r.CutTop(24, 0)
	s.Text(s.Say("progress.grid"), hint, scene.Style{Size: 19, Colour: scene.Muted, Align: scene.Left})
	r = r.Sized(min(r.W, r.H*1.6), r.H)
	for i, cell := range r.Grid(11, 11, 4) {
		a, b := i/11-1, i%11-1
		switch {
		case a < 0 && b < 0:
			s.Text("+", cell, scene.Strong(24, scene.DeepPond))
		case a < 0 || b < 0:
			s.Text(strconv.Itoa(max(a, b)), cell, scene.Strong(22, scene.Bark))
		default:
			state := p.progress.Grid[a][b].State
			mark(s, cell, state)
			s.Add(scene.Target{
				ID: scene.Nth("cell", a, b), Rect: cell.Inset(-2), Meaning: scene.AsButton(s.Pair(report.SumOf(a, b), tell(s, state.Name()))),
				Small: true, Tap: func() { p.showAnswers(tutor.Sum{A: a, B: b}) },
			})
		}
	}
}

// showAnswers lists the answers behind a cell.
func (p *childPage) showAnswers(sum tutor.Sum) {
	answers, cell := p.history.TriesAt(sum), p.progress.Grid[sum.A][sum.B]
	var pages pager
	p.nav.show(func(s *scene.Scene) {
		l := list{len(answers), 1, 52, 6}
		const headHeight, mostRows = 200, 12
		r := p.nav.sheet(s, headHeight+float32(min(l.count, mostRows))*(l.height+l.gap), report.SumOf(sum.A, sum.B)+" = "+strconv.Itoa(sum.Total()))
		top, r := r.CutTop(56, gap)
		state, words := top.CutLeft(44, gap)
		mark(s, state.Fit(1), cell.State)
		summary := s.Say("corner.no-answers")
		if cell.FirstTime.Of > 0 {
			summary = s.Say("progress.cell", locales.Number("right", cell.FirstTime.Right), locales.Number("of", cell.FirstTime.Of))
		}
		s.Prose(joined(tell(s, cell.State.Name()), summary), words, label)
		pages.fill(s, r, l, func(i int, r scene.Rect) { drawAnswer(s, r, answers[i]) })
	})
}

func drawAnswer(s *scene.Scene, r scene.Rect, a tutor.Try) {
	s.Box(r, 14, scene.White)
	icon, r := r.Pad(14, 2).CutLeft(30, 10)
	asked, r := r.CutLeft(120, 4)
	typed, r := r.CutLeft(50, 6)
	when, r := r.CutRight(wideOrTall[float32](s, 230, 130), 10)
	picture := art.Cross
	if a.Right() {
		picture = art.TickGreen
	}
	s.Picture(picture, icon)
	s.Prose(report.Asked(a.Question), asked, detail)
	s.Prose(report.Answered(a.Question, a.Typed), typed, label)
	help := s.Say(helpNames[min(a.Help, tutor.TopRung)])
	s.Prose(joined(help, tell(s, a.Question.Diagnose(a.Typed).Name())), r, scene.Style{Size: 22, Align: scene.Left})
	s.Prose(moment(s, a.At), when, scene.Style{Size: 22, Align: scene.Right, Colour: scene.Muted})
}
