package flow

import (
	"slices"

	"beaver-gang/rules"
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
	choices []choice
	paw     Tap
	about   rules.Place
}

func (p *prompt) offer(tap Tap, calm bool, do func()) {
	if !slices.ContainsFunc(p.choices, func(c choice) bool { return c.Tap == tap }) {
		p.choices = append(p.choices, choice{tap, do, calm})
	}
}

// onward is a prompt with one way on.
func onward(say Line, do func()) prompt {
	return prompt{line: say, choices: []choice{{Tap: Tap{On: Onward}, do: do}}}
}

// fill puts the prompt into a frame. The paw points at a lone choice unasked.
func (p prompt) fill(f *Frame) {
	f.Speech, f.Picked, f.Paw = p.line, p.about, p.paw
	for _, c := range p.choices {
		if c.calm {
			f.Offers = append(f.Offers, c.Tap)
		} else {
			f.Choices = append(f.Choices, c.Tap)
		}
	}
	if f.Paw.On == Nothing && len(f.Choices) == 1 {
		f.Paw = f.Choices[0]
	}
}
