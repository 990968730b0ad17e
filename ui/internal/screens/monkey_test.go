package screens

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sums"
)

var (
	monkeySteps = flag.Int("monkey.steps", 10_000, "how many taps, drags, keys, resizes and restarts the monkey makes")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the monkey's seed")
)

// monkey does anything that a child could, and checks every frame.
type monkey struct {
	*tablet
	*rand.Rand
	acts    int
	invited rules.Seat // by the curtain
	visited map[string]int
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	t.Parallel()
	m := &monkey{tablet: newTablet(t), Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	m.host.Kiosk = true
	children := sample(4)
	children[0].Guidance.Check, children[1].Guidance.Check = tutor.NewID(), tutor.NewID()
	for i := range children {
		children[i].Class = "1a"
	}
	m.enrol(children...)
	m.watch = m.check
	class := m.watchClass()
	for ; m.acts < *monkeySteps && !t.Failed(); m.acts++ {
		if m.acts == *monkeySteps/2 { // the gate before a PIN has had its turn
			_, err := m.store.SetPIN("735912")
			m.must(err)
		}
		m.act()
		m.linger()
		for _, harm := range class.harm() {
			m.fail(harm)
		}
	}
	t.Logf("frames by screen: %v", m.visited)
	for _, screen := range []string{"*screens.table", "*screens.practice", "*screens.check", "*screens.setup", "screens.grownUps", "carrying"} {
		if m.visited[screen] == 0 {
			t.Errorf("the monkey never saw %s", screen)
		}
	}
}

// Switches, larger text and another script each put something between a finger and the screens.
func TestAMonkeyBreaksNothingWhateverTheChildsSettings(t *testing.T) {
	t.Parallel()
	m := &monkey{tablet: newTablet(t), Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	m.host.Kiosk = true
	children := sample(4)
	children[0].Access = profiles.Access{Switches: profiles.OneSwitch, ScanSpeed: profiles.ScanFast, HighContrast: true}
	children[1].Access = profiles.Access{Switches: profiles.TwoSwitches, Motion: profiles.Off, Speech: profiles.Off}
	children[2].Access = profiles.Access{LargeText: true, KeypadLeft: true, IgnoreRepeats: true, Pace: profiles.OwnSlow, LongIdle: true}
	children[1].Language, children[2].Language, children[3].Language = "vi", "ar", "tr"
	m.watch = m.check
	stepsEach := *monkeySteps / 16
	for turn, child := range m.enrol(children...) {
		m.restart()
		for ; m.acts < (turn+1)*stepsEach && !t.Failed(); m.acts++ {
			if m.app.atWho() && len(m.jobs) == 0 {
				m.app.sitDown(child)
			}
			m.act()
			m.linger()
		}
	}
	if t.Logf("frames by screen: %v", m.visited); m.visited["*screens.table"] == 0 {
		t.Error("the monkey never saw a table")
	}
}

// A monkey at large seldom has logs, so here it is given plenty, and brought back whenever it leaves the river.
func TestAMonkeyOnTheRiverLosesNoLogAndNoThing(t *testing.T) {
	t.Parallel()
	const logs = 150
	tab, ana := atTheDam(t, logs)
	m := &monkey{tablet: tab, Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	m.watch = m.check
	for ; m.acts < *monkeySteps/8 && !t.Failed(); m.acts++ {
		till, isPaying := m.app.screen.(*paying)
		switch {
		case m.app.atWho():
			m.tap("child/0")
		case m.has("dam") || m.table() != nil:
			m.app.openRiver()
		case isPaying && m.IntN(3) > 0 && m.has(sums.TargetOf(till.Frame().Pointer)):
			m.touch(sums.TargetOf(till.Frame().Pointer))
		case m.has("shop") && m.IntN(10) == 0:
			m.touch("shop")
		default:
			m.act()
		}
		m.linger()
	}
	m.rest()
	past, worth, acts := m.history(ana), 0, map[tutor.Act]int{}
	r := world.Of(past)
	for _, site := range world.Sites() {
		for _, thing := range site.Offers() {
			if r.Has(thing) {
				worth += thing.Price
			}
		}
	}
	for _, choice := range past.Choices {
		acts[choice.Act]++
	}
	t.Logf("acts: %v, frames by screen: %v", acts, m.visited)
	for _, screen := range []string{"*river.Visit", "*river.Shop", "*river.Map", "*screens.paying", "*screens.dressing"} {
		if m.visited[screen] == 0 {
			t.Errorf("the monkey never saw %s", screen)
		}
	}
	if r.Logs()+worth != logs || acts[tutor.Buy] == 0 || acts[tutor.Put] == 0 {
		t.Errorf("%d logs became %d and things worth %d, by the acts %v", logs, r.Logs(), worth, acts)
	}
}

// The forms that open last are out of a monkey's reach, so here it is handed each at each rung.
func TestAMonkeyGetsThroughEveryFormAtEveryRung(t *testing.T) {
	t.Parallel()
	m := &monkey{tablet: newTablet(t), Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), visited: map[string]int{}}
	child := m.enrol(sample(1)...)[0]
	m.tap("child/0")
	m.watch = func(s *scene.Scene) {
		for _, fault := range scenetest.Faults(s) {
			m.fail(fault)
		}
	}
	posed := 0
	for _, form := range tutor.Forms() {
		for rung := range tutor.TopRung + 1 {
			run := newPractice(m.app)
			run.Pose(m.question(form), rung)
			m.app.show(run)
			for m.draw(); run.Frame().Solved == 0 && !t.Failed(); m.acts++ {
				targets := m.app.shown.Targets
				switch id := targets[m.IntN(len(targets))].ID; {
				case m.acts > 20_000:
					t.Fatalf("%s cannot be answered", run.Frame().Question.Text())
				case m.IntN(3) == 0 && m.has(sums.TargetOf(run.Frame().Pointer)):
					m.touch(sums.TargetOf(run.Frame().Pointer))
				case id != "back":
					m.touch(id)
				}
				m.work()
				m.wait(time.Duration(m.IntN(900)) * time.Millisecond)
			}
			posed++
		}
	}
	m.rest()
	if past := m.history(child); len(past.Answers)+len(past.Tries) != posed {
		t.Errorf("%d questions left %d answers and %d tries", posed, len(past.Answers), len(past.Tries))
	}
}

// question is any question of a form, with small numbers.
func (m *monkey) question(form tutor.Form) tutor.Question {
	for {
		numbers := make([]int, 1+m.IntN(4))
		for i := range numbers {
			numbers[i] = m.IntN(11) - 1
		}
		if q, ok := tutor.NewQuestion(form, numbers...); ok && (form != tutor.AddHand || len(numbers) == rules.Slots) {
			if q.Tellable() && m.IntN(2) == 0 {
				return q.In(tutor.Story)
			}
			return q
		}
	}
}

var monkeyKeys = []scene.Key{scene.KeyEnter, scene.KeyErase, scene.KeyTab, scene.KeyLeft, scene.KeyUp, scene.KeyDown, ' ', '0', '1', '7', 'q', '?', 'ž', '木'}

func (m *monkey) act() {
	s := m.app.shown
	switch roll := m.IntN(1000); {
	case roll < 2:
		m.restart()
	case roll < 3:
		m.app.Background()
	case roll < 4:
		m.wait(idleLimit)
	case roll < 7:
		m.app.Press(scene.KeyBack)
	case roll < 20:
		m.size = scenetest.Size{W: float32(200 + m.IntN(2400)), H: float32(200 + m.IntN(2400))}
	case roll < 100:
		m.app.Press(monkeyKeys[m.IntN(len(monkeyKeys))])
	case roll < 160 && len(s.Targets) > 0:
		m.drag(s)
	case roll < 280 || len(s.Targets) == 0:
		m.app.Tap(m.Float32()*m.size.W, m.Float32()*m.size.H)
	default:
		// A table is left less often than chance would have it, so that games get to their ends.
		target := s.Targets[m.IntN(len(s.Targets))]
		if m.table() == nil || !slices.Contains([]scene.TargetID{"back", "book", "skip"}, target.ID) || roll > 990 {
			m.touch(target.ID)
		}
	}
	m.draw()
}

// drag carries a finger from one target to another, or to nowhere. It may stay down, for a later drag to find.
func (m *monkey) drag(s *scene.Scene) {
	from := s.Targets[m.IntN(len(s.Targets))]
	if i := slices.IndexFunc(s.Targets, func(t scene.Target) bool { return t.Drop != nil || t.Hold != nil }); i >= 0 && m.IntN(2) == 0 {
		from = s.Targets[i]
	}
	id := scene.PointerID(m.IntN(2))
	m.finger(id, scene.PointerDown, from.Centre())
	m.finger(id, scene.PointerMove, scene.Point{X: m.Float32() * s.W, Y: m.Float32() * s.H})
	if m.table() != nil && m.table().Frame().Carried.On != flow.Nothing {
		m.visited["carrying"]++
	}
	to := scene.Point{X: m.Float32() * s.W, Y: m.Float32() * s.H}
	if targets := m.app.shown.Targets; len(targets) > 0 && m.IntN(4) > 0 {
		to = targets[m.IntN(len(targets))].Centre()
	}
	m.wait(time.Duration(m.IntN(200)) * time.Millisecond)
	m.finger(id, []scene.Phase{scene.PointerUp, scene.PointerUp, scene.PointerUp, scene.PointerCancel, scene.PointerMove}[m.IntN(5)], to)
}

// linger is the time until the next act: often too short for the cards or the disk.
func (m *monkey) linger() {
	if m.IntN(3) > 0 {
		m.rest()
	} else if m.IntN(2) == 0 {
		m.work()
	}
	m.wait(time.Duration(m.IntN(900)) * time.Millisecond)
}

func (m *monkey) fail(why string) {
	m.tb.Helper()
	m.tb.Errorf("step %d, reading %q: %s", m.acts, scenetest.Texts(m.app.shown), why)
}

func (m *monkey) check(s *scene.Scene) {
	m.visited[fmt.Sprintf("%T", m.app.screen)]++
	if corner, ok := m.app.screen.(grownUps); ok && corner.Open() || m.quits > 0 {
		m.fail("the monkey got past the gate")
	}
	if len(s.Targets) == 0 && len(m.jobs) == 0 {
		m.fail("there is nothing to tap")
	}
	game := m.table()
	if game == nil || game.left {
		return
	}
	f := game.Frame()
	m.visited[fmt.Sprint("stage ", f.Stage)]++
	if !game.Busy() && len(f.Choices) == 0 && f.Carried.On == flow.Nothing && f.Stage != flow.Adding && f.Stage != flow.Finished {
		m.fail("the game is stuck")
	}
	for _, choice := range f.Choices {
		if _, ok := s.Find(targetOf(choice)); !ok {
			m.fail("a choice cannot be tapped")
		}
	}
	if game.shared() {
		m.checkSecrets(s, f)
	}
}

// checkSecrets looks at what is really painted and spoken while several people watch.
func (m *monkey) checkSecrets(s *scene.Scene, f flow.Frame) {
	if f.Stage == flow.Curtain {
		m.invited = f.Front
	}
	if f.Private && f.Front != m.invited {
		m.fail("a private look had no curtain")
	}
	harmless := func(id locales.ID) bool { return s.Say(id) == s.Sentence }
	cardless := []locales.ID{
		"table.look", "table.remember", "table.use-or-not", "table.swap-theirs", "table.follow-paw", "hint.seen", "guide.offer", "hint.what", "hint.right",
		"lesson.other-card", "table.let-go-there",
	}
	if f.Private && s.Sentence != "" && !slices.ContainsFunc(cardless, harmless) {
		m.fail("a private card may be spoken")
	}
	if f.Stage > flow.Curtain || len(f.Sheet.Rounds) == f.Round || f.Private && f.Speech.Phrase == "hint.seen" {
		return // the cards to choose a reply from, the reveal, or a hint, which package flow checks
	}
	table := seat(s, f)
	for _, sprite := range s.Sprites {
		if !isCardFace(sprite.Picture) || len(f.Flights) > 0 || f.Carried.On != flow.Nothing {
			continue
		}
		for i, place := range table.seats {
			for j, card := range place.cards {
				mayShow := f.Setup.FaceUp(rules.Slot(j+1)) || f.Private && rules.Seat(i+1) == f.Front
				mayShow = mayShow || slices.Contains(f.Glanced, flow.Tap{On: flow.HandCard, Place: rules.Place{Seat: f.Front, Slot: rules.Slot(j + 1)}}) && rules.Seat(i+1) == f.Front
				if card.Holds(sprite.Centre()) && !mayShow {
					m.fail(fmt.Sprintf("card %d of seat %d shows", j+1, i+1))
				}
			}
		}
	}
}

func isCardFace(picture art.Picture) bool {
	for card := rules.Number(0); card <= rules.DrawTwice; card++ {
		if art.Card(card) == picture {
			return true
		}
	}
	return false
}
