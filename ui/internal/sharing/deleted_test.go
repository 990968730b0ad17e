//go:build !js

package sharing

import (
	"bytes"
	"os"
	"testing"
	"time"

	"beaver-gang/profiles"
)

func (d *device) delete(name string) profiles.ChildID {
	d.Helper()
	id := d.child(name).ID
	d.must(d.store.DeleteChild(id))
	return id
}

func (d *device) canBringBack(count int) {
	d.Helper()
	deleted, err := d.Deleted()
	if d.must(err); len(deleted) != count {
		d.Fatalf("%s can bring back %v, want %d", d.name, deleted, count)
	}
}

func TestADeletedChildIsHiddenEverywhereAndCanBeBroughtBack(t *testing.T) {
	teacher, tablet, _ := pair(t)
	tablet.play("Ben", 3)
	ben := teacher.delete("Ben")
	syncAll(teacher, tablet)
	tablet.shows("Ada")
	tablet.must(tablet.BringBack(ben))
	syncAll(tablet, teacher)
	teacher.has("Ben", 3)
	teacher.canBringBack(0)
}

func TestErasingLeavesNothingOnAnyDeviceOrInThePlace(t *testing.T) {
	teacher, tablet, folder := pair(t)
	lost := newDevice(t, "Lost").join(teacher.Status().PlaceLink)
	lost.enrol("1B", "Zebedee")
	for _, count := range []int{100, 1} { // in its folder, and in its tip
		lost.play("Zebedee", count)
		lost.play("Ada", 1)
		syncAll(lost, teacher, tablet)
	}
	tablet.play("Zebedee", 4)
	id := teacher.delete("Zebedee")
	teacher.must(teacher.EraseNow(id))
	syncAll(teacher, tablet, teacher)
	for _, part := range teacher.partsIn(folder) {
		if part.Child == id && len(part.Facts) > 0 || bytes.Contains(part.Profile, []byte("Zebedee")) {
			t.Errorf("the place has %s", part.Profile)
		}
	}
	for _, d := range []*device{teacher, tablet} {
		d.shows("Ada", "Ben")
		for _, path := range filesIn(t, d.data) {
			if content, _ := os.ReadFile(path); bytes.Contains(content, []byte("Zebedee")) {
				t.Errorf("%s has the name", path)
			}
		}
	}
	newDevice(t, "New").join(teacher.Status().PlaceLink).has("Ada", 2)
}

func TestADeletedChildIsErasedAfterThirtyDays(t *testing.T) {
	teacher, tablet, _ := pair(t)
	teacher.delete("Ben")
	syncAll(teacher, tablet)
	teacher.ahead, tablet.ahead = 29*day, 29*day
	syncAll(teacher, tablet, teacher)
	if deleted, _ := teacher.Deleted(); len(deleted) != 1 || deleted[0].DaysLeft != 1 {
		t.Fatalf("after 29 days: %v", deleted)
	}
	teacher.ahead, tablet.ahead = 30*day, 30*day
	syncAll(teacher, tablet, teacher)
	teacher.canBringBack(0)
	tablet.canBringBack(0)
}

func TestOneWrongClockErasesNobodyEarly(t *testing.T) {
	teacher, tablet, _ := pair(t)
	tablet.ahead = -3000 * day
	tablet.delete("Ben")
	syncAll(tablet, teacher)
	for i := range 40 {
		tablet.ahead = time.Duration(i%2) * 400 * day
		syncAll(tablet, teacher)
	}
	teacher.canBringBack(1)
	tablet.canBringBack(1)
}

func TestADeviceThatIsAloneErasesAfterSyncingOnThirtyDays(t *testing.T) {
	teacher, _, _ := pair(t)
	teacher.delete("Ben")
	for range 30 {
		syncAll(teacher)
		teacher.ahead += day
	}
	teacher.canBringBack(1)
	syncAll(teacher)
	teacher.canBringBack(0)
}

func TestAMarkFromBeforeJoiningOrFromABackupOnlyArchives(t *testing.T) {
	teacher, tablet, _ := pair(t)
	teacher.play("Ada", 2)
	teacher.play("Ben", 3)
	var backup bytes.Buffer
	ada := teacher.delete("Ada")
	teacher.must(teacher.store.Backup(&backup))
	teacher.must(teacher.BringBack(ada))
	_, err := tablet.store.Restore(&backup)
	tablet.must(err)

	late := newDevice(t, "Late")
	late.enrol("1B", "Ada", "Ben")
	late.delete("Ben")
	syncAll(teacher, tablet, late.join(teacher.Status().PlaceLink), teacher)
	teacher.canBringBack(0)
	teacher.has("Ada", 2)
	teacher.has("Ben", 3)
	if !teacher.child("Ada").Archived || !teacher.child("Ben").Archived {
		t.Errorf("the class is %+v", teacher.children())
	}
}

func TestErasingInOneClassReachesNoOther(t *testing.T) {
	teacher, _, _ := pair(t)
	teacher.must(teacher.EraseNow(teacher.delete("Ben")))
	other, _, _ := pair(t)
	other.play("Ben", 2)
	syncAll(other, teacher.join(other.Status().PlaceLink), other)
	other.has("Ben", 2)
}

func TestAChildWhoIsImportedAgainIsBeyondOlderMarks(t *testing.T) {
	for _, erasedFirst := range []bool{true, false} {
		teacher, tablet, _ := pair(t)
		tablet.play("Ben", 7)
		ben := teacher.delete("Ben")
		syncAll(teacher, tablet)
		if erasedFirst {
			teacher.must(teacher.EraseNow(ben))
		}
		teacher.enrol("1B", "Ada", "Ben")
		teacher.play("Ben", 2)
		tablet.must(tablet.EraseNow(ben))
		syncAll(tablet, teacher, tablet)
		for _, d := range []*device{teacher, tablet} {
			if d.has("Ben", 2); d.child("Ben").Archived {
				t.Errorf("%s has archived Ben", d.name)
			}
		}
	}
}
