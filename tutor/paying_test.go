package tutor

import (
	"math/rand/v2"
	"testing"
)

// payers are a new child, a struggling one and an able one, each after some practice.
func payers(g Guidance) (fresh, struggling, able *Model) {
	practised := func(slip int) *Model {
		m, random := Assess(History{}, g), rand.New(rand.NewPCG(1, 0))
		for i := range 400 {
			q := m.NextQuestion(random)
			m.LearnFrom(Try{Stamp: Stamp{At: firstSchoolDay.AddDate(0, 0, i/20)}, Source: InPractice, Question: q, Typed: q.Solution() + slip, Help: m.Help(q)})
		}
		return m
	}
	return Assess(History{}, g), practised(5), practised(0)
}

func TestABillIsAboutItsPriceAndKeepsToGuidance(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, g := range []Guidance{{}, {Within: 5}, {Within: 10}, {Off: allButAdding}, {Within: 5, Off: allButAdding}, {NoStories: true}} {
		fresh, struggling, able := payers(g)
		for _, m := range []*Model{fresh, struggling, able} {
			for price := 3; price <= 14; price++ {
				for _, purse := range []int{price, price + 1, 23, 100, 1500} {
					bill := m.Bill(price, purse, random)
					q, n := bill.Question, bill.Question.Numbers()
					about := q.Solution()+bill.Down == price
					switch q.Form() {
					case MissingPart:
						about = n[2] == price && bill.Down == 0
					case TakeAway:
						about = n[0] == purse && n[1] == price && bill.Down == 0
					}
					if !about || g.Off.Has(q.Form()) || g.Within > 0 && q.Largest() > g.Within || g.NoStories != (q.Setting() == Bare) {
						t.Errorf("under %+v, %d from %d is paid by %s with %d down", g, price, purse, q.Text(), bill.Down)
					}
				}
			}
		}
	}
}

func TestABillFollowsTheChild(t *testing.T) {
	_, struggling, able := payers(Guidance{})
	random := rand.New(rand.NewPCG(3, 0))
	share := func(m *Model, price int, form Form) (percent int) {
		for range 100 {
			if m.Bill(price, 23, random).Question.Form() == form {
				percent++
			}
		}
		return percent
	}
	if counting := share(struggling, 7, HowMany); counting < 80 {
		t.Errorf("a struggling child counts out %d%% of their bills", counting)
	}
	if counting, taking, missing := share(able, 7, HowMany), share(able, 7, TakeAway), share(able, 7, MissingPart); counting > 0 || taking+missing <= 50 {
		t.Errorf("of an able child's bills, %d%% are counted, %d%% taken away and %d%% made up", counting, taking, missing)
	}
	if bill := struggling.Bill(14, 23, random); bill.Down == 0 {
		t.Errorf("a struggling child is asked %s", bill.Question.Text())
	}
}

func TestPayingIsEvidenceButLeavesTheAimOfPracticeAlone(t *testing.T) {
	past := Try{Source: InShop, Question: Sum{4, 3}.Question(), Typed: 9}.Fact()
	if m := Assess(past, Guidance{}); len(past.Tries) != 1 || m.State(Sum{4, 3}) == NotMet || m.form != 0 {
		t.Errorf("%d tries leave 4 + 3 as %v and the form at %v", len(past.Tries), m.State(Sum{4, 3}), m.form)
	}
}
