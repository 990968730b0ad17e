package scene

import (
	"slices"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

func flipped(draw func(*Scene)) *Scene {
	s := New(1280, 768, locales.For(locales.English))
	s.Flip(s.Bounds(), func() { draw(s) })
	return s
}

func TestAFlippedPageHasItsWayBackOnTheRightPointingRight(t *testing.T) {
	s := flipped(func(s *Scene) {
		s.OnTap("under", Corner, AsButton("under"), func() {})
		s.Veil(Dusk)
		s.WayBack(art.Back, "label.back", func() {})
	})
	if back, _ := s.Find("back"); back.Rect != s.FarCorner() || !slices.Equal(slices.Collect(s.Pictures), []art.Picture{art.Next}) {
		t.Errorf("it is at %v, and shows %v", back.Rect, slices.Collect(s.Pictures))
	}
}

func TestAKeypadMovesWithAFlippedPageAndStillCountsFromTheLeft(t *testing.T) {
	s := flipped(func(s *Scene) { s.Keypad(At(0, 0, 400, 500), Keypad{}) })
	one, _ := s.Find("key/1")
	three, _ := s.Find("key/3")
	if one.X < 879.9 || one.X > 880.1 || three.X < one.Right() {
		t.Errorf("1 is at %v and 3 at %v", one.Rect, three.Rect)
	}
}

func TestSwipesAndDropsReachAFlippedPageInItsOwnTerms(t *testing.T) {
	var swipes []Direction
	var by Point
	s := flipped(func(s *Scene) {
		s.OnSwipe(At(0, 0, 100, 100), func(way Direction) { swipes = append(swipes, way) })
		s.Add(Target{ID: "card", Drop: func(l Landing) { by = l.By }})
	})
	swipe, found := s.swipeAt(Point{1250, 50})
	if !found {
		t.Fatal("the area has not moved")
	}
	swipe(Rightward)
	swipe(Upward)
	s.Targets[0].Drop(Landing{By: Point{30, 40}})
	if !slices.Equal(swipes, []Direction{Leftward, Upward}) || by != (Point{-30, 40}) {
		t.Errorf("swiped %v, dropped by %v", swipes, by)
	}
}

func TestAKeypadShowsTheChosenDigitsAndTakesEitherKind(t *testing.T) {
	s := New(1280, 768, locales.For(locales.English))
	s.ArabicDigits = true
	var typed []int
	s.Keypad(At(0, 0, 400, 500), Keypad{Digit: func(digit int) { typed = append(typed, digit) }})
	s.Picture(art.BareCard(7), At(500, 0, 100, 140))
	var in Input
	for _, key := range "7٣۵" {
		in.Press(s, Key(key))
	}
	if !slices.Equal(typed, []int{7, 3, 5}) {
		t.Errorf("typed %v", typed)
	}
	if !slices.ContainsFunc(s.Sprites, func(sprite Sprite) bool { return sprite.Text == "\u200F٧" }) || !slices.Contains(slices.Collect(s.Pictures), "bare-7-arabic") {
		t.Error("the key or the card still shows 7")
	}
}

func TestAToneJoinsTheLetterBeforeIt(t *testing.T) {
	var pad Letters
	var name string
	for _, letter := range "\u0301Nguyê\u0303n \u0323" {
		pad.add(&name, letter, 40)
	}
	if name != "Nguy\u1EC5n " {
		t.Errorf("the name is %+q", name)
	}
}
