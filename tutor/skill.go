package tutor

import "slices"

// Skill names one step of the syllabus. Its values are stored.
type Skill string

// The skills of adding, in teaching order.
const (
	AddingFew      Skill = "adding-0-1-2"
	WithinTen      Skill = "within-ten"
	Doubles        Skill = "doubles"
	PairsToTen     Skill = "pairs-to-ten"
	TenAndSome     Skill = "ten-and-some"
	NearDoubles    Skill = "near-doubles"
	AcrossTen      Skill = "across-ten"
	TwoAndOne      Skill = "two-and-one"
	TwoAndOneCarry Skill = "two-and-one-carry"
	TwoAndTwo      Skill = "two-and-two"
	WholeHand      Skill = "whole-hand" // asked only at scoring
)

// The skills of the other forms.
const (
	Counting            Skill = "counting"
	Comparing           Skill = "comparing"
	TakingWithinTen     Skill = "taking-within-ten"
	MissingWithinTen    Skill = "missing-within-ten"
	HowManyMore         Skill = "how-many-more"
	TakingWithinTwenty  Skill = "taking-within-twenty"
	EqualSides          Skill = "equal-sides"
	ComparingTens       Skill = "comparing-tens"
	MissingBeyondTen    Skill = "missing-beyond-ten"
	TakingWithinHundred Skill = "taking-within-hundred"
)

type skillEntry struct {
	skill           Skill
	example         Question
	after           Skill // opens when that is nearly secure; with none, difficulty alone decides
	standards       []string
	name, can, home Phrase
}

// syllabus is every skill, in teaching order.
var syllabus = [...]skillEntry{
	{
		Counting, asking(howMany{}, 7), "", []string{"K.CC.B.5"},
		"skill.counting", "can.counting", "at-home.counting",
	},
	{
		Comparing, asking(moreOrLess{}, 4, 7), "", []string{"K.CC.C.7"},
		"skill.comparing", "can.comparing", "at-home.comparing",
	},
	{
		AddingFew, asking(add{}, 4, 1), "", []string{"K.OA.A.5", "1.OA.C.5"},
		"skill.adding-few", "can.adding-few", "at-home.adding-few",
	},
	{
		WithinTen, asking(add{}, 5, 3), "", []string{"1.OA.C.6"},
		"skill.within-ten", "can.within-ten", "at-home.within-ten",
	},
	{
		TakingWithinTen, asking(takeAway{}, 7, 3), WithinTen, []string{"1.OA.C.5", "1.OA.C.6"},
		"skill.taking-within-ten", "can.taking-within-ten", "at-home.taking-within-ten",
	},
	{
		Doubles, asking(add{}, 6, 6), AddingFew, []string{"1.OA.C.6"},
		"skill.doubles", "can.doubles", "at-home.doubles",
	},
	{
		PairsToTen, asking(missingPart{}, 7, Gap, 10), AddingFew, []string{"K.OA.A.4", "1.OA.C.6"},
		"skill.pairs-to-ten", "can.pairs-to-ten", "at-home.pairs-to-ten",
	},
	{
		MissingWithinTen, asking(missingPart{}, 5, Gap, 8), WithinTen, []string{"1.OA.B.4", "1.OA.D.8"},
		"skill.missing-within-ten", "can.missing-within-ten", "at-home.missing-within-ten",
	},
	{
		TenAndSome, asking(add{}, 10, 4), AddingFew, []string{"K.NBT.A.1", "1.NBT.B.2"},
		"skill.ten-and-some", "can.ten-and-some", "at-home.ten-and-some",
	},
	{
		NearDoubles, asking(add{}, 6, 7), Doubles, []string{"1.OA.C.6", "2.OA.B.2"},
		"skill.near-doubles", "can.near-doubles", "at-home.near-doubles",
	},
	{
		AcrossTen, asking(add{}, 8, 5), "", []string{"1.OA.C.6", "2.OA.B.2"},
		"skill.across-ten", "can.across-ten", "at-home.across-ten",
	},
	{
		HowManyMore, asking(difference{}, 12, 9), MissingWithinTen, []string{"1.OA.A.1", "1.OA.B.4"},
		"skill.how-many-more", "can.how-many-more", "at-home.how-many-more",
	},
	{
		TakingWithinTwenty, asking(takeAway{}, 13, 5), AcrossTen, []string{"1.OA.C.6", "2.OA.B.2"},
		"skill.taking-within-twenty", "can.taking-within-twenty", "at-home.taking-within-twenty",
	},
	{
		EqualSides, asking(balance{}, 4, 3, 5, Gap), MissingWithinTen, []string{"1.OA.D.7", "1.OA.D.8"},
		"skill.equal-sides", "can.equal-sides", "at-home.equal-sides",
	},
	{
		ComparingTens, asking(moreOrLess{}, 31, 13), AcrossTen, []string{"1.NBT.B.3"},
		"skill.comparing-tens", "can.comparing-tens", "at-home.comparing-tens",
	},
	{
		TwoAndOne, asking(add{}, 23, 4), "", []string{"1.NBT.C.4"},
		"skill.two-and-one", "can.two-and-one", "at-home.two-and-one",
	},
	{
		TwoAndOneCarry, asking(add{}, 27, 5), "", []string{"1.NBT.C.4"},
		"skill.two-and-one-carry", "can.two-and-one-carry", "at-home.two-and-one-carry",
	},
	{
		TwoAndTwo, asking(add{}, 34, 25), "", []string{"2.NBT.B.5"},
		"skill.two-and-two", "can.two-and-two", "at-home.two-and-two",
	},
	{
		MissingBeyondTen, asking(missingPart{}, 27, Gap, 35), TwoAndOne, []string{"1.OA.D.8", "2.NBT.B.5"},
		"skill.missing-beyond-ten", "can.missing-beyond-ten", "at-home.missing-beyond-ten",
	},
	{
		TakingWithinHundred, asking(takeAway{}, 52, 17), TwoAndOneCarry, []string{"2.NBT.B.5"},
		"skill.taking-within-hundred", "can.taking-within-hundred", "at-home.taking-within-hundred",
	},
	{
		WholeHand, asking(addHand{}, 3, 0, 5, 2), "", []string{"1.OA.B.3"},
		"skill.whole-hand", "can.whole-hand", "at-home.whole-hand",
	},
}

// Syllabus lists every skill in teaching order.
func Syllabus() []Skill {
	skills := make([]Skill, len(syllabus))
	for i := range syllabus {
		skills[i] = syllabus[i].skill
	}
	return skills
}

// Skills lists the skills of adding, in teaching order.
func Skills() []Skill {
	return []Skill{
		AddingFew, WithinTen, Doubles, PairsToTen, TenAndSome, NearDoubles, AcrossTen, TwoAndOne, TwoAndOneCarry, TwoAndTwo, WholeHand,
	}
}

// Name is the skill's heading, or "" for an unknown skill.
func (s Skill) Name() Phrase { return s.entry().name }

// Typical is a question short enough to head a column. An unknown skill has the zero Question.
func (s Skill) Typical() Question { return s.entry().example }

// Example is a typical sum of one of Skills. WholeHand has the zero Sum.
func (s Skill) Example() Sum {
	if s.place() < 0 {
		return Sum{}
	}
	sum, _ := s.Typical().Fact()
	return sum
}

// Standards are the skill's Common Core references.
func (s Skill) Standards() []string { return slices.Clone(s.entry().standards) }

// belowAdding reports whether the skill is only for a child who is not ready to add.
func (s Skill) belowAdding() bool { return s == Counting || s == Comparing }

var skillPlaces = func() map[Skill]int {
	places := map[Skill]int{}
	for i, entry := range syllabus {
		places[entry.skill] = i
	}
	return places
}()

// place is the skill's index in the syllabus, or -1.
func (s Skill) place() int {
	if i, known := skillPlaces[s]; known {
		return i
	}
	return -1
}

func (s Skill) entry() skillEntry {
	if i := s.place(); i >= 0 {
		return syllabus[i]
	}
	return skillEntry{}
}

// SkillSet is some skills.
type SkillSet uint64

// Has reports whether the skill is in the set.
func (s SkillSet) Has(skill Skill) bool { return s&skill.bit() != 0 }

func (s Skill) bit() SkillSet {
	if i := s.place(); i >= 0 {
		return 1 << i
	}
	return 0
}
