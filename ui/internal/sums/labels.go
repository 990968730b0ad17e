package sums

import (
	"strconv"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// A label tells an answer no sooner than the picture does.

func plus(numbers []int) string {
	terms := make([]string, len(numbers))
	for i, n := range numbers {
		terms[i] = strconv.Itoa(n)
	}
	return strings.Join(terms, " + ")
}

// answerWords is what has been typed into the answer's box.
func (p page) answerWords() string {
	if typed := p.f.Question.Typed; typed != "" {
		return typed
	}
	return "?"
}

func (p page) addendLabel(card adding.Card) string {
	label := p.Pair(p.Say("card.any"), strconv.Itoa(card.Value))
	if card.Slot > 0 {
		return p.Say("card.picked", locales.Text("card", label))
	}
	return label
}

func (p page) describeWaiting(places []scene.Rect) {
	for i, card := range p.f.Cards {
		if card.Slot == 0 {
			p.Describe(places[i], p.Pair(p.Say("label.waiting"), strconv.Itoa(card.Value)))
		}
	}
}

func (p page) counterLabel(c adding.Counting, u unit) string {
	switch {
	case c.Count > 0:
		return p.Pair(p.Say("label.counted"), strconv.Itoa(c.Count))
	case u.state == empty:
		return p.Say("label.place")
	case p.countsThings():
		return p.nameOfOne()
	}
	return p.Say("label.dot")
}

func (p page) describeHeaps(r scene.Rect, heaps []heap) {
	amounts := make([]int, len(heaps))
	for i, h := range heaps {
		amounts[i] = h.amount
	}
	p.Describe(r, p.Pair(p.Say("guide.frames"), plus(amounts)))
}

func (p page) describeTrail(r scene.Rect, t trail) {
	from := locales.Number("start", t.start)
	if !t.showsLengths() {
		p.Describe(r, p.Say("label.hops-to", from, locales.Number("end", t.start+total(t.hops))))
		return
	}
	hops := make([]string, len(t.hops))
	for i, hop := range t.hops {
		hops[i] = p.signOf(t) + " " + strconv.Itoa(max(hop, -hop))
	}
	p.Describe(r, p.Pair(p.Say("label.hops", from), strings.Join(hops, " ")))
}

// nameOfOne is the word for one of the things that are counted.
func (p page) nameOfOne() string {
	switch {
	case !p.countsThings():
		return p.Say("label.one-dot")
	case p.thing() == art.Fish:
		return p.Say("label.one-fish")
	}
	return p.Say("label.one-log")
}

// rowLabel is a seat's total, after its cards while those are offered for adding.
func (p page) rowLabel(row adding.Row) string {
	score := strconv.Itoa(row.Total)
	if p.f.Stage == adding.Offering {
		if row.Open {
			score = "?"
		}
		score = plus(row.Hand[:]) + " = " + score
	}
	if score = p.Pair(p.Called(p.player(row.Seat)), score); row.Crowned {
		return p.Crowned(score)
	}
	return score
}
