package flow

import (
	"os"
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/flow/commit"
)

func fixture(tb testing.TB, name string, children ...commit.ChildID) commit.SavedGame {
	tb.Helper()
	state, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return commit.SavedGame{ID: "game", Children: children, State: state}
}

func resumed(t *testing.T, saved commit.SavedGame) *bench {
	t.Helper()
	game, err := Resume(saved, world(1, tutor.History{}, tutor.Guidance{}))
	if err != nil {
		t.Fatal(err)
	}
	return seated(game, 1)
}

func TestVersion1GameOpensAtItsSum(t *testing.T) {
	b := resumed(t, fixture(t, "game-v1.json", "a", "b"))
	f, sums := b.rest(), b.Sums()
	if f.Round != 2 || !slices.Equal(f.Sheet.Totals, []int{46, 42, 27}) || sums.Stage != adding.Asking || !slices.Equal(sums.Question.Numbers(), []int{3, 5}) {
		t.Errorf("it opens at %+v, adding %+v", f, sums)
	}
	if b.playUntil(at(Finished)); len(b.facts.Results) != 2 {
		t.Errorf("the results are %+v", b.facts.Results)
	}
}

func TestVersion1GameKeepsItsCurtains(t *testing.T) {
	if players := resumed(t, fixture(t, "game-v1.json", "a", "b")).Players(); !players[0].Curtain || players[0].GrownUp {
		t.Errorf("the players are %+v", players)
	}
}

func TestVersion2GameOpensWithItsGrownUp(t *testing.T) {
	b := resumed(t, fixture(t, "game-v2.json", "a", "guest"))
	if want := []Player{{Child: "a"}, {Child: "guest", GrownUp: true, Name: "Mum"}, {Beaver: tutor.Medium}}; !slices.Equal(b.Players(), want) {
		t.Errorf("the players are %+v", b.Players())
	}
	if f := b.rest(); f.Front != 2 || !slices.Equal(f.Holdable, []Tap{cardAt(rules.Place{Seat: 2, Slot: 4})}) {
		t.Errorf("it opens at %+v", f)
	}
	b.watch = func(f Frame) {
		if f.Stage == Adding && b.Sums().Seat != 1 {
			t.Fatalf("seat %d is asked to add", b.Sums().Seat)
		}
	}
	b.playUntil(at(Finished))
}

func TestVersion2GameOpensWithItsRival(t *testing.T) {
	saved := fixture(t, "rival-v2.json", "a")
	b := resumed(t, saved)
	if want := []Player{{Child: "a", Curtain: true}, {Beaver: "rival-3", Nth: 1, Age: 2}}; !slices.Equal(b.Players(), want) {
		t.Errorf("the players are %+v", b.Players())
	}
	if again := b.snapshot(saved.At).State; string(again) != string(saved.State) {
		t.Errorf("it is saved again as %s", again)
	}
	b.playUntil(at(Finished))
}

func TestVersion1LessonOpensAtItsStep(t *testing.T) {
	if f := resumed(t, fixture(t, "lesson-v1.json", "a")).rest(); f.Speech.Phrase != "lesson.draw-keep" || f.Board.Held.Face != rules.Number(0) {
		t.Errorf("it opens at %+v", f)
	}
}

func TestALessonThatWasRewrittenStartsAgain(t *testing.T) {
	saved := fixture(t, "lesson-v1.json", "a")
	saved.State = []byte(strings.Replace(string(saved.State), `"lesson":"draw"`, `"lesson":"take"`, 1))
	if f := resumed(t, saved).rest(); f.Speech.Phrase != "lesson.take-one" || f.Board.Discard.Face != rules.Number(1) {
		t.Errorf("it opens at %+v", f)
	}
}

func TestANewerGameIsRefusedWithTheCause(t *testing.T) {
	saved := fixture(t, "game-v1.json", "a", "b")
	saved.State = []byte(strings.Replace(string(saved.State), `"version":1`, `"version":3`, 1))
	if _, err := Summarise(saved); err == nil || !strings.Contains(err.Error(), "version 3") {
		t.Errorf("the error is %v", err)
	}
}

func FuzzASavedGameIsRefusedOrCanBePlayed(f *testing.F) {
	f.Add(fixture(f, "game-v1.json").State, 2)
	f.Add(fixture(f, "game-v1.json").State, 1)
	f.Add(fixture(f, "lesson-v1.json").State, 1)
	f.Add(fixture(f, "game-v2.json").State, 2)
	f.Add(fixture(f, "rival-v2.json").State, 1)
	f.Fuzz(func(t *testing.T, state []byte, people int) {
		children := []commit.ChildID{"a", "b", "c"}[:min(max(people, 0), 3)]
		game, err := Resume(commit.SavedGame{Children: children, State: state}, world(1, tutor.History{}, tutor.Guidance{}))
		if err != nil {
			return
		}
		b := seated(game, 1)
		for range 40 {
			if f := b.rest(); len(f.Choices) == 0 && f.Stage != Adding && f.Stage != Finished {
				t.Fatalf("it is stuck at %+v", f)
			}
			b.act()
		}
	})
}
