package art

import (
	"fmt"
	"slices"
	"strings"

	"beaver-gang/rules"
)

// Card is the face of c, or the back if it is unseen.
func Card(c rules.Card) Picture {
	switch {
	case c.IsNumber():
		return numberCards[c.Value()]
	case c == rules.Swap:
		return "card-swap"
	case c == rules.Peek:
		return "card-peek"
	case c == rules.DrawTwice:
		return "card-draw-twice"
	}
	return "card-back"
}

// BareCard is the card worth n, from 0 to 9, without its dots.
func BareCard(n int) Picture { return wrap(bareCards, n) }

// InArabicDigits is a number card with its numeral in ٠١٢٣. Any other picture stays as it is.
func (p Picture) InArabicDigits() Picture {
	if slices.Contains(numberCards, p) || slices.Contains(bareCards, p) {
		return p + "-arabic"
	}
	return p
}

// Number reports whether the picture is a number card's face, and then its value and whether it has dots.
func (p Picture) Number() (value int, dotted, ok bool) {
	p = Picture(strings.TrimSuffix(string(p), "-arabic"))
	if value = slices.Index(numberCards, p); value >= 0 {
		return value, true, true
	}
	value = slices.Index(bareCards, p)
	return value, false, value >= 0
}

// IsRead reports whether the picture is a card's face or a mark, which a child reads or counts.
func (p Picture) IsRead() bool {
	family, _, _ := strings.Cut(string(p), "-")
	return family == "mark" || family == "bare" || family == "card" && p != Card(rules.Unseen)
}

// Hats is how many beavers there are of each age.
const Hats = 5

// Beaver is an opponent's head. Its level, from 0 to 2, gives its age, and nth, from 0 to 4, its hat.
func Beaver(level, nth int) Picture { return wrap(wrap(beavers, level), nth) }

// Faces is how many faces a child can choose from.
const Faces = 36

// Guest is the face of a child who has no profile.
const Guest Picture = "guest"

// NthGuest tells the guests at one table apart. The first, 0, is Guest.
func NthGuest(nth int) Picture { return wrap(guests, nth) }

// NthGrownUp tells the grown-ups at one table apart.
func NthGrownUp(nth int) Picture { return wrap(grownUps, nth) }

// Face is the i-th animal. Numbers outside the range wrap round.
func Face(i int) Picture { return wrap(faces[:], i) }

// Cutout is an animal's face without its disc. Any other picture is its own cutout.
func (p Picture) Cutout() Picture {
	if animal, isFace := strings.CutPrefix(string(p), "face-"); isFace {
		return Picture("cutout-" + animal)
	}
	return p
}

var (
	numberCards = numbered("card", 10)
	bareCards   = numbered("bare", 10)
	guests      = []Picture{Guest, "guest-2", "guest-3", "guest-4", "guest-5", "guest-6"}
	grownUps    = numbered("grown-up", 5)
	beavers     = [][]Picture{numbered("beaver-0", 5), numbered("beaver-1", 5), numbered("beaver-2", 5)}
)

// A profile stores its face's place in this list, so the order never changes.
var faces = [Faces]Picture{
	"face-fox", "face-frog", "face-panda", "face-lion", "face-rabbit", "face-owl",
	"face-pig", "face-elephant", "face-cat", "face-penguin", "face-monkey", "face-octopus",
	"face-dog", "face-chick", "face-koala", "face-tiger", "face-whale", "face-cow",
	"face-mouse", "face-giraffe", "face-crab", "face-sheep", "face-bear", "face-bee",
	"face-zebra", "face-turtle", "face-hedgehog", "face-unicorn", "face-crocodile", "face-deer",
	"face-ladybird", "face-hippo", "face-raccoon", "face-snail", "face-toucan", "face-butterfly",
}

func numbered(family string, count int) []Picture {
	pictures := make([]Picture, count)
	for i := range pictures {
		pictures[i] = Picture(fmt.Sprintf("%s-%d", family, i))
	}
	return pictures
}

func wrap[T any](list []T, i int) T { return list[(i%len(list)+len(list))%len(list)] }
