package profiles

import (
	"cmp"
	"io"
	"slices"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// BackupChild writes a backup of one child, to take home or bring back. It has nothing of any other child.
// Its profile is a copy, which never changes the original: see record.merge.
func (s *Store) BackupChild(w io.Writer, id ChildID) error {
	part, err := view(s, func(t tables) (backupPart, error) { return t.partToTakeHome(id) })
	if err != nil {
		return err
	}
	return writeBackup(w, 1, func(int, backupPart) (backupPart, error) { return part, nil })
}

// partToTakeHome makes one record of all the child's, since one that was joined by mistake bears a classmate's name.
func (t tables) partToTakeHome(id ChildID) (backupPart, error) {
	p, err := t.person(id)
	if err != nil {
		return backupPart{}, err
	}
	r := *p[0]
	if i := slices.IndexFunc(p, func(r *record) bool { return r.Copy }); i >= 0 {
		r.ID = p[i].ID // by which the original's device knows the child
	}
	r.Copy, r.LeftOut = true, p.leftOut()
	r.Archived, r.Deleted, r.Share = edited[bool]{}, moment{}, share{}
	r.Limit, r.Played = edited[int]{}, tally{} // school and home each keep their own time
	r.Check = edited[storedID]{}               // a check is taken where it was asked for
	r.Joined, r.KeptAt, r.KeptRound = nil, 0, 0
	r.Aliases, r.unknown = nil, nil // either may tell of someone else

	records, err1 := t.records()
	r.planning, r.Moved = plannerOf(records).toTakeHome(id), p.claims()
	past, err2 := t.past(id)
	profile, err3 := r.encode()
	var list []byte
	for _, fact := range past.facts {
		// A sitting that is left out or moved away is a classmate's, but for what it gave this child's river.
		if sitting := fact.Sitting(); !past.moved[sitting] && !past.leftOut[sitting] || fact.Kind.FeedsTheRiver() {
			list = appendBlock(append(list, fact.ID[:]...), fact.Bytes)
		}
	}
	return partFrom(nil, profile, list), cmp.Or(err1, err2, err3)
}

// toTakeHome is a child's own assignments. A group's name may name or rank children, so it takes the child's.
func (k *planner) toTakeHome(id ChildID) (own planning) {
	child := k.everyone[slices.IndexFunc(k.everyone, func(child planned) bool { return child.has(id) })]
	name := child.person[0].Name
	name.Round = 0 // so it loses to the real one wherever they meet
	for key, a := range k.Assignments {
		until, reached := k.reaches(key, child)
		if _, holds := child.own.Assignments[key]; !reached && !holds { // one that was withdrawn must end at home too
			continue
		}
		// Home can tell that the child has left a group, but not a class, of which it knows no other child.
		if a.For == tutor.ForClass && until < a.Terms.Value.Until {
			a.Terms.Value.Until, a.Terms.At = max(until, earliestDay), a.Terms.At+1
		}
		own.Assignments = mergedWith(own.Assignments, key, a)
		if a.For == tutor.ForGroup {
			own.Groups = mergedWith(own.Groups, a.Group, membership{name, child.own.Groups[a.Group].In})
		}
	}
	return own
}

// unheld drops the facts of a copy that the child has under another of their records.
func (t tables) unheld(a arrival) ([]facts.Fact, error) {
	r, err := t.record(a.record.ID)
	if err != nil || !a.record.Copy || !r.Present {
		return a.facts, err
	}
	past, err := t.past(r.ID)
	held := make(map[tutor.ID]bool, len(past.facts))
	for _, fact := range past.facts {
		held[fact.ID] = true
	}
	return slices.DeleteFunc(a.facts, func(f facts.Fact) bool { return held[f.ID] }), err
}

// outranks reports whether r is the original of which other is a copy, even a deleted one.
func (r *record) outranks(other *record) bool { return r.Present && !r.Copy && other.Copy }

// isOriginal is also true of the mark that a deleted original leaves.
func (r *record) isOriginal() bool { return !r.Copy && (r.Present || r.Deleted != moment{}) }

// alteredByCopy reports whether a restore that brought a copy of a child changed the profile that was shown here.
func (m *merger) alteredByCopy(p person, inBackup map[ChildID]person) (before Child, altered bool) {
	if !slices.ContainsFunc(p, func(r *record) bool {
		return slices.ContainsFunc(inBackup[r.ID], func(r *record) bool { return r.Copy })
	}) {
		return Child{}, false
	}
	for _, r := range p {
		if was := m.before[r.ID]; was != nil && was.child() != p.child() {
			return was.child(), true
		}
	}
	return Child{}, false
}
