package tutor

import "beaver-gang/rules"

// RulePage is a rule in a sentence, and in two rows of pictures: before and after, or yes and no.
type RulePage struct {
	Text     Phrase
	Explains rules.Card // the special that opens the book here, if any
	Rows     [2][]Sign
}

// RuleBook returns every lesson's pages, in order.
func RuleBook() []RulePage {
	var pages []RulePage
	for _, lesson := range lessons {
		pages = append(pages, lesson.Pages...)
	}
	return pages
}

// Sign is a small picture: an Icon, or else a Card.
type Sign struct {
	Icon Icon
	Card rules.Card
}

// Icon is a picture that is not a card. The screens choose how it looks.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	BeaverIcon
	ChildIcon
	CrossIcon
	CrownIcon
	DealIcon
	EyeIcon
	KnockIcon
	LetGoIcon
	OuterCardsIcon
	PlusIcon
	TableIcon
	ThenIcon
	ThinkIcon
	TickIcon
)
