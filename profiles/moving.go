package profiles

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"maps"
	"slices"

	"beaver-gang/profiles/internal/facts"
	"beaver-gang/tutor"
)

// A sitting is moved by copying its facts, so that it outlives the child under whose name it was played.
// The copies bear a sitting's ID of their own, since the right child may have played in the same sitting.
// Each record that has held it keeps a claim under that ID, and the latest claim of all says whose it is.

// claim is true if a moved sitting was given to the child, and false if it was taken from them.
type claim edited[bool]

// Merged is the later claim.
func (c claim) Merged(other claim) claim {
	(*edited[bool])(&c).merge(edited[bool](other))
	return c
}

// movedID is what a record's part in a sitting is called once it has been moved.
func movedID(sitting tutor.ID, playedAs ChildID) tutor.ID {
	sum := sha256.Sum256(append(sitting[:], playedAs...))
	return tutor.ID(sum[:])
}

// MoveSitting makes one of from's sittings the other child's; with from's own ID, it takes one back that is Away.
// Its answers count for one child only. Both keep the logs earned in it, and what was built stays where it is.
func (s *Store) MoveSitting(from ChildID, sitting tutor.ID, to ChildID) error {
	return s.edit(func(t tables, now editTime) error {
		giver, err1 := t.person(from)
		taker, err2 := t.person(to)
		records, err3 := t.records()
		if err := cmp.Or(err1, err2, err3); err != nil {
			return err
		}
		found := false
		for _, r := range giver {
			id, held, err := t.partIn(r, sitting)
			if err == nil && held {
				found, err = true, t.move(id, r.ID, taker[0].ID, now.after(append(claimsOn(id, records), moment{})...))
			}
			if err != nil {
				return err
			}
		}
		if !found {
			return invalid(errors.New("the child has no such sitting"))
		}
		return t.handOverSittings(taker[0].ID)
	})
}

// partIn returns the ID under which a record's part in a sitting moves, if it has one.
func (t tables) partIn(r *record, sitting tutor.ID) (id tutor.ID, held bool, err error) {
	if _, moved := r.Moved[storeID(sitting)]; moved {
		return sitting, true, nil
	}
	all, err := t.appendFacts(nil, r.ID)
	return movedID(sitting, r.ID), slices.ContainsFunc(all, func(f facts.Fact) bool { return f.Sitting() == sitting }), err
}

func claimsOn(sitting tutor.ID, records []*record) (moments []moment) {
	for _, r := range records {
		moments = append(moments, r.Moved[storeID(sitting)].moment)
	}
	return moments
}

func (t tables) move(sitting tutor.ID, from, to ChildID, at moment) error {
	for _, id := range []ChildID{from, to} {
		r, err := t.record(id)
		if err != nil {
			return err
		}
		r.Moved = mergedWith(r.Moved, storeID(sitting), claim{id == to, at})
		if err := t.putRecords(r); err != nil {
			return err
		}
	}
	return nil
}

// handOverSittings sees that all who share a moved sitting with a child have their own copy of all of it.
func (t tables) handOverSittings(id ChildID) error {
	p, err := t.person(id)
	if err != nil || len(p.claims()) == 0 {
		return err
	}
	records, err := t.records()
	if err != nil {
		return err
	}
	claims := p.claims()
	for _, r := range records {
		if !r.claimsAnyOf(claims) {
			continue
		}
		own, err1 := t.appendFacts(nil, r.ID)
		theirs, err2 := t.movedFacts(r.Moved, records)
		lacking := slices.DeleteFunc(theirs, func(f facts.Fact) bool {
			_, has := slices.BinarySearchFunc(own, f, facts.CompareIDs)
			return has
		})
		if err := cmp.Or(err1, err2); err != nil {
			return err
		}
		if err := errors.Join(t.putFacts(r.ID, lacking, func(*facts.Fact) {}), t.forgetLatest()); err != nil {
			return err
		}
	}
	return nil
}

func (p person) claims() (all map[storedID]claim) {
	for _, r := range p {
		for id, c := range r.Moved {
			all = mergedWith(all, id, c)
		}
	}
	return all
}

func (r *record) claimsAnyOf(sittings map[storedID]claim) bool {
	for id := range r.Moved {
		if _, shared := sittings[id]; shared {
			return true
		}
	}
	return false
}

// labelled returns a record's facts, with those of moved sittings under the IDs that they moved by.
func (t tables) labelled(r *record) ([]facts.Fact, error) {
	all, err := t.appendFacts(nil, r.ID)
	labels := map[tutor.ID]tutor.ID{}
	for i := range all {
		sitting := all[i].Sitting()
		if _, met := labels[sitting]; !met {
			labels[sitting] = sitting
			if _, moved := r.Moved[storeID(movedID(sitting, r.ID))]; moved {
				labels[sitting] = movedID(sitting, r.ID)
			}
		}
		if labels[sitting] != sitting {
			all[i] = all[i].In(labels[sitting])
		}
	}
	return all, err
}

// movedFacts returns copies of what any record has of some moved sittings, since part of one may arrive after the move.
// What a child chose on their river stays theirs.
func (t tables) movedFacts(sittings map[storedID]claim, records []*record) (found []facts.Fact, err error) {
	for _, r := range records {
		if !r.claimsAnyOf(sittings) {
			continue
		}
		all, err := t.labelled(r)
		if err != nil {
			return nil, err
		}
		for _, fact := range all {
			if _, wanted := sittings[storeID(fact.Sitting())]; wanted && fact.Kind != facts.Choice {
				found = append(found, fact.In(fact.Sitting()))
			}
		}
	}
	return eachOnce(found), nil
}

// movedHistory returns the facts of a child who has claims, and for each moved sitting whether it is now another's.
func (t tables) movedHistory(p person) (all []facts.Fact, away map[tutor.ID]bool, err error) {
	records, err := t.records()
	if err != nil {
		return nil, nil, err
	}
	claims := p.claims()
	all, err = t.movedFacts(claims, records)
	for _, r := range p {
		own, failure := t.labelled(r)
		all, err = append(all, own...), cmp.Or(err, failure)
	}
	away = map[tutor.ID]bool{}
	for id := range claims {
		away[id.orZero()] = !p.has(ownerOf(id, records))
	}
	return eachOnce(all), away, err
}

// ownerOf is nobody if the last to be given a sitting has been erased.
func ownerOf(sitting storedID, records []*record) (owner ChildID) {
	var last claim
	for _, r := range records {
		if later := last.Merged(r.Moved[sitting]); later != last {
			last, owner = later, r.ID
		}
	}
	if !last.Value {
		return ""
	}
	return owner
}

// keptStars are those that a child earns without the sittings that they were given, without those
// that were taken from them, or with both. So a move takes away no star that they have seen.
func (p past) keptStars() (stars []tutor.Star, err error) {
	for _, skip := range []struct{ given, taken bool }{{true, false}, {true, true}, {false, false}} {
		without := maps.Clone(p.leftOut)
		for id, away := range p.moved {
			without[id] = without[id] || away && skip.taken || !away && skip.given
		}
		then, err := facts.Decode(p.facts, without)
		if err != nil {
			return nil, err
		}
		then.KeptStars = stars
		stars = then.EveryStar()
	}
	return stars, nil
}
