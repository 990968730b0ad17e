package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// recall is the hint that a child asked for or, if it has a place, the tutor's question about a card.
type recall struct {
	open        bool
	place       rules.Place
	replies     []rules.Card
	told, right bool
}

const (
	bigTable = 4 // more children than can each be asked every round without play dragging
	hideOdds = 2 // one turn in so many hides a mark, so that the question has no fixed turn
)

// endOfTurn is the pause for the tutor's question: the child's move has been seen, and the next has not begun.
// At one such pause a mark is hidden, and at the next it is asked about.
func (r *round) endOfTurn(s rules.Seat) {
	switch c := r.at(s).child; {
	case r.view.Knocker != 0:
		c.spoil(c.hidden) // the round's end is no time for it
	case len(r.looks) > 0: // a peek is still to be seen
	case c.memory.Card(c.hidden).IsNumber():
		r.turn.recall = recall{open: true, place: c.hidden, replies: tutor.RepliesFor(c.memory.Card(c.hidden), r.random)}
	case r.mayHideMark(s) && r.random.IntN(hideOdds) == 0:
		r.hideMark(s)
	}
}

// mayHideMark leaves everyone's first turn alone, and the first round of all, which has enough that is new.
func (r *round) mayHideMark(s rules.Seat) bool {
	c := r.at(s).child
	due := len(r.people(1)) < bigTable || (r.view.Round+int(s))%2 == 0
	meetsGuide := c.guide == tutor.GuideIntroduces && r.view.Round == 1 && !r.shared()
	return due && !c.asked && !meetsGuide && !r.manner.guided && r.view.Turns > len(r.seats)
}

// hideMark picks one of the child's numbers to ask about, and says so if that takes a mark away.
func (r *round) hideMark(s rules.Seat) {
	c, before := r.at(s).child, r.board()
	own := slices.DeleteFunc(r.known(s), func(p rules.Place) bool { return p.Seat != s || !c.memory.Card(p).IsNumber() })
	if len(own) == 0 {
		return
	}
	c.hidden, c.asked = own[r.random.IntN(len(own))], true
	if c.rung > 1 {
		spot, say := cardAt(c.hidden), harmless("hint.hiding")
		r.show.fly(before, beat{line: say, sound: cue.Tap, lasts: aTalk}, trip{spot, spot, rules.Unseen})
		r.show.pause(r.board(), say, aWhile)
	}
}

func (r *round) endRecall() {
	r.turn.recall = recall{}
	r.endPrivacy()
}

// remind opens the hint. A card that it has shown is not asked about.
func (r *round) remind() {
	c := r.frontChild()
	r.turn.recall, c.knowsHint = recall{open: true}, true
	c.spoil(c.hidden)
	r.show.sounds(cue.Flip)
}

// promptReminder turns up every card that the child has seen, until the next tap.
func (r *round) promptReminder() prompt {
	p := onward(harmless("hint.seen"), r.endRecall)
	p.offer(Tap{On: HintButton}, true, r.endRecall)
	for _, place := range r.known(r.front) {
		p.turnUp(place, r.frontChild().memory)
		p.offer(cardAt(place), true, r.endRecall)
	}
	return p
}

func (r *round) promptReplies() prompt {
	p := prompt{line: harmless("hint.what"), about: r.turn.recall.place}
	for _, card := range r.turn.recall.replies {
		p.offer(Tap{On: Reply, Card: card}, false, func() { r.reply(card) })
	}
	p.offer(Tap{On: Reply}, true, func() { r.reply(rules.Unseen) })
	return p
}

func (r *round) reply(said rules.Card) {
	c, asked := r.frontChild(), &r.turn.recall
	fact := tutor.Recall{Stamp: r.gate.Stamp(), Card: c.memory.Card(asked.place), Said: said, Help: c.rung}
	c.recalls, c.asked = append(c.recalls, fact), true
	r.gate.Record(r.at(r.front).Child, tutor.History{Recalls: []tutor.Recall{fact}})
	c.spoil(asked.place)
	r.gate.Hold(func() {
		asked.told, asked.right = true, fact.Right()
		if asked.right {
			r.show.sounds(cue.Right)
		}
	})
}

func (r *round) promptTruth() prompt {
	asked, say := r.turn.recall, harmless("hint.right")
	if !asked.right {
		say = Line{Sentence: tutor.Say("hint.was-number").With("card", r.frontChild().memory.Card(asked.place).Value())}
	}
	p := onward(say, r.endRecall)
	p.about = asked.place
	return p
}
