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
	*Corner
	file    string
	list    profiles.ClassList
	class   string // for the names that the list gives none
	outcome profiles.Imported
	pages   pager
}

func (c *Corner) importList() {
	c.openFile("import.reading", func(name string, file io.ReadCloser, _ *task) { c.readList(name, file, "") })
}

func (c *Corner) readList(name string, file io.ReadCloser, encoding string) {
	p := &preview{Corner: c, file: name, class: c.home.group.class}
	var content bytes.Buffer // kept in case it must be read in another encoding
	c.work(func() (err error) {
		defer file.Close()
		p.list, err = profiles.ReadClassList(io.TeeReader(file, &content), encoding)
		return err
	}, func(err error) {
		var refusal *profiles.ListError
		switch {
		case errors.As(err, &refusal) && refusal.Problem == profiles.ListWhichEncoding:
			c.chooseEncoding(refusal.Choices, func(encoding string) {
				c.begin("import.reading")
				c.readList(name, io.NopCloser(bytes.NewReader(content.Bytes())), encoding)
			})
		case err != nil:
			c.fail(err)
		default:
			p.plan(func() { c.visit(p.draw) })
		}
	})
}

func (c *Corner) chooseEncoding(choices []profiles.EncodingChoice, read func(encoding string)) {
	c.choose("import.encoding", func(*scene.Scene) (options []option) {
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
	fetch(p.Corner, func() (profiles.Imported, error) { return p.host.Store.PreviewImport(entries) }, func(outcome profiles.Imported) {
		p.outcome = outcome
		then()
	})
}

func (p *preview) draw(s *scene.Scene) {
	r := p.frame(s, banner{icon: art.File, title: "import.title", subtitle: p.file})
	entries := p.list.Entries
	top, r := r.CutTop(held[float32](s, touch, 2*touch), gap)
	if slices.ContainsFunc(entries, func(e profiles.Entry) bool { return e.Class == "" }) {
		var class scene.Rect
		top, class = halves(s, top, held[float32](s, 0.56, 0.39))
		words, class := class.CutLeft(class.W*0.4, gap)
		s.Prose(s.Say("import.put-in"), words, scene.Style{Size: 24, Align: scene.Right})
		picker(s, "class", class, className(s, p.class), func() {
			p.chooseClass(p.class, func(class string) {
				p.class = class
				p.plan(func() {})
			})
		})
	}
	s.Prose(s.Say("import.summary", locales.Number("new", p.outcome.Added), locales.Number("here", len(entries)-p.outcome.Added), locales.Number("leftOut", len(p.list.LeftOut))), top.Pad(8, 0), heading)

	foot, r := r.CutBottom(touch, gap)
	arrows, foot := foot.CutLeft(pagerWidth, gap)
	if p.outcome.Added > 0 {
		foot, _ = foot.CutRight(400, 0)
		add := counted(s, "import.add", p.outcome.Added)
		pill(s, "confirm", foot, add, primary, scene.AsButton(add), p.confirmImport)
	} else {
		actions(s, foot, action{"ok", "corner.ok", primary, p.back})
	}
	p.pages.draw(s, r, arrows, list{len(entries) + len(p.list.LeftOut), held(s, 4, 2), 62, 8}, func(i int, r scene.Rect) { p.drawEntry(s, r, i) })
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
			icon, note = art.TickGreen, dotted(s.Say("import.here"), note)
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
	s.Describe(r, dotted(name, note))
}

func (p *preview) confirmImport() {
	entries := p.entries()
	var outcome profiles.Imported
	p.begin("import.reading")
	p.change(func() (err error) {
		outcome, err = p.host.Store.Import(entries)
		return err
	}, func() {
		p.home = home{tab: childrenTab}
		if class := entries[0].Class; !slices.ContainsFunc(entries, func(e profiles.Entry) bool { return e.Class != class }) {
			p.home.group = inClass(class)
		}
		p.back()
		p.inform(art.GuideCheering, "import.title", func(s *scene.Scene) []string {
			return []string{counted(s, "child.added", outcome.Added)}
		})
	})
}
