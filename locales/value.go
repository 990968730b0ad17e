package locales

import "strconv"

// ValueName is what a message calls one of its values: "card" fills {{.card}}.
type ValueName string

// count is the one name with a meaning of its own: its number chooses the plural form.
const count ValueName = "count"

// Value is a number or some text for a message, under its name.
type Value struct {
	name   ValueName
	text   string
	number int
}

// Number names a number. The one named "count" also chooses the plural form.
func Number(name ValueName, number int) Value { return Value{name, strconv.Itoa(number), number} }

// Text names some text, which is put in as it is and never read as a template.
func Text(name ValueName, text string) Value { return Value{name: name, text: text} }
