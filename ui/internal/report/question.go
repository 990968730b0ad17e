package report

import (
	"strconv"
	"strings"

	"beaver-gang/tutor"
)

// SumOf writes addends as "8 + 5".
func SumOf(addends ...int) string {
	numbers := make([]string, len(addends))
	for i, addend := range addends {
		numbers[i] = strconv.Itoa(addend)
	}
	return strings.Join(numbers, " + ")
}

// Asked writes a question. All but an addition keep their "?", so a spreadsheet never takes 13 - 5 for a date.
func Asked(q tutor.Question) string {
	if form := q.Form(); form == tutor.Add || form == tutor.AddHand {
		return SumOf(q.Numbers()...)
	}
	return strings.ReplaceAll(q.Text(), "o", "●")
}

var relations = map[int]string{tutor.FirstIsLess: "<", tutor.BothTheSame: "=", tutor.FirstIsMore: ">"}

// inSigns writes an answer that is no number: a comparison as "4 < 7", and "I don't know" as "?".
func inSigns(q tutor.Question, answer int) (text string, ok bool) {
	switch {
	case answer == tutor.Gap:
		return "?", true
	case q.Form() == tutor.MoreOrLess:
		return strings.Replace(q.Text(), "?", relations[answer], 1), true
	}
	return "", false
}

// Answered writes an answer to a question.
func Answered(q tutor.Question, answer int) string {
	if text, ok := inSigns(q, answer); ok {
		return text
	}
	return strconv.Itoa(answer)
}

// Example is a typical question of a skill, as short as it can be written. An unknown skill has none.
func Example(skill tutor.Skill) string {
	q := skill.Typical()
	switch q.Form() {
	case "":
		return ""
	case tutor.HowMany:
		return "1, 2, 3"
	case tutor.MoreOrLess:
		return Answered(q, q.Solution())
	case tutor.AddHand:
		return strings.ReplaceAll(Asked(q), " ", "")
	default:
		return strings.ReplaceAll(strings.TrimSuffix(q.Text(), " = ?"), "-", "−")
	}
}
