//go:build !js

package sharing

import (
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

func (d *device) assignToClass() {
	today := tutor.DateOf(time.Now())
	d.must(d.store.Assign(profiles.Assignment{
		Assignment: tutor.Assignment{For: tutor.ForClass, Skills: []tutor.Skill{tutor.Doubles}, From: today, Until: today + 6}, Class: "1B",
	}))
}

func TestALessonSendsNoMoreAfterAYearOfAssignments(t *testing.T) {
	teacher := newDevice(t, "teacher")
	teacher.enrol("1B", "Ava")
	link := teacher.share(t.TempDir())
	sent := func() int {
		syncAll(teacher)
		teacher.play("Ava", 1)
		sharing, err := teacher.store.Sharing()
		teacher.must(err)
		parcels, err := teacher.store.Unsent(sharing.Places[0], 1<<20)
		teacher.must(err)
		return len(parcels[0][0].Profile)
	}
	before := sent()
	for range 40 {
		teacher.assignToClass()
	}
	if after := sent(); after != before {
		t.Errorf("an answer went with %d bytes of profile, and now with %d", before, after)
	}
	teacher.assignToClass()
	sent() // the whole profile, and a brief one after it in the same file
	syncAll(teacher)
	plans, err := newDevice(t, "tablet").join(link).store.Plans()
	if teacher.must(err); len(plans.Assignments) != 41 {
		t.Errorf("a new tablet has %d assignments", len(plans.Assignments))
	}
}
