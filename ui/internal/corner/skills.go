package corner

import (
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

func drawSkills(s *scene.Scene, r scene.Rect, skills []tutor.SkillProgress) {
	key, r := r.CutBottom(28, 4)
	legend(s, key)
	head, r := r.CutTop(30, 2)
	standards, figures := head.CutLeft(head.W*wideOrTall[float32](s, 0.64, 0.55), gap)
	s.Text(s.Say("progress.standards"), standards, scene.Style{Size: 20, Colour: scene.Muted, Align: scene.Left})
	s.Text(s.Say("export.first-time"), figures, scene.Style{Size: 20, Bold: true, Colour: scene.DeepPond, Align: scene.Right})
	for i, line := range r.Grid(1, len(skills), 0) {
		if i%2 == 0 {
			s.Box(line.Pad(-10, 0), 12, scene.Paper)
		}
		drawSkill(s, line, skills[i])
	}
}

func drawSkill(s *scene.Scene, r scene.Rect, skill tutor.SkillProgress) {
	s.Describe(r, s.Pair(tell(s, skill.Skill.Name()), dotted(tell(s, skill.State.Name()), report.OutOf(s.Words, skill.FirstTime))))
	state, r := r.CutLeft(32, gap)
	mark(s, state.Fit(1), skill.State)
	words, figures := r.CutLeft(r.W*0.64, gap)
	name, note := words.CutLeft(words.W*0.56, gap)
	count, track := figures.CutRight(170, gap)
	if s.Tall() {
		name, note = words.Sized(words.W, 64).CutTop(36, 0)
		count, track = figures.Sized(figures.W, 64).CutTop(36, 0)
	}
	s.Text(tell(s, skill.Skill.Name()), name, scene.Style{Size: 24, Bold: true, Align: scene.Left})
	s.Text(dotted(example(skill.Skill), dotted(skill.Skill.Standards()...)), note, scene.Style{Size: 20, Colour: scene.Muted, Align: scene.Left})
	bar(s, track.Sized(track.W, 20), skill.FirstTime.Right, skill.FirstTime.Of, stateColours[skill.State])
	s.Text(report.OutOf(s.Words, skill.FirstTime), count, scene.Style{Size: 22, Align: scene.Right})
}

// example is a typical sum of a skill, if it has one.
func example(skill tutor.Skill) string {
	if sum := skill.Example(); sum != (tutor.Sum{}) {
		return report.SumOf(sum.A, sum.B)
	}
	return ""
}
