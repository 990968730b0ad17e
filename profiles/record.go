package profiles

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"time"

	"beaver-gang/tutor"
)

// record is a child as stored. Each field merges on its own, by the later edit
// or by union, so records combine to the same result in any order.
type record struct {
	ID      ChildID `json:"id"`
	Present bool    `json:"present,omitzero"` // false for what is left of a deleted child

	Name     edited[string]      `json:"name,omitzero"`
	Class    edited[string]      `json:"class,omitzero"`
	SchoolID edited[string]      `json:"schoolID,omitzero"`
	Face     edited[Face]        `json:"face,omitzero"`
	Language edited[Language]    `json:"language,omitzero"`
	Within   edited[int]         `json:"within,omitzero"`
	Focus    edited[tutor.Skill] `json:"focus,omitzero"`
	Help     edited[storedRung]  `json:"help,omitzero"`
	Memory   edited[storedRung]  `json:"memory,omitzero"`
	Archived edited[bool]        `json:"archived,omitzero"`
	Sample   edited[bool]        `json:"sample,omitzero"`

	Aliases []alias                     `json:"aliases,omitempty"` // by which a class list may know the child
	Joined  []ChildID                   `json:"joined,omitempty"`  // other records of the same child
	Kept    moment                      `json:"kept,omitzero"`     // when a join last kept this record
	LeftOut map[sittingKey]edited[bool] `json:"leftOut,omitempty"`
}

// moment orders edits. It is the time in microseconds, unless the clock is behind an earlier edit.
type moment int64

// imported is before every edit, so that importing a list late undoes no rename on another tablet.
const imported moment = 1

// edited is a value with the moment at which it was set.
type edited[T comparable] struct {
	Value T      `json:"is,omitzero"`
	At    moment `json:"at"`
}

func (e *edited[T]) set(value T, at moment) {
	if value != e.Value {
		*e = edited[T]{value, at}
	}
}

func (e *edited[T]) merge(other edited[T]) {
	// Any rule for a tie will do, if it is the same on every tablet.
	if other.At > e.At || other.At == e.At && fmt.Sprint(other.Value) > fmt.Sprint(e.Value) {
		*e = other
	}
}

// storedRung is 0 for a rung that is not fixed, or else the rung plus one.
type storedRung uint8

func storeRung(f tutor.FixedRung) storedRung {
	if !f.Fixed {
		return 0
	}
	return storedRung(f.Rung) + 1
}

func (r storedRung) fixed() tutor.FixedRung {
	if r == 0 {
		return tutor.FixedRung{}
	}
	return tutor.FixedRung{Fixed: true, Rung: tutor.Rung(r - 1)}
}

type sittingKey string

func keyOfSitting(id tutor.ID) sittingKey { return sittingKey(hex.EncodeToString(id[:])) }

func (r *record) child() Child {
	return Child{
		ID: r.ID, Name: r.Name.Value, Class: r.Class.Value, SchoolID: r.SchoolID.Value,
		Face: r.Face.Value, Language: r.Language.Value, Archived: r.Archived.Value, Sample: r.Sample.Value,
		Guidance: tutor.Guidance{
			Within: r.Within.Value, Focus: r.Focus.Value,
			Help: r.Help.Value.fixed(), Memory: r.Memory.Value.fixed(),
		},
	}
}

// edit stamps only the fields that change, so that edits to others, on other tablets, survive.
func (r *record) edit(c Child, at moment) {
	if r.Present {
		r.Aliases = union(r.Aliases, r.entry().aliases()) // a merge may have made them up from two tablets
	}
	r.Present = true
	r.Name.set(c.Name, at)
	r.Class.set(c.Class, at)
	r.SchoolID.set(c.SchoolID, at)
	r.Face.set(c.Face, at)
	r.Language.set(c.Language, at)
	r.Within.set(c.Guidance.Within, at)
	r.Focus.set(c.Guidance.Focus, at)
	r.Help.set(storeRung(c.Guidance.Help), at)
	r.Memory.set(storeRung(c.Guidance.Memory), at)
	r.Archived.set(c.Archived, at)
	r.Sample.set(c.Sample, at)
	r.Aliases = union(r.Aliases, r.entry().aliases())
}

func (r *record) merge(other *record) {
	r.Present = r.Present || other.Present
	r.Name.merge(other.Name)
	r.Class.merge(other.Class)
	r.SchoolID.merge(other.SchoolID)
	r.Face.merge(other.Face)
	r.Language.merge(other.Language)
	r.Within.merge(other.Within)
	r.Focus.merge(other.Focus)
	r.Help.merge(other.Help)
	r.Memory.merge(other.Memory)
	r.Archived.merge(other.Archived)
	r.Sample.merge(other.Sample)
	r.Aliases = union(r.Aliases, other.Aliases)
	r.Joined = union(r.Joined, other.Joined)
	r.Kept = max(r.Kept, other.Kept)
	r.mergeLeftOut(other.LeftOut)
}

func (r *record) mergeLeftOut(choices map[sittingKey]edited[bool]) {
	if r.LeftOut == nil {
		r.LeftOut = map[sittingKey]edited[bool]{}
	}
	for sitting, choice := range choices {
		choice.merge(r.LeftOut[sitting])
		r.LeftOut[sitting] = choice
	}
}

func (r *record) moments() []moment {
	all := []moment{
		r.Name.At, r.Class.At, r.SchoolID.At, r.Face.At, r.Language.At, r.Within.At,
		r.Focus.At, r.Help.At, r.Memory.At, r.Archived.At, r.Sample.At, r.Kept,
	}
	for choice := range maps.Values(r.LeftOut) {
		all = append(all, choice.At)
	}
	return all
}

// after returns the moment for an edit that must win over all that the records have seen.
func after(records ...*record) moment {
	next := max(moment(time.Now().UnixMicro()), imported+1)
	for _, r := range records {
		next = max(next, slices.Max(r.moments())+1)
	}
	return next
}

func union[T cmp.Ordered](a, b []T) []T {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}
