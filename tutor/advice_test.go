package tutor

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var simulatedClasses = flag.Uint64("classes", 10, "simulated classes for each kind of mind")

const classWeeks = 18

// simulateClass has 30 pupils. The first three are planted as far behind, and the next three stop learning in week 6.
func simulateClass(mind pupilMind, seed uint64) (pupils []*simulatedPupil, reports []Progress) {
	const schoolYear = 36 * 7 // days
	random := rand.New(rand.NewPCG(seed, 4))
	for n := range 30 {
		start, pace, stops := 0.5+0.15*random.NormFloat64(), 0.75+0.5*random.Float64(), math.MaxInt
		switch n / 3 {
		case 0:
			start -= 0.8
		case 1:
			stops = 5 * 7
		}
		years := func(day int) float64 { return start + pace*float64(min(day, stops))/schoolYear }
		p := newPupil(mind, 100*seed+uint64(n), Guidance{}, years).attend(classWeeks)
		pupils, reports = append(pupils, p), append(reports, Review(p.past, Guidance{}, Month, p.now()))
	}
	return pupils, reports
}

func TestSimulatedClassesAreAdvisedRightly(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates 900 children for half a year")
	}
	var step, near, exam, found, others Tally
	for name, mind := range pupilMinds {
		var mindStep, mindFound, mindOthers Tally
		for seed := range *simulatedClasses {
			pupils, reports := simulateClass(mind, seed)
			class := ReviewClass(reports)
			for n, p := range pupils {
				told := reports[n].NextStep.place()
				if told < 0 {
					told = len(syllabus)
				}
				off := told - p.trueNextStep(0.8)
				mindStep.add(off >= -1 && off <= 1)
				near.add(told >= p.trueNextStep(0.85)-1 && told <= p.trueNextStep(0.75)+1)
				off = p.examinedNextStep() - p.trueNextStep(0.8)
				exam.add(off >= -1 && off <= 1)
				named := slices.ContainsFunc(class.NeedHelp, func(c Concern) bool { return c.Child == n })
				if n < 6 {
					mindFound.add(named)
				} else {
					mindOthers.add(named)
				}
			}
		}
		t.Logf("%s: next step %v, planted found %v, others named %v", name, mindStep, mindFound, mindOthers)
		step.merge(mindStep)
		found.merge(mindFound)
		others.merge(mindOthers)
	}
	t.Logf("in all: next step %.1f %%, or %.1f %% with the bar anywhere from 75 to 85 %%; planted found %.1f %%, others named %.1f %%",
		100*step.share(), 100*near.share(), 100*found.share(), 100*others.share())
	t.Logf("an ideal exam finds the next step for %.1f %%", 100*exam.share())
	// Where several skills lie within a point or two of the bar, no count of answers can say which is the first below it.
	if step.share() < 0.8 || near.share() < 0.95 || found.share() < 0.9 || others.share() > 0.1 {
		t.Error("the advice is wrong too often")
	}
}

func TestSimulatedPracticeMixesFormsAndHoldsItsAim(t *testing.T) {
	for name, mind := range pupilMinds {
		for _, years := range []float64{-0.2, 0.2, 0.6, 1.2} {
			var right Tally
			asked := map[Form]int{}
			for seed := range *simulatedChildren {
				p := newPupil(mind, seed, Guidance{}, always(years))
				for p.day = range 15 {
					p.practise(20)
				}
				tries := slices.Collect(p.past.EveryTry())
				for i, try := range tries[30:] {
					right.add(try.Right())
					asked[try.Question.Form()]++
					zeros := 0
					for _, earlier := range tries[21+i : 31+i] {
						if earlier.Question.Form() == Add && slices.Contains(earlier.Question.Numbers(), 0) {
							zeros++
						}
					}
					if zeros > 2 || try.Help == TopRung && try.Question.Largest() > 20 {
						t.Fatalf("%s: %d of ten add zero, up to %s at rung %d", name, zeros, try.Question.Text(), try.Help)
					}
				}
			}
			t.Logf("%s, %g years: %.1f %% right, %v", name, years, 100*right.share(), asked)
			if right.share() < 0.80 || right.share() > 0.85 || len(asked) < 3 {
				t.Errorf("%s, %g years: outside 80 to 85 %%, or too few forms", name, years)
			}
		}
	}
}

func correlation(xs, ys []float64) float64 {
	var x, y, xx, yy, xy float64
	for i := range xs {
		x, y, xx, yy, xy = x+xs[i], y+ys[i], xx+xs[i]*xs[i], yy+ys[i]*ys[i], xy+xs[i]*ys[i]
	}
	n := float64(len(xs))
	return (n*xy - x*y) / math.Sqrt((n*xx-x*x)*(n*yy-y*y))
}

func TestSimulatedCheckFollowsAbilityAndItsVersionsAgree(t *testing.T) {
	const children = 600
	for name, mind := range pupilMinds {
		var abilities []float64
		var scores [checkVersions][]float64
		var means [checkVersions]float64
		for seed := range uint64(children) {
			years := -0.5 + 2.5*float64(seed)/children // from before school to the end of the second year
			abilities = append(abilities, years)
			p := newPupil(mind, seed, Guidance{}, always(years))
			for v := range scores {
				scores[v] = append(scores[v], float64(p.takeCheck(v)))
				means[v] += scores[v][seed] / children
			}
		}
		for v := range scores {
			r, twin := correlation(abilities, scores[v]), correlation(scores[v], scores[(v+1)%checkVersions])
			t.Logf("%s, version %d: mean %.1f, r %.2f with ability, %.2f with the next version", name, v, means[v], r, twin)
			if r < 0.85 || twin < 0.75 || math.Abs(means[v]-means[0]) > 0.5 {
				t.Errorf("%s: version %d measures badly", name, v)
			}
		}
	}
}
