package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

var aboutChildren = []string{"worksheet", "cards", "certificate", "faces"}

func TestPaperIsLetterOnlyWhereTheLocaleNamesSuchARegion(t *testing.T) {
	for want, places := range map[profiles.Paper][]string{
		profiles.Letter: {"en-US", "en_US.UTF-8", "fr_CA", "es-MX", "es_CL@x", "fil-PH"},
		profiles.A4:     {"", "C", "POSIX", "en", "en-GB", "es", "es-AR", "pt-BR", "lt_LT.UTF-8", "not a locale"},
	} {
		for _, locale := range places {
			if got := PaperOf(locale); got != want {
				t.Errorf("%q prints on %s", locale, got)
			}
		}
	}
}

func TestEveryPDFIsOnTheChosenPaperAndClearOfItsEdges(t *testing.T) {
	const unprintable = 6
	e := school(t, 0)
	e.enrol(t, profiles.Child{Name: strings.Repeat("W", 60), Class: strings.Repeat("W", 60), Language: "de", Sample: true}, practised(1, 120, 1e6))
	e.enrol(t, profiles.Child{}, tutor.History{})
	e.Locale = "en-US"
	for size, sheet := range map[profiles.Paper]struct {
		box  string
		w, h float64
	}{"": {"612.00 792.00", 215.9, 279.4}, profiles.A4: {"595.28 841.89", 210, 297}} {
		e.Paper = size
		files := map[string][]byte{"progress": written(t, e, PDF)}
		for _, name := range aboutChildren {
			var file bytes.Buffer
			must(t, e.Print(&file, handout(t, name)))
			files[name] = file.Bytes()
		}
		for name, file := range files {
			if !bytes.Contains(file, []byte("/MediaBox [0 0 "+sheet.box+"]")) {
				t.Errorf("%s is not %s points", name, sheet.box)
			}
			for _, m := range slices.Concat(readPages(t, file)...) {
				if min(m.x-m.w/2, m.y-m.h/2, sheet.w-m.x-m.w/2, sheet.h-m.y-m.h/2) < unprintable {
					t.Errorf("%s on %s has %+v", name, sheet.box, m)
				}
			}
		}
	}
}

func TestAChildsPagesAreInTheirLanguageAndTheKeyInTheTeachers(t *testing.T) {
	e := school(t, 2, profiles.Child{Name: "Ana", Language: "lt-LT"}, profiles.Child{Name: "Bo", Language: "ja"})
	e.Words = locales.For("de")
	for name, want := range map[string][]string{
		"worksheet": {"Užpildyk", "Fülle", "Lösungen"}, "cards": {"Kirpk", "schneiden"}, "certificate": {"Diplomas", "Urkunde"},
	} {
		for i, page := range printedPages(t, e, name) {
			wantText(t, page.words(), want[i])
		}
	}
}

func TestOnlySamplesAreMarkedAndANameStaysText(t *testing.T) {
	const name = `(Eglė) \ {{.x}} %s`
	for _, sample := range []bool{false, true} {
		e := school(t, 1, profiles.Child{Name: name, Sample: sample})
		for _, kind := range aboutChildren {
			for _, page := range printedPages(t, e, kind) {
				if wantText(t, page.words(), name); strings.Contains(page.words(), "Sample") != sample {
					t.Errorf("%s, with Sample %v, reads %s", kind, sample, page.words())
				}
			}
		}
	}
}

func TestACertificateClaimsOnlyWhatWasDone(t *testing.T) {
	on := func(daysAgo int) tutor.Stamp { return tutor.Stamp{ID: tutor.NewID(), At: now.AddDate(0, 0, -daysAgo)} }
	lessons := tutor.Lessons()
	doubler := tutor.History{Lessons: []tutor.LessonEnd{{Stamp: on(90), Lesson: lessons[0].ID}, {Stamp: on(90), Lesson: lessons[1].ID, Skipped: true}}}
	var helped tutor.History
	for i := range 12 {
		answer := tutor.Answer{Stamp: on(90 - i/4), Source: tutor.InPractice, Addends: []int{3 + i%4, 3 + i%4}, Typed: 6 + i%4*2}
		doubler.Answers = append(doubler.Answers, answer)
		answer.Stamp, answer.Help = on(90-i/4), 3
		helped.Answers = append(helped.Answers, answer)
	}
	doubler.Choices = []tutor.Choice{{Stamp: on(80), Act: tutor.Arrive, Prize: "forest", Turn: 1}}
	e := school(t, 0)
	e.Period = tutor.Week
	e.enrol(t, profiles.Child{Name: "Ana"}, doubler)
	e.enrol(t, profiles.Child{Name: "Bo"}, helped)
	e.enrol(t, profiles.Child{Name: "Cy"}, tutor.History{})
	const head, praise = "Date 30 Sep 2026 Signature Certificate ", " Well done! The Beaver Gang is proud of you. "
	pages := printedPages(t, e, "certificate")
	for i, want := range []string{
		"Ana" + praise + "Can do Doubles Lessons done Small is good 12 Questions tried 4 Sums that are secure Your journey down the river My dam Autumn wood",
		"Bo" + praise + "12 Questions tried Your journey begins here My dam",
		"Cy Welcome to the Beaver Gang! We are glad that you are here. Your journey begins here My dam",
	} {
		if got := pages[i].words(); got != head+want {
			t.Errorf("the certificate reads\n%s, want\n%s", got, head+want)
		}
	}
}

func TestEachClassHasItsOwnSheetOfFaces(t *testing.T) {
	e := school(t, 0)
	for class, size := range map[string]int{"1a": 36, "1b": 37, "1c": 1} {
		for i := range size {
			e.Children = append(e.Children, profiles.Child{Name: fmt.Sprintf("%s/%02d", class, i), Class: class})
		}
	}
	var got []string
	for _, page := range printedPages(t, e, "faces") {
		names := page.where(func(m mark) bool { return strings.Contains(m.text, "/") })
		got = append(got, fmt.Sprint(names[0].text, " to ", names[len(names)-1].text, ": ", len(names)))
	}
	if want := []string{"1a/00 to 1a/35: 36", "1b/00 to 1b/18: 19", "1b/19 to 1b/36: 18", "1c/00 to 1c/00: 1"}; !slices.Equal(got, want) {
		t.Errorf("the pages have %q", got)
	}
}

func TestPrintingStopsWhenAskedAndRefusesNobody(t *testing.T) {
	e, stop := school(t, 1, inClass("1a", "Ana", "Bo", "Cy")...), errors.New("stop")
	e.Step = func(done, _ int) error {
		if done > 0 {
			return stop
		}
		return nil
	}
	for _, name := range aboutChildren {
		if err := e.Print(io.Discard, handout(t, name)); !errors.Is(err, stop) {
			t.Errorf("%s ends with %v", name, err)
		}
		if err := school(t, 0).Print(io.Discard, handout(t, name)); err == nil || !strings.Contains(err.Error(), "no child") {
			t.Errorf("%s for nobody ends with %v", name, err)
		}
	}
}
