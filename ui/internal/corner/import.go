package corner

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// preview is a class list that has been read, and not yet imported.
type preview struct {
	nav      *navigator
	records  *records
	imported func(group)

	file    string
	list    profiles.ClassList
	class   string // for the names that the list gives none
	outcome profiles.Imported
	pages   pager
}

// importList puts the names that have no class into the given one, unless a grown-up says otherwise.
func (f *files) importList(class string, imported func(group)) {
	f.read("import.reading", func(name string, file io.ReadCloser, t *task) {
		(&preview{nav: f.nav, records: f.records, imported: imported, file: name, class: class}).read(file, "", t)
	})
}

func (p *preview) read(file io.ReadCloser, encoding string, t *task) {
	var content bytes.Buffer // kept in case it must be read in another encoding
	p.records.work(func() (err error) {
		defer file.Close()
		p.list, err = profiles.ReadClassList(io.TeeReader(t.reading(file), &content), encoding)
		return err
	}, func(err error) {
		var refusal *profiles.ListError
		switch {
		case errors.As(err, &refusal) && refusal.Problem == profiles.ListWhichEncoding:
			p.chooseEncoding(refusal.Choices, func(encoding string) {
				p.read(io.NopCloser(&content), encoding, p.records.begin("import.reading"))
			})
		case err != nil:
			p.nav.fail(err)
		default:
			p.plan(func() { p.nav.visit(p.draw) })
		}
	})
}

func (p *preview) chooseEncoding(choices []profiles.EncodingChoice, read func(encoding string)) {
	p.nav.choose("import.encoding", func(*scene.Scene) (options []option) {
		for i, choice := range choices {
			options = append(options, option{
				id: scene.Nth("option", i), text: strings.Join(choice.Preview, ", "), typed: true,
				pick: func() { read(choice.Encoding) },
			})
		}
		return options
	})
}

func (p *preview) entries() []profiles.Entry {
	entries := slices.Clone(p.list.Entries)
	for i := range entries {
		entries[i].Class = cmp.Or(entries[i].Class, p.class)
	}
	return entries
}

func (p *preview) plan(then func()) {
	entries := p.entries()
	fetch(p.records.worker, func() (profiles.Imported, error) { return p.records.store.PreviewImport(entries) }, func(outcome profiles.Imported) {
		p.outcome = outcome
		then()
	})
}

func (p *preview) draw(s *scene.Scene) {
	r := p.nav.frame(s, banner{icon: art.File, title: "import.title", subtitle: p.file})
	entries := p.list.Entries
	top, r := r.CutTop(wideOrTall[float32](s, buttonHeight, 2*buttonHeight), gap)
	if slices.ContainsFunc(entries, func(e profiles.Entry) bool { return e.Class == "" }) {
		var class scene.Rect
		top, class = halves(s, top, wideOrTall[float32](s, 0.56, 0.39))
		words, class := class.CutLeft(class.W*0.4, gap)
		s.Prose(s.Say("import.put-in"), words, scene.Style{Size: 24, Align: scene.Right})
		classButton(s, "class", class, className(s, p.class), func() {
			p.nav.chooseClass(&p.records.roster, p.class, func(class string) {
				p.class = class
				p.plan(func() {})
			})
		})
	}
	s.Prose(s.Say("import.summary", locales.Number("new", p.outcome.Added), locales.Number("here", len(entries)-p.outcome.Added), locales.Number("leftOut", len(p.list.LeftOut))), top.Pad(8, 0), heading)

	foot, r := r.CutBottom(buttonHeight, gap)
	arrows, foot := foot.CutLeft(pagerWidth, gap)
	if p.outcome.Added > 0 {
		foot, _ = foot.CutRight(400, 0)
		add := counted(s, "import.add", p.outcome.Added)
		pill(s, "confirm", foot, add, primary, scene.AsButton(add), p.confirmImport)
	} else {
		actions(s, foot, action{"ok", "corner.ok", primary, p.nav.back})
	}
	p.pages.draw(s, r, arrows, list{len(entries) + len(p.list.LeftOut), wideOrTall(s, 4, 2), 62, 8}, func(i int, r scene.Rect) { p.drawEntry(s, r, i) })
}

var leftOutReasons = map[profiles.LeftOutReason]locales.ID{
	profiles.RowNotAChild: "import.not-a-child",
	profiles.RowStaff:     "import.staff",
	profiles.RowInactive:  "import.inactive",
	profiles.RowRepeated:  "import.repeated",
}

// drawEntry shows the i-th child of the list, and after them the rows that were left out.
func (p *preview) drawEntry(s *scene.Scene, r scene.Rect, i int) {
	var name, note string
	icon, fill := art.Plus, scene.White
	if i < len(p.list.Entries) {
		entry := p.list.Entries[i]
		name, note = entry.Name, className(s, cmp.Or(entry.Class, p.class))
		if !p.outcome.New[i] {
			icon, note = art.TickGreen, joined(s.Say("import.here"), note)
		}
	} else {
		out := p.list.LeftOut[i-len(p.list.Entries)]
		icon, fill = art.Cross, mist
		name = cmp.Or(out.Text, out.Sheet, s.Say("import.row", locales.Number("row", out.Row)))
		note = s.Say(leftOutReasons[out.Why])
	}
	s.Box(r, 14, fill)
	picture, words := r.Pad(12, 0).CutLeft(28, 10)
	s.Picture(icon, picture)
	drawNamed(s, words, name, narrowLabel, note)
	s.Describe(r, joined(name, note))
}

func (p *preview) confirmImport() {
	entries := p.entries()
	var outcome profiles.Imported
	p.records.begin("import.reading")
	p.records.change(func() (err error) {
		outcome, err = p.records.store.Import(entries)
		return err
	}, func() {
		var shown group
		if class := entries[0].Class; !slices.ContainsFunc(entries, func(e profiles.Entry) bool { return e.Class != class }) {
			shown = inClass(class)
		}
		p.imported(shown)
		p.nav.back()
		p.nav.inform(art.GuideCheering, "import.title", func(s *scene.Scene) []string {
			return []string{counted(s, "child.added", outcome.Added)}
		})
	})
}
