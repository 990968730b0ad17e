package screens

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sums"
)

var keepYears = flag.String("year.keep", "", "a folder for backups of each simulated child on days 1, 10, 60 and 180")

const schoolDays = 180

// scholar is a simulated child. Their ability is in school years, from 0 at the start of the first.
type scholar struct {
	name        string
	face        profiles.Face
	years, pace float64
}

var scholars = []scholar{{"Weak", 4, -0.55, 0.6}, {"Middling", 0, 0.1, 1}, {"Strong", 27, 0.7, 1.4}}

// knowsOn gives the chance of a right answer on a day. The numbers that a child can manage grow fourfold in a year.
func (c scholar) knowsOn(day int) func(adding.Question) float64 {
	return func(q adding.Question) float64 {
		manages := 8 * math.Pow(4, c.years+c.pace*float64(day)/schoolDays) * (1 + 0.15*float64(q.Help))
		return 0.98 / (1 + math.Pow(0.8*float64(q.Largest())/manages, 3))
	}
}

// work is the next tap of a child who thinks first. A wrong answer is one too many.
func (c simulated) work(f adding.Frame) scene.TargetID {
	q := f.Question
	if f.Stage != adding.Asking || q.Told() {
		return sums.TargetOf(f.Pointer)
	}
	right, wrong := strconv.Itoa(q.Solution()), strconv.Itoa(q.Solution()+1)
	// The child makes up their mind at the digit that tells the two apart.
	undecided := strings.HasPrefix(wrong, q.Typed) && len(q.Typed) < len(right) && !strings.HasPrefix(wrong, right[:len(q.Typed)+1])
	slips := c.Float64() > c.knows(q)
	switch {
	case len(q.Open) > 0 && slips:
		return scene.Nth("choice", q.Open[c.IntN(len(q.Open))])
	case len(q.Open) > 0:
		return scene.Nth("choice", slices.Index(q.Choices(), q.Solution()))
	case q.Typed == right, q.Typed == wrong:
		return "key/enter"
	case undecided && slips, !strings.HasPrefix(right, q.Typed):
		return scene.Nth("key", int(wrong[len(q.Typed)]-'0'))
	}
	return scene.Nth("key", int(right[len(q.Typed)]-'0'))
}

// fancy is anything on offer that the child lacks, however dear.
func (c simulated) fancy(r *world.River) (world.Thing, bool) {
	var lacking []world.Thing
	for _, site := range r.OpenSites() {
		lacking = append(lacking, slices.DeleteFunc(slices.Clone(site.Offers()), r.Has)...)
	}
	if len(lacking) == 0 {
		return world.Thing{}, false
	}
	return lacking[c.IntN(len(lacking))], true
}

// spend buys what the child has saved up for, and then picks the next thing, until the logs run short.
func (t *tablet) spend(child simulated, wanted world.Thing) (next world.Thing, bought int) {
	for ; ; wanted, bought = (world.Thing{}), bought+1 {
		r := t.app.ownRiver()
		if wanted.ID == "" {
			wanted, _ = child.fancy(r)
		}
		if wanted.ID == "" || !r.CanBuy(wanted) {
			return wanted, bought
		}
		site := world.SiteOf(wanted.ID)
		t.app.openSite(site)
		t.rest()
		t.app.payFor(wanted, func() { t.app.deliver(wanted, site) }, func() { t.tb.Fatal("the child gave up paying") })
		for t.rest(); !t.app.ownRiver().Has(wanted); {
			t.tap(child.work(t.app.screen.(*paying).Frame()))
		}
		if !wanted.Home.IsWorn() {
			free := r.FreeSpots(wanted)
			t.tap(scene.Nth("spot", free[child.IntN(len(free))]))
		}
	}
}

// schoolYear is how a year of the daily path went.
type schoolYear struct {
	bought, quiet int
	opened        []int // the day on which each site opened
	river         *world.River
}

func (c scholar) play(tb testing.TB, days int) (year schoolYear) {
	tab := newTablet(tb)
	tab.now = time.Date(2026, time.September, 7, 9, 0, 0, 0, time.UTC) // a Monday
	tab.set(func(s *profiles.Settings) { s.ReducedMotion, s.NoSpeech, s.Pace = true, true, profiles.PaceFast })
	_, err := tab.store.AddChild(profiles.Child{Name: c.name, Face: c.face, Sample: true})
	tab.must(err)
	child, wanted, lastNew := newSimulated(uint64(c.face)), world.Thing{}, 0
	for day := 1; day <= days; day++ {
		child.knows = c.knowsOn(day)
		tab.restart()
		tab.tap("child/0")
		tab.walkPath(child)
		var bought int
		if wanted, bought = tab.spend(child, wanted); bought > 0 {
			year.bought, lastNew = year.bought+bought, day
		}
		year.quiet, year.river = max(year.quiet, day-lastNew), tab.app.ownRiver()
		if len(year.river.OpenSites()) > len(year.opened) {
			year.opened = append(year.opened, day)
		}
		if *keepYears != "" && slices.Contains([]int{1, 10, 60, schoolDays}, day) {
			tab.must(os.MkdirAll(*keepYears, 0o700))
			tab.must(profiles.WriteFile(filepath.Join(*keepYears, fmt.Sprintf("%s-%d.backup", c.name, day)), tab.store.Backup))
		}
		tab.now = time.Date(2026, time.September, 7+day+day/5*2, 9, 0, 0, 0, time.UTC)
	}
	return year
}

// BenchmarkSchoolYear taps through the daily path. Only a thing bought counts as new: no site, resident or star does.
func BenchmarkSchoolYear(b *testing.B) {
	for b.Loop() {
		things, quiet := 0, 0
		for _, site := range world.Sites() {
			things += len(site.Offers())
		}
		for _, child := range scholars {
			year := child.play(b, schoolDays)
			b.Logf("%s: %d things, %d logs left, %d stars, %d quiet days, sites on days %v",
				child.name, year.bought, year.river.Logs(), year.river.Stars(), year.quiet, year.opened)
			quiet = max(quiet, year.quiet)
		}
		b.ReportMetric(float64(things), "things")
		b.ReportMetric(float64(quiet), "quiet-days")
	}
}

func TestTwoChildrensRiversDifferWithinAWeekAndTheWeakestBuildsToo(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two weeks")
	}
	t.Parallel()
	weak, strong := scholars[0].play(t, 5), scholars[2].play(t, 5)
	dam := world.Sites()[0]
	if slices.Equal(weak.river.Built(dam), strong.river.Built(dam)) || weak.bought < 5 || weak.quiet > 1 {
		t.Errorf("one child has %v after %d quiet days, and the other %v", weak.river.Built(dam), weak.quiet, strong.river.Built(dam))
	}
}
