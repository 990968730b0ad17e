package screens

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/scene"
)

func TestNoTwoBeaversOnOfferOrAtTheTableShareAName(t *testing.T) {
	offers := []scene.TargetID{"beaver/rival", "beaver/easy", "beaver/medium", "beaver/hard"}
	for _, chosen := range offers {
		tab := newTablet(t)
		tab.tap("guest", "play")
		for seat := scene.TargetID("seat/2"); ; seat = "seat/new" {
			names := strings.Split(tab.seated(), ", ")
			if seat == "seat/2" {
				names = names[:1] // whoever sits there is about to be replaced
			} else if len(names) == rules.MaxPlayers {
				break
			}
			tab.tap(seat)
			offered := map[scene.TargetID]string{}
			for _, id := range offers {
				target, _ := tab.app.shown.Find(id)
				offered[id], _, _ = strings.Cut(target.Label, ",")
				if slices.Contains(names, offered[id]) {
					t.Errorf("%s is called %q, beside %v", id, offered[id], names)
				}
				names = append(names, offered[id])
			}
			if tab.tap(chosen); !strings.HasSuffix(tab.seated(), ", "+offered[chosen]) {
				t.Errorf("%s was chosen, and the table is %s", offered[chosen], tab.seated())
			}
		}
	}
}
