package screens

import (
	"cmp"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/text"
)

// levels are the beavers on offer, weakest first.
var levels = []tutor.Level{tutor.Easy, tutor.Medium, tutor.Hard}

// beaverNames lists five names for each level, so that no two at a table are alike.
var beaverNames = []locales.ID{"beaver.easy-names", "beaver.medium-names", "beaver.hard-names"}

func (a *App) player(s *scene.Scene, p flow.Player) scene.Player {
	if p.GrownUp {
		return scene.Player{Name: cmp.Or(p.Name, s.Say("setup.grown-up")), Face: art.NthGrownUp(p.Nth)}
	}
	if childOf(p) == profiles.Guest && p.Nth > 0 {
		return scene.Player{Name: s.Say("who.guest-nth", locales.Number("nth", p.Nth+1)), Face: art.NthGuest(p.Nth)}
	}
	if p.Beaver == "" {
		return a.dressed(s, a.child(childOf(p)))
	}
	level := ageOf(p)
	names := strings.Split(s.Say(beaverNames[level]), ",")
	return scene.Player{Name: strings.TrimSpace(names[p.Nth%len(names)]), Face: art.Beaver(level, p.Nth)}
}

func (a *App) players(s *scene.Scene, seats []flow.Player) []scene.Player {
	players := make([]scene.Player, len(seats))
	for i, p := range seats {
		players[i] = a.player(s, p)
	}
	return players
}

// people counts those who are no beavers.
func people(players []flow.Player) (count int) {
	for _, player := range players {
		if player.Beaver == "" {
			count++
		}
	}
	return count
}

// shorten makes a long name "Mary K." and then "Mary", as a classroom does. First it lets the letters shrink.
func shorten(name string, style scene.Style, width float32) string {
	const leastShare = 2.0 / 3 // of its size, which may be an enlarged one
	if style.Size = max(style.Size*leastShare, style.LeastSize()); style.Width(name) <= width {
		return name
	}
	calls := text.Calls(name)
	for _, call := range calls {
		if style.Width(call) <= width {
			return call
		}
	}
	return calls[len(calls)-1]
}

// callName is a name short enough for a sentence.
func callName(name string) string {
	const longest = 14
	calls := text.Calls(strings.TrimSpace(name))
	return text.Shorten(calls[len(calls)-1], longest)
}
