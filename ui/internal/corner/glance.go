package corner

import (
	"strconv"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// family is the most children who each have room for their week on the first page.
const family = 6

// drawGlance is a child's week: how much they played on which days, and their next step. It returns the same in words.
func drawGlance(s *scene.Scene, r scene.Rect, child profiles.Child, about string, week *tutor.Progress) string {
	top, text := r.CutTop(r.H*0.52, 2)
	days, who := top.CutRight(210, gap)
	drawChild(s, who, child, about)
	drawDays(s, days, week.Days)
	played := s.Say("corner.no-answers")
	if week.FirstTime.Of > 0 {
		played = counted(s, "child.answers", week.FirstTime.Of)
	}
	if week.Minutes > 0 {
		played = joined(played, counted(s, "progress.minutes", week.Minutes))
	}
	lines := []string{titled(s, s.Say("progress.last-week"), played), s.Tell(tutor.Say("next.none"))}
	if week.NextStep != "" {
		lines[1] = titled(s, s.Say("export.next"), report.SkillWithExample(s.Words, week.NextStep))
	}
	for i, line := range text.Grid(1, len(lines), 0) {
		s.Text(lines[i], line, scene.Style{Size: 23, Align: scene.Left})
	}
	return joined(lines...)
}

// drawDays is a bar of answers over each day's date.
func drawDays(s *scene.Scene, r scene.Rect, days []tutor.Span) {
	const fullDay = 30 // answers; a bar is of the busiest day if that had more
	most := fullDay
	for _, day := range days {
		most = max(most, day.FirstTime.Of)
	}
	for i, cell := range r.Grid(len(days), 1, 4) {
		date, track := cell.CutBottom(22, 0)
		s.Text(strconv.Itoa(days[i].Start.Day()), date, scene.Style{Size: 18, Colour: scene.Muted})
		s.Box(track, 4, mist)
		if answers := days[i].FirstTime.Of; answers > 0 {
			filled, _ := track.CutBottom(max(4, track.H*float32(answers)/float32(most)), 0)
			s.Box(filled, 4, scene.Pond)
		}
	}
}
