//go:build !js

package sharing

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"beaver-gang/profiles"
)

// aWeekOfSharing is what every kind of place must do. It covers each request that sync makes.
func aWeekOfSharing(teacher *device, link string, login Login) {
	tablet, late := newDevice(teacher.TB, "Tablet"), newDevice(teacher.TB, "Late")
	tablet.must(tablet.Join(tablet.Context(), link, login))
	tablet.shows("Ada", "Ben")
	for range 8 { // enough to be compacted
		tablet.play("Ada", 60)
		syncAll(tablet)
	}
	tablet.play("Ben", 3)
	teacher.play("Ada", 2)
	syncAll(tablet, teacher, tablet)
	teacher.has("Ben", 3)
	tablet.has("Ada", 482)

	ben := teacher.child("Ben").ID
	teacher.must(teacher.store.DeleteChild(ben))
	teacher.must(teacher.EraseNow(ben))
	syncAll(teacher, tablet)
	tablet.shows("Ada")

	tablet.play("Ada", 1)
	teacher.must(teacher.NewLink(teacher.Context()))
	tablet.fails(tablet.Sync(tablet.Context()), Withdrawn)
	if status := tablet.Status(); status.Through != BuiltIn { // sharing there again must not revive the old link
		tablet.fails(tablet.Share(tablet.Context(), status.Address, login, nil), Withdrawn)
	}
	late.fails(late.Join(late.Context(), link, login), Withdrawn)
	syncAll(teacher)
	status := teacher.Status()
	for _, d := range []*device{tablet, late} {
		d.must(d.Join(d.Context(), append(status.Links, status.PlaceLink)[0], login))
		syncAll(d, teacher)
		d.has("Ada", 483)
	}
	teacher.has("Ada", 483)
}

func TestAClassIsSharedThroughAFolder(t *testing.T) {
	teacher := newDevice(t, "Teacher")
	teacher.enrol("1B", "Ada", "Ben")
	aWeekOfSharing(teacher, teacher.share(filepath.Join(t.TempDir(), "Class 1B #ë")), Login{})
}

func TestAClassIsSharedThroughTheBuiltInPlace(t *testing.T) {
	teacher := newDevice(t, "Teacher")
	teacher.enrol("1B", "Ada", "Ben")
	aWeekOfSharing(teacher, teacher.serve(), Login{})
}

func TestADeviceWithBothPlacesPassesTheClassOn(t *testing.T) {
	teacher, home, _ := pair(t)
	browser := newDevice(t, "Browser").join(teacher.serve())
	browser.play("Ada", 3)
	home.play("Ben", 4)
	syncAll(browser, home, teacher, browser, home)
	home.has("Ada", 3)
	browser.has("Ben", 4)
	browser.fails(browser.NewLink(t.Context()), NotHost)
}

func TestOnlyTheChosenClassesLeaveADevice(t *testing.T) {
	teacher, tablet, folder := newDevice(t, "Teacher"), newDevice(t, "Tablet"), t.TempDir()
	teacher.enrol("1B", "Ada")
	teacher.enrol("2A", "Secret", "Gone")
	tablet.enrol("3C", "Private")
	teacher.must(teacher.store.DeleteChild(teacher.child("Gone").ID))
	teacher.play("Secret", 2)
	tablet.join(teacher.share(folder, "1b"))
	tablet.enrol("1B", "Ben")
	tablet.play("Private", 2)
	ada := teacher.child("Ada")
	ada.Class = "2B"
	teacher.must(teacher.store.UpdateChildren(ada))
	teacher.play("Ada", 2)
	syncAll(tablet, teacher, tablet)
	tablet.shows("Ben", "Ada", "Private")
	tablet.has("Ada", 2)
	for _, part := range teacher.partsIn(folder) {
		if part.Child != ada.ID && part.Child != tablet.child("Ben").ID {
			t.Errorf("the place has %s", part.Profile)
		}
	}
}

func TestLookingAtALinkChangesNothing(t *testing.T) {
	teacher, _, folder := pair(t)
	visitor, before := newDevice(t, "Visitor"), filesIn(t, folder)
	invitation, err := visitor.Look(t.Context(), teacher.Status().PlaceLink, Login{})
	visitor.must(err)
	if !slices.Equal(invitation.Children, teacher.children()) || visitor.Status().On || !slices.Equal(before, filesIn(t, folder)) {
		t.Errorf("invited to %v, with status %+v", invitation, visitor.Status())
	}
	visitor.shows()
}

func TestSettingsAndThePINReachANewDeviceButNotVolumeOrVoice(t *testing.T) {
	teacher, tablet := newDevice(t, "Teacher"), newDevice(t, "Tablet")
	teacher.must(teacher.store.SetSettings(profiles.Settings{Language: "lt", Pace: profiles.PaceSlow, Kiosk: true, Volume: 10, NoSpeech: true}))
	tablet.must(tablet.store.SetSettings(profiles.Settings{Language: "uk", Volume: 90}))
	_, err := teacher.store.SetPIN("2468")
	teacher.must(err)
	tablet.must(tablet.Join(t.Context(), teacher.share(t.TempDir()), Login{}))
	tablet.must(tablet.store.CheckPIN("2468", time.Now()))
	got, err := tablet.store.Settings()
	if tablet.must(err); got.Language != "lt" || got.Pace != profiles.PaceSlow || !got.Kiosk || got.Volume != 90 || got.NoSpeech {
		t.Fatalf("the tablet has %+v", got)
	}

	got.Language, got.Kiosk = "pl", false
	tablet.must(tablet.store.SetSettings(got))
	tablet.must(tablet.store.ResetPIN())
	syncAll(tablet, teacher)
	teacher.must(teacher.store.CheckPIN("2468", time.Now()))
	if got, _ = teacher.store.Settings(); got.Language != "pl" || !got.Kiosk || got.Volume != 10 {
		t.Fatalf("the teacher has %+v", got)
	}
	_, err = tablet.store.SetPIN("1357")
	tablet.must(err)
	syncAll(tablet, teacher)
	teacher.must(teacher.store.CheckPIN("1357", time.Now()))
}

func TestDevicesAreListedByName(t *testing.T) {
	teacher, tablet, _ := pair(t)
	tablet.must(tablet.Rename(" Blue\ntablet "))
	syncAll(tablet, teacher)
	teacher.restart()
	devices := teacher.Status().Devices
	if len(devices) != 2 || !devices[0].This || devices[1].Name != "Blue tablet" || devices[1].LastSync.IsZero() {
		t.Errorf("the list is %+v", devices)
	}
}

func TestNothingIsWrittenWhileNothingIsNewAndOldFilesAreMerged(t *testing.T) {
	teacher, tablet, folder := pair(t)
	for range 40 {
		tablet.play("Ada", 50)
		syncAll(tablet)
	}
	syncAll(teacher)
	teacher.has("Ada", 2000)
	before := filesIn(t, folder)
	syncAll(teacher, tablet, teacher)
	if after := filesIn(t, folder); !slices.Equal(before, after) || len(after) > 14 {
		t.Errorf("%d files became %d: %q", len(before), len(after), after)
	}
}

func TestAfterANewLinkADeviceSendsOnlyWhatThePlaceLacks(t *testing.T) {
	teacher, tablet, folder := pair(t)
	tablet.play("Ada", 500)
	syncAll(tablet)
	teacher.must(teacher.NewLink(t.Context()))
	syncAll(teacher)
	size := func() (size int) {
		for _, part := range teacher.partsIn(folder) {
			size += len(part.Facts)
		}
		return size
	}
	before := size()
	if tablet.join(teacher.Status().PlaceLink); before == 0 || size() != before {
		t.Errorf("%d bytes of facts became %d", before, size())
	}
}

func TestThePlaceSeesNoNameAndNoBackupHasTheKeyOrThePassword(t *testing.T) {
	teacher, _, folder := pair(t)
	teacher.must(teacher.SetLogin(Login{"teacher", "otter-secret"}))
	syncAll(teacher)
	for _, path := range filesIn(t, folder) {
		content, err := os.ReadFile(path)
		teacher.must(err)
		if _, err := unpack(content[nonceEnd:]); err == nil || strings.Contains(path[len(folder):], "Teacher") {
			t.Errorf("%s can be read", path)
		}
	}
	var shared, alone bytes.Buffer
	teacher.must(teacher.store.Backup(&shared))
	teacher.must(teacher.Stop())
	teacher.must(teacher.store.Backup(&alone))
	if !bytes.Equal(shared.Bytes(), alone.Bytes()) {
		t.Error("a backup holds something of sharing")
	}
	teacher.fails(teacher.Sync(t.Context()), NotSharing)
}

func TestACopyOfADataFolderBecomesADeviceOfItsOwn(t *testing.T) {
	teacher, tablet, _ := pair(t)
	twin := newDevice(t, "Twin")
	twin.quit()
	tablet.quit()
	twin.data = t.TempDir()
	twin.must(os.CopyFS(twin.data, os.DirFS(tablet.data)))
	twin.start()
	tablet.start()
	for range 2 {
		tablet.play("Ada", 1)
		twin.play("Ada", 10)
		syncAll(tablet, twin, teacher)
	}
	teacher.has("Ada", 22)
}

func TestADeviceThatWentBackToASnapshotGetsItsAnswersAgain(t *testing.T) {
	_, tablet, _ := pair(t)
	tablet.must(tablet.store.Maintain(time.Now()))
	tablet.play("Ada", 5)
	syncAll(tablet)
	tablet.quit()
	tablet.must(os.Remove(filepath.Join(tablet.data, "profiles.db")))
	tablet.start()
	tablet.has("Ada", 0)
	syncAll(tablet)
	tablet.has("Ada", 5)
}

func TestAnAnswerReachesTheOthersWithinThirtySeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher, tablet, _ := pair(t)
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		defer running.Wait()
		defer stop()
		running.Go(func() { teacher.Run(ctx) })
		running.Go(func() { tablet.Run(ctx) })
		time.Sleep(time.Minute + time.Second)
		tablet.play("Ada", 1)
		tablet.Nudge()
		time.Sleep(30 * time.Second)
		teacher.has("Ada", 1)
	})
}

// stuckPlace answers no listing until it is let go.
type stuckPlace struct {
	place
	letGo <-chan struct{}
}

func (s stuckPlace) list(ctx context.Context, folder string) ([]entry, error) {
	<-s.letGo
	return s.place.list(ctx, folder)
}

func TestAChildGetsTheirLatestProgressOrPlaysOnAfterASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		teacher, tablet, _ := pair(t)
		teacher.play("Ada", 2)
		if syncAll(teacher); !tablet.CatchUp(t.Context()) {
			t.Error("it did not catch up")
		}
		tablet.has("Ada", 2)

		letGo := make(chan struct{})
		defer close(letGo)
		tablet.open = func(at address, k key, login Login) place { return stuckPlace{openPlace(at, k, login), letGo} }
		tablet.restart()
		if start := time.Now(); tablet.CatchUp(t.Context()) || time.Since(start) != time.Second {
			t.Errorf("it waited %v", time.Since(start))
		}
		tablet.play("Ada", 1)
	})
}
