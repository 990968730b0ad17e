package scene

import (
	"beaver-gang/locales"
)

// Role is what kind of thing a target is. The zero Role is a fault, which the layout tests find.
type Role uint8

// The roles.
const (
	ButtonRole Role = iota + 1
	CardRole        // a playing card, a hand or a pile
	KeyRole         // of a keypad or of the letters
	SwitchRole      // On says whether it is on
	ChoiceRole      // one of several; On says whether it is chosen
	TabRole         // On says whether its page is shown
	FieldRole       // Value is what has been typed
)

// Meaning is what a target is to someone who cannot see it. Its label is in the
// scene's language, and tells no more than the scene shows.
type Meaning struct {
	Role  Role
	Label string
	On    bool
	Value string
}

// AsButton means something that acts when tapped.
func AsButton(label string) Meaning { return Meaning{Role: ButtonRole, Label: label} }

// AsCard means a playing card, a hand or a pile.
func AsCard(label string) Meaning { return Meaning{Role: CardRole, Label: label} }

// asKey means a key that types or erases.
func asKey(label string) Meaning { return Meaning{Role: KeyRole, Label: label} }

// AsSwitch means something that a tap turns on or off.
func AsSwitch(label string, on bool) Meaning { return Meaning{Role: SwitchRole, Label: label, On: on} }

// AsChoice means one of several, of which at most one is chosen.
func AsChoice(label string, chosen bool) Meaning {
	return Meaning{Role: ChoiceRole, Label: label, On: chosen}
}

// AsTab means one part of a page.
func AsTab(label string, shown bool) Meaning { return Meaning{Role: TabRole, Label: label, On: shown} }

// Description words something that is shown and takes no tap.
type Description struct {
	Rect
	Label string
	ID    TargetID // if it is a target at other times, so that a reader can keep their place
	After int      // how many of the scene's targets are read before it
}

// Describe words what is shown in r.
func (s *Scene) Describe(r Rect, label string) { s.DescribeAs("", r, label) }

// DescribeAs is Describe for what is at other times the target of that name.
func (s *Scene) DescribeAs(id TargetID, r Rect, label string) {
	if label != "" && !s.Unread {
		s.Descriptions = append(s.Descriptions, Description{Rect: r, Label: label, ID: id, After: len(s.Targets)})
	}
}

// Prose is Text that stands by itself, and so is also a description.
func (s *Scene) Prose(text string, r Rect, style Style) {
	s.Text(text, r, style)
	s.Describe(r, text)
}

// Pair labels a thing with its state, as in "Discard pile: 7". With no state it is just the thing.
func (s *Scene) Pair(what, value string) string {
	if value == "" || s.Unread {
		return what
	}
	return s.Say("label.pair", locales.Text("what", what), locales.Text("value", value))
}

// Crowned adds to a score that it has the crown.
func (s *Scene) Crowned(score string) string {
	return s.Say("label.crowned", locales.Text("score", score))
}
