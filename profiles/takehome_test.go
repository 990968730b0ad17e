package profiles

import (
	"bytes"
	"testing"
	"time"

	"beaver-gang/tutor"
)

func fileOf(t *testing.T, s *Store, id ChildID) []byte {
	t.Helper()
	var file bytes.Buffer
	succeed(t, s.BackupChild(&file, id))
	return file.Bytes()
}

// playAndBuild stores the ten answers from first on, a log for them, and a thing built with it.
func playAndBuild(t *testing.T, s *Store, id ChildID, first int) {
	t.Helper()
	h := answers(first, first+10)
	h.Earnings = []tutor.Earning{{Stamp: stamp(first + 10), Logs: 1}}
	h.Choices = []tutor.Choice{{Stamp: stamp(first + 11), Prize: "flag", Spot: first / 100, Paid: 1}}
	succeed(t, s.Commit(factsOf(id, h)))
}

func TestAChildsFileHasNothingOfAnyoneElse(t *testing.T) {
	school := newStore(t)
	mia, classmate, deleted, joined := add(school, "Formerly"), add(school, "Classmate"), add(school, "Deleted"), add(school, "Joined")
	formerly := Entry{Name: mia.Name, Class: mia.Class}.exactly()
	mia.Name = "Mia"
	succeed(t, school.UpdateChildren(mia))
	playAndBuild(t, school, mia.ID, 0)
	playAndBuild(t, school, joined.ID, 100)
	playAndBuild(t, school, classmate.ID, 200)
	playAndBuild(t, school, mia.ID, 300) // a classmate, under her name
	succeed(t, school.Commit(factsOf(mia.ID, tutor.History{Runs: []tutor.Run{{Stamp: stamp(315), Sums: 10}}})))
	succeed(t, school.LeaveOut(mia.ID, stamp(300).Sitting, true))
	succeed(t, school.Join(mia.ID, joined.ID))
	succeed(t, school.DeleteChild(deleted.ID))
	succeed(t, school.Commit(Change{Save: &SavedGame{ID: "game", Children: []ChildID{mia.ID, classmate.ID}, State: []byte("together")}}))
	succeed(t, school.SetSettings(Settings{LastTables: []Table{{Seats: []TableSeat{{Child: mia.ID}, {GrownUp: true, Name: "Grandma"}}}}}))
	succeed(t, school.SetSharing(Sharing{Class: "sharedclass", Note: []byte("secretkey")}))
	must(school.SetPIN("739184"))

	file := fileOf(t, school, joined.ID)
	theirAnswer, leftOut := numberedID(200), numberedID(300)
	for _, secret := range []string{
		"Classmate", string(classmate.ID), "Deleted", string(deleted.ID), "Joined", string(joined.ID), "Formerly", string(formerly),
		string(theirAnswer[:]), string(leftOut[:]), "together", "Grandma", "sharedclass", "secretkey", `"share"`, "739184", `"pin"`,
	} {
		if bytes.Contains(unpacked(file), []byte(secret)) {
			t.Errorf("the file holds %q", secret)
		}
	}
	home := newStore(t)
	restore(home, file)
	same(t, "at home", must(home.Children()), []Child{mia})
	same(t, "her history", must(home.History(mia.ID)), must(school.History(mia.ID)))
	same(t, "answers new to the school", restore(school, fileOf(t, home, mia.ID)).Answers, 0)
}

func TestAChildGoesHomeAndBackTwiceAndNothingIsDoubled(t *testing.T) {
	school, home := newStore(t), newStore(t)
	mia, brother := add(school, "Mia"), must(home.AddChild(Child{Name: "Ben"}))
	add(school, "Classmate")
	playAndBuild(t, school, mia.ID, 0)
	for trip := 1; trip <= 2; trip++ {
		mia.Guidance.Within = 10 * trip
		succeed(t, school.UpdateChildren(mia))
		restore(home, fileOf(t, school, mia.ID))
		same(t, "at home", must(home.Children()), []Child{brother, mia})
		playAndBuild(t, home, mia.ID, 200*trip)
		playAndBuild(t, school, mia.ID, 200*trip+100)
		back := fileOf(t, home, mia.ID)
		same(t, "the preview", must(school.PreviewRestore(bytes.NewReader(back))), Restored{Children: 1, Answers: 10})
		same(t, "brought back", restore(school, back), Restored{Children: 1, Answers: 10})
		same(t, "brought back again", restore(school, back), Restored{Children: 1})
	}
	restore(home, fileOf(t, school, mia.ID))
	h := must(school.History(mia.ID))
	same(t, "answers, logs, things and children", []int{len(h.Answers), len(h.Earnings), len(h.Choices), len(must(school.Children()))}, []int{50, 5, 5, 2})
	same(t, "her history at home", must(home.History(mia.ID)), h)
}

func TestNothingDoneAtHomeChangesTheProfileAtSchool(t *testing.T) {
	edit := func(change func(*Child)) func(*Store, Child) error {
		return func(home *Store, child Child) error { change(&child); return home.UpdateChildren(child) }
	}
	for name, atHome := range map[string]func(*Store, Child) error{
		"deleting":    func(home *Store, child Child) error { return home.DeleteChild(child.ID) },
		"leaving out": func(home *Store, child Child) error { return home.LeaveOut(child.ID, stamp(0).Sitting, true) },
		"archiving":   edit(func(c *Child) { c.Archived = true }),
		"renaming":    edit(func(c *Child) { c.Name, c.Class = "Mimi", "Home" }),
		"guiding":     edit(func(c *Child) { c.Guidance.Within = 5 }),
	} {
		t.Run(name, func(t *testing.T) {
			school, home, spare := newStore(t), newStore(t), newStore(t)
			mia := add(school, "Mia")
			playAndBuild(t, school, mia.ID, 0)
			before := backupOf(t, school)
			restore(home, fileOf(t, school, mia.ID))
			succeed(t, atHome(home, mia))

			restore(school, backupOf(t, home))
			if name != "deleting" {
				restore(school, fileOf(t, home, mia.ID))
			}
			same(t, "the school's data", string(unpacked(backupOf(t, school))), string(unpacked(before)))
			restore(spare, backupOf(t, home))
			restore(spare, before)
			same(t, "a tablet that met the family's file first", string(unpacked(backupOf(t, spare))), string(unpacked(before)))
		})
	}
}

func TestAProfileJoinedAtHomeComesBackAsTheSchoolsOrTheTeacherIsTold(t *testing.T) {
	school, home := newStore(t), newStore(t)
	mia, mimi := add(school, "Mia"), must(home.AddChild(Child{Name: "Mimi"}))
	playAndBuild(t, home, mimi.ID, 0)
	restore(home, fileOf(t, school, mia.ID))
	succeed(t, home.Join(mimi.ID, mia.ID))
	same(t, "her own file", restore(school, fileOf(t, home, mimi.ID)), Restored{Children: 1, Answers: 10})
	same(t, "at school", must(school.Children()), []Child{mia})
	same(t, "the family's whole backup alters", must(school.PreviewRestore(bytes.NewReader(backupOf(t, home)))).Altered, []Child{mia})
}

func TestAChildDeletedAtSchoolComesBackArchivedAndOneArchivedThereShowsAtHome(t *testing.T) {
	school, home := newStore(t), newStore(t)
	mia := must(school.AddChild(Child{Name: "Mia", Archived: true}))
	restore(home, fileOf(t, school, mia.ID))
	same(t, "archived at home", childNamed(t, home, "Mia").Archived, false)
	succeed(t, school.DeleteChild(mia.ID))
	same(t, "the teacher is told of", restore(school, fileOf(t, home, mia.ID)).Archived, []Child{mia})
}

func TestOnlyAChildsOwnAssignmentsAndSittingsGoHome(t *testing.T) {
	school, home := newStore(t), newStore(t)
	tom, today := add(school, "Tom"), tutor.DateOf(time.Now())
	work := func(audience tutor.Audience, skill tutor.Skill) tutor.Assignment {
		return tutor.Assignment{ID: tutor.NewID(), For: audience, Skills: []tutor.Skill{skill}, From: today, Until: today + 7}
	}
	ofClass, ofGroup := work(tutor.ForClass, "doubles"), work(tutor.ForGroup, "pairs")
	succeed(t, school.Assign(Assignment{Assignment: ofClass, Class: "1A"}))
	mia := add(school, "Mia") // after the class was given its work
	group := must(school.SaveGroup(Group{Name: "Slower than Tom", Members: []ChildID{mia.ID}}))
	succeed(t, school.Assign(Assignment{Assignment: ofGroup, Group: group}, Assignment{Assignment: work(tutor.ForChild, "his-own"), Children: []ChildID{tom.ID}}))
	playAndBuild(t, school, mia.ID, 0)
	playAndBuild(t, school, mia.ID, 100)
	succeed(t, school.MoveSitting(mia.ID, stamp(100).Sitting, tom.ID))

	file, hisAnswer := fileOf(t, school, mia.ID), numberedID(100)
	for _, secret := range []string{"Tom", string(tom.ID), "his-own", string(hisAnswer[:])} {
		if bytes.Contains(unpacked(file), []byte(secret)) {
			t.Errorf("the file holds %q", secret)
		}
	}
	brother := must(home.AddChild(Child{Name: "Ben"}))
	restore(home, file)
	same(t, "her work at home", must(home.Plans()).Of(mia.ID), []tutor.Assignment{ofGroup, ofClass})
	same(t, "her brother's", must(home.Plans()).Of(brother.ID), nil)
	h := must(home.History(mia.ID))
	same(t, "her answers, logs and things", []int{len(h.Answers), len(h.Earnings), len(h.Choices)}, []int{10, 2, 2})

	ofClass.Until += 100
	succeed(t, home.Assign(Assignment{Assignment: ofClass}))
	before := backupOf(t, school)
	restore(school, fileOf(t, home, mia.ID))
	same(t, "the school's data", string(unpacked(backupOf(t, school))), string(unpacked(before)))
}

func TestACheckThatTheTeacherAskedForIsNotTakenAtHome(t *testing.T) {
	school, home := newStore(t), newStore(t)
	mia := must(school.AddChild(Child{Name: "Mia", Guidance: tutor.Guidance{Within: 10, Check: tutor.ID{7}}}))
	restore(home, fileOf(t, school, mia.ID))
	same(t, "her guidance at home", childNamed(t, home, "Mia").Guidance, tutor.Guidance{Within: 10})
}

func TestAChildsFileNeitherRenamesAGroupNorEndsItsWork(t *testing.T) {
	school := newStore(t)
	mia, tom := add(school, "Maya"), add(school, "Tom")
	group, task := Group{Name: "Otters", Members: []ChildID{mia.ID, tom.ID}}, work(tutor.ForGroup, tutor.Doubles)
	group.ID = must(school.SaveGroup(group))
	task.Group = group.ID
	succeed(t, school.Assign(task))
	group.Members, mia.Name = []ChildID{tom.ID}, "Mia"
	must(school.SaveGroup(group))
	succeed(t, school.UpdateChildren(mia))
	file := fileOf(t, school, mia.ID)

	tablet := newStore(t) // which has Tom, and not Mia
	restore(tablet, packed(unpackedPartOf(school, tom.ID)))
	restore(tablet, file)
	same(t, "the groups", must(tablet.Plans()).Groups, []Group{group})
	same(t, "his work", assigned(tablet, tom), doubles)
	same(t, "hers", assigned(tablet, mia), nil)

	home := newStore(t)
	restore(home, file)
	same(t, "her work at home", assigned(home, mia), nil)
	group.Members = append(group.Members, mia.ID)
	must(school.SaveGroup(group))
	restore(home, fileOf(t, school, mia.ID))
	same(t, "her work at home, once she is back in the group", assigned(home, mia), doubles)
}

// unpackedPartOf is one child's part of a whole backup.
func unpackedPartOf(s *Store, id ChildID) []byte {
	part := must(view(s, func(t tables) (backupPart, error) { return t.partOf(must(t.record(id)), backupPart{}) }))
	return append(part.head, part.facts...)
}

func TestTheFileOfADeletedChildDoesNotChangeTheClassesWork(t *testing.T) {
	school, home, spare := newStore(t), newStore(t), newStore(t)
	mia, tom, task := add(school, "Mia"), add(school, "Tom"), work(tutor.ForClass, tutor.Doubles)
	succeed(t, school.Assign(task))
	restore(home, fileOf(t, school, mia.ID))
	task.Skills = []tutor.Skill{tutor.AcrossTen}
	succeed(t, home.Assign(task))
	succeed(t, school.DeleteChild(mia.ID))

	restore(spare, fileOf(t, home, mia.ID))
	restore(spare, backupOf(t, school))
	restore(school, fileOf(t, home, mia.ID))
	same(t, "his work", assigned(school, tom), doubles)
	same(t, "his work where her file came first", assigned(spare, tom), doubles)
}

func TestTheFileOfAChildWhoseClassMovedOnOpensWestOfGreenwich(t *testing.T) {
	here := time.Local
	time.Local = time.FixedZone("", -5*60*60) // where the time of an import is in 1969
	t.Cleanup(func() { time.Local = here })
	school, home := newStore(t), newStore(t)
	must(school.Import([]Entry{{"Mia", "1A", ""}, {"Tom", "1A", ""}, {"Ava", "1A", ""}}))
	succeed(t, school.Assign(work(tutor.ForClass, tutor.Doubles)))
	mia, tom, ava := childNamed(t, school, "Mia"), childNamed(t, school, "Tom"), childNamed(t, school, "Ava")
	tom.Class, ava.Class = "2A", "2A"
	succeed(t, school.UpdateChildren(tom, ava))
	_, err := home.Restore(bytes.NewReader(fileOf(t, school, mia.ID)))
	succeed(t, err)
	same(t, "her work at home", assigned(home, mia), nil)
}
