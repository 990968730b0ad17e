package corner

import (
	"fmt"
	"slices"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

func TestTheLetterPadSpellsANameInAnotherLanguageThanTheScreens(t *testing.T) {
	for _, c := range []struct{ language, keys, name string }{{"ar", "ليلى", "ليلى"}, {"tr", "ilkı", "İlkı"}, {"vi", "â\u0301nđô\u0303", "Ấnđỗ"}} {
		var pad scene.Letters
		var name string
		user := scenetest.NewUser(t, drawn(func(s *scene.Scene) { pad.Draw(s, s.Bounds(), &name, profiles.MaxName) }))
		user.Tap("alphabets", scene.TargetID("alphabet/"+c.language))
		for _, key := range c.keys {
			user.Tap(scene.TargetID("letter/" + string(key)))
		}
		if name != c.name {
			t.Errorf("%s: spelt %+q, want %+q", c.language, name, c.name)
		}
	}
}

type drawn func(*scene.Scene)

func (d drawn) Draw(s *scene.Scene) { d(s) }

func TestEachOfFortyLanguagesCanBePicked(t *testing.T) {
	const count = 40
	forty := func(*scene.Scene) (all []named[int]) {
		for i := range count {
			all = append(all, named[int]{i, fmt.Sprint("Bahasa Indonesia ", i)})
		}
		return all
	}
	nav, picked := &navigator{}, -1
	nav.lock(func(*scene.Scene) {})
	user := scenetest.NewUser(t, drawn(nav.draw))
	choiceRow(nav, user.Scene(), row{title: "settings.language"}, nil, forty, func(i int) { picked = i }).tap()
	for range count {
		for _, fault := range scenetest.Faults(scenetest.Draw(drawn(nav.draw), scenetest.Sizes[0], "en")) {
			t.Error(fault)
		}
		if !user.Has(scene.Nth("option", count-1)) {
			user.Tap("page/next")
		}
	}
	if user.Tap(scene.Nth("option", count-1)); picked != count-1 {
		t.Errorf("picked %d", picked)
	}
}

func TestTheCornerIsMirroredInArabicAndItsQRCodeIsNot(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	english, _ := scenetest.Draw(tab.corner, scenetest.Sizes[0], "en").Find("back")
	arabic, _ := scenetest.Draw(tab.corner, scenetest.Sizes[0], "ar").Find("back")
	if english.X > 100 || arabic.X < 1100 {
		t.Errorf("the way back is at %g in English and %g in Arabic", english.X, arabic.X)
	}
	page := drawn(func(s *scene.Scene) {
		s.AsRead(s.Bounds(), func() { new(qrCode).draw(s, s.Bounds().Sized(400, 400), "beaver") })
	})
	want, got := scenetest.Draw(page, scenetest.Sizes[3], "en").Sprites, scenetest.Draw(page, scenetest.Sizes[3], "ar").Sprites
	if !slices.EqualFunc(want, got, func(a, b scene.Sprite) bool { return a.X-b.X == want[0].X-got[0].X }) {
		t.Error("the code's modules have moved among themselves")
	}
}

func TestDigitsTypedAtTheGateRunFromTheLeftInArabic(t *testing.T) {
	tab := newTablet(t)
	tab.knock()
	tab.Type("123")
	s := scenetest.Draw(tab.corner, scenetest.Sizes[0], "ar")
	i := slices.IndexFunc(s.Descriptions, func(d scene.Description) bool { return d.Label == s.Pair(s.Say("label.typed"), "123") })
	typed := slices.DeleteFunc(s.Sprites, func(digit scene.Sprite) bool {
		return digit.Text == "" || !s.Descriptions[i].Holds(scene.Point{X: digit.X, Y: digit.Y})
	})
	if len(typed) != 3 || typed[0].X > typed[1].X || typed[1].X > typed[2].X {
		t.Errorf("123 is shown as %+v", typed)
	}
}
