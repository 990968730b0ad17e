package corner

import (
	"errors"
	"strings"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

// step is some taps, and the name of what they lead to.
type step struct{ name, taps string }

func (tab *tablet) tour(steps ...step) {
	tab.t.Helper()
	for _, step := range steps {
		for id := range strings.FieldsSeq(step.taps) {
			tab.Tap(scene.TargetID(id))
		}
		tab.look(step.name)
	}
}

func TestEveryPageFitsAWholeSchool(t *testing.T) {
	tab := newTablet(t)
	tab.school()
	tab.sound = cue.Status{NoDevice: true, NoVoice: true, Remedy: cue.AddMacVoice}
	tab.walkIn()
	tab.tour(
		step{"children", ""}, step{"children-last", "page/back"}, step{"groups", "group"},
		step{"class", "option/1 tab/class"}, step{"class-sorted", "sort/sums/0"}, step{"check", "check start"},
		step{"needs", "back tab/needs"}, step{"need", "need/0"}, step{"files", "close tab/files"}, step{"saved", "backup"},
		step{"settings", "ok tab/settings"}, step{"sound", "sound"}, step{"languages", "close language"}, step{"pace", "close pace"},
		step{"classes-shown", "close classes-shown option/1"}, step{"about", "close about"},
		step{"whole-class", "back tab/children whole-class"}, step{"delete-class", "delete"}, step{"move", "cancel move"},
		step{"new-class", "new-class"}, step{"add", "back back add"}, step{"letters", "letters"},
		step{"overview", "back child/0"}, step{"growth", "tab/trend"}, step{"cell", "cell/8/5"}, step{"cell-empty", "close cell/9/9"},
		step{"skills", "close tab/skills"}, step{"profile", "tab/profile"},
		step{"within", "within"}, step{"focus", "close focus"}, step{"more-focus", "page/next"}, step{"forms", "close forms"}, step{"help", "close help"}, step{"memory", "close memory"},
		step{"export", "close export"}, step{"details", "close details"}, step{"sittings", "back sittings sitting/1"},
		step{"join", "back page/next join"}, step{"join-sure", "option/0"}, step{"delete", "cancel delete"},
		step{"archived", "cancel archive"},
	)
}

func TestEveryPageFitsWithNothingToShow(t *testing.T) {
	tab := newTablet(t)
	tab.stopped = true
	tab.walkIn()
	tab.tour(
		step{"stopped", ""}, step{"empty", "ok"}, step{"empty-class", "tab/class"}, step{"empty-needs", "tab/needs"},
		step{"empty-export", "tab/files pdf"},
		step{"one-child", "ok tab/children add save"}, step{"new-needs", "tab/needs"}, step{"new-overview", "tab/children child/0"},
		step{"new-skills", "tab/skills"}, step{"new-trend", "tab/trend"}, step{"new-sittings", "tab/profile sittings"},
	)
}

func TestTheLongestSummaryFits(t *testing.T) {
	tab := newTablet(t)
	child := tab.add(profiles.Child{Name: longName, Class: longName, Sample: true})
	tab.walkIn()
	many := tutor.Tally{Right: 10000, Of: 20000}
	page := tab.corner.home.childPage(child.ID)
	page.progress = tutor.Progress{
		InWords: tutor.Summary{
			CanDo: []tutor.Sentence{{Phrase: "can.near-doubles"}, {Phrase: "can.pairs-to-ten"}, {Phrase: "can.across-ten"}},
			Next: []tutor.Sentence{
				tutor.Say("next.untried"),
				tutor.Say("habit.smaller-from-larger").With("times", 100).With("of", 200),
				tutor.Say("next.stalled").With("weeks", 12),
			},
			NewSkills: tutor.Syllabus()[:20],
			New: []tutor.Sentence{
				tutor.Say("new.sums").With("before", 10).With("sums", 100),
				tutor.Say("new.check-again").With("score", 19).With("of", 20).With("before", 18),
			},
			AtHome: tutor.Say("at-home.whole-hand"),
		},
		NextStep: tutor.TakingWithinHundred,
		Assigned: tutor.WholeHand,
		Figures:  tutor.Figures{FirstTime: many, Helped: many, Recall: many},
	}
	tab.corner.nav.visit(page.draw)
	tab.look("longest-summary")
}

func TestEveryErrorIsWordedAndFits(t *testing.T) {
	tab := newTablet(t)
	tab.walkIn()
	var all []error
	for _, known := range causes {
		all = append(all, errors.Join(errors.New("somewhere"), known.err))
	}
	for problem := profiles.ListTooBig; problem < profiles.ListWhichEncoding; problem++ {
		all = append(all, &profiles.ListError{Problem: problem, Row: 7})
	}
	for _, err := range all {
		tab.corner.nav.fail(err)
		if tab.look("trouble"); tab.Reads("The system says") || tab.Reads("trouble.") {
			t.Errorf("%v has no words of its own: %s", err, tab.text())
		}
	}
	tab.corner.nav.fail(errors.New(strings.Repeat("W", 400) + " the cause"))
	tab.look("trouble-unknown")
	tab.wants("the cause")
}
