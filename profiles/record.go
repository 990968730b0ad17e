package profiles

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"beaver-gang/tutor"
)

// record is a child as stored. Each field merges on its own, by the later edit
// or by union, so records combine to the same result in any order.
type record struct {
	ID      ChildID `json:"id"`
	Present bool    `json:"present,omitzero"` // false for what is left of a deleted child
	Copy    bool    `json:"copy,omitzero"`    // it came from one child's backup, and the original is elsewhere

	Name      edited[string]      `json:"name,omitzero"`
	Class     edited[string]      `json:"class,omitzero"`
	SchoolID  edited[string]      `json:"schoolID,omitzero"`
	Face      edited[Face]        `json:"face,omitzero"`
	Language  edited[Language]    `json:"language,omitzero"`
	Within    edited[int]         `json:"within,omitzero"`
	Focus     edited[tutor.Skill] `json:"focus,omitzero"`
	Help      edited[storedRung]  `json:"help,omitzero"`
	Memory    edited[storedRung]  `json:"memory,omitzero"`
	Off       edited[formNames]   `json:"off,omitzero"`
	NoStories edited[bool]        `json:"noStories,omitzero"`
	Check     edited[storedID]    `json:"check,omitzero"`
	Limit     edited[int]         `json:"limit,omitzero"`
	Archived  edited[bool]        `json:"archived,omitzero"`
	Sample    edited[bool]        `json:"sample,omitzero"`

	SetLanguage edited[Language] `json:"setLanguage,omitzero"` // by a grown-up; it hides whatever a child picks

	Aliases   []alias                     `json:"aliases,omitempty"` // by which a class list may know the child
	Joined    []ChildID                   `json:"joined,omitempty"`  // other records of the same child
	KeptAt    int64                       `json:"kept,omitzero"`     // with KeptRound, when a join last kept this record
	KeptRound int                         `json:"keptRound,omitzero"`
	Deleted   moment                      `json:"deleted,omitzero"` // stays when a restore brings the child back
	LeftOut   map[sittingKey]edited[bool] `json:"leftOut,omitempty"`
	Moved     map[storedID]claim          `json:"moved,omitempty"`
	Played    tally                       `json:"played,omitzero"`

	planning
	storedAccess

	Share share `json:"share,omitzero"` // merge leaves it alone

	unknown unknownFields
}

func (r *record) kept() moment { return moment{r.KeptAt, r.KeptRound} }

func (r *record) setKept(m moment) { r.KeptAt, r.KeptRound = m.At, m.Round }

// deletionStands reports whether the child was deleted on some tablet, and nobody has brought them back.
func (r *record) deletionStands() bool { return r.Archived.Value && r.Deleted != moment{} }

func (r *record) child() Child {
	return Child{
		ID: r.ID, Name: r.Name.Value, Class: r.Class.Value, SchoolID: r.SchoolID.Value,
		Face: r.Face.Value, Language: r.language(), Archived: r.Archived.Value, Sample: r.Sample.Value,
		Limit: r.Limit.Value, Access: r.access(),
		Guidance: tutor.Guidance{
			Within: r.Within.Value, Focus: r.Focus.Value,
			Help: r.Help.Value.fixed(), Memory: r.Memory.Value.fixed(),
			Off: r.Off.Value.set(), NoStories: r.NoStories.Value, Check: r.Check.Value.orZero(),
		},
	}
}

// edit sets every field but Archived, which belongs to the whole person.
func (r *record) edit(c Child, after func(...moment) moment) {
	if r.Present {
		r.Aliases = union(r.Aliases, r.entry().aliases()) // a merge may have made them up from two tablets
	}
	if !r.Present {
		r.Language.set(c.Language, after)
	} else if c.Language != r.language() {
		r.setLanguage(c.Language, after)
	}
	r.Present = true
	r.Name.set(c.Name, after)
	r.Class.set(c.Class, after)
	r.SchoolID.set(c.SchoolID, after)
	r.Face.set(c.Face, after)
	r.Within.set(c.Guidance.Within, after)
	r.Focus.set(c.Guidance.Focus, after)
	r.Help.set(storeRung(c.Guidance.Help), after)
	r.Memory.set(storeRung(c.Guidance.Memory), after)
	r.Off.set(r.Off.Value.with(c.Guidance.Off), after)
	r.NoStories.set(c.Guidance.NoStories, after)
	r.Check.set(storeID(c.Guidance.Check), after)
	r.Limit.set(c.Limit, after)
	r.storedAccess.edit(c.Access, after)
	r.Sample.set(c.Sample, after)
	r.Aliases = union(r.Aliases, r.entry().aliases())
}

// merge takes an original's profile whole over a copy's, so nothing that is set at home reaches the school.
func (r *record) merge(other *record) {
	switch {
	case r.outranks(other):
		r.Joined = union(r.Joined, other.Joined) // a join is written on both sides
		return
	case other.outranks(r):
		*r = record{ID: r.ID, Joined: r.Joined, Share: r.Share}
	}
	// A copy that takes a deleted original's place brings no plans, since they would spread to the classmates.
	if r.Copy && other.isOriginal() {
		r.planning = planning{}
	}
	if !other.Copy || !r.isOriginal() {
		r.planning.merge(other.planning)
	}
	r.Copy = (r.Copy || other.Copy) && !r.isOriginal() && !other.isOriginal()
	r.Present = r.Present || other.Present
	r.Name.merge(other.Name)
	r.Class.merge(other.Class)
	r.SchoolID.merge(other.SchoolID)
	r.Face.merge(other.Face)
	r.Language.merge(other.Language)
	r.SetLanguage.merge(other.SetLanguage)
	r.Within.merge(other.Within)
	r.Focus.merge(other.Focus)
	r.Help.merge(other.Help)
	r.Memory.merge(other.Memory)
	r.Off.merge(other.Off)
	r.NoStories.merge(other.NoStories)
	r.Check.merge(other.Check)
	r.Archived.merge(other.Archived)
	r.Limit.merge(other.Limit)
	r.Played.merge(other.Played)
	r.Sample.merge(other.Sample)
	r.Aliases = union(r.Aliases, other.Aliases)
	r.Joined = union(r.Joined, other.Joined)
	r.setKept(lastOf(r.kept(), other.kept()))
	r.Deleted = lastOf(r.Deleted, other.Deleted)
	r.unknown = r.unknown.merged(other.unknown, mergeUnknown)
	r.mergeLeftOut(other.LeftOut)
	r.storedAccess.merge(other.storedAccess)
	for sitting, c := range other.Moved {
		r.Moved = mergedWith(r.Moved, sitting, c)
	}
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
		r.Name.moment, r.Class.moment, r.SchoolID.moment, r.Face.moment, r.Language.moment, r.SetLanguage.moment, r.Within.moment,
		r.Focus.moment, r.Help.moment, r.Memory.moment, r.Archived.moment, r.Sample.moment, r.kept(), r.Deleted,
		r.Off.moment, r.NoStories.moment, r.Check.moment, r.Limit.moment,
	}
	all = append(all, r.storedAccess.moments()...)
	for choice := range maps.Values(r.LeftOut) {
		all = append(all, choice.moment)
	}
	for c := range maps.Values(r.Moved) {
		all = append(all, c.moment)
	}
	return all
}

// check is for a record from elsewhere.
func (r *record) check() error {
	switch {
	case !hexID.MatchString(string(r.ID)):
		return errors.New("a child's ID is malformed")
	case slices.ContainsFunc(r.moments(), moment.outOfRange):
		return errors.New("the time of an edit is out of range")
	case !r.Present && r.hasProfile():
		return errors.New("a deleted child has a profile")
	case r.Check.Value != "" && r.Check.Value.malformed():
		return errors.New("the ID of a check is malformed")
	case slices.ContainsFunc(slices.Collect(maps.Keys(r.Moved)), storedID.malformed):
		return errors.New("the ID of a moved sitting is malformed")
	}
	return cmp.Or(r.child().check(), r.Language.Value.check(), r.Played.check(), r.planning.check())
}

// hasProfile reports whether there is more than the mark of a deleted child.
func (r *record) hasProfile() bool {
	return r.child() != Child{ID: r.ID, Archived: true} ||
		len(r.Joined)+len(r.Moved)+len(r.Groups)+len(r.Assignments)+len(r.Played.Seconds) > 0
}

func union[T cmp.Ordered](a, b []T) []T {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}
