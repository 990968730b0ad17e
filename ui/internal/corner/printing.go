package corner

import (
	"cmp"
	"io"
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// printPage offers all that can be printed for some children.
type printPage struct {
	files    *files
	subject  string // a child's, group's or class's name, or empty
	children []profiles.Child
	picked   map[profiles.ChildID]bool // with none, it is for them all
	pages    pager
}

func (f *files) openPrinting(subject string, children []profiles.Child) {
	f.nav.visit((&printPage{files: f, subject: subject, children: children, picked: map[profiles.ChildID]bool{}}).draw)
}

func (f *files) paper() profiles.Paper {
	return cmp.Or(f.settings.stored.Paper, report.PaperOf(f.locale))
}

func (p *printPage) chosen() []profiles.Child {
	if len(p.picked) == 0 {
		return p.children
	}
	return those(p.children, func(child profiles.Child) bool { return p.picked[child.ID] })
}

func (p *printPage) draw(s *scene.Scene) {
	r := p.files.nav.frame(s, banner{icon: art.Printer, title: "print.title", subtitle: p.subject})
	top, r := r.CutTop(84, gap)
	sizes, whom := top.CutRight(280, gap)
	p.drawWhom(s, whom)
	p.drawSizes(s, sizes.Sized(sizes.W, buttonHeight))
	r = p.files.nav.warnOfFonts(s, r, p.chosen())
	var rows []row
	for _, handout := range report.Handouts() {
		rows = append(rows, row{
			id: scene.TargetID(handout.Name), icon: handout.Icon, title: handout.Title, note: s.Say(handout.Note),
			tap: func() { p.print(s, handout) },
		})
	}
	p.pages.menu(s, r, 130, rows)
}

func (p *printPage) drawWhom(s *scene.Scene, r scene.Rect) {
	switch chosen := p.chosen(); len(p.children) {
	case 0:
	case 1:
		drawChild(s, card(s, r), chosen[0], aboutChild(s, chosen[0]))
		s.Describe(r, childLabel(s, chosen[0]))
	default:
		entry := row{id: "whom", icon: art.Friends, title: "print.whom", note: counted(s, "export.children", len(chosen)), tap: p.pick}
		if len(p.picked) > 0 {
			entry.note, entry.typed = "", entry.note+": "+someNames(s, chosen, 2)
		}
		entry.draw(s, r)
	}
}

// pick stays open while children are ticked.
func (p *printPage) pick() {
	p.files.nav.offer("print.whom", false, func(s *scene.Scene) []option {
		options := []option{{
			id: "everyone", icon: art.Friends, text: s.Say("corner.everyone"), chosen: len(p.picked) == 0, pick: func() { clear(p.picked) },
		}}
		children := slices.Clone(p.children)
		report.Sort(children, s.Words)
		for i, child := range children {
			o := childOption(s, i, child, func() {
				if p.picked[child.ID] {
					delete(p.picked, child.ID)
				} else {
					p.picked[child.ID] = true
				}
			})
			o.chosen = p.picked[child.ID]
			options = append(options, o)
		}
		return options
	})
}

func (p *printPage) drawSizes(s *scene.Scene, r scene.Rect) {
	sizes := []named[profiles.Paper]{{profiles.A4, "A4"}, {profiles.Letter, "Letter"}} // their names in every language
	for i, cell := range r.Grid(len(sizes), 1, 8) {
		size, look := sizes[i], plain
		if size.value == p.files.paper() {
			look = chosen
		}
		pill(s, scene.TargetID("paper/"+size.value), cell, size.name, look, scene.AsChoice(s.Pair(s.Say("print.paper"), size.name), look == chosen), func() {
			p.files.settings.set(func(settings *profiles.Settings) { settings.Paper = size.value })
		})
	}
}

func (p *printPage) print(s *scene.Scene, handout report.Handout) {
	f, subject := p.files, p.subject
	export := report.Export{Store: f.records.store, Children: p.chosen(), Words: s.Words, Paper: f.paper(), Now: f.records.now()}
	switch {
	case handout.ForAnyone:
		subject = ""
	case len(export.Children) == 0:
		f.nav.inform(art.GuideThinking, "print.title", func(s *scene.Scene) []string { return []string{s.Say("corner.nobody")} })
		return
	case len(export.Children) == 1:
		subject = export.Children[0].Name
	}
	f.write(report.FileName(handout.Name+" "+subject, export.Now, string(report.PDF)), func(w io.Writer, t *task) error {
		export.Step = t.step
		return export.Print(w, handout)
	})
}
