package world

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"beaver-gang/tutor"
)

var firstDay = time.Date(2026, 9, 1, 9, 0, 0, 0, time.UTC)

// tablet holds what one device knows of a child.
type tablet struct {
	past tutor.History
	now  time.Time
}

func (t *tablet) stamp() tutor.Stamp { return tutor.Stamp{ID: tutor.NewID(), At: t.now} }

func (t *tablet) earn(logs int) {
	t.past.Add(tutor.History{Earnings: []tutor.Earning{{Stamp: t.stamp(), For: tutor.ForSums, Logs: logs}}})
}

func (t *tablet) choose(act tutor.Act, prize tutor.Prize, spot int) {
	t.past.Add(Of(t.past).Choose(t.stamp(), act, prize, spot))
}

func (t *tablet) copied() *tablet {
	other := &tablet{now: t.now}
	other.past.Add(t.past)
	return other
}

// merged is the union of the tablets' facts, shuffled.
func merged(random *rand.Rand, tablets ...*tablet) (all tutor.History) {
	earnings, choices := map[tutor.ID]tutor.Earning{}, map[tutor.ID]tutor.Choice{}
	for _, t := range tablets {
		for _, e := range t.past.Earnings {
			if _, known := earnings[e.ID]; !known {
				earnings[e.ID], all.Earnings = e, slices.Insert(all.Earnings, random.IntN(len(all.Earnings)+1), e)
			}
		}
		for _, c := range t.past.Choices {
			if _, known := choices[c.ID]; !known {
				choices[c.ID], all.Choices = c, slices.Insert(all.Choices, random.IntN(len(all.Choices)+1), c)
			}
		}
	}
	return all
}

// twoOfAHome are two things at the dam that could stand on the same spot.
func twoOfAHome() (a, b Thing, spots []int) {
	lawn := slices.DeleteFunc(slices.Clone(dam.Things), func(t Thing) bool { return t.Home != Lawn })
	return lawn[0], lawn[1], Of(tutor.History{}).FreeSpots(lawn[0])
}

func TestLogsSpentTwiceKeepBothPurchasesAndLeaveNoDebt(t *testing.T) {
	a, b, spots := twoOfAHome()
	home := &tablet{now: firstDay}
	home.earn(max(a.Price, b.Price))
	school := home.copied()
	home.choose(tutor.Buy, a.ID, spots[0])
	school.choose(tutor.Buy, b.ID, spots[0])
	school.earn(5)
	r := Of(merged(rand.New(rand.NewPCG(1, 1)), home, school))
	if built := r.Built(&dam); len(built) != 2 || built[0].Spot == built[1].Spot || r.Logs() != 5 {
		t.Errorf("the child has %v and %d logs, not both things and the 5 logs earned since", built, r.Logs())
	}
}

func TestAThingBoughtOnTwoTabletsIsPaidForOnce(t *testing.T) {
	a, _, spots := twoOfAHome()
	home := &tablet{now: firstDay}
	home.earn(40)
	school := home.copied()
	home.choose(tutor.Buy, a.ID, spots[0])
	school.choose(tutor.Buy, a.ID, spots[1])
	if r := Of(merged(rand.New(rand.NewPCG(1, 1)), home, school)); r.Logs() != 40-a.Price || len(r.Built(&dam)) != 1 {
		t.Errorf("the child has %v and %d logs", r.Built(&dam), r.Logs())
	}
}

func TestPuttingAThingWhereAnotherStandsSwapsThemEvenIfTheClockWentBack(t *testing.T) {
	a, b, spots := twoOfAHome()
	tab := &tablet{now: firstDay}
	tab.earn(40)
	tab.choose(tutor.Buy, a.ID, spots[2])
	tab.choose(tutor.Buy, b.ID, spots[3])
	tab.now = firstDay.AddDate(-1, 0, 0)
	tab.choose(tutor.Put, a.ID, spots[3])
	if got, want := Of(tab.past).Built(&dam), []Placed{{a, spots[3]}, {b, spots[2]}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPrizeFromALaterVersionKeepsItsPriceAndHarmsNothing(t *testing.T) {
	tab := &tablet{now: firstDay}
	tab.earn(10)
	tab.past.Choices = []tutor.Choice{{Act: tutor.Buy, Prize: "moon-rocket", Spot: 99, Paid: 7, Earned: 10, Turn: 1}, {Act: 77, Turn: 2}}
	tab.choose(tutor.Wish, "moon-buggy", 0)
	if next, _ := Of(tab.past).NextPrize(); Of(tab.past).Logs() != 3 || next.ID != dam.Things[0].ID {
		t.Errorf("the child has %d logs and saves for %s", Of(tab.past).Logs(), next.ID)
	}
}

// dabble makes one random move, as a child would find it on offer.
func (t *tablet) dabble(random *rand.Rand) {
	t.now = firstDay.AddDate(0, 0, random.IntN(60)) // the clock is anything
	r := Of(t.past)
	offers := r.OpenSites()[random.IntN(len(r.OpenSites()))].Offers()
	switch thing, spot := offers[random.IntN(len(offers))], random.IntN(24); {
	case r.CanBuy(thing):
		t.choose(tutor.Buy, thing.ID, spot)
	case r.Has(thing):
		t.choose([]tutor.Act{tutor.Put, tutor.PutAway}[random.IntN(2)], thing.ID, spot)
	default:
		t.earn(1 + random.IntN(8))
	}
}

func TestTabletsMergeInAnyOrderAndNothingIsTakenAway(t *testing.T) {
	for seed := range uint64(5) {
		random := rand.New(rand.NewPCG(seed, 15))
		tablets := []*tablet{{}, {}, {}}
		for range 300 {
			one := tablets[random.IntN(len(tablets))]
			if one.dabble(random); random.IntN(20) == 0 {
				one.past = merged(random, one, tablets[random.IntN(len(tablets))])
			}
		}
		all := Of(merged(random, tablets...))
		if again := Of(merged(random, tablets...)); !reflect.DeepEqual(all, again) {
			t.Fatalf("seed %d: two orders give two rivers", seed)
		}
		for _, one := range tablets {
			checkHolds(t, all, Of(one.past))
		}
	}
}

// checkHolds fails unless a merged river has all that one tablet showed, each thing on a spot of its own.
func checkHolds(t *testing.T, all, one *River) {
	t.Helper()
	if len(all.OpenSites()) < len(one.OpenSites()) {
		t.Error("a site has closed")
	}
	for _, site := range sites {
		standing, taken := map[tutor.Prize]bool{}, map[int]bool{}
		for _, placed := range all.Built(site) {
			if taken[placed.Spot] || site.Spots[placed.Spot].Home != placed.Home {
				t.Errorf("%s stands on spot %d", placed.ID, placed.Spot)
			}
			standing[placed.ID], taken[placed.Spot] = true, true
		}
		for _, thing := range site.Offers() {
			if one.Has(thing) && (!all.Has(thing) || !thing.Home.IsWorn() && !standing[thing.ID]) {
				t.Errorf("%s is gone", thing.ID)
			}
		}
	}
}

func TestADayOfNothingButPlayDoesNotUseUpTheRiver(t *testing.T) {
	tab := &tablet{now: firstDay}
	tab.earn(2000)
	if r := Of(tab.past); len(r.OpenSites()) != 1 || r.Logs() != 2000 {
		t.Errorf("%d sites are open, and the child has %d logs", len(r.OpenSites()), r.Logs())
	}
}

func TestEffortAloneReachesTheSeaWithinTheYear(t *testing.T) {
	tab := &tablet{}
	for day := range 165 {
		tab.now = firstDay.AddDate(0, 0, day)
		tab.earn(8)
	}
	if r := Of(tab.past); r.Stars() != 0 || r.Furthest().ID != "sea" {
		t.Errorf("with %d stars the child is at %s", r.Stars(), r.Furthest().ID)
	}
}

func TestASitesThingsComeNextOnlyOnceTheChildHasBeenWelcomedThere(t *testing.T) {
	tab := &tablet{}
	for day := range 20 {
		tab.now = firstDay.AddDate(0, 0, day)
		tab.earn(8)
	}
	before, _ := Of(tab.past).NextPrize()
	tab.choose(tutor.Arrive, "forest", 0)
	if after, _ := Of(tab.past).NextPrize(); SiteOf(before.ID).ID != "dam" || SiteOf(after.ID).ID != "forest" {
		t.Errorf("the next prize is %s, and then %s", before.ID, after.ID)
	}
}
