package report

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"time"

	"beaver-gang/tutor"
)

// csvBuffer is how many bytes are written at a time: a few hundred rows.
const csvBuffer = 32 << 10

// writeCSV writes as Excel does in the export's locale, with a byte-order mark.
func (e Export) writeCSV(w io.Writer) error {
	words, marks := wording{e.Words}, separatorsFor(e.Words.Tag(), e.Locale)
	line := func(texts ...string) string {
		for i, text := range texts {
			texts[i] = csvText(text)
		}
		return strings.Join(texts, marks.field)
	}
	out := bufio.NewWriterSize(w, csvBuffer)
	fmt.Fprintf(out, "\uFEFF%s\r\n", line(words.answerHeader()...))
	number := 0
	err := e.eachWithAnswers(func(child Child, answers iter.Seq[tutor.Try]) error {
		number++
		who := line(child.Name, child.Class, child.SchoolID, strconv.Itoa(number))
		for a := range answers {
			cells := []string{
				who, a.At.Format(time.DateTime), line(words.source(a.Source), words.phrase(a.Question.Skill().Name())), Asked(a.Question),
				Answered(a.Question, a.Typed), strconv.Itoa(oneIf(a.Right())), strconv.Itoa(int(a.Help)),
				strings.Replace(strconv.FormatFloat(seconds(a), 'f', 1, 64), ".", marks.decimal, 1),
			}
			if _, err := out.WriteString(strings.Join(cells, marks.field) + "\r\n"); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// csvText keeps a text from being computed or cut in two, whichever separator a
// spreadsheet expects. Package csv would quote only for the one in use.
func csvText(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, "'"), "=+-@＝＋－＠") == 0 {
		text = "'" + text
	}
	if strings.ContainsAny(text, `,;"`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
