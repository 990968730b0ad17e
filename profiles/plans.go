package profiles

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"time"

	"beaver-gang/tutor"
)

// Group is some children under a name.
type Group struct {
	ID      tutor.ID
	Name    string
	Members []ChildID
}

// Assignment is work, and whom it is for.
type Assignment struct {
	tutor.Assignment
	Class    string    // if it is for a class
	Group    tutor.ID  // if it is for a group
	Children []ChildID // given, if it is for children; as read, all whom it reaches
}

// Plans are the groups by name, and the assignments with the latest to end first.
type Plans struct {
	Groups      []Group
	Assignments []Assignment

	byChild map[ChildID][]tutor.Assignment
}

// Of returns a child's assignments, for tutor.History. One of a class or group that they have left ends there.
func (p Plans) Of(id ChildID) []tutor.Assignment { return p.byChild[id] }

// Plans returns every group and assignment. It reads no facts.
func (s *Store) Plans() (Plans, error) {
	return view(s, func(t tables) (Plans, error) {
		records, err := t.records()
		return plannerOf(records).plans(), err
	})
}

// HistoryWith is History with the child's assignments.
func (s *Store) HistoryWith(plans Plans, id ChildID) (tutor.History, error) {
	h, err := s.History(id)
	h.Assignments = plans.Of(id)
	return h, err
}

// planner puts together the copies of groups and assignments that children's records hold.
type planner struct {
	planning                     // all the copies, merged
	everyone []planned           // in the order of their IDs
	classes  map[storedID]string // of each assignment for a class
	today    tutor.Date
}

// planned is a child, and what all their records hold.
type planned struct {
	person
	own   planning
	class string // folded
}

func plannerOf(records []*record) *planner {
	k, everyone := &planner{classes: map[storedID]string{}, today: tutor.DateOf(time.Now())}, people(records)
	holders := map[storedID]map[string]int{}
	for _, r := range records {
		p := everyone[r.ID]
		if p == nil || p[0] != r {
			continue
		}
		child := planned{person: p, class: fold(r.Class.Value)}
		for _, member := range p {
			child.own.merge(member.planning)
		}
		for id, a := range child.own.Assignments {
			if a.For == tutor.ForClass {
				if holders[id] == nil {
					holders[id] = map[string]int{}
				}
				holders[id][child.class] += 2
				if child.class == a.Class { // which settles a tie
					holders[id][child.class]++
				}
			}
		}
		k.merge(child.own)
		k.everyone = append(k.everyone, child)
	}
	// A class is only a name, so its work goes where most of its children go. That follows a renaming on any tablet.
	for id, counts := range holders {
		k.classes[id] = slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return cmp.Compare(counts[a], counts[b]) })
	}
	return k
}

// reaches returns the last day on which an assignment is a child's, if it ever is.
func (k *planner) reaches(id storedID, child planned) (until tutor.Date, ok bool) {
	a := k.Assignments[id]
	_, holds := child.own.Assignments[id]
	belongs, since := holds, moment{}
	switch a.For {
	case tutor.ForClass:
		belongs, since = child.class == k.classes[id], child.person[0].Class.moment
	case tutor.ForGroup:
		in := child.own.Groups[a.Group].In
		belongs, since = in.Value, in.moment
	case tutor.ForChild:
	}
	terms, changed := a.Terms.Value, min(tutor.DateOf(time.UnixMicro(since.At)), k.today) // a clock may have run ahead
	if !belongs {
		until = min(terms.Until, changed-1)
		return until, holds && until >= terms.From
	}
	return terms.Until, terms.Until >= terms.From && (holds || changed <= terms.Until && !child.archived())
}

func (k *planner) plans() Plans {
	plans := Plans{byChild: map[ChildID][]tutor.Assignment{}}
	everyone := slices.DeleteFunc(slices.Clone(k.everyone), func(child planned) bool { return child.bin().Value })
	for id, g := range k.Groups {
		group := Group{ID: id.orZero(), Name: g.Name.Value}
		for _, child := range everyone {
			if child.own.Groups[id].In.Value {
				group.Members = append(group.Members, child.person[0].ID)
			}
		}
		if len(group.Members) > 0 {
			plans.Groups = append(plans.Groups, group)
		}
	}
	slices.SortFunc(plans.Groups, func(a, b Group) int { return cmp.Or(cmp.Compare(a.Name, b.Name), bytes.Compare(a.ID[:], b.ID[:])) })
	latestFirst := func(a, b storedID) int {
		x, y := k.Assignments[a].Terms, k.Assignments[b].Terms
		return cmp.Or(cmp.Compare(y.Value.Until, x.Value.Until), y.compare(x.moment), cmp.Compare(a, b))
	}
	for _, id := range slices.SortedFunc(maps.Keys(k.Assignments), latestFirst) {
		a := k.Assignments[id].read(id)
		for _, child := range everyone {
			own, shown := a.Assignment, child.person[0]
			var reached bool
			if own.Until, reached = k.reaches(id, child); !reached {
				continue
			}
			a.Children, plans.byChild[shown.ID] = append(a.Children, shown.ID), append(plans.byChild[shown.ID], own)
			if a.For == tutor.ForClass && child.class == k.classes[id] {
				a.Class = shown.Class.Value
			}
		}
		if len(a.Children) > 0 {
			plans.Assignments = append(plans.Assignments, a)
		}
	}
	return plans
}

// handOut gives a child's record the latest copy of all that is theirs, and reports whether it lacked any.
func (k *planner) handOut(child planned) (changed bool) {
	r := child.person[0]
	for id, a := range k.Assignments {
		_, holds := child.own.Assignments[id]
		if _, reached := k.reaches(id, child); (reached || holds) && r.Assignments[id] != a {
			r.Assignments, changed = mergedWith(r.Assignments, id, a), true
		}
	}
	for id, own := range child.own.Groups {
		if own.Name = k.Groups[id].Name; r.Groups[id] != own {
			r.Groups, changed = mergedWith(r.Groups, id, own), true
		}
	}
	return changed
}

// handOutPlans comes before children go or change class, so that nothing rests on the copies of others.
func (t tables) handOutPlans() error {
	records, err := t.records()
	if err != nil {
		return err
	}
	k := plannerOf(records)
	for _, child := range k.everyone {
		if k.handOut(child) {
			if err := t.putRecords(child.person[0]); err != nil {
				return err
			}
		}
	}
	return nil
}
