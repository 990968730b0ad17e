package corner

import (
	"slices"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// usualDays leaves room to finish for a child who has a turn every other school day.
const usualDays = 14

// workForm gives an assignment, or changes one.
type workForm struct {
	nav     *navigator
	records *records
	saved   func()

	terms     tutor.Assignment      // its skills and days
	audiences []profiles.Assignment // more than one for several classes
	children  []profiles.Child
	whom      func(*scene.Scene) string
	pages     pager
}

func (h *home) newWork(saved func()) *workForm {
	today := tutor.DateOf(h.records.now())
	return &workForm{nav: h.nav, records: h.records, saved: saved, terms: tutor.Assignment{From: today, Until: today + usualDays - 1}}
}

func (f *workForm) forChildren(children []profiles.Child) {
	const mostNamed = 6
	f.children, f.whom = children, func(s *scene.Scene) string { return someNames(s, children, mostNamed) }
	f.audiences = []profiles.Assignment{{Assignment: tutor.Assignment{For: tutor.ForChild}, Children: idsOf(children)}}
}

func (f *workForm) forGroup(g profiles.Group) {
	f.children, f.whom = those(f.records.roster.children, among(g.Members)), func(*scene.Scene) string { return g.Name }
	f.audiences = []profiles.Assignment{{Assignment: tutor.Assignment{For: tutor.ForGroup}, Group: g.ID}}
}

func (f *workForm) forClassesOf(children []profiles.Child) {
	for _, child := range children {
		if !slices.ContainsFunc(f.audiences, func(a profiles.Assignment) bool { return a.Class == child.Class }) {
			f.audiences = append(f.audiences, profiles.Assignment{Assignment: tutor.Assignment{For: tutor.ForClass}, Class: child.Class})
		}
	}
	f.children, f.whom = children, func(s *scene.Scene) string {
		return joined(s.Say("corner.everyone"), s.Say("work.own-first"))
	}
}

func (f *workForm) draw(s *scene.Scene) {
	r := f.nav.frame(s, banner{icon: art.Book, title: "work.give", subtitle: f.whom(s)})
	foot, r := r.CutBottom(wideOrTall[float32](s, buttonHeight, 2*buttonHeight+gap), 6)
	rule, r := r.CutBottom(wideOrTall[float32](s, 28, 54), 6)
	s.Prose(finishingRule(s), rule.Pad(8, 0), scene.Style{Size: 20, Align: scene.Left, Colour: scene.Muted})
	skills := tutor.Syllabus()
	f.pages.fill(s, r, list{len(skills), 3, wideOrTall[float32](s, 66, 86), 6}, func(i int, r scene.Rect) { f.drawSkill(s, r, skills[i]) })
	dates, button := halves(s, foot, wideOrTall[float32](s, 0.72, buttonHeight/foot.H))
	both, a := dates.Grid(2, 1, 2*gap), &f.terms
	f.drawDate(s, both[0], "from", "work.from", a.From, func(d tutor.Date) { a.From, a.Until = d, max(a.Until, d) })
	f.drawDate(s, both[1], "until", "work.until", a.Until, func(d tutor.Date) { a.From, a.Until = min(a.From, d), d })
	if len(a.Skills) == 0 {
		s.Prose(s.Say("work.choose"), button, scene.Style{Size: 22})
		return
	}
	actions(s, button, action{"save", "child.save", primary, f.save})
}

func finishingRule(s *scene.Scene) string {
	return s.Say("work.rule", locales.Number("right", tutor.RightToFinish))
}

func (f *workForm) drawSkill(s *scene.Scene, r scene.Rect, skill tutor.Skill) {
	on, name := slices.Contains(f.terms.Skills, skill), report.SkillWithExample(s.Words, skill)
	if card(s, r); on {
		s.Box(r, radius, scene.Sun)
		s.Outline(r, radius, 4, scene.DeepLeaf)
	}
	s.Text(name, r.Pad(14, 3), scene.Style{Size: 22, Align: scene.Left})
	s.OnTap(scene.TargetID("skill/"+skill), r, scene.AsSwitch(name, on), func() { f.terms.Skills = flip(f.terms.Skills, skill) })
}

func (f *workForm) drawDate(s *scene.Scene, r scene.Rect, id scene.TargetID, title locales.ID, date tutor.Date, set func(tutor.Date)) {
	earlier, r := r.CutLeft(buttonHeight, 4)
	later, r := r.CutRight(buttonHeight, 4)
	over, under := r.CutTop(28, 0)
	day := s.Words.Date(date.Noon(f.records.now().Location()))
	s.Text(s.Say(title), over, small)
	s.Text(day, under, scene.Strong(24, scene.Bark))
	s.Describe(r, s.Pair(s.Say(title), day))
	step := func(r scene.Rect, by tutor.Date, icon art.Picture, way scene.TargetID, label locales.ID) {
		s.Disc(r, scene.Sand)
		s.Picture(icon, r.Scale(0.5))
		s.OnTap(id+way, r, scene.AsButton(s.Pair(s.Say(title), s.Say(label))), func() { set(max(0, date+by)) })
		s.Repeats()
	}
	step(earlier, -1, art.Minus, "/earlier", "work.earlier")
	step(later, 1, art.Plus, "/later", "work.later")
}

// save first asks about the children whose settings would keep the work from being asked.
func (f *workForm) save() {
	var (
		lifted  []profiles.Child
		reasons []tutor.Sentence
	)
	for _, child := range (selection{records: f.records, children: f.children}).current() {
		if conflicts := f.terms.Conflicts(child.Guidance); len(conflicts) > 0 {
			lifted, reasons = append(lifted, child), withEach(reasons, conflicts)
		}
	}
	if len(lifted) == 0 {
		f.store(nil)
		return
	}
	f.nav.show(func(s *scene.Scene) {
		f.nav.ask(s, art.Warning, "conflict.title", []string{whose(s, lifted), sentences(s, reasons...), s.Say("conflict.gives-way")},
			action{"keep", "work.keep", plain, func() { f.store(nil) }}, action{"confirm", "label.onward", primary, func() { f.store(lifted) }})
	})
}

// store gives the work, and lifts the settings of some children that stand in its way.
func (f *workForm) store(lifted []profiles.Child) {
	all, skills, now := slices.Clone(f.audiences), f.terms.Skills, f.records.now()
	for i := range all {
		if all[i].From != f.terms.From { // it is new, or has a new first day
			if all[i].Given = (time.Time{}); f.terms.From == tutor.DateOf(now) {
				all[i].Given = now
			}
		}
		all[i].Skills, all[i].From, all[i].Until = skills, f.terms.From, f.terms.Until
	}
	f.records.change(func() error {
		if err := f.records.store.Assign(all...); err != nil || len(lifted) == 0 {
			return err
		}
		children, _, err := f.records.latest(idsOf(lifted)...)
		if err != nil {
			return err
		}
		for i := range children {
			children[i].Guidance = makeRoomFor(skills, children[i].Guidance)
		}
		return f.records.store.UpdateChildren(children...)
	}, f.saved)
}

// offerWork is the button that gives some children a skill at once. With no skill it opens the form.
func (h *home) offerWork(who []profiles.Child, skill tutor.Skill) action {
	form := h.newWork(h.openWork)
	if form.forChildren(who); skill != "" {
		form.terms.Skills = []tutor.Skill{skill}
		return action{"give", "work.give-this", primary, form.save}
	}
	form.saved = func() {
		h.nav.back()
		h.openWork()
	}
	return action{"give", "work.give", primary, func() { h.nav.visit(form.draw) }}
}
