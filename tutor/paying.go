package tutor

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Bill is a price as a sum to pay it by.
type Bill struct {
	Question Question
	// Down is the logs that the beaver has put down already, where the whole price is beyond the child or their cap.
	Down int
}

// Bill chooses a question about paying a price from a purse. It aims at a comfortable one, since a prize waits behind it.
func (m *Model) Bill(price, purse int, random *rand.Rand) Bill {
	for _, rest := range []int{price, price - oneHandful, price - 2*oneHandful, 3} {
		if rest < 2 || rest > price {
			continue
		}
		questions := waysToCountOut(rest)
		if rest == price {
			questions = append(questions, waysToSettle(price, purse)...)
		}
		if fair := slices.DeleteFunc(questions, m.unfitToPayBy); len(fair) > 0 {
			return m.billFor(m.comfortableAmong(fair, random), price-rest)
		}
	}
	last := min(price, 2)
	return m.billFor(Sum{1, last - 1}.Question(), price-last)
}

// comfortableAmong draws one question of each form and then one of those, so that a form with many gains nothing by it.
func (m *Model) comfortableAmong(questions []Question, random *rand.Rand) Question {
	if questions[0].Form() == HowMany && m.needsTheStepBelow() {
		return questions[0]
	}
	// Twice practice's spread, so that a child meets several ways to pay.
	tickets := func(q Question) float64 { return math.Exp(-math.Abs(m.lead(q)-comfortable) / (2 * spread)) }
	var final lottery
	for _, f := range forms {
		var heat lottery
		for _, q := range questions {
			if q.form == f {
				heat.enter(random, q, tickets(q))
			}
		}
		if heat.tickets > 0 {
			final.enter(random, heat.winner, tickets(heat.winner))
		}
	}
	return final.winner
}

func (m *Model) billFor(q Question, down int) Bill {
	if !m.guidance.NoStories {
		q = q.In(Paying)
	}
	return Bill{m.Suit(q), down}
}

// waysToCountOut are the questions whose answer is so many logs.
func waysToCountOut(logs int) (all []Question) {
	if q, ok := NewQuestion(HowMany, logs); ok {
		all = append(all, q)
	}
	for first := (logs + 1) / 2; first < logs && first <= 10; first++ {
		all = append(all, Sum{first, logs - first}.Question())
	}
	return all
}

// waysToSettle ask what is still to pay, and what will be left.
func waysToSettle(price, purse int) (all []Question) {
	for down := (price + 1) / 2; down < price && down <= 10; down++ {
		all = append(all, asking(missingPart{}, down, Gap, price))
	}
	if purse >= price && purse <= LargestTotal {
		all = append(all, asking(takeAway{}, purse, price))
	}
	return all
}

func (m *Model) unfitToPayBy(q Question) bool {
	if m.guidance.Off.Has(q.Form()) || !m.allowed(q.Largest()) {
		return true
	}
	switch {
	case q.Form() == HowMany && m.nearlySecure(AddingFew):
		return true // outgrown
	case (q.Form() == HowMany || q.Form() == Add) && q.Largest() <= 10:
		return false // anyone can count ten logs
	}
	return !m.isOpen(q.Skill().place()) || m.lead(q)+rungEase*float64(q.TopRung()) < comfortable
}

// payer is a form that can be asked at the till.
type payer interface{ askToPay(numbers []int) Sentence }

func (howMany) askToPay([]int) Sentence { return Say("pay.count") }

func (add) askToPay(n []int) Sentence { return Say("pay.add").With("count", n[0]).With("second", n[1]) }

func (f missingPart) askToPay(n []int) Sentence {
	down, price := f.parts(n)
	return Say("pay.missing").With("count", price).With("known", down)
}

func (takeAway) askToPay(n []int) Sentence {
	return Say("pay.left").With("count", n[0]).With("second", n[1])
}
