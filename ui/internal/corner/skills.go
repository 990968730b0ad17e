package corner

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// drawSkills runs down one column, or down two.
func drawSkills(s *scene.Scene, r scene.Rect, skills []tutor.SkillProgress) {
	key, r := r.Pad(0, -6).CutTop(wideOrTall[float32](s, 26, 48), 2)
	s.Prose(s.Say("export.bars")+" "+s.Say("progress.standards"), key, small)
	columns := r.Grid(wideOrTall(s, 2, 1), 1, 36)
	rows := (len(skills) + len(columns) - 1) / len(columns)
	for i, skill := range skills {
		line := columns[i/rows].Grid(1, rows, 0)[i%rows]
		if i%rows%2 == 0 {
			s.Box(line.Pad(-10, 0), 12, scene.Paper)
		}
		drawSkill(s, line.Sized(line.W, 46), skill)
	}
}

func drawSkill(s *scene.Scene, r scene.Rect, skill tutor.SkillProgress) {
	name, state, count := tell(s, skill.Skill.Name()), report.StateOf(s.Words, skill), ""
	if skill.Alone.Of > 0 && !skill.Skipped {
		count = report.OutOf(s.Words, skill.Alone)
	}
	s.Describe(r, s.Pair(name, joined(state, count)))
	sign, r := r.CutLeft(28, 10)
	mark(s, sign.Fit(1), report.Shown(skill))
	figures, words := r.CutRight(190, 6)
	title, under := words.CutTop(24, 0)
	example, standards := under.CutLeft(124, 0)
	s.Text(name, title, scene.Style{Size: 20, Bold: true, Align: scene.Left})
	s.Text(report.Example(skill.Skill), example, scene.Style{Size: 18, Align: scene.Left})
	muted := scene.Style{Size: 18, Align: scene.Left, Colour: scene.Muted}
	s.Text(joined(skill.Skill.Standards()...), standards, muted)
	if count == "" {
		s.Text(state, figures, muted)
		return
	}
	upper, lower := figures.CutTop(24, 0)
	s.Text(state, upper, scene.Style{Size: 18, Align: scene.Left})
	track, figure := lower.CutLeft(92, 8)
	bar(s, track.Sized(track.W, 12), skill.Alone.Right, skill.Alone.Of, stateColours[skill.State])
	s.Text(count, figure, muted)
}
