package screens

import (
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
)

// rollPage is up to one face of each kind, all from one class or one family.
type rollPage struct {
	class    string
	children []profiles.Child
}

// isAloneInClass is true of a child whose file came home from school. A page for their class would hide their family.
func (a *App) isAloneInClass(child profiles.Child) bool {
	return child.Class != "" && !slices.ContainsFunc(a.children, func(c profiles.Child) bool { return c.ID != child.ID && c.Class == child.Class })
}

// roll lists the children who are shown on this device, in pages, as the language sorts them.
func (a *App) roll(leaveOut func(profiles.Child) bool) []rollPage {
	children := slices.DeleteFunc(slices.Clone(a.children), func(c profiles.Child) bool {
		return c.Archived || slices.Contains(a.settings.HiddenClasses, c.Class) || leaveOut(c)
	})
	report.Sort(children, a.Words())
	if len(a.children) <= profiles.LargestFamily && slices.ContainsFunc(children, a.isAloneInClass) {
		return []rollPage{{children: children}}
	}
	pages := []rollPage{{}}
	for _, child := range children {
		last := &pages[len(pages)-1]
		if n := len(last.children); n == profiles.Faces || n > 0 && last.class != child.Class {
			pages = append(pages, rollPage{})
			last = &pages[len(pages)-1]
		}
		last.class, last.children = child.Class, append(last.children, child)
	}
	return pages
}

func portrait(s *scene.Scene, child profiles.Child) scene.Player {
	if child.ID == profiles.Guest {
		return scene.Player{Name: s.Say("who.guest"), Face: art.Guest}
	}
	return scene.Player{Name: child.Name, Face: art.Face(int(child.Face))}
}

// drawTile is a face with its name below, as one target.
func drawTile(s *scene.Scene, id scene.TargetID, cell scene.Rect, player scene.Player, label string, tap func()) {
	s.Panel(cell, cell.W*0.18, scene.Paper)
	name, face := cell.Inset(cell.W*0.05).CutBottom(max(26, cell.H*0.2)*s.ForText(1, 1.25), 0)
	if player.Name == "" {
		face = cell.Inset(cell.W * 0.05)
	}
	s.Portrait(player, face)
	style := scene.Strong(min(32, max(26, cell.H*0.2)*0.8), scene.Bark)
	s.Name(shorten(player.Name, style, name.W), name, style) // large text must not cost what tells two Marys apart
	s.OnTap(id, cell, scene.AsButton(label), tap)
}

func (a *App) drawRoll(s *scene.Scene, area scene.Rect, page rollPage, tap func(profiles.Child)) {
	for i, cell := range area.Pack(len(page.children), 0.88, 220, 12) {
		child := page.children[i]
		aids := s.Aids // a child must be able to find their own face, before their settings are in force
		aids.LargeText, aids.HighContrast = aids.LargeText || child.Access.LargeText, aids.HighContrast || child.Access.HighContrast
		aids.IgnoreRepeats = aids.IgnoreRepeats || child.Access.IgnoreRepeats // or the repeat taps whatever comes next
		s.Aided(aids, func() {
			drawTile(s, scene.Nth("child", i), cell, portrait(s, child), s.Called(portrait(s, child)), func() { tap(child) })
		})
		a.drawResting(s, child.ID, cell, cell.W*0.18)
	}
}
