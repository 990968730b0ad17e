package report

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

const blank = "__"

// problem is an equation as it stands on paper, with the dots that are drawn beside it.
type problem struct {
	terms []string
	bold  string
	dots  int
}

func readProblem(area marks) (p problem) {
	const largestDot = 6
	along := func(m mark) float64 {
		if m.upsideDown {
			return -m.x
		}
		return m.x
	}
	slices.SortStableFunc(area, func(a, b mark) int { return cmp.Compare(along(a), along(b)) })
	for _, m := range area {
		switch {
		case m.bold:
			p.terms, p.bold = append(p.terms, blank), m.text
		case m.text != "":
			p.terms = append(p.terms, m.text)
		case m.round && m.w < largestDot:
			p.dots++
		}
	}
	if len(p.terms) > 0 && p.terms[0] == "=" { // dots to count
		p.terms = slices.Insert(p.terms, 0, strconv.Itoa(p.dots))
	}
	return p
}

func (p problem) String() string { return strings.Join(p.terms, " ") }

var figures = regexp.MustCompile(`\d+`)

func (p problem) shape() string { return figures.ReplaceAllString(p.String(), "n") }

var signs = []string{"<", "=", ">"}

// isTrue does the arithmetic of a whole statement, such as "4 + 3 = 5 + 2" or "9 > 2".
func isTrue(statement string) bool {
	var sides [2]int
	side, sign, relation := 0, 1, ""
	for term := range strings.FieldsSeq(statement) {
		switch number, err := strconv.Atoi(term); {
		case err == nil && sign != 0:
			sides[side], sign = sides[side]+sign*number, 0
		case term == "+" && sign == 0:
			sign = 1
		case term == "−" && sign == 0:
			sign = -1
		case slices.Contains(signs, term) && sign == 0 && side == 0:
			side, sign, relation = 1, 1, term
		default:
			return false
		}
	}
	return sign == 0 && relation == signs[1+cmp.Compare(sides[0], sides[1])]
}

// solve tries all that a child could write. Exactly one thing must be right.
func (p problem) solve(t *testing.T) string {
	t.Helper()
	right := slices.Clone(signs)
	for number := range 101 {
		right = append(right, strconv.Itoa(number))
	}
	right = slices.DeleteFunc(right, func(answer string) bool { return !isTrue(strings.Replace(p.String(), blank, answer, 1)) })
	if len(right) != 1 {
		t.Fatalf("%q is solved by %q", p, right)
	}
	return right[0]
}

// largest is the largest number in the solved problem, or the total of its first side.
func (p problem) largest(t *testing.T) (largest int) {
	total, first := 0, true
	for term := range strings.FieldsSeq(strings.Replace(p.String(), blank, p.solve(t), 1)) {
		number, err := strconv.Atoi(term)
		if first = first && (err == nil || term == "+"); first {
			total += number
		}
		largest = max(largest, number, total)
	}
	return largest
}

func problemsOn(sheet marks) (all []problem) {
	for _, tile := range sheet.frames(80, 100) {
		all = append(all, readProblem(sheet.where(tile.holds)))
	}
	return all
}

// keyed is one child's part of the key.
type keyed struct {
	name     string
	problems []problem
}

func readKey(pages []marks) (all []keyed) {
	for _, page := range pages {
		for _, card := range page.frames(55, 70) {
			const head = 12
			inside, under := page.where(card.holds), card.y+card.h/2-head
			key := keyed{name: inside.where(func(m mark) bool { return m.y > under && m.bold }).words()}
			answers := inside.where(func(m mark) bool { return m.y < under && m.bold })
			slices.SortFunc(answers, func(a, b mark) int {
				return cmp.Or(cmp.Compare(math.Round((under-a.y)/2), math.Round((under-b.y)/2)), cmp.Compare(a.x, b.x))
			})
			for _, answer := range answers {
				key.problems = append(key.problems, readProblem(inside.where(func(m mark) bool {
					return math.Abs(m.y-answer.y) < 3.5 && (m.x < card.x) == (answer.x < card.x)
				})))
			}
			all = append(all, key)
		}
	}
	return all
}

// practised is a simulated child's answers, of whom larger numbers are the harder the weaker they are.
func practised(seed uint64, days int, strength float64) (h tutor.History) {
	random, model := rand.New(rand.NewPCG(seed, 2)), tutor.Assess(tutor.History{}, tutor.Guidance{})
	for ago := days; ago > 0; ago-- {
		for range 20 {
			q := model.NextQuestion(random)
			try := tutor.Try{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now.AddDate(0, 0, -ago)}, Source: tutor.InPractice, Question: q, Typed: q.Solution(), Help: model.Help(q)}
			if random.Float64() > math.Exp(-float64(q.Largest())/strength) {
				try.Typed = (try.Typed + 1) % 3
			}
			model.LearnFrom(try)
			h.Record(try)
		}
	}
	return h
}

func (e *Export) enrol(t *testing.T, child profiles.Child, history tutor.History) {
	t.Helper()
	child, err := e.Store.AddChild(child)
	must(t, err)
	must(t, e.Store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: history}}))
	e.Children = append(e.Children, child)
}

// variedClass has simulated children of every strength, with every focus, cap and amount of help.
func variedClass(t *testing.T) Export {
	e, focuses := school(t, 0), append(tutor.Syllabus(), "", "", "", "")
	for i := range 3 * len(focuses) {
		g := tutor.Guidance{Focus: focuses[i%len(focuses)]}
		switch i / len(focuses) {
		case 1:
			g.Help = tutor.FixedRung{Fixed: true, Rung: 2}
		case 2:
			g.Within, g.Off = []int{1, 5, 10, 20}[i%4], g.Off.With(tutor.Forms()[i%len(tutor.Forms())], true)
		}
		child := profiles.Child{Name: fmt.Sprintf("Child %02d", i), Face: profiles.Face(i % profiles.Faces), Guidance: g}
		e.enrol(t, child, practised(uint64(i), []int{0, 1, 4, 12, 30, 8, 20}[i%7], []float64{8, 30, 90, 600}[i%4]))
	}
	return e
}

// shapes are the ways in which each form is written.
var shapes = map[string]tutor.Form{
	"n = __": tutor.HowMany, "n __ n": tutor.MoreOrLess, "n + n __ n": tutor.MoreOrLess, "n + n __ n + n": tutor.MoreOrLess,
	"n + n = __": tutor.Add, "n + n + n + n = __": tutor.AddHand, "n + __ = n": tutor.MissingPart, "__ + n = n": tutor.MissingPart,
	"n − n = __": tutor.TakeAway, "n = n + __": tutor.Difference, "n + n = n + __": tutor.Balance,
}

func TestEveryWorksheetCanBeSolvedAndItsKeyIsRight(t *testing.T) {
	e, seen := variedClass(t), map[tutor.Form]int{}
	for day, size := range []profiles.Paper{profiles.A4, profiles.Letter} {
		e.Paper, e.Now = size, now.AddDate(0, 0, day)
		pages := printedPages(t, e, "worksheet")
		keys := readKey(pages[len(e.Children):])
		if len(keys) != len(e.Children) {
			t.Fatalf("%d keys for %d children", len(keys), len(e.Children))
		}
		for i, child := range e.Children {
			problems, g := problemsOn(pages[i]), child.Guidance
			wantText(t, pages[i].words(), child.Name)
			if keys[i].name != child.Name || len(keys[i].problems) != len(problems) || len(problems) < 8 && g.Within != 1 || len(problems) == 0 {
				t.Fatalf("%s has %v, and the key for %s has %v", child.Name, problems, keys[i].name, keys[i].problems)
			}
			asked := map[string]bool{}
			for n, p := range problems {
				form, key := shapes[p.shape()], keys[i].problems[n]
				answer, largest := p.solve(t), p.largest(t)
				if key.String() != p.String() || key.bold != answer {
					t.Errorf("%s: %q is %s, and the key has %q with %s", child.Name, p, answer, key, key.bold)
				}
				if p.bold != "" || asked[p.String()] || form == "" || g.Off.Has(form) || g.Within > 0 && largest > g.Within {
					t.Errorf("%s, with %+v, is asked %+v in %v", child.Name, g, p, problems)
				}
				countable := form != tutor.MoreOrLess && form != tutor.Balance && largest <= 20
				if countable && (p.dots > 0 || g.Help.Fixed) && p.dots != largest {
					t.Errorf("%s: %q is shown with %d dots", child.Name, p, p.dots)
				}
				asked[p.String()] = true
				seen[form]++
			}
		}
	}
	for _, form := range tutor.Forms() {
		if seen[form] < 10 {
			t.Errorf("%s was solved only %d times", form, seen[form])
		}
	}
}

func TestAFoldedCardHasItsOwnAnswerOnTheBack(t *testing.T) {
	e := variedClass(t)
	pages := printedPages(t, e, "cards")
	if len(pages) != len(e.Children) {
		t.Fatalf("%d pages for %d children", len(pages), len(e.Children))
	}
	for i, page := range pages {
		cards := page.frames(55, 70)
		if len(cards) != 9 && e.Children[i].Guidance.Within != 1 {
			t.Errorf("%s has %d cards", e.Children[i].Name, len(cards))
		}
		for _, card := range cards {
			over := page.where(func(m mark) bool { return card.holds(m) && m.y > card.y+1 && !m.upsideDown })
			under := page.where(func(m mark) bool { return card.holds(m) && m.y < card.y-1 && (m.upsideDown || m.text == "") })
			if front, back := readProblem(over), readProblem(under); front.bold != "" || front.String() != back.String() || back.bold != front.solve(t) {
				t.Errorf("%s: %+v has %+v on its back", e.Children[i].Name, front, back)
			}
		}
	}
}

func sheetOf(t *testing.T, e Export) []problem { return problemsOn(printedPages(t, e, "worksheet")[0]) }

func TestASheetIsTheSameAllDayAndOnEitherPaperAndNewTomorrow(t *testing.T) {
	for _, days := range []int{0, 15} {
		e := school(t, 0)
		e.enrol(t, profiles.Child{Name: "Bo"}, practised(1, days, 60))
		morning := fmt.Sprint(sheetOf(t, e))
		e.Now, e.Paper = now.Add(20*time.Hour), profiles.Letter
		if evening := fmt.Sprint(sheetOf(t, e)); evening != morning {
			t.Errorf("the morning's sheet is %s, and the evening's %s", morning, evening)
		}
		if e.Now = now.AddDate(0, 0, 1); fmt.Sprint(sheetOf(t, e)) == morning {
			t.Errorf("tomorrow's sheet is %s again", morning)
		}
	}
}

func TestAChildWithNoAnswersGetsSmallSumsWithTenFrames(t *testing.T) {
	e := school(t, 0, profiles.Child{})
	for day := range 10 {
		e.Now = now.AddDate(0, 0, day)
		for _, p := range sheetOf(t, e) {
			if form := shapes[p.shape()]; p.largest(t) > 10 || p.dots == 0 || form != tutor.Add && form != tutor.HowMany {
				t.Errorf("a new child is asked %+v", p)
			}
		}
	}
}

func TestAChildWhoAddsWithoutFramesGetsNoneAndMoreQuestions(t *testing.T) {
	e := school(t, 0)
	e.enrol(t, profiles.Child{Guidance: tutor.Guidance{Within: 10, Focus: tutor.WithinTen}}, practised(1, 30, 1e6))
	framed := func(p problem) bool { return p.dots > 0 && shapes[p.shape()] == tutor.Add }
	if sheet := sheetOf(t, e); len(sheet) <= 10 || slices.ContainsFunc(sheet, framed) {
		t.Errorf("the sheet is %+v", sheet)
	}
}

func TestTheSumThatAChildKeepsMissingIsOnTheirSheetAndCards(t *testing.T) {
	e, history := school(t, 0), practised(1, 30, 1e6)
	for range 3 {
		history.Answers = append(history.Answers, tutor.Answer{Stamp: tutor.Stamp{ID: tutor.NewID(), At: now}, Source: tutor.InGame, Addends: []int{8, 6}, Typed: 13})
	}
	e.enrol(t, profiles.Child{Guidance: tutor.Guidance{Focus: tutor.TakingWithinTen}}, history)
	sheet := sheetOf(t, e)
	wantText(t, fmt.Sprint(sheet), "8 + 6 = __")
	wantText(t, printedPages(t, e, "cards")[0].words(), "8 + 6 = 14")
	if focused := strings.Count(fmt.Sprint(sheet), "−"); 2*focused < len(sheet) {
		t.Errorf("the focus is taking away, and the sheet is %v", sheet)
	}
}

func TestDotsToCountAreNotInTheOrderOfTheirAnswers(t *testing.T) {
	var counts []int
	for _, p := range sheetOf(t, school(t, 0, profiles.Child{Guidance: tutor.Guidance{Focus: tutor.Counting}})) {
		if shapes[p.shape()] == tutor.HowMany {
			counts = append(counts, p.dots)
		}
	}
	if len(counts) < 9 || slices.IsSorted(counts) {
		t.Errorf("the answers are %v", counts)
	}
}

func TestAnAssignmentLeadsTheSheetOnItsDaysIfTheChildCanReachIt(t *testing.T) {
	e, today := school(t, 0), tutor.DateOf(now)
	e.enrol(t, profiles.Child{Name: "Ana", Class: "1a"}, practised(1, 60, 1e6))
	e.enrol(t, profiles.Child{Name: "Bo", Class: "1a"}, tutor.History{})
	must(t, e.Store.Assign(profiles.Assignment{Class: "1a", Assignment: tutor.Assignment{
		For: tutor.ForClass, Skills: []tutor.Skill{tutor.HowManyMore, tutor.TakingWithinHundred}, From: today + 1, Until: today + 2,
	}}))
	for day, runs := range []bool{false, true, true, false} {
		e.Now = now.AddDate(0, 0, day)
		pages, forms := printedPages(t, e, "worksheet"), map[tutor.Form]int{}
		for _, p := range problemsOn(pages[0]) {
			forms[shapes[p.shape()]]++
		}
		if led := forms[tutor.Difference] >= 3 && forms[tutor.TakeAway] >= 3; led != runs {
			t.Errorf("on day %d, Ana is asked %v", day, forms)
		}
		if strings.Contains(pages[1].words(), "−") {
			t.Errorf("on day %d, a new child is asked %s", day, pages[1].words())
		}
	}
}
