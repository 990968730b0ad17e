package screens

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
)

// inspect checks each new kind of frame at every size and in every language. With $SHOTS it paints them too.
func (t *tablet) inspect(prefix string) {
	seen := map[string]bool{}
	t.watch = func(s *scene.Scene) {
		kind := t.kind(s)
		if seen[kind] {
			return
		}
		seen[kind] = true
		scenetest.CheckEverywhere(t.tb, t.app.screen)
		name := fmt.Sprintf("%s-%03d-%s", prefix, len(seen), kind)
		scenetest.Shot(t.tb, name+"-wide", scenetest.Draw(t.app.screen, scenetest.Sizes[0], "de"))
		scenetest.Shot(t.tb, name+"-tall", scenetest.Draw(t.app.screen, scenetest.Sizes[1], locales.English))
	}
}

func (t *tablet) kind(s *scene.Scene) string {
	switch screen := t.app.screen.(type) {
	case *table:
		f := screen.Frame()
		if f.Stage == flow.Adding {
			return fmt.Sprint("adding-", screen.Sums().Stage) // package sums checks the rest
		}
		lesson, _ := screen.Lesson()
		if f.Stage == flow.Finished || f.Stage == flow.AtSheet {
			return fmt.Sprint("stage", f.Stage, "-", f.Round, lesson.ID)
		}
		return fmt.Sprint("stage", f.Stage, "-", f.Speech.Phrase)
	case *puzzle:
		f := screen.Frame()
		return fmt.Sprint(f.Speech.Phrase, "-", len(f.Choices))
	case *book:
		return fmt.Sprint("book", screen.page)
	}
	_, name, _ := strings.Cut(fmt.Sprintf("%T", t.app.screen), ".")
	return fmt.Sprint(name, len(s.Targets))
}

// longNames is a full class of made-up children with names of 40 letters.
func longNames() []profiles.Child {
	var children []profiles.Child
	for i := range profiles.Faces + 2 {
		name := fmt.Sprintf("%c%c", 'A'+i/26, 'a'+i%26) + "Wolfgang-Maximiliana von Wurmwiesenmoor"[1:]
		children = append(children, profiles.Child{Name: name, Class: "Class of the Wandering Water Voles, 1b", Sample: true})
	}
	return children
}

func TestTheWayInFitsEverywhere(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.host.Tablet = false
	tab.inspect("in")
	tab.restart()
	tab.tap("new-child", "face/3", "letters", "letter/a", "faces", "language", "back", "back")
	tab.enrol(longNames()...)
	tab.set(func(s *profiles.Settings) { s.LetChildrenAdd(true); s.LetChildrenPickLanguage(true) })
	tab.tap("page/next", "page/back", "child/0", "language", "back", "dam", "back", "learn", "book")
	for range bookPages {
		tab.tap("page/next")
	}
	tab.tap("back", "back")
	tab.tap("play", "seat/new", "grown-up", "letter/a", "done", "seat/new", "guest", "seat/new", "child/0", "seat/new", "child/0", "start", "back")
	for range keptGames - 1 {
		tab.tap("play", "start", "back")
	}
	tab.app.show(&notice{text: "home.game-lost"})
	tab.draw()
}

func TestTheSignThatSavingHasStoppedFitsEverywhere(t *testing.T) {
	tab := newTablet(t)
	tab.breakDisk()
	tab.tap("new-child", "done")
	for _, language := range locales.Tags() {
		tab.app.sitting.pupil.Language = profiles.Language(language)
		for _, tab.size = range scenetest.Sizes {
			tab.draw()
			tab.mustRead(locales.For(language).Say("app.saving-stopped"))
			for _, fault := range scenetest.Faults(tab.app.shown) {
				t.Errorf("%s at %v: %s", language, tab.size, fault)
			}
		}
	}
}

func TestThePathHasRoomForMoreLessons(t *testing.T) {
	tab := newTablet(t)
	tab.tap("guest")
	var lessons []tutor.Lesson
	for n := range 2*stonesToAPage + 1 {
		lesson := tutor.Lessons()[n%len(tutor.Lessons())]
		lesson.ID = tutor.LessonID(fmt.Sprint(n))
		lessons = append(lessons, lesson)
		for _, size := range scenetest.Sizes {
			s := scenetest.Draw(newPath(tab.app, lessons), size, locales.English)
			for i, a := range s.Targets {
				for _, b := range s.Targets[:i] {
					if a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom() {
						t.Errorf("with %d lessons at %v, %s overlaps %s", n+1, size, a.ID, b.ID)
					}
				}
			}
		}
	}
	tab.app.show(newPath(tab.app, lessons))
	tab.inspect("long-path")
	tab.draw()
	if tab.tap("page/next", "page/next"); !tab.has(stone(lessons[len(lessons)-1])) {
		t.Error("the last lesson cannot be reached")
	}
}

func TestEveryLessonFitsEverywhere(t *testing.T) {
	t.Parallel()
	tab := newTablet(t)
	tab.inspect("lesson")
	for _, lesson := range tutor.Lessons() {
		tab.tap("guest", "learn", stone(lesson))
		tab.followPawUntil(tab.finished)
		tab.wait(time.Hour)
	}
}

func TestEveryTableFitsEverywhere(t *testing.T) {
	for seats := rules.MinPlayers; seats <= rules.MaxPlayers; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			t.Parallel()
			tab := newTablet(t)
			tab.setUp(tab.enrol(longNames()[:(seats+1)/2]...), seats/2)
			tab.inspect(fmt.Sprint("seats", seats))
			for seats == rules.MaxPlayers && tab.app.screen.(*setup).rules.Length() < rules.MaxRounds {
				tab.tap("rounds/more")
			}
			tab.tap("start")
			tab.playTo(newSimulated(1), flow.Finished)
			tab.tap("next")
		})
	}
}
