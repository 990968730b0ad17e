package profiles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"beaver-gang/tutor"
)

// planning is a record's copies of the child's groups and assignments. No copy names another child,
// so they are backed up, merged and erased with the child, and nothing is lost with any one of them.
type planning struct {
	Groups      map[storedID]membership `json:"groups,omitempty"`
	Assignments map[storedID]assignment `json:"assignments,omitempty"`
}

type membership struct {
	Name edited[string] `json:"name,omitzero"` // of the group
	In   edited[bool]   `json:"in,omitzero"`
}

type assignment struct {
	For   tutor.Audience `json:"for"`
	Class string         `json:"class,omitzero"` // folded, as it was called at the time
	Group storedID       `json:"group,omitzero"`
	Terms edited[terms]  `json:"terms"`
}

// terms that end before they begin are those of an assignment that was withdrawn.
type terms struct {
	Skills string     `json:"skills"` // with commas between
	From   tutor.Date `json:"from"`
	Until  tutor.Date `json:"until"`
	Given  int64      `json:"given,omitzero"` // in seconds since 1970
}

// earliestDay is the end of work that is withdrawn from the first day of all.
const earliestDay tutor.Date = -1

// Merged takes the later of each edit.
func (m membership) Merged(other membership) membership {
	m.Name.merge(other.Name)
	m.In.merge(other.In)
	return m
}

// Merged finds the audience alike in both, or missing from one, since it never changes.
func (a assignment) Merged(other assignment) assignment {
	a.For, a.Class, a.Group = max(a.For, other.For), max(a.Class, other.Class), max(a.Group, other.Group)
	a.Terms.merge(other.Terms)
	return a
}

// mergedWith merges a value into a map, which it makes if there is none.
func mergedWith[T interface{ Merged(T) T }](into map[storedID]T, id storedID, value T) map[storedID]T {
	if into == nil {
		into = map[storedID]T{}
	}
	if earlier, met := into[id]; met {
		value = earlier.Merged(value)
	}
	into[id] = value
	return into
}

func (p *planning) merge(other planning) {
	for id, m := range other.Groups {
		p.Groups = mergedWith(p.Groups, id, m)
	}
	for id, a := range other.Assignments {
		p.Assignments = mergedWith(p.Assignments, id, a)
	}
}

func (a assignment) read(id storedID) Assignment {
	terms := a.Terms.Value
	work := tutor.Assignment{ID: id.orZero(), For: a.For, From: terms.From, Until: terms.Until}
	if terms.Given > 0 {
		work.Given = time.Unix(terms.Given, 0)
	}
	for skill := range strings.SplitSeq(terms.Skills, ",") {
		work.Skills = append(work.Skills, tutor.Skill(skill))
	}
	return Assignment{Assignment: work, Group: a.Group.orZero()}
}

func (p *planning) check() error {
	const longestSkills, lastDay = 2_000, 2_900_000 // in the year 9909
	for id, m := range p.Groups {
		switch name := m.Name.Value; {
		case id.malformed() || m.Name.outOfRange() || m.In.outOfRange():
			return errors.New("a group is malformed")
		case name != tidy(name) || utf8.RuneCountInString(name) > MaxName:
			return fmt.Errorf("a group's name is not plain text of at most %d letters", MaxName)
		}
	}
	for id, a := range p.Assignments {
		switch terms := a.Terms.Value; {
		case id.malformed() || a.Terms.outOfRange() || a.For == 0:
			return errors.New("an assignment is malformed")
		case terms.Skills == "" || len(terms.Skills) > longestSkills:
			return errors.New("an assignment has no skill, or too many")
		case min(terms.From, terms.Until) < earliestDay || max(terms.From, terms.Until) > lastDay:
			return errors.New("an assignment's days are out of range")
		}
	}
	return nil
}

// plan alters the copies of each child for whom alter says so, and then passes them on to all whom they reach.
func (t tables) plan(alter func(k *planner, child planned) bool) error {
	if err := t.handOutPlans(); err != nil {
		return err
	}
	records, err := t.records()
	if err != nil {
		return err
	}
	k, reached := plannerOf(records), false
	for _, child := range k.everyone {
		if !alter(k, child) {
			continue
		}
		reached = true
		if err := child.person[0].planning.check(); err != nil {
			return invalid(err)
		}
		if err := t.putRecords(child.person[0]); err != nil {
			return err
		}
	}
	if !reached {
		return ErrNoChild
	}
	return t.handOutPlans()
}

// SaveGroup stores a group's name and members, under a new ID if it has none. With no members it is dissolved.
func (s *Store) SaveGroup(g Group) (tutor.ID, error) {
	if g.ID == (tutor.ID{}) {
		g.ID = tutor.NewID()
	}
	id := storeID(g.ID)
	return g.ID, s.edit(func(t tables, now editTime) error {
		return t.plan(func(k *planner, child planned) bool {
			r, in := child.person[0], slices.ContainsFunc(g.Members, child.has)
			m, known := child.own.Groups[id]
			if !known && !in {
				return false
			}
			m.Name = k.Groups[id].Name
			m.Name.set(tidy(g.Name), now.after)
			m.In.set(in, now.after)
			r.Groups = mergedWith(r.Groups, id, m)
			return true
		})
	})
}

// Assign gives new work, or changes the skills and days of the assignment with that ID: all of them, or none.
// To end one, bring its last day forward; before its first, that withdraws it. Work that reaches nobody is ErrNoChild.
func (s *Store) Assign(assignments ...Assignment) error {
	return s.edit(func(t tables, now editTime) error {
		for _, a := range assignments {
			if err := t.assign(a, now); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tables) assign(a Assignment, now editTime) error {
	id := storeID(cmp.Or(a.ID, tutor.NewID()))
	var skills []string
	for _, skill := range a.Skills {
		if !slices.Contains(skills, string(skill)) {
			skills = append(skills, string(skill))
		}
	}
	return t.plan(func(k *planner, child planned) bool {
		stored, known := k.Assignments[id]
		_, theirs := child.own.Assignments[id]
		if !known {
			stored, theirs = assignment{For: a.For, Class: fold(tidy(a.Class)), Group: storeID(a.Group)}, a.isFor(child)
		}
		if r := child.person[0]; theirs {
			stored.Terms.set(terms{strings.Join(skills, ","), a.From, a.Until, max(0, a.Given.Unix())}, now.after)
			r.Assignments = mergedWith(r.Assignments, id, stored)
		}
		return theirs
	})
}

func (a Assignment) isFor(child planned) bool {
	switch a.For {
	case tutor.ForClass:
		return child.class == fold(tidy(a.Class)) && !child.archived()
	case tutor.ForGroup:
		return child.own.Groups[storeID(a.Group)].In.Value
	default:
		return slices.ContainsFunc(a.Children, child.has)
	}
}
