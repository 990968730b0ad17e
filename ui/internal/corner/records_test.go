package corner

import (
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
)

func TestAChangeOnAnOpenPageUndoesNothingThatASyncBrought(t *testing.T) {
	for name, change := range map[string]struct {
		open, store []scene.TargetID
		want        func(*profiles.Child)
	}{
		"guidance": {
			[]scene.TargetID{"within"}, []scene.TargetID{"option/3"},
			func(c *profiles.Child) { c.Guidance.Within = 20 },
		},
		"details": {
			[]scene.TargetID{"details"}, []scene.TargetID{"face/9", "save"},
			func(c *profiles.Child) { c.Face = 9 },
		},
		"work": {
			[]scene.TargetID{"work", "give", scene.TargetID("skill/" + tutor.AcrossTen)}, []scene.TargetID{"save", "confirm"},
			func(c *profiles.Child) { c.Guidance.Within = 0 },
		},
	} {
		t.Run(name, func(t *testing.T) {
			tab := newTablet(t)
			child := tab.add(profiles.Child{Name: "Ava", Language: "en", Guidance: tutor.Guidance{Within: 5}})
			tab.walkIn()
			tab.Tap("tab/profile")
			tab.Tap(change.open...)

			child.Name, child.Limit, child.Access.LargeText = "Ava B", 20, true
			must(t, tab.store.UpdateChildren(child))
			child.Language = "de"
			must(t, tab.store.PickLanguage(child.ID, child.Language))

			tab.Tap(change.store...)
			if change.want(&child); tab.children()[0] != child {
				t.Errorf("the child is %+v, want %+v", tab.children()[0], child)
			}
			liberties, err := tab.store.Liberties()
			if must(t, err); !liberties.MayPickLanguage(child.ID) {
				t.Error("the child's language now counts as set by a grown-up")
			}
		})
	}
}
