package profiles

import (
	"slices"
	"strings"

	"beaver-gang/tutor"
)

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

// formNames is a set of forms by name, sorted, with commas between.
type formNames string

func (n formNames) set() (set tutor.FormSet) {
	for name := range strings.SplitSeq(string(n), ",") {
		set = set.With(tutor.Form(name), true)
	}
	return set
}

// with names the forms of a set, and keeps those that only a later version knows.
func (n formNames) with(set tutor.FormSet) formNames {
	names := slices.DeleteFunc(strings.Split(string(n), ","), func(name string) bool { return name == "" || tutor.Form(name).Optional() })
	for _, form := range tutor.Forms() {
		if set.Has(form) {
			names = append(names, string(form))
		}
	}
	slices.Sort(names)
	return formNames(strings.Join(names, ","))
}
