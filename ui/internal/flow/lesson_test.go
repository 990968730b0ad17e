package flow

import (
	"maps"
	"regexp"
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/telling"
)

func newLessonBench(t *testing.T, l tutor.Lesson) *bench {
	t.Helper()
	game, err := NewLesson("lesson", l, "a", world(1, tutor.History{}, tutor.Guidance{}))
	if err != nil {
		t.Fatal(err)
	}
	return seated(game, 1)
}

func english(say Line) string {
	return telling.Sentence(locales.For(locales.English), say.Sentence, locales.Text("name", "Pip"))
}

// followPaw waits for the paw and taps there, for as long as the lesson's steps last. It calls before at each rest.
func (b *bench) followPaw(before func(Frame)) {
	for f := b.rest(); f.Stage != Finished && f.Stage != Adding; f = b.rest() {
		if _, scripted := b.director.leading(); !scripted {
			return
		}
		before(f)
		f.Hesitate()
		b.Tap(f.Paw)
	}
}

// heard makes a tap, and returns the first thing that is said.
func (b *bench) heard(tap Tap) (said Line) {
	b.watch = func(f Frame) {
		if said.Phrase == "" {
			said = f.Speech
		}
	}
	b.Tap(tap)
	b.rest()
	return said
}

// trueReasons says of each reason whether it is true of a tap, by the referee's account of the cards.
func trueReasons(b *bench, tap Tap, said Line) map[tutor.Phrase]bool {
	n, view, cards := maps.Collect(said.Values()), b.rules.View(tutor.Pupil), referee(b.rules, 2)
	is := func(card rules.Card, name tutor.ValueName) bool { return card == rules.Number(n[name]) }
	tapped, offer := cards[tap.Place], view.Discard()
	if view.Phase == rules.Holding {
		offer = view.Held
	}
	inHand, own, seen := tap.On == HandCard, tap.Place.Seat == tutor.Pupil, tapped.by[tutor.Pupil]
	mine, hasBigger := inHand && own && seen && is(tapped.card, "mine"), false
	for place, other := range cards {
		hasBigger = hasBigger || place.Seat == tutor.Pupil && other.by[tutor.Pupil] && other.card.Value() > n["mine"]
	}
	left, right := outerCards(tutor.Pupil)
	total := cards[left].card.Value() + cards[right].card.Value()
	return map[tutor.Phrase]bool{
		"lesson.why-more":        is(tapped.card, "big") && n["big"] > n["small"],
		"lesson.why-hand":        !own && is(view.Hands[1][3], "big") && is(view.Hands[0][3], "small"),
		"lesson.why-middle":      inHand && !tap.Place.Slot.Outer() && !seen,
		"lesson.why-yours":       inHand && own,
		"lesson.why-beavers":     inHand && !own,
		"lesson.why-held":        tap == heldCard,
		"lesson.why-pile":        tap == pile || tap == discards,
		"table.let-go-there":     tap == discards && view.Held != rules.Unseen,
		"lesson.why-knock":       tap.On == Onward,
		"lesson.why-use":         offer.IsSpecial(),
		"lesson.why-keep":        is(offer, "offer") && n["offer"] <= 3,
		"lesson.why-take":        tap == pile && is(offer, "offer") && n["offer"] <= 3,
		"lesson.why-big":         tap == discards && is(offer, "offer") && n["offer"] >= 7,
		"lesson.why-maybe-big":   inHand && !seen,
		"lesson.why-maybe-small": inHand && !seen,
		"lesson.why-seen":        mine,
		"lesson.why-small":       mine && n["mine"] <= 3,
		"lesson.why-smaller":     mine && is(offer, "offer") && n["mine"] < n["offer"],
		"lesson.why-bigger-one":  mine && hasBigger,
		"lesson.why-too-few":     is(tap.Card, "said") && n["said"] < total,
		"lesson.why-too-many":    is(tap.Card, "said") && n["said"] > total,
	}
}

// everyTap is what the screen lets a pupil tap: what the frame answers, and any card that lies on the table.
func everyTap(f Frame) []Tap {
	taps := slices.Concat(f.Choices, f.Offers)
	if f.Stage != AtTable || f.Choices[0].On == WholeHand {
		return taps
	}
	for i := range 2 * rules.Slots {
		taps = append(taps, cardAt(rules.Place{Seat: rules.Seat(1 + i/rules.Slots), Slot: rules.Slot(1 + i%rules.Slots)}))
	}
	if f.Board.Held.There {
		taps = append(taps, heldCard)
	}
	return append(taps, pile, discards)
}

func TestEveryWrongTapInALessonGetsAReasonThatIsTrueOfIt(t *testing.T) {
	given, all := map[tutor.Phrase]bool{}, map[tutor.Phrase]bool{}
	for _, l := range tutor.Lessons() {
		var path []Tap
		newLessonBench(t, l).followPaw(func(f Frame) {
			for _, tap := range everyTap(f) {
				b := newLessonBench(t, l)
				b.rest()
				for _, earlier := range path {
					b.heard(earlier)
				}
				said := b.heard(tap)
				if b.director.(*lesson).slips == 0 {
					continue // a right one
				}
				if all = trueReasons(b, tap, said); !all[said.Phrase] || b.rest().Board != f.Board {
					t.Errorf("%s, at %q: %+v is told %q", l.ID, english(f.Speech), tap, english(said))
				}
				given[said.Phrase] = true
			}
			f.Hesitate()
			path = append(path, f.Paw)
		})
	}
	for phrase := range all {
		if !given[phrase] {
			t.Errorf("%s was never given, so never checked", phrase)
		}
	}
}

func TestANumberThatALessonNamesShowsOnOneCardOnly(t *testing.T) {
	digit := regexp.MustCompile(`\d`)
	for _, l := range tutor.Lessons() {
		if l.OpenEdges {
			continue // its two hands are alike on purpose
		}
		b := newLessonBench(t, l)
		b.watch = func(f Frame) {
			cards := slices.Concat(f.Board.Hands[0][:], f.Board.Hands[1][:], []Shown{f.Board.Discard, f.Board.Held})
			for _, flight := range f.Flights {
				cards = append(cards, flight.Before)
			}
			for _, named := range digit.FindAllString(english(f.Speech), -1) {
				others := func(c Shown) bool { return c.Face.String() != named && c.Mark.Card.String() != named }
				if showing := slices.DeleteFunc(slices.Clone(cards), others); len(showing) > 1 {
					t.Fatalf("%s says %q over %+v", l.ID, english(f.Speech), showing)
				}
			}
		}
		b.followPaw(func(Frame) {})
	}
}

func TestThePupilDecidesMostTapsLooksTwiceAndAddsEarly(t *testing.T) {
	var led, decided, looks int
	var adds []int
	for i, l := range tutor.Lessons() {
		b := newLessonBench(t, l)
		looks += len(b.looks) / 2
		b.followPaw(func(f Frame) {
			if f.Paw.On == Nothing {
				decided++
			} else if len(f.Choices)+len(f.Offers) > 1 && len(b.looks) == 0 {
				led++
			}
			if f.Stage == Summing {
				adds = append(adds, i+1)
			}
		})
	}
	if decided < 2*led || looks != 2 || len(adds) == 0 || adds[0] > 3 {
		t.Errorf("%d choices are the pupil's and %d the paw's; %d lessons start with a look; sums come in %v", decided, led, looks, adds)
	}
}

func TestEitherUnseenCardMayBePeekedAtAndTheLessonResumesAfterIt(t *testing.T) {
	peek := tutor.Lessons()[slices.IndexFunc(tutor.Lessons(), func(l tutor.Lesson) bool { return l.ID == "peek" })]
	for _, slot := range []rules.Slot{2, 3} {
		b, card := newLessonBench(t, peek), cardAt(rules.Place{Seat: tutor.Pupil, Slot: slot})
		b.rest()
		for _, tap := range []Tap{discards, pile, card, card} {
			b.heard(tap)
		}
		b = resumed(t, b.saved)
		b.rest()
		if b.heard(discards); b.heard(card).Phrase != "guide.good-trade" || b.rest().Stage != Summing {
			t.Errorf("after a peek at card %d the lesson is at %+v", slot, b.Frame())
		}
	}
}

func TestAPictureOfARuleTicksOnlySmallCards(t *testing.T) {
	for _, page := range tutor.RuleBook() {
		for _, row := range page.Rows {
			ticked := slices.Contains(row, tutor.Sign{Icon: tutor.TickIcon})
			if ticked && slices.ContainsFunc(row, func(s tutor.Sign) bool { return s.Card.IsNumber() && s.Card.Value() > 3 }) {
				t.Errorf("%s ticks %+v", page.Text, row)
			}
		}
	}
}

func TestTheRealRoundIsShortForAChildWhoHeedsTheCoach(t *testing.T) {
	lessons := tutor.Lessons()
	for seed := range uint64(30) {
		game, err := NewLesson("lesson", lessons[len(lessons)-1], "a", world(seed, tutor.History{}, tutor.Guidance{}))
		if err != nil {
			t.Fatal(err)
		}
		b := seated(game, seed)
		for f := b.rest(); f.Stage != Adding; f = b.rest() {
			f.Hesitate()
			b.Tap(f.Paw)
		}
		if turns := b.view.Turns / 2; turns > 7 {
			t.Errorf("seed %d: it takes %d turns each", seed, turns)
		}
	}
}

func TestALateTapAfterALessonChangesNothing(t *testing.T) {
	b := newLessonBench(t, tutor.Lessons()[0])
	b.followPaw(func(Frame) {})
	if b.Tap(pile); b.Frame().Stage != Finished {
		t.Errorf("the frame is %+v", b.Frame())
	}
}
