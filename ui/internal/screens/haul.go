package screens

import (
	"strconv"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river"
	"beaver-gang/ui/internal/scene"
)

// haul is logs going one by one into a purse.
type haul struct {
	logs  int
	purse int // once they are all in it
	part  float32
}

// flight is how far one log has flown, from 0 to 1. They all lie still at first, to be counted.
func (h haul) flight(i int) float32 {
	const first, last, lasts = 0.2, 0.7, 0.25
	start := first + (last-first)*float32(i)/float32(max(h.logs-1, 1))
	return during(h.part, start, start+lasts)
}

func (h haul) landed() (logs int) {
	for logs < h.logs && h.flight(logs) == 1 {
		logs++
	}
	return logs
}

func (h haul) inPurse() int { return max(h.purse-h.logs+h.landed(), 0) }

// draw leaves the pile as it was, so that a child who looked away can still count it.
func (h haul) draw(s *scene.Scene, pile, purse scene.Rect) {
	river.DrawPurse(s, purse, h.inPurse())
	if h.logs == 0 {
		return
	}
	s.Describe(pile, s.Pair(s.Say("earned.logs"), strconv.Itoa(h.logs)))
	mouth := scene.At(purse.X+purse.H*0.16, purse.Y, purse.H*0.74, purse.H)
	places := pile.Pack(h.logs, 1, 124, 4)
	for _, place := range places {
		s.Picture(art.Log, place)
	}
	for i, place := range places {
		if way := h.flight(i); way > 0 && way < 1 {
			s.Picture(art.Log, place.Toward(mouth, scene.Ease(way)).Move(0, -70*scene.Hop(way)))
		}
	}
}
