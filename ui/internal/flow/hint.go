package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sound/cue"
)

// child is what the tutor knows about one child at the table.
type child struct {
	memory   *tutor.Memory
	model    *tutor.Model
	guidance tutor.Guidance
	recalls  []tutor.Recall
	rung     tutor.Rung // of the memory hints, for this round

	asked  bool          // by the tutor, in this round
	hidden rules.Place   // the mark that the tutor hid, to ask about next turn
	fair   []rules.Place // unshown since the previous turn, so that recalling them counts
}

// question is a request for a hint: first which card, then what it was, then the truth.
type question struct {
	open        bool
	place       rules.Place
	told, right bool
}

func newChild(past tutor.History, guidance tutor.Guidance) *child {
	return &child{
		memory: tutor.NewMemory(), model: tutor.Assess(past, guidance),
		guidance: guidance, recalls: slices.Clone(past.Recalls),
	}
}

func (c *child) witness(event rules.Event) {
	c.memory.Witness(event)
	switch e := event.(type) {
	case rules.Dealt:
		c.rung, c.asked = tutor.MemoryRung(c.recalls, c.guidance), false
		c.hidden, c.fair = rules.Place{}, nil
	case rules.Looked:
		c.spoil(e.Place)
	case rules.Replaced:
		c.spoil(e.Place)
	case rules.Swapped:
		c.spoil(e.A)
		c.spoil(e.B)
	}
}

// spoil notes that a card was shown or moved, so that asking about it would prove nothing.
func (c *child) spoil(place rules.Place) {
	c.fair = slices.DeleteFunc(c.fair, func(p rules.Place) bool { return p == place })
	if c.hidden == place {
		c.hidden = rules.Place{}
	}
}

// mark is the front child's hint on a face-down card.
func (g *Game) mark(place rules.Place) tutor.Mark {
	c := g.at(g.front).child
	rung := c.rung
	if g.lesson != nil {
		rung = g.lesson.Marks
	}
	if place == c.hidden || g.shared() && !g.turn.private {
		rung = min(rung, 1)
	}
	return c.memory.Mark(place, rung)
}

// known lists the face-down cards that the child at a seat has seen.
func (g *Game) known(s rules.Seat) []rules.Place {
	var places []rules.Place
	for i, hand := range g.view.Hands {
		for j, face := range hand {
			place := rules.Place{Seat: rules.Seat(i + 1), Slot: rules.Slot(j + 1)}
			if face == rules.Unseen && g.at(s).child.memory.Card(place) != rules.Unseen {
				places = append(places, place)
			}
		}
	}
	return places
}

// endOfTurn starts the wait that makes a recall count, and hides a mark to ask about.
func (g *Game) endOfTurn(s rules.Seat) {
	c, known := g.at(s).child, g.known(s)
	own := slices.DeleteFunc(slices.Clone(known), func(p rules.Place) bool { return p.Seat != s })
	// At a big table each child is asked every other round, so that play does not drag.
	due := len(g.children(1)) <= 3 || (g.view.Round+int(s))%2 == 0
	c.fair, c.hidden = nil, rules.Place{}
	if due && !c.asked && len(own) > 0 && g.lesson == nil && g.view.Knocker == 0 {
		c.hidden = own[g.random.IntN(len(own))]
		c.fair = []rules.Place{c.hidden}
	}
	if c.rung <= 1 {
		c.fair = known
	}
}

// quiz asks about the hidden mark at the start of the next turn.
func (g *Game) quiz() (asked bool) {
	c := g.at(g.front).child
	if c.hidden == (rules.Place{}) || g.turn.asking.open {
		return false
	}
	g.turn.asking = question{open: true, place: c.hidden}
	return true
}

func (g *Game) promptRecall() prompt {
	c, q := g.at(g.front).child, g.turn.asking
	done := func() {
		g.turn.asking = question{}
		g.endPrivacy()
	}
	p := prompt{line: line("hint.what")}
	switch {
	case q.told:
		p = onward(toldLine(c.memory.Card(q.place), q.right), done)
	case q.place == rules.Place{}:
		p.line = line("hint.which")
		for _, place := range g.known(g.front) {
			p.offer(cardAt(place), false, func() { g.turn.asking.place = place })
		}
		p.offer(Tap{On: HintButton}, true, done)
	default:
		for card := rules.Unseen; card <= rules.Swap; card++ { // Swap stands for any special
			p.offer(Tap{On: Reply, Card: card}, card == rules.Unseen, func() { g.reply(card) })
		}
	}
	p.about = q.place
	return p
}

func toldLine(card rules.Card, right bool) Line {
	say := line("hint.was-number")
	switch {
	case right:
		say = line("hint.right")
	case card.IsSpecial():
		say = line("hint.was-special")
	}
	say.Sentence = say.With("card", card.Value())
	return say
}

func (g *Game) reply(said rules.Card) {
	c, q := g.at(g.front).child, &g.turn.asking
	recall := tutor.Recall{Stamp: g.world.Stamp(), Card: c.memory.Card(q.place), Said: said, Help: c.rung}
	if slices.Contains(c.fair, q.place) && g.lesson == nil {
		c.recalls = append(c.recalls, recall)
		g.record(g.front, tutor.History{Recalls: []tutor.Recall{recall}})
	}
	c.asked = c.asked || q.place == c.hidden
	c.spoil(q.place)
	g.changed()
	g.afterSave = func() {
		q.told, q.right = true, recall.Right()
		if q.right {
			g.sounds(cue.Right)
		}
	}
}

// offerHelp adds the hint and the coach to a decision. In a lesson the coach speaks unasked.
func (g *Game) offerHelp(p *prompt, view rules.View) {
	c := g.at(g.front).child
	if g.turn.coach || g.lesson != nil {
		advice := tutor.Suggest(view, c.memory)
		p.line, p.paw = Line{Sentence: advice.Why}, g.nextTap(advice.Move)
		if p.about == (rules.Place{}) {
			p.about = advice.About
		}
	}
	if g.lesson != nil {
		return
	}
	p.offer(Tap{On: CoachButton}, true, func() {
		g.turn.coach, c.fair = !g.turn.coach, nil // its reasons name cards
		g.endPrivacy()
	})
	if len(g.known(g.front)) > 0 {
		p.offer(Tap{On: HintButton}, true, func() { g.turn.asking = question{open: true} })
	}
}
