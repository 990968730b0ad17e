package reading

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/scene"
)

func blank() *scene.Scene { return scene.New(1280, 800, locales.For(locales.English)) }

func button(s *scene.Scene, id scene.TargetID) {
	s.OnTap(id, scene.Rect{}, scene.AsButton(string(id)), func() {})
}

func labels(s *scene.Scene) (all []string) {
	for _, item := range Order(s) {
		all = append(all, item.Label)
	}
	return all
}

func TestThingsAreReadInTheOrderInWhichTheyWereDrawn(t *testing.T) {
	s := blank()
	s.Describe(scene.Rect{}, "title")
	button(s, "one")
	s.Describe(scene.Rect{}, "between")
	button(s, "two")
	if got, want := labels(s), []string{"title", "one", "between", "two"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	s.Targets = nil // as a busy screen does
	if got, want := labels(s), []string{"title", "between"}; !slices.Equal(got, want) {
		t.Errorf("without targets got %q, want %q", got, want)
	}
}

func TestACardKeepsItsKeyWhileItTakesNoTap(t *testing.T) {
	playable, waiting := blank(), blank()
	button(playable, "card")
	waiting.Describe(scene.Rect{}, "whose turn")
	waiting.DescribeAs("card", scene.Rect{}, "face down")
	if before, after := Order(playable)[0], Order(waiting)[1]; before.Key != after.Key {
		t.Errorf("%q became %q", before.Key, after.Key)
	}
}

func TestNoTwoItemsShareAKey(t *testing.T) {
	s := blank()
	for range 2 {
		button(s, "twin")
		s.Describe(scene.Rect{}, "same")
		s.DescribeAs("twin", scene.Rect{}, "same")
	}
	keys := map[Key]bool{}
	for _, item := range Order(s) {
		keys[item.Key] = true
	}
	if len(keys) != 6 {
		t.Errorf("six items have the keys %v", keys)
	}
}
