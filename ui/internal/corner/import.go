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

// importPage is a class list that has been read, and not yet imported.
type importPage struct {
	nav      *navigator
	records  *records
	settings *settingsMenu
	imported func(filter)

	file     string
	content  bytes.Buffer // kept to be read in another encoding, or by other columns
	encoding string
	roles    []profiles.ColumnRole // as a grown-up named them
	list     profiles.ClassList
	class    string // for the names that the list gives none
	outcome  profiles.Imported
	pages    pager
}

// importList puts the names that have no class into the given one, unless a grown-up says otherwise.
func (f *files) importList(class string, imported func(filter)) {
	f.read("import.reading", func(name string, file io.ReadCloser, t *task) {
		p := &importPage{nav: f.nav, records: f.records, settings: f.settings, imported: imported, file: name, class: class}
		p.read(func() (profiles.ClassList, error) {
			defer file.Close()
			return profiles.ReadClassList(io.TeeReader(t.reading(file), &p.content), "")
		}, func() { p.nav.visit(p.draw) })
	})
}

// read asks what it must, and then shows the list.
func (p *importPage) read(job func() (profiles.ClassList, error), show func()) {
	var list profiles.ClassList
	p.records.work(func() (err error) {
		list, err = job()
		return err
	}, func(err error) {
		var refusal *profiles.ListError
		switch {
		case errors.As(err, &refusal) && refusal.Problem == profiles.ListWhichEncoding:
			p.chooseEncoding(refusal.Choices, func(encoding string) {
				p.encoding = encoding
				p.readAgain(show)
			})
		case refusal != nil && refusal.Problem == profiles.ListNoHeader:
			p.chooseColumns(refusal.Columns, func() { p.nav.replace(p.draw) })
		case err != nil:
			p.nav.fail(err)
		default:
			p.plan(list, p.class, show)
		}
	})
}

func (p *importPage) readAgain(show func()) {
	p.records.begin("import.reading")
	p.read(func() (profiles.ClassList, error) {
		return profiles.ReadClassListAs(bytes.NewReader(p.content.Bytes()), p.encoding, p.roles)
	}, show)
}

func (p *importPage) chooseColumns(columns []profiles.ListColumn, show func()) {
	page := &columnsPage{nav: p.nav, file: p.file, columns: slices.Clone(columns), done: func(roles []profiles.ColumnRole) {
		p.roles = roles
		p.readAgain(show)
	}}
	p.nav.visit(page.draw)
}

func (p *importPage) chooseEncoding(choices []profiles.EncodingChoice, read func(encoding string)) {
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

func (p *importPage) plan(list profiles.ClassList, class string, then func()) {
	fetch(p.records.worker, func() (profiles.Imported, error) {
		return p.records.store.PreviewList(list.InClass(class), nil)
	}, func(outcome profiles.Imported) {
		p.list, p.class, p.outcome = list, class, outcome
		then()
	})
}

func (p *importPage) draw(s *scene.Scene) {
	r := p.nav.frame(s, banner{icon: art.File, title: "import.title", subtitle: p.file})
	entries := p.list.Entries
	top, r := r.CutTop(wideOrTall[float32](s, buttonHeight, 2*buttonHeight), gap)
	if slices.ContainsFunc(entries, func(e profiles.Entry) bool { return e.Class == "" }) {
		var class scene.Rect
		top, class = halves(s, top, wideOrTall[float32](s, 0.56, 0.39))
		words, class := class.CutLeft(class.W*0.4, gap)
		s.Prose(s.Say("import.put-in"), words, scene.Style{Size: 24, Align: scene.Right})
		classButton(s, "class", class, className(s, p.class), func() {
			p.nav.chooseClass(&p.records.roster, p.class, func(class string) { p.plan(p.list, class, func() {}) })
		})
	}
	s.Prose(p.summary(s), top.Pad(8, 0), heading)

	foot, r := r.CutBottom(buttonHeight, gap)
	arrows, foot := foot.CutLeft(pagerWidth, gap)
	columns, r := r.CutTop(buttonHeight, gap)
	p.drawColumns(s, columns)
	faces, _ := foot.CutLeft(240, 0)
	if s.Tall() { // where the foot is full
		faces, r = r.CutTop(buttonHeight, gap)
		faces, _ = faces.CutRight(220, 0)
	}
	action{"faces", "label.faces", plain, p.chooseFaces}.draw(s, faces)
	if p.outcome.SameFace > 0 {
		var warning scene.Rect
		warning, r = r.CutTop(sameFaceHeight, gap)
		drawSameFace(s, warning, p.outcome.SameFace)
	}
	r = p.nav.warnOfFonts(s, r, childrenOf(entries))
	switch {
	case len(p.outcome.Unsure) > 0:
		foot, _ = foot.CutRight(400, 0)
		check := counted(s, "import.check", len(p.outcome.Unsure))
		pill(s, "namesakes", foot, check, primary, scene.AsButton(check), p.askAboutNamesakes)
	case p.outcome.Added > 0:
		foot, _ = foot.CutRight(400, 0)
		add := counted(s, "import.add", p.outcome.Added)
		pill(s, "confirm", foot, add, primary, scene.AsButton(add), func() { p.confirmImport(nil) })
	default:
		actions(s, foot, action{"ok", "corner.ok", primary, p.nav.back})
	}
	p.pages.draw(s, r, arrows, list{len(entries) + len(p.list.LeftOut), wideOrTall(s, 4, 2), 62, 8}, func(i int, r scene.Rect) { p.drawEntry(s, r, i) })
}

func childrenOf(entries []profiles.Entry) []profiles.Child {
	children := make([]profiles.Child, len(entries))
	for i, entry := range entries {
		children[i] = profiles.Child{Name: entry.Name, Class: entry.Class}
	}
	return children
}

func (p *importPage) chooseFaces() {
	p.nav.visit((&facesPage{
		settings: p.settings,
		changed:  func() { p.plan(p.list, p.class, func() {}) },
		sameFace: func() int { return p.outcome.SameFace },
	}).draw)
}

// summary counts the rows that are not in doubt.
func (p *importPage) summary(s *scene.Scene) string {
	added := p.outcome.Added
	for _, n := range p.outcome.Unsure {
		if p.outcome.New[n.Entry] {
			added--
		}
	}
	here := len(p.list.Entries) - len(p.outcome.Unsure) - added
	return s.Say("import.summary", locales.Number("new", added), locales.Number("here", here), locales.Number("leftOut", len(p.list.LeftOut)))
}

func (p *importPage) drawColumns(s *scene.Scene, r scene.Rect) {
	button, words := r.CutRight(wideOrTall[float32](s, 290, 220), gap)
	s.Prose(usedColumns(s, p.list.Columns), words.Pad(8, 0), scene.Style{Size: 22, Align: scene.Left, Anywhere: true})
	action{"columns", "import.columns", plain, func() { p.chooseColumns(p.list.Columns, p.nav.back) }}.draw(s, button)
}

// askAboutNamesakes shows each row that may be a child who is here beside that child.
func (p *importPage) askAboutNamesakes() {
	entries, unsure := p.list.InClass(p.class).Entries, p.outcome.Unsure
	page := &doublesPage{nav: p.nav, banner: banner{icon: art.File, title: "import.title", subtitle: p.file}, question: "import.same-child"}
	addedIfNoneTicked := p.outcome.Added
	for _, n := range unsure {
		entry, same := entries[n.Entry], !p.outcome.New[n.Entry]
		page.doubles = append(page.doubles, profiles.Double{Keep: n.Child, Other: profiles.Child{Name: entry.Name, Class: entry.Class}, Likely: same})
		if same {
			addedIfNoneTicked++
		}
	}
	page.words = func(s *scene.Scene) []string { return []string{s.Say("import.namesakes")} }
	page.confirm = func(s *scene.Scene, ticked int) string {
		if ticked == addedIfNoneTicked {
			return s.Say("import.add-nobody")
		}
		return counted(s, "import.add", addedIfNoneTicked-ticked)
	}
	page.confirmed = func([]profiles.Double) {
		verdicts := profiles.Verdicts{}
		for i, n := range unsure {
			verdicts[n.Entry] = !page.ticks[i]
		}
		p.nav.back()
		p.confirmImport(verdicts)
	}
	p.nav.visit(page.draw)
}

var leftOutReasons = map[profiles.LeftOutReason]locales.ID{
	profiles.RowNotAChild: "import.not-a-child",
	profiles.RowStaff:     "import.staff",
	profiles.RowInactive:  "import.inactive",
	profiles.RowRepeated:  "import.repeated",
}

// drawEntry shows the i-th child of the list, and after them the rows that were left out.
func (p *importPage) drawEntry(s *scene.Scene, r scene.Rect, i int) {
	var name, note string
	icon, fill := art.Plus, scene.White
	if i < len(p.list.Entries) {
		entry := p.list.Entries[i]
		name, note = entry.Name, className(s, cmp.Or(entry.Class, p.class))
		if slices.ContainsFunc(p.outcome.Unsure, func(n profiles.Namesake) bool { return n.Entry == i }) {
			icon, note = art.Warning, joined(note, s.Say("import.unsure"))
		} else if !p.outcome.New[i] {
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

func (p *importPage) confirmImport(verdicts profiles.Verdicts) {
	list := p.list.InClass(p.class)
	entries := list.Entries
	var outcome profiles.Imported
	p.records.begin("import.reading")
	p.records.change(func() (err error) {
		outcome, err = p.records.store.ImportList(list, verdicts)
		return err
	}, func() {
		var shown filter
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
