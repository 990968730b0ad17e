package report

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// inEveryLanguage checks the export of a nameless child with answers, and of one with none.
func inEveryLanguage(t *testing.T, check func(*testing.T, Export)) {
	e := school(t, 20, profiles.Child{Sample: true})
	idle, err := e.Store.AddChild(profiles.Child{Name: "Ava"})
	must(t, err)
	e.Children = append(e.Children, idle)
	today := tutor.DateOf(e.Now)
	must(t, e.Store.Assign(profiles.Assignment{
		Assignment: tutor.Assignment{For: tutor.ForClass, Skills: []tutor.Skill{tutor.WholeHand}, From: today - 9, Until: today},
	}))
	for i, tag := range locales.Tags() {
		e.Words, e.Period = locales.For(tag), []tutor.Period{tutor.AllTime, tutor.Month}[i%2]
		t.Run(string(tag), func(t *testing.T) { check(t, e) })
	}
}

var messageID = regexp.MustCompile(`\b[a-z]{3,}\.[a-z]{2}`)

func TestEveryLanguageFitsThePagesWholeAndLargeEnoughToRead(t *testing.T) {
	const smallest = 5.5
	cutOrLacking := regexp.MustCompile(`…|\?[\pL\d%]|\?\?`) // a letter that the font lacks prints as "?"
	inEveryLanguage(t, func(t *testing.T, e Export) {
		for _, page := range pdfLines(t, e) {
			for _, line := range page {
				if messageID.MatchString(line.text) || cutOrLacking.MatchString(line.text) {
					t.Errorf("a word is missing or cut in %q", line.text)
				}
				if line.size < smallest && strings.ContainsFunc(line.text, unicode.IsLetter) {
					t.Errorf("%q is shrunk to %g points", line.text, line.size)
				}
			}
		}
	})
}

func TestEveryLanguageFitsTheWorkbooksColumns(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, e Export) {
		book, all := sheets(t, written(t, e, XLSX))
		for i, rows := range [][][]string{all[0][2:], all[1]} {
			for column, header := range rows[0] {
				letter, err := excelize.ColumnNumberToName(column + 1)
				must(t, err)
				width, err := book.GetColWidth(book.GetSheetName(i), letter)
				must(t, err)
				texts := strings.Fields(header) // a header wraps
				for _, row := range rows[1:] {
					texts = append(texts, row[min(column, len(row)):min(column+1, len(row))]...) // a row may end early
				}
				for _, text := range texts {
					if letters := utf8.RuneCountInString(text); letters > int(width) || messageID.MatchString(text) {
						t.Errorf("%q does not do for a column %g wide", text, width)
					}
				}
			}
		}
	})
}

func TestAHeaderTakesNoMoreLinesThanItHas(t *testing.T) {
	if got := widthsUnder([]string{"#", "Zehnerübergang", "one two three four five six seven eight"}); got[0] != 10 || got[1] != 14 || got[2] != 13 {
		t.Errorf("the widths are %v", got)
	}
}

func TestTheCSVHasSemicolonsWhereExcelExpectsThem(t *testing.T) {
	e := school(t, 1, profiles.Child{Name: "Ava"})
	for _, c := range []struct {
		tag          locales.Tag
		locale, want string
	}{
		{"en", "", ",4.3"}, {"de", "", ";4,3"}, {"lt", "C", ";4,3"}, {"es", "es-ES", ";4,3"}, {"pt", "pt-BR", ";4,3"},
		{"tr", "tr_TR.UTF-8", ";4,3"}, {"es", "es-MX", ",4.3"}, {"es", "es_US.UTF-8", ",4.3"}, {"de", "de_CH@euro", ";4.3"}, {"en", "en-ZA", ";4,3"},
		{"it", "it_IT.UTF-8", ";4,3"}, {"de", "en-US", ";4,3"}, {"en", "de-CH", ",4.3"}, // another language's region says nothing
	} {
		e.Words, e.Locale = locales.For(c.tag), c.locale
		if file := string(written(t, e, CSV)); !strings.HasSuffix(file, c.want+"\r\n") {
			t.Errorf("in %s under %q a row ends %q, want %q", c.tag, c.locale, file[len(file)-10:], c.want)
		}
	}
}
