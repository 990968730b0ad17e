package sums

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

const gap = tutor.Gap

// tally is what a picture shows: whole things, crossed-out ones and empty places.
type tally struct{ whole, crossed, empty int }

// samples have what their ten frames must show, and what their worked example must end with.
var samples = []struct {
	form          tutor.Form
	numbers       []int
	equation      string
	answer        int
	frames, ended tally
}{
	{tutor.HowMany, []int{3}, "How many: ?", 3, tally{3, 0, 0}, tally{3, 0, 0}},
	{tutor.HowMany, []int{10}, "How many: ?", 10, tally{10, 0, 0}, tally{10, 0, 0}},
	{tutor.MoreOrLess, []int{4, 7}, "On the right: 7", 2, tally{11, 0, 0}, tally{11, 0, 0}},
	{tutor.MoreOrLess, []int{6, 6}, "They are the same", 1, tally{12, 0, 0}, tally{12, 0, 0}},
	{tutor.MoreOrLess, []int{9, 8, 8, 8}, "On the left: 9 + 8", 2, tally{33, 0, 0}, tally{33, 0, 0}},
	{tutor.MoreOrLess, []int{4, 3, 6}, "On the left: 4 + 3", 0, tally{13, 0, 0}, tally{13, 0, 0}},
	{tutor.MoreOrLess, []int{89, 98}, "On the left: 89", 2, tally{187, 0, 0}, tally{187, 0, 0}},
	{tutor.Add, []int{9, 8}, "9 + 8 = ?", 17, tally{17, 0, 0}, tally{17, 0, 0}},
	{tutor.TakeAway, []int{5, 2}, "5 − 2 = ?", 3, tally{3, 2, 0}, tally{3, 2, 0}},
	{tutor.TakeAway, []int{17, 9}, "17 − 9 = ?", 8, tally{8, 9, 0}, tally{8, 9, 0}},
	{tutor.TakeAway, []int{6, 6}, "6 − 6 = ?", 0, tally{0, 6, 0}, tally{0, 6, 0}},
	{tutor.TakeAway, []int{7, 0}, "7 − 0 = ?", 7, tally{7, 0, 0}, tally{7, 0, 0}},
	{tutor.TakeAway, []int{92, 37}, "92 − 37 = ?", 55, tally{55, 37, 0}, tally{55, 37, 0}},
	{tutor.MissingPart, []int{7, gap, 10}, "7 + ? = 10", 3, tally{7, 0, 3}, tally{10, 0, 0}},
	{tutor.MissingPart, []int{gap, 8, 17}, "? + 8 = 17", 9, tally{8, 0, 9}, tally{17, 0, 0}},
	{tutor.MissingPart, []int{4, gap, 4}, "4 + ? = 4", 0, tally{4, 0, 0}, tally{4, 0, 0}},
	{tutor.MissingPart, []int{38, gap, 74}, "38 + ? = 74", 36, tally{38, 0, 36}, tally{74, 0, 0}},
	{tutor.Difference, []int{7, 4}, "7 = 4 + ?", 3, tally{11, 0, 0}, tally{11, 0, 0}},
	{tutor.Difference, []int{20, 12}, "20 = 12 + ?", 8, tally{32, 0, 0}, tally{32, 0, 0}},
	{tutor.Balance, []int{4, 3, 5, gap}, "4 + 3 = 5 + ?", 2, tally{12, 0, 2}, tally{14, 0, 0}},
	{tutor.Balance, []int{9, 9, 8, gap}, "9 + 9 = 8 + ?", 10, tally{26, 0, 10}, tally{36, 0, 0}},
}

func question(t *testing.T, form tutor.Form, numbers []int) tutor.Question {
	t.Helper()
	q, ok := tutor.NewQuestion(form, numbers...)
	if !ok {
		t.Fatalf("%s %v is no question", form, numbers)
	}
	return q
}

// settings are a question as it is, for a beginner, and as a story if it makes one.
func settings(q tutor.Question) map[string]tutor.Question {
	all := map[string]tutor.Question{"bare": q, "beginner": tutor.Assess(tutor.History{}, tutor.Guidance{}).Suit(q)}
	if q.Tellable() {
		all["story"] = q.In(tutor.Story)
	}
	return all
}

// posed is a question at rest at a rung. Wrong answers lead to the worked example.
func posed(q tutor.Question, rung int) practiceScreen {
	screen := practiceScreen{adding.NewPractice(adding.Adder{Model: tutor.Assess(tutor.History{}, tutor.Guidance{})}, 1, gate)}
	screen.Pose(q, tutor.Rung(rung))
	for rung == worked && len(screen.Frame().Question.Steps) == 0 {
		wrong := adding.Tap{Control: adding.Choice, N: (screen.Frame().Pointer.N + 1) % 3}
		for _, tap := range []adding.Tap{wrong, {Control: adding.Digit, N: 7}, {Control: adding.Digit, N: 7}, {Control: adding.Enter}} {
			screen.Tap(tap)
			store()
		}
	}
	screen.Tick(time.Minute)
	return screen
}

func fileName(q tutor.Question, setting string, rung int) string {
	numbers := strings.NewReplacer(" ", "_", "[", "", "]", "", "-1", "x").Replace(fmt.Sprint(q.Numbers()))
	return fmt.Sprintf("%s-%s-%s-%d", q.Form(), numbers, setting, rung)
}

func TestEveryFormFitsAtEveryRung(t *testing.T) {
	for _, sample := range samples {
		for setting, q := range settings(question(t, sample.form, sample.numbers)) {
			for rung := range worked + 1 {
				if setting == "beginner" && rung != 1 && rung != worked {
					continue // only the hops differ
				}
				screen := posed(q, rung)
				scenetest.CheckEverywhere(t, screen)
				scenetest.Shot(t, "wide-"+fileName(q, setting, rung), scenetest.Draw(screen, landscape, "de"))
				scenetest.Shot(t, "tall-"+fileName(q, setting, rung), scenetest.Draw(screen, portrait, locales.English))
			}
		}
	}
}

// count goes by what is painted between the equation and the footer, and fails if two things lie on each other.
func count(t *testing.T, screen scene.Screen, f adding.Frame, size scenetest.Size) (got tally) {
	t.Helper()
	s := scenetest.Draw(screen, size, locales.English)
	area, strokes := newPage(s, f, nil, nil).picture, 0
	var things []scene.Rect
	for _, sprite := range s.Sprites {
		inked := slices.Contains(inks[:], sprite.Colour)
		switch {
		case !area.Holds(sprite.Centre()):
			continue
		case inked && sprite.Kind == scene.LineSprite:
			strokes++
			continue
		case inked && sprite.Stroke > 0:
			got.empty++
		case inked, (sprite.Picture == art.Log || sprite.Picture == art.Fish) && sprite.Fade == 0:
			got.whole++
		default:
			continue
		}
		if slices.ContainsFunc(things, func(r scene.Rect) bool { return r.Scale(1.6).Holds(sprite.Centre()) }) {
			t.Errorf("%s: two things lie at %v", f.Question.Text(), sprite.Rect)
		}
		things = append(things, sprite.Rect)
	}
	got.crossed = strokes / 2
	return got
}

func TestEveryPictureShowsItsQuestionsAmounts(t *testing.T) {
	for _, sample := range samples {
		for setting, q := range settings(question(t, sample.form, sample.numbers)) {
			for rung, want := range map[int]tally{2: sample.frames, 3: sample.frames, worked: sample.ended} {
				for _, size := range []scenetest.Size{landscape, portrait} {
					screen := posed(q, rung)
					if got := count(t, screen, screen.Frame(), size); got != want {
						t.Errorf("%s shows %+v, not %+v", fileName(q, setting, rung), got, want)
					}
				}
			}
		}
	}
}

func TestAllSmallAndSomeLargeQuestionsShowTheirAmounts(t *testing.T) {
	type known struct {
		form    tutor.Form
		numbers []int
		frames  tally
	}
	for i, sum := range tutor.Sums() {
		a, b, size := sum.A, sum.B, []scenetest.Size{landscape, portrait}[i%2]
		if a+b > 20 && i%41 != 0 {
			continue
		}
		all := []known{{tutor.TakeAway, []int{a + b, b}, tally{a, b, 0}}, {tutor.MissingPart, []int{a, gap, a + b}, tally{a, 0, b}}}
		if b > 0 && a+b <= 36 {
			all = append(all, known{tutor.Difference, []int{a + b, a}, tally{2*a + b, 0, 0}})
		}
		if a > 0 && b > 0 {
			all = append(all, known{tutor.MoreOrLess, []int{a, b}, tally{a + b, 0, 0}})
		}
		if a > 1 && a+b <= 18 {
			all = append(all, known{tutor.Balance, []int{a, b, a - 1, gap}, tally{2*a + b - 1, 0, b + 1}})
		}
		for _, c := range all {
			for rung := 1; rung <= worked; rung++ {
				screen := posed(settings(question(t, c.form, c.numbers))[[]string{"bare", "beginner"}[i/2%2]], rung)
				s := scenetest.Draw(screen, size, locales.English)
				if faults := scenetest.Faults(s); len(faults) > 0 {
					t.Errorf("%s %v at rung %d: %s", c.form, c.numbers, rung, faults)
				}
				if got := count(t, screen, screen.Frame(), size); (rung == 2 || rung == 3) && got != c.frames {
					t.Errorf("%s %v at rung %d shows %+v", c.form, c.numbers, rung, got)
				}
			}
		}
	}
}

func TestAllThatIsSaidAboutAFormFitsTheBubble(t *testing.T) {
	sayings := map[tutor.Phrase]tutor.Sentence{} // the later samples have the larger numbers
	for _, sample := range samples {
		for _, q := range settings(question(t, sample.form, sample.numbers)) {
			said := []tutor.Sentence{q.Ask(true), q.Strategy().Sentence, q.Worked().Opening, q.Worked().Hops[0].Sentence, q.Worked().Closing}
			for typed := range 130 {
				said = append(said, q.Correction(typed))
			}
			for _, saying := range said {
				sayings[saying.Phrase] = saying
			}
		}
	}
	for _, language := range locales.Tags() {
		for _, saying := range sayings {
			s := scene.New(portrait.W, portrait.H, locales.For(language))
			if s.Bubble(layOut(s).bubble, s.Tell(saying)); len(scenetest.Faults(s)) > 0 {
				t.Errorf("%s: %s", language, scenetest.Faults(s))
			}
		}
	}
}

func TestEveryEquationIsReadOutAndNoRungWritesTheAnswer(t *testing.T) {
	for _, sample := range samples {
		for setting, q := range settings(question(t, sample.form, sample.numbers)) {
			for rung := range worked {
				screen := posed(q, rung)
				s := scenetest.Draw(screen, landscape, locales.English)
				if labels := scenetest.Labels(s); !slices.Contains(labels, sample.equation) {
					t.Errorf("%s reads %q", fileName(q, setting, rung), labels)
				}
				if sample.form == tutor.MoreOrLess || sample.form != tutor.HowMany && slices.Contains(sample.numbers, sample.answer) {
					continue
				}
				for _, sprite := range s.Sprites {
					// Ten may be a stone on the way.
					if layOut(s).panel.Holds(sprite.Centre()) && strings.TrimLeft(sprite.Text, "+−") == strconv.Itoa(sample.answer) && (rung != 1 || sample.answer != 10) {
						t.Errorf("%s writes its answer", fileName(q, setting, rung))
					}
				}
			}
		}
	}
}

func TestTheTopRungCountsAloudToTheAnswerAndNeverPastTwenty(t *testing.T) {
	for _, sample := range samples {
		if sample.form == tutor.MoreOrLess || sample.answer == 0 {
			continue
		}
		user := scenetest.NewUser(t, posed(question(t, sample.form, sample.numbers), 3))
		if slices.Max(sample.numbers) > 20 {
			if user.Has("dot/0") {
				t.Errorf("%s has dots to count", sample.equation)
			}
			continue
		}
		for i := 0; user.Has(scene.Nth("dot", i)); i++ {
			user.Tap(scene.Nth("dot", i))
		}
		if said := user.Scene().Sentence; said != strconv.Itoa(sample.answer) {
			t.Errorf("%s counted to %q", sample.equation, said)
		}
	}
}

func TestAWrongChoiceIsExplainedBeforeAnotherCanBeMade(t *testing.T) {
	for _, sample := range samples {
		if sample.form != tutor.MoreOrLess {
			continue
		}
		screen := posed(question(t, sample.form, sample.numbers), 0)
		user := scenetest.NewUser(t, screen)
		open := func() (places []int) {
			for place := range 3 {
				if _, ok := scenetest.Draw(screen, landscape, locales.English).Find(scene.Nth("choice", place)); ok {
					places = append(places, place)
				}
			}
			return places
		}
		for user.Tap(scene.Nth("choice", (sample.answer+1)%3)); screen.Moving(); screen.Tick(time.Second) {
			if len(open()) > 0 {
				t.Fatalf("%v: %v can be tapped during the worked example", sample.numbers, open())
			}
		}
		if !slices.Equal(open(), []int{sample.answer}) {
			t.Errorf("%v: after the worked example %v can be tapped", sample.numbers, open())
		}
	}
}

func TestAChoiceIsMadeFromAKeyboard(t *testing.T) {
	for _, c := range []struct {
		numbers []int
		keys    []scene.Key
	}{{[]int{6, 6}, []scene.Key{'='}}, {[]int{7, 4}, []scene.Key{scene.KeyTab, scene.KeyTab, scene.KeyTab, scene.KeyEnter}}} {
		screen := posed(question(t, tutor.MoreOrLess, c.numbers), 0)
		scenetest.NewUser(t, screen).Press(c.keys...)
		if screen.Tick(time.Second); screen.Frame().Cheer == 0 {
			t.Errorf("%v was not answered", c.numbers)
		}
		scenetest.Shot(t, fmt.Sprint("chosen-", c.numbers[0]), scenetest.Draw(screen, landscape, locales.English))
	}
}

func TestEveryQuestionAboutARoundFitsAtEveryRung(t *testing.T) {
	for _, c := range []struct {
		own, other [4]int
		about      adding.About
		frames     tally
	}{
		{[4]int{4, 2, 0, 5}, [4]int{9, 1, 3, 4}, adding.About{Form: tutor.TakeAway, Numbers: []int{9, 2}}, tally{7, 2, 0}},
		{[4]int{4, 2, 0, 5}, [4]int{9, 1, 3, 4}, adding.About{Form: tutor.MissingPart, Numbers: []int{4, 2, 0, gap, 11}}, tally{6, 0, 5}},
		{[4]int{4, 2, 0, 5}, [4]int{9, 1, 3, 4}, adding.About{Form: tutor.Difference, Numbers: []int{17, 11}}, tally{28, 0, 0}},
		{[4]int{9, 8, 9, 7}, [4]int{9, 9, 9, 9}, adding.About{Form: tutor.MissingPart, Numbers: []int{9, gap, 9, 7, 33}}, tally{25, 0, 8}},
		{[4]int{1, 0, 2, 0}, [4]int{9, 9, 9, 9}, adding.About{Form: tutor.Difference, Numbers: []int{36, 3}}, tally{39, 0, 0}},
	} {
		child := adding.Adder{Seat: 1, Model: ableChild(tutor.FixedRung{Fixed: true}), Savings: []tutor.Saving{{Out: 9, In: 2}}}
		round := adding.Round{Hands: [][4]int{c.own, c.other}, Adders: []adding.Adder{child}}
		for rung := range worked + 1 {
			at := adding.Position{Part: "done", About: &c.about, Help: tutor.Rung(min(rung, 3)), Tries: rung / worked * 2}
			screen := scoringScreen{adding.NewScoring(round, at, gate)}
			screen.Tick(time.Minute)
			look(t, fileName(screen.Frame().Question.Question, "round", rung), screen)
			if slices.ContainsFunc(scenetest.Draw(screen, portrait, locales.English).Sprites, func(s scene.Sprite) bool { return s.Picture == art.Crown }) {
				t.Errorf("%v shows the crown, which is for the game and not for a round", c.about)
			}
			if got := count(t, screen, screen.Frame(), portrait); (rung == 2 || rung == 3) && got != c.frames {
				t.Errorf("%v at rung %d shows %+v", c.about, rung, got)
			}
		}
	}
}

func TestHopsThatCannotBeCountedShowTheirLengths(t *testing.T) {
	for _, c := range []struct {
		form    tutor.Form
		numbers []int
		want    []string
	}{
		{tutor.Difference, []int{12, 9}, []string{"+1", "+2"}},
		{tutor.MissingPart, []int{gap, 8, 17}, []string{"+2", "+7"}},
		{tutor.MissingPart, []int{7, gap, 10}, nil},
	} {
		var got []string
		for _, sprite := range scenetest.Draw(posed(question(t, c.form, c.numbers), 1), landscape, locales.English).Sprites {
			if len(sprite.Text) > 1 && sprite.Text[0] == '+' {
				got = append(got, sprite.Text)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s %v has hops of %q, not %q", c.form, c.numbers, got, c.want)
		}
	}
}

func TestAfterAWorkedExampleTheTickGlowsOnlyOnceItWouldAnswer(t *testing.T) {
	screen := posed(question(t, tutor.Add, []int{9, 8}), worked)
	for i, digit := range []int{1, 7} {
		screen.Tap(adding.Tap{Control: adding.Digit, N: digit})
		glows := slices.ContainsFunc(scenetest.Draw(screen, landscape, locales.English).Targets, func(target scene.Target) bool {
			return target.ID == "key/enter" && target.Glows
		})
		if whole := i == 1; glows != whole {
			t.Errorf("with %q of 17 typed, the tick glows: %t", screen.Frame().Question.Typed, glows)
		}
	}
}
