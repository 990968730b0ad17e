package screens

import (
	"slices"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
)

// withOwnHat gives a beaver, a guest or a grown-up for seat i a hat that no other seat has.
// A beaver's name goes with its hat, so those of the levels also leave the rival's alone.
func (u *setup) withOwnHat(i int, player flow.Player) flow.Player {
	others := slices.Concat(u.players[:i], u.players[min(i+1, len(u.players)):])
	if player.Beaver.IsRival() {
		player = withRoomForOneMore(player, others)
	} else if player.Beaver != "" {
		others = append(others, u.withOwnHat(i, u.app.sitting.rival()))
	}
	sameHat := func(other flow.Player) bool {
		if player.Beaver != "" {
			return other.Beaver != "" && ageOf(other) == ageOf(player) && other.Nth%art.Hats == player.Nth%art.Hats
		}
		other.Name = player.Name
		return other == player
	}
	for slices.ContainsFunc(others, sameHat) {
		player.Nth++
	}
	return player
}

// withRoomForOneMore gives the rival another age if it would take the last hat of its own, which that age's level needs.
func withRoomForOneMore(rival flow.Player, others []flow.Player) flow.Player {
	taken := 0
	for _, other := range others {
		if other.Beaver != "" && ageOf(other) == ageOf(rival) {
			taken++
		}
	}
	if taken >= art.Hats-1 {
		rival.Age = (rival.Age + 1) % len(levels)
	}
	return rival
}
