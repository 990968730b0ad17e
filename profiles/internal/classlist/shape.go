package classlist

import (
	"slices"
	"strings"
	"unicode"
)

// shape is what a cell looks like, when no header says what it is.
type shape uint8

const (
	blank shape = iota
	wordy
	counted   // 7, or 7.
	classLike // 1a, Year 2
	private   // an e-mail address or a date
	other
)

var (
	wordyCell   = pattern(`^[\pL\x{FFFD}][\pL\pM\x{FFFD} .,'’‘ʼ´"()?-]*$`)
	countedCell = pattern(`^\d{1,4}[.)]?$`)
	classCell   = pattern(`^(\d{1,2}[.º°]? ?-?\pL{1,2}|\pL{1,2}\d{1,2})$`)
	date        = pattern(`\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\b(19|20)\d\d\b`)
	figure      = pattern(`^[\d\s\p{Pd}.,:;/%_*#~()?]*$|^[\pP\p{Sm}\p{Sk}\p{Sc}\s]*$`)
)

func shapeOf(cell string) shape {
	switch {
	case cell == "":
		return blank
	case countedCell().MatchString(cell):
		return counted
	case classCell().MatchString(cell), isClassName(cell):
		return classLike
	case wordyCell().MatchString(cell):
		return wordy
	case email().MatchString(cell), date().MatchString(cell):
		return private
	}
	return other
}

// isClassName reports whether a text is like "Class 1a".
func isClassName(text string) bool {
	return strings.ContainsFunc(text, unicode.IsDigit) && classWords.hasAny(words(text))
}

// unnamedTable is what spreadsheets call a table or a sheet that nobody has named.
const unnamedTable = `(?i:table|tabelle|tabla|tableau|tabela|lentelė|таблиця|sheet|blatt|hoja|feuille|feuil|arkusz|folha|planilha|lapas|аркуш|sayfa|tablo) ?\d+(-\d+)?$`

var (
	tableName      = pattern(`^` + unnamedTable)
	afterSheetName = pattern(` ?[-–:] ?` + unnamedTable)
)

// withoutTableName is "1a" for the sheet that Numbers exports as "1a - Table 1".
func withoutTableName(sheet string) string { return afterSheetName().ReplaceAllString(sheet, "") }

// couldBeName is generous: a child may be called R2-D2.
func couldBeName(name string) bool {
	return !figure().MatchString(name) && !email().MatchString(name)
}

// isTotal reports whether a name is a word such as "Average", with at most a figure.
func isTotal(name string) bool {
	letters := slices.DeleteFunc(words(name), func(word string) bool { return unicode.IsDigit(rune(word[0])) })
	if len(letters) > 1 {
		letters = slices.DeleteFunc(letters, pupilWords.has)
	}
	return totalWords.has(strings.Join(letters, ""))
}

// isNote reports whether a text that stands alone on its row is a title or a remark.
func isNote(text string) bool {
	all := words(text)
	return strings.Contains(text, ":") || strings.IndexAny(text, "#*/(`") == 0 || len(strings.Fields(text)) > 8 ||
		date().MatchString(text) || isClassName(text) || classCell().MatchString(text) || noteWords.hasAny(all) || tableName().MatchString(text) ||
		len(all) == 2 && figure().MatchString(all[0]) && pupilWords.has(all[1])
}

// isGrownUp reports whether a name is like "Mrs Hale", "Teacher: R. Hale" or "Ruth Hale (teacher)".
// Parent and Maestro are family names too, so a word alone does not tell.
func isGrownUp(name string) bool {
	if first, _, ok := strings.Cut(name, " "); ok && titleWords.has(key(first)) {
		return true
	}
	if label, _, ok := strings.Cut(name, ":"); ok {
		return staffWords.hasAny(words(label))
	}
	_, remark, _ := strings.Cut(name, "(")
	return staffWords.hasAny(words(remark))
}
