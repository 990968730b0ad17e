package screens

import (
	"context"
	"testing"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/sharing"
)

// sharedTablet is a tablet whose network, like its writer, the test turns by hand.
type sharedTablet struct {
	*tablet
	sharer  *sharing.Sharer
	changes []sharing.Change
	reaches []func()
}

func newSharedTablet(tb testing.TB) *sharedTablet {
	t := &sharedTablet{tablet: newTablet(tb)}
	var err error
	t.sharer, err = sharing.New(t.store, sharing.Config{Data: t.dir, Changed: func(c sharing.Change) { t.changes = append(t.changes, c) }})
	t.must(err)
	t.host.Sharing = Sharing{Sharer: t.sharer, Reach: func(job func(context.Context), done func()) {
		t.reaches = append(t.reaches, func() { job(tb.Context()); t.hear(); done() })
	}}
	t.app, err = New(t.host)
	t.must(err)
	return t
}

func (t *sharedTablet) hear() {
	for _, change := range t.changes {
		t.app.Synced(change)
	}
	t.changes = nil
}

func (t *sharedTablet) sync() {
	t.must(t.sharer.Sync(t.tb.Context()))
	t.hear()
	t.rest()
}

func (t *sharedTablet) answerReaches() {
	for _, reach := range t.reaches {
		reach()
	}
	t.reaches = nil
	t.rest()
}

func (t *sharedTablet) storeRun(child profiles.Child) {
	run := tutor.Run{Stamp: tutor.Stamp{ID: tutor.NewID(), At: t.now, Sitting: tutor.NewID()}, Sums: 10}
	t.must(t.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{child.ID: {Runs: []tutor.Run{run}}}}))
	t.sync()
}

func twoSharedTablets(tb testing.TB) (here, there *sharedTablet, ada profiles.Child) {
	here, there = newSharedTablet(tb), newSharedTablet(tb)
	ada, err := there.store.AddChild(profiles.Child{Name: "Ada"})
	there.must(err)
	there.must(there.sharer.Share(tb.Context(), tb.TempDir(), sharing.Login{}, nil))
	here.must(here.sharer.Join(tb.Context(), there.sharer.Status().PlaceLink, sharing.Login{}))
	here.sync()
	return here, there, ada
}

func TestAChildGetsTheirLatestProgressWithTheirFaceAndWhatComesLateAtHome(t *testing.T) {
	here, there, ada := twoSharedTablets(t)
	there.storeRun(ada)
	here.tap("child/0", "child/0")
	if len(here.reaches) != 1 {
		t.Fatalf("two taps on a face asked the place %d times", len(here.reaches))
	}
	here.answerReaches()
	if runs := len(here.app.sitting.past().Runs); runs != 1 {
		t.Fatalf("the child sits down with %d runs", runs)
	}
	there.storeRun(ada)
	if here.sync(); len(here.app.sitting.past().Runs) != 2 {
		t.Error("a run that came while the child was at home is missing")
	}

	here.tap("learn")
	there.storeRun(ada)
	if here.sync(); len(here.app.sitting.past().Runs) != 2 {
		t.Error("the past changed away from home")
	}
	if here.tap("back"); len(here.app.sitting.past().Runs) != 3 || len(here.reaches) > 0 {
		t.Error("coming home did not bring the third run, or waited for the network")
	}
}

func TestAChildWhoWasDeletedElsewhereDoesNotSitDown(t *testing.T) {
	here, there, ada := twoSharedTablets(t)
	there.must(there.store.DeleteChild(ada.ID))
	there.sync()
	here.tap("child/0")
	if here.answerReaches(); here.app.sitting != nil || len(here.app.children) > 0 {
		t.Error("the child is still there")
	}
}

func TestSettingsFromAnotherDeviceTakeEffectAndTheScreenComesToRest(t *testing.T) {
	here, there, _ := twoSharedTablets(t)
	settings, err := there.store.Settings()
	there.must(err)
	settings.Language = "lt"
	there.must(there.store.SetSettings(settings))
	there.sync()
	if here.sync(); here.app.Words().Tag() != "lt" {
		t.Errorf("the language is %s", here.app.Words().Tag())
	}
	here.must(here.sharer.Sync(t.Context()))
	here.hear()
	if _, awake := here.app.Wake(); awake || len(here.jobs) > 0 {
		t.Error("a sync with no news wakes the screen")
	}
}

func TestTheCornerStaysOpenWhileTabletsAreJoining(t *testing.T) {
	here, there, _ := twoSharedTablets(t)
	here.tap("grown-ups")
	here.wait(idleLimit * 2 / 3)
	here.must(newSharedTablet(t).sharer.Join(t.Context(), there.sharer.Status().PlaceLink, sharing.Login{}))
	here.sync()
	if here.wait(idleLimit * 2 / 3); here.app.atWho() {
		t.Fatal("the corner locked soon after a tablet joined")
	}
	here.sync()
	if here.wait(idleLimit * 2 / 3); !here.app.atWho() {
		t.Error("a plain sync keeps the corner open")
	}
}
