package report

import (
	"io"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
	"beaver-gang/ui/internal/text"
)

// booklet is a PDF in the making.
type booklet struct {
	wording
	*paper.Pad
	export Export

	arabicDigits bool // on the pages that are in Arabic
}

func (e Export) booklet(w io.Writer) booklet {
	b := booklet{wording: wording{e.Words}, Pad: paper.New(w, e.sheet(), appName, string(e.Words.Tag()), e.Now), export: e}
	if e.Store != nil {
		settings, _ := e.Store.Settings() // without them, 0123 will do
		b.arabicDigits = settings.ArabicDigits
	}
	return b
}

// NewPage turns to an empty page in the booklet's language.
func (b booklet) NewPage() {
	b.NewPageIn(text.Writing{Words: b.Words, ArabicDigits: b.arabicDigits && b.Words.Tag().HasArabicDigits()})
}

// inLanguageOf returns the booklet in the child's own language, if they have one that the app speaks.
func (b booklet) inLanguageOf(child profiles.Child) booklet {
	if tag, known := locales.Match(string(child.Language)); known {
		if words, err := locales.Fetch(tag); err == nil { // or else the grown-up's will do
			b.wording = wording{words}
		}
	}
	return b
}

func (b booklet) classAndDate(class string) string {
	if class == "" {
		return b.Date(b.export.Now)
	}
	return class + ", " + b.Date(b.export.Now)
}

// sampleNote is empty for a real child.
func (b booklet) sampleNote(child profiles.Child) string {
	if !child.Sample {
		return ""
	}
	return b.Say("export.sample")
}

// nameOrRule writes a child's name, or rules a line for one that no font has.
func (b booklet) nameOrRule(at paper.Rect, name string, style paper.Style) {
	if writable(name) != name {
		b.Rule(at.Below(-1, 0), 0.3, palette.Muted)
		return
	}
	b.Name(at, name, style)
}

// writable is empty for a name that no font has. A child is better handed a line to write it on than question marks.
func writable(name string) string {
	if len(text.MissingFrom(name).Names) > 0 {
		return ""
	}
	return name
}

var sampleMark = body.In(palette.Berry).Heavy().Centred()
