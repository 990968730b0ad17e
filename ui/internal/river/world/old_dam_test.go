package world

import (
	"slices"
	"strings"
	"testing"

	"beaver-gang/tutor"
)

// releasedPlan is the first release's 60 pieces, in the order earned.
const releasedPlan = `log log builder log log duck log log lodge log log door log log frog log log chimney log log
	boat log log sun log log mill log log wheel log log baby post post waterfall duckling duckling window woodpile
	flag flowers swimmer window rainbow fish apple-tree sister lily bird mushrooms reeds turtle balloon butterfly tent bunting bird flowers trophy`

func withOldPieces(pieces int) *River { return Of(tutor.History{Runs: make([]tutor.Run, pieces)}) }

func shownAtTheDam(r *River) []string {
	var shown []string
	for _, built := range r.Built(&dam) {
		shown = append(shown, string(built.ID))
	}
	for _, resident := range r.Residents(&dam) {
		shown = append(shown, string(resident.Left))
	}
	parts, _ := r.WallAt(&dam)
	for _, part := range parts {
		shown = append(shown, strings.Replace(string(part.Picture), "dark-", "", 1))
	}
	return shown
}

func TestAChildOfTheFirstReleaseKeepsAllThatTheirDamShowed(t *testing.T) {
	partOf := map[string]string{
		"duck": "ducks", "duckling": "ducks", "bird": "birds", "wheel": "mill", "door": "lodge", "chimney": "lodge", "window": "lodge",
	}
	plan := strings.Fields(releasedPlan)
	for pieces := range 70 {
		r := withOldPieces(pieces)
		shown, had := shownAtTheDam(r), map[string]int{}
		for _, piece := range plan[:min(pieces, 60)] {
			if whole, isPart := partOf[piece]; isPart {
				had[whole] = 1
			} else if piece == "log" || piece == "post" || had[piece] == 0 {
				had[piece]++
			}
		}
		for piece, count := range had {
			if now := len(slices.DeleteFunc(slices.Clone(shown), func(name string) bool { return name != "dam-"+piece })); now < count {
				t.Errorf("%d pieces showed %d of %s, and now %d", pieces, count, piece, now)
			}
		}
		for _, built := range r.Built(&dam) {
			if there, _ := r.At(&dam, built.Spot); had[strings.TrimPrefix(string(built.ID), "dam-")] == 0 || there != built.Thing || dam.Spots[built.Spot].Home != built.Home {
				t.Errorf("%d pieces: %s was not earned, or is on a wrong spot", pieces, built.ID)
			}
		}
	}
}

func TestAnOldDamsThingsStandNearWhereTheyStood(t *testing.T) {
	stood := map[tutor.Prize][2]float32{
		"dam-lodge": {146, 530}, "dam-mill": {1110, 560}, "dam-boat": {760, 450}, "dam-rainbow": {640, 330},
		"dam-sun": {1030, 236}, "dam-frog": {450, 738}, "dam-swimmer": {770, 752}, "dam-trophy": {640, 486},
	}
	const near = 70
	for _, built := range withOldPieces(60).Built(&dam) {
		box := dam.Spots[built.Spot].Wide
		if was, known := stood[built.ID]; known {
			if x, y := box.X+box.W/2-was[0], box.Y+box.H-was[1]; x*x+y*y > near*near {
				t.Errorf("%s has moved by %v, %v", built.ID, x, y)
			}
		}
	}
}

func TestTheWallRisesWithTheJourneyAndIsWholeWhenTheNextSiteOpens(t *testing.T) {
	before := 0
	for steps := range 2 * firstReach {
		r := &River{steps: steps}
		parts, whole := r.WallAt(&dam)
		if next, _ := r.Toward(); len(parts) < max(before, 3) || whole != (next == nil || r.Furthest() != &dam) {
			t.Fatalf("after %d steps %d parts stand, where %d did; whole is %v", steps, len(parts), before, whole)
		}
		before = len(parts)
	}
}
