package profiles

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Double is two profiles that may be one child.
type Double struct {
	Keep, Other Child // a join keeps the profile of Keep
	Likely      bool  // more than a name speaks for it, and nobody else fits as well
}

// Likely returns the doubles that may be joined without a closer look.
func Likely(doubles []Double) []Double {
	return slices.DeleteFunc(slices.Clone(doubles), func(d Double) bool { return !d.Likely })
}

// JoinDoubles joins each pair as Join does: all of them, or none.
func (s *Store) JoinDoubles(doubles []Double) error {
	return s.edit(func(t tables, now editTime) error { return t.joinDoubles(doubles, now) })
}

func (t tables) joinDoubles(doubles []Double, now editTime) error {
	for _, d := range doubles {
		if err := t.join(d.Keep.ID, d.Other.ID, now); err != nil {
			return err
		}
	}
	return nil
}

// evidence is what speaks for two profiles being one child, the strongest last.
type evidence uint8

const (
	noEvidence     evidence = iota
	sameGivenName           // "Emma" and "Emma Reid"
	sameName                // in two classes
	oneHasNoClass           // from here on a double is likely
	sameClassmates          // most of one class have a namesake in the other
	sameClass
	sameSchoolID
)

const (
	// fewestClassmates is how many names two classes must share to be one: two Emmas prove nothing.
	fewestClassmates = 3
	// mostNamesakes keeps a list of one name from costing its square. Nobody could choose among more.
	mostNamesakes = 40
)

// candidate is a child who is here, and one of that name who arrives.
type candidate struct {
	here, arriving *Child
	evidence       evidence
}

// FindDoubles pairs the children who are here with arriving ones who may be the same,
// each at most once, and the likely pairs first. A child may be in both lists.
func FindDoubles(here, arriving []Child) []Double {
	isHere, arrives := idsOf(here), idsOf(arriving)
	arriving = slices.DeleteFunc(slices.Clone(arriving), func(c Child) bool { return isHere[c.ID] })
	candidates := namesakesAmong(here, arriving, nameKey)
	alike := classesAlike(candidates, here, arriving)
	for i, c := range candidates {
		switch {
		case alike[c.classes()]:
			candidates[i].evidence = max(c.weigh(), sameClassmates)
		case !arrives[c.here.ID]: // or the other side knows both, as two children
			candidates[i].evidence = c.weigh()
		}
	}
	for _, c := range namesakesAmong(here, arriving, givenNameKey) {
		if !arrives[c.here.ID] && c.differsByFamilyName() && c.weigh() >= oneHasNoClass {
			candidates = append(candidates, candidate{c.here, c.arriving, sameGivenName})
		}
	}
	return pairOff(slices.DeleteFunc(candidates, func(c candidate) bool { return c.evidence == noEvidence }))
}

func idsOf(children []Child) map[ChildID]bool {
	ids := make(map[ChildID]bool, len(children))
	for _, child := range children {
		ids[child.ID] = true
	}
	return ids
}

// namesakesAmong returns the pairs that have one key, unless the school tells them apart.
func namesakesAmong(here, arriving []Child, key func(name string) string) (pairs []candidate) {
	named := map[string][]*Child{}
	for i := range here {
		k := key(here[i].Name)
		named[k] = append(named[k], &here[i])
	}
	delete(named, "")
	for i := range arriving {
		b := &arriving[i]
		namesakes := named[key(b.Name)]
		if len(namesakes) > mostNamesakes {
			continue
		}
		for _, a := range namesakes {
			apart := isRealID(a.SchoolID) && isRealID(b.SchoolID) && fold(a.SchoolID) != fold(b.SchoolID)
			if !apart && a.Sample == b.Sample {
				pairs = append(pairs, candidate{here: a, arriving: b})
			}
		}
	}
	return pairs
}

func (c candidate) classes() [2]string {
	return [2]string{classKey(c.here.Class), classKey(c.arriving.Class)}
}

func (c candidate) weigh() evidence {
	switch classes := c.classes(); {
	case isRealID(c.here.SchoolID) && isRealID(c.arriving.SchoolID):
		return sameSchoolID
	case classes[0] == classes[1]:
		return sameClass
	case classes[0] == "" || classes[1] == "":
		return oneHasNoClass
	}
	return sameName
}

func (c candidate) differsByFamilyName() bool {
	return strings.Contains(c.here.Name, " ") != strings.Contains(c.arriving.Name, " ")
}

// classesAlike finds the classes that are here under one name and arrive under another.
func classesAlike(candidates []candidate, here, arriving []Child) map[[2]string]bool {
	shared := map[[2]string]map[string]bool{}
	for _, c := range candidates {
		classes := c.classes()
		if shared[classes] == nil {
			shared[classes] = map[string]bool{}
		}
		shared[classes][nameKey(c.here.Name)] = true
	}
	sizesHere, sizesArriving := classSizes(here), classSizes(arriving)
	alike := map[[2]string]bool{}
	for classes, names := range shared {
		smaller := min(sizesHere[classes[0]], sizesArriving[classes[1]])
		alike[classes] = classes[0] != classes[1] && len(names) >= fewestClassmates && 2*len(names) > smaller
	}
	return alike
}

func classSizes(children []Child) map[string]int {
	sizes := map[string]int{}
	for _, child := range children {
		sizes[classKey(child.Class)]++
	}
	return sizes
}

// pairOff takes the strongest candidates first. One with an equal rival is not likely.
func pairOff(candidates []candidate) (doubles []Double) {
	type bid struct {
		child    *Child
		evidence evidence
	}
	bids := map[bid]int{}
	for _, c := range candidates {
		bids[bid{c.here, c.evidence}]++
		bids[bid{c.arriving, c.evidence}]++
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.evidence, a.evidence) })
	taken := map[*Child]bool{}
	for _, c := range candidates {
		if taken[c.here] || taken[c.arriving] {
			continue
		}
		taken[c.here], taken[c.arriving] = true, true
		alone := bids[bid{c.here, c.evidence}] == 1 && bids[bid{c.arriving, c.evidence}] == 1
		mayHaveLeft := c.here.Archived != c.arriving.Archived && c.evidence != sameSchoolID
		d := Double{Keep: *c.here, Other: *c.arriving, Likely: c.evidence >= oneHasNoClass && alone && !mayHaveLeft}
		if standing(d.Other) > standing(d.Keep) {
			d.Keep, d.Other = d.Other, d.Keep
		}
		doubles = append(doubles, d)
	}
	slices.SortStableFunc(doubles, func(a, b Double) int {
		return cmp.Or(cmp.Compare(a.Keep.Class, b.Keep.Class), cmp.Compare(a.Keep.Name, b.Keep.Name))
	})
	return append(Likely(doubles), slices.DeleteFunc(doubles, func(d Double) bool { return d.Likely })...)
}

// standing is higher for the profile that is of more use to keep.
func standing(c Child) int {
	switch {
	case c.Archived:
		return 0
	case c.Class == "":
		return 1
	}
	return 2
}

// plainWords are the words of a text, whatever their case and accents.
func plainWords(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(strings.ReplaceAll(fold(text), "ı", "i"))) // the capital of both is I
	return strings.FieldsFunc(bare, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// nameKey is the same for "Maëlle Vaudrin" and "VAUDRIN, Maelle".
func nameKey(name string) string {
	words := plainWords(name)
	slices.Sort(words)
	return strings.Join(words, " ")
}

func givenNameKey(name string) string {
	given, _, _ := strings.Cut(name, " ")
	return nameKey(given)
}

// classKey is the same for "1B" and "1 b".
func classKey(class string) string { return strings.Join(plainWords(class), "") }
