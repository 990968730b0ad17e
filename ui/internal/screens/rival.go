package screens

import (
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/river/world"
)

// rivalOf is the beaver who lives at a site. Its strength is chosen when the game starts.
func rivalOf(site *world.Site) flow.Player {
	return flow.Player{Beaver: tutor.Rival, Age: site.Rival.Age, Nth: site.Rival.Hat}
}

// rival is the beaver of the furthest site that the pupil has reached.
func (s *sitting) rival() flow.Player { return rivalOf(s.river(s.pupil.ID).Furthest()) }

// playAgainst starts a game of one round.
func (s *sitting) playAgainst(beaver flow.Player) {
	s.start(rules.Setup{Players: 2, Dealer: 2, Rounds: 1}, []flow.Player{playerOf(s.pupil.ID), beaver})
}

// suitRivals gives each rival the strength that suits the pupil now.
func (s *sitting) suitRivals(players []flow.Player) {
	for i := range players {
		if players[i].Beaver.IsRival() {
			players[i].Beaver = tutor.RivalFor(s.past())
		}
	}
}
