package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// recall is a memory question: first which card, then what it was, then the truth.
type recall struct {
	open        bool
	place       rules.Place
	told, right bool
}

// bigTable is more children than can each be asked every round without play dragging.
const bigTable = 4

// endOfTurn starts the wait that makes a recall count, and hides a mark to ask about.
func (r *round) endOfTurn(s rules.Seat) {
	c, known := r.at(s).child, r.known(s)
	own := slices.DeleteFunc(slices.Clone(known), func(p rules.Place) bool { return p.Seat != s })
	due := len(r.children(1)) < bigTable || (r.view.Round+int(s))%2 == 0
	c.fair, c.hidden = nil, rules.Place{}
	if due && !c.asked && len(own) > 0 && !r.manner.guided && r.view.Knocker == 0 {
		c.hidden = own[r.random.IntN(len(own))]
		c.fair = []rules.Place{c.hidden}
	}
	if c.rung <= 1 {
		c.fair = known
	}
}

// startQuiz asks about the hidden mark, at the start of the next turn.
func (r *round) startQuiz() { r.turn.recall = recall{open: true, place: r.frontChild().hidden} }

func (r *round) endRecall() {
	r.turn.recall = recall{}
	r.endPrivacy()
}

func (r *round) promptWhichCard() prompt {
	p := prompt{line: harmless("hint.which")}
	for _, place := range r.known(r.front) {
		p.offer(cardAt(place), false, func() { r.turn.recall.place = place })
	}
	p.offer(Tap{On: HintButton}, true, r.endRecall)
	return p
}

func (r *round) promptReplies() prompt {
	p := prompt{line: harmless("hint.what"), about: r.turn.recall.place}
	for card := rules.Unseen; card <= rules.Swap; card++ { // Swap stands for any special
		p.offer(Tap{On: Reply, Card: card}, card == rules.Unseen, func() { r.reply(card) })
	}
	return p
}

func (r *round) reply(said rules.Card) {
	c, asked := r.frontChild(), &r.turn.recall
	fact := tutor.Recall{Stamp: r.gate.Stamp(), Card: c.memory.Card(asked.place), Said: said, Help: c.rung}
	if slices.Contains(c.fair, asked.place) && !r.manner.guided {
		c.recalls = append(c.recalls, fact)
		r.gate.Record(r.at(r.front).Child, tutor.History{Recalls: []tutor.Recall{fact}})
	}
	c.asked = c.asked || asked.place == c.hidden
	c.spoil(asked.place)
	r.gate.Hold(func() {
		asked.told, asked.right = true, fact.Right()
		if asked.right {
			r.show.sounds(cue.Right)
		}
	})
}

func (r *round) promptTruth() prompt {
	asked := r.turn.recall
	card, say := r.frontChild().memory.Card(asked.place), line("hint.was-number")
	switch {
	case asked.right:
		say = harmless("hint.right")
	case card.IsSpecial():
		say = line("hint.was-special")
	}
	say.Sentence = say.With("card", card.Value())
	p := onward(say, r.endRecall)
	p.about = asked.place
	return p
}
