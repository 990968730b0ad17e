package flow

import (
	"slices"

	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// choice is a tap and what it does.
type choice struct {
	Tap
	do   func()
	calm bool
}

// prompt is what the front child is asked, and may answer.
type prompt struct {
	line    Line
	byKey   Line // in its place, if it asks for holding and the child cannot
	choices []choice
	holds   []Tap // the choices that a finger holds
	paw     Tap
	about   rules.Place
	later   lead
	stage   Stage                      // if a script wants another picture than the table
	answer  rules.Card                 // at that stage
	faceUp  map[rules.Place]rules.Card // for as long as the prompt stands
}

// lead says and points at once, and has nothing to add later.
func (p *prompt) lead(now lead) { p.line, p.paw, p.later = now.Speech, now.Paw, lead{} }

// turnUp shows a card as the child saw it.
func (p *prompt) turnUp(place rules.Place, memory *tutor.Memory) {
	if p.faceUp == nil {
		p.faceUp = map[rules.Place]rules.Card{}
	}
	p.faceUp[place] = memory.Card(place)
}

func (p prompt) has(tap Tap) bool {
	return slices.ContainsFunc(p.choices, func(c choice) bool { return c.Tap == tap })
}

func (p prompt) glows(tap Tap) bool {
	return slices.ContainsFunc(p.choices, func(c choice) bool { return c.Tap == tap && !c.calm })
}

func (p *prompt) offer(tap Tap, calm bool, do func()) {
	if !p.has(tap) {
		p.choices = append(p.choices, choice{tap, do, calm})
	}
}

// onward is a prompt with one way on.
func onward(say Line, do func()) prompt {
	return prompt{line: say, choices: []choice{{Tap: Tap{On: Onward}, do: do}}}
}

// fill puts the prompt into a frame. The paw points at a lone choice unasked.
func (p prompt) fill(f *Frame) {
	f.Speech, f.Picked, f.Paw, f.later = p.line, p.about, p.paw, p.later
	if p.stage != AtTable {
		f.Stage, f.Answer = p.stage, p.answer
	}
	for place, face := range p.faceUp {
		*f.Board.at(place) = Shown{There: true, Face: face}
	}
	f.Holdable, f.byKey = p.holds, p.byKey
	for _, c := range p.choices {
		if c.calm {
			f.Offers = append(f.Offers, c.Tap)
		} else {
			f.Choices = append(f.Choices, c.Tap)
		}
	}
	if f.Paw.On == Nothing && len(f.Choices) == 1 {
		f.Paw, f.later = f.Choices[0], lead{}
	}
}
