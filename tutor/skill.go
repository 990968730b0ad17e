package tutor

import "slices"

// The skills, in teaching order.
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

type skillEntry struct {
	skill           Skill
	example         Sum
	standards       []string
	name, can, home Phrase
}

var syllabus = [...]skillEntry{
	{AddingFew, Sum{4, 1}, []string{"K.OA.A.5", "1.OA.C.5"}, "skill.adding-few", "can.adding-few", "at-home.adding-few"},
	{WithinTen, Sum{5, 3}, []string{"1.OA.C.6"}, "skill.within-ten", "can.within-ten", "at-home.within-ten"},
	{Doubles, Sum{6, 6}, []string{"1.OA.C.6"}, "skill.doubles", "can.doubles", "at-home.doubles"},
	{PairsToTen, Sum{7, 3}, []string{"1.OA.B.3", "1.OA.C.6"}, "skill.pairs-to-ten", "can.pairs-to-ten", "at-home.pairs-to-ten"},
	{TenAndSome, Sum{10, 4}, []string{"1.OA.C.6"}, "skill.ten-and-some", "can.ten-and-some", "at-home.ten-and-some"},
	{NearDoubles, Sum{6, 7}, []string{"1.OA.C.6", "2.OA.B.2"}, "skill.near-doubles", "can.near-doubles", "at-home.near-doubles"},
	{AcrossTen, Sum{8, 5}, []string{"1.OA.C.6", "2.OA.B.2"}, "skill.across-ten", "can.across-ten", "at-home.across-ten"},
	{TwoAndOne, Sum{23, 4}, []string{"2.NBT.B.5"}, "skill.two-and-one", "can.two-and-one", "at-home.two-and-one"},
	{TwoAndOneCarry, Sum{27, 5}, []string{"2.NBT.B.5"}, "skill.two-and-one-carry", "can.two-and-one-carry", "at-home.two-and-one-carry"},
	{TwoAndTwo, Sum{34, 25}, []string{"2.NBT.B.5"}, "skill.two-and-two", "can.two-and-two", "at-home.two-and-two"},
	{WholeHand, Sum{}, []string{"1.OA.A.2", "1.OA.B.3"}, "skill.whole-hand", "can.whole-hand", "at-home.whole-hand"},
}

// Skills lists the skills in teaching order.
func Skills() []Skill {
	skills := make([]Skill, len(syllabus))
	for i := range syllabus {
		skills[i] = syllabus[i].skill
	}
	return skills
}

// Name is the skill's heading, or "" for an unknown skill.
func (s Skill) Name() Phrase { return s.entry().name }

// Example is a typical sum, short enough to head a column. WholeHand has the zero Sum.
func (s Skill) Example() Sum { return s.entry().example }

// Standards are the skill's Common Core references.
func (s Skill) Standards() []string { return slices.Clone(s.entry().standards) }

// place is the skill's index in the syllabus, or -1.
func (s Skill) place() int {
	for i := range syllabus {
		if syllabus[i].skill == s {
			return i
		}
	}
	return -1
}

func (s Skill) entry() skillEntry {
	if i := s.place(); i >= 0 {
		return syllabus[i]
	}
	return skillEntry{}
}
