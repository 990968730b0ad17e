package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// activities are how the stones look, and what the guide says when each is next.
// A lesson's stone has its own name and picture, and a round's shows the rival.
var activities = map[tutor.Activity]struct {
	name, invitation locales.ID
	picture          art.Picture
}{
	tutor.TakeCheck:   {"home.check", "home.check-waits", art.GuideThinking},
	tutor.LearnLesson: {invitation: "day.lesson"},
	tutor.Practise:    {"home.practise", "day.practise", art.TilePractise},
	tutor.SolvePuzzle: {"day.puzzle", "day.solve", art.TilePuzzle},
	tutor.PlayRound:   {name: "home.play", invitation: "day.round"},
}

func (s *sitting) today() tutor.Day { return tutor.Today(s.past(), s.pupil.Guidance, s.app.host.Now()) }

// standing is the animal's place: 0 at the start, then each stone that is done, and in the end the river.
func standing(day tutor.Day) int {
	if day.Next() == len(day) {
		return len(day) + 1
	}
	return day.Next()
}

func invitation(day tutor.Day) locales.ID {
	switch next := day.Next(); {
	case next == len(day):
		return "day.done"
	case day[next].Lesson.ID == tutor.Lessons()[0].ID:
		return "home.learn-first"
	default:
		return activities[day[next].Activity].invitation
	}
}

// isNew reports whether a child may not know the stone yet, so that the paw points at once.
func isNew(stone tutor.Stone) bool {
	return stone.Activity == tutor.LearnLesson || stone.Activity == tutor.TakeCheck
}

func stoneID(day tutor.Day, i int) scene.TargetID {
	if day[i].Activity == tutor.TakeCheck {
		return "check"
	}
	return scene.Nth("stone", i)
}

// stepOn begins what a stone stands for. Each leads home again.
func (s *sitting) stepOn(stone tutor.Stone) {
	switch a := s.app; stone.Activity {
	case tutor.TakeCheck:
		a.show(newCheck(a))
	case tutor.LearnLesson:
		s.onPath = true
		s.begin(stone.Lesson)
	case tutor.Practise:
		a.show(newPractice(a))
	case tutor.SolvePuzzle:
		s.openPuzzle()
	case tutor.PlayRound:
		s.playRound()
	}
}

// playRound goes on with a game against the rival, if one was left, so that none pile up.
func (s *sitting) playRound() {
	games := s.freeGames()
	if i := slices.IndexFunc(games, func(g savedGame) bool { return len(g.Players) == 2 && g.Players[1].Beaver.IsRival() }); i >= 0 {
		s.resume(games[i])
		return
	}
	s.playAgainst(s.rival())
}
