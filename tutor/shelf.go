package tutor

import (
	"cmp"
	"iter"
	"slices"
	"sync"
)

// exercise is a question with what choosing it needs to know.
type exercise struct {
	Question
	difficulty float64
}

// shelf is the questions of one skill that may be asked, the easiest first.
type shelf struct{ exercises []exercise }

// from is the place of the first exercise that is at least so difficult.
func (s *shelf) from(difficulty float64) int {
	i, _ := slices.BinarySearchFunc(s.exercises, difficulty, func(e exercise, d float64) int { return cmp.Compare(e.difficulty, d) })
	return i
}

// Questions yields every question of a form that practice can ask.
func (f Form) Questions() iter.Seq[Question] {
	var all []Question
	if i := f.place(); i >= 0 {
		forms[i].practice(func(numbers ...int) { all = append(all, asking(forms[i], numbers...)) })
	}
	return slices.Values(all)
}

type shelves [len(syllabus)]shelf

// shelving is what decides which questions there are.
type shelving struct {
	within int
	off    FormSet
}

// stock keeps the shelves of the last few settings, since stocking them takes some milliseconds.
var stock struct {
	sync.Mutex
	shelves map[shelving]*shelves
}

const mostStocked = 6

func (g Guidance) shelves() *shelves {
	key := shelving{LargestTotal, g.Off}
	if g.Within > 0 {
		key.within = min(g.Within, LargestTotal)
	}
	stock.Lock()
	defer stock.Unlock()
	if stock.shelves[key] == nil {
		if stock.shelves == nil || len(stock.shelves) == mostStocked {
			stock.shelves = map[shelving]*shelves{}
		}
		stock.shelves[key] = key.stock()
	}
	return stock.shelves[key]
}

func (s shelving) stock() *shelves {
	all := new(shelves)
	for _, form := range Forms() {
		if s.off.Has(form) {
			continue
		}
		for q := range form.Questions() {
			alwaysTen := form == Add && q.under().isPairToTen() && !s.off.Has(MissingPart)
			if q.Largest() <= s.within && !alwaysTen {
				shelf := &all[q.Skill().place()]
				shelf.exercises = append(shelf.exercises, exercise{q, q.Difficulty()})
			}
		}
	}
	for i := range all {
		slices.SortStableFunc(all[i].exercises, func(a, b exercise) int { return cmp.Compare(a.difficulty, b.difficulty) })
	}
	return all
}

// allButAdding is every form that can be switched off.
const allButAdding = ^FormSet(0)
