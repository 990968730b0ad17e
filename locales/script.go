package locales

import "golang.org/x/text/language"

func (t Tag) script() string {
	script, _ := language.Make(string(t)).Script()
	return script.String()
}

func runsRightToLeft(script string) bool {
	switch script {
	case "Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm":
		return true
	}
	return false
}

// RightToLeft reports whether the language is written from right to left. Nil words are not.
func (w *Words) RightToLeft() bool { return w != nil && w.rightToLeft }

// HasArabicDigits reports whether some of the language's classrooms count in ٠١٢٣. Messages are always filled with 0123.
func (t Tag) HasArabicDigits() bool { return t == "ar" }
