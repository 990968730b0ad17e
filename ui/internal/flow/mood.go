package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// Mood is how a beaver looks.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Thinking
	Pleased
	Dismayed
	Sly      // it has swapped or peeked
	Startled // by a knock
	Cheering // a child
)

// Moods has seat 1 first. A person's seat is always Calm.
type Moods [rules.MaxPlayers]Mood

// react sets the moods for an event. The animator may be given a child's own events, so
// this reads only the cards that land face up: never Drew.Card, Looked.Card, or a drawn Replaced.New.
func (a *animator) react(event rules.Event) {
	switch e := event.(type) {
	case rules.Dealt, rules.Revealed:
		a.moods = Moods{}
	case rules.Drew:
		a.feel(e.Seat, Thinking)
	case rules.Discarded:
		if a.feel(e.Seat, Calm); e.Used {
			a.feel(e.Seat, Sly)
		}
	case rules.Replaced:
		mood := moodAfter(e)
		if a.feel(e.Place.Seat, mood); mood == Pleased && !a.isBeaver(e.Place.Seat) {
			a.allFeel(Cheering)
		}
	case rules.Swapped:
		if a.feel(e.A.Seat, Sly); a.isBeaver(e.B.Seat) {
			a.moods[e.B.Seat-1] = Dismayed
		}
	case rules.Knocked:
		if a.allFeel(Startled); a.isBeaver(e.Seat) {
			a.moods[e.Seat-1] = Pleased
		}
	case rules.Scored:
		a.reactToScores(e.Hands)
	}
}

// moodAfter judges a replacement as an onlooker would.
func moodAfter(e rules.Replaced) Mood {
	switch band := tutor.BandOf(e.Old); {
	case !e.Old.IsNumber():
		return Calm
	case e.Taken && e.New.Value() < e.Old.Value(), !e.Taken && band == tutor.High:
		return Pleased
	case e.Taken && e.New.Value() > e.Old.Value(), !e.Taken && e.Old.Value() == 0:
		return Dismayed
	}
	return Calm
}

func (a *animator) reactToScores(hands []rules.Hand) {
	least := slices.MinFunc(hands, func(x, y rules.Hand) int { return x.Total() - y.Total() }).Total()
	for i, hand := range hands {
		if hand.Total() == least && !a.isBeaver(rules.Seat(i+1)) {
			a.allFeel(Cheering)
		}
	}
	for i, hand := range hands {
		if hand.Total() == least && a.isBeaver(rules.Seat(i+1)) {
			a.moods[i] = Pleased
		}
	}
}

// feel gives the mover a mood. A cheer or a start is over by the next move, and any mood by a person's.
func (a *animator) feel(mover rules.Seat, mood Mood) {
	if !a.isBeaver(mover) {
		a.moods = Moods{}
		return
	}
	for i, was := range a.moods {
		if was == Cheering || was == Startled {
			a.moods[i] = Calm
		}
	}
	a.moods[mover-1] = mood
}

func (a *animator) allFeel(mood Mood) {
	for i := range a.setup.Players {
		if a.isBeaver(rules.Seat(i + 1)) {
			a.moods[i] = mood
		}
	}
}
