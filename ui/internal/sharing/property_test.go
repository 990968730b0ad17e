//go:build !js

package sharing

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

var (
	firstSeed = flag.Uint64("class.seed", 1, "the first seed of the simulated classes")
	classes   = flag.Uint64("class.count", 4, "how many classes to simulate")
)

// dyingPlace stands for a kill at its nth write: that one arrives whole, cut or not at all, and nothing works after it.
type dyingPlace struct {
	place
	fuse *fuse
}

type fuse struct {
	sync.Mutex
	writes  int // that still succeed
	arrives int // halves of the fatal write
}

var errKilled = Unreachable.because(errors.New("killed"))

func (d dyingPlace) write(do func(halves int) error) error {
	d.fuse.Lock()
	defer d.fuse.Unlock()
	if d.fuse.writes--; d.fuse.writes >= 0 {
		return do(2)
	}
	if d.fuse.writes == -1 && d.fuse.arrives > 0 {
		_ = do(d.fuse.arrives) // the device never learns
	}
	return errKilled
}

func (d dyingPlace) put(ctx context.Context, path string, content []byte) error {
	return d.write(func(halves int) error { return d.place.put(ctx, path, content[:len(content)*halves/2]) })
}

func (d dyingPlace) remove(ctx context.Context, path string) error {
	return d.write(func(int) error { return d.place.remove(ctx, path) })
}

// school is some devices, and an account of what was done on them that owes nothing to their stores.
type school struct {
	*testing.T
	random  *rand.Rand
	devices []*device
	away    map[*device]bool

	played  map[tutor.ID]profiles.ChildID
	joins   [][2]profiles.ChildID
	movedTo map[tutor.ID]map[profiles.ChildID]bool // for each answer, all to whom it was ever moved
	given   map[tutor.ID][]profiles.ChildID        // for each assignment, some whom it must reach
	deleted map[profiles.ChildID]bool              // for good: nobody brings these back
	doubted map[profiles.ChildID]bool              // deleted, and perhaps brought back
	erased  map[profiles.ChildID]bool
}

func TestEveryDeviceEndsTheSameWithNoAnswerLostAndNoDeletedChildBack(t *testing.T) {
	count := *classes
	if testing.Short() {
		count = 1
	}
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := &school{
				T: t, random: rand.New(rand.NewPCG(seed, 0)), away: map[*device]bool{}, played: map[tutor.ID]profiles.ChildID{},
				movedTo: map[tutor.ID]map[profiles.ChildID]bool{}, given: map[tutor.ID][]profiles.ChildID{},
				deleted: map[profiles.ChildID]bool{}, doubted: map[profiles.ChildID]bool{}, erased: map[profiles.ChildID]bool{},
			}
			teacher, folder := newDevice(t, "0"), t.TempDir()
			teacher.enrol("1B", "A", "B", "C", "D", "E", "F", "G", "H", "I", "J")
			link := teacher.share(folder)
			s.devices = []*device{teacher}
			for i := range 7 - int(seed-1)*2%7 {
				s.devices = append(s.devices, newDevice(t, fmt.Sprint(i+1)).join(link))
			}
			for i := range 150 {
				d := s.devices[s.random.IntN(len(s.devices))]
				if s.step(d); i%4 == 0 {
					s.plan(d)
				}
			}
			s.settle()
			s.devices = append(s.devices, newDevice(t, "new").join(link))
			s.check(folder)
		})
	}
}

func (s *school) step(d *device) {
	children := d.children()
	// By name, since an ID that was made by hand does not follow from the seed.
	slices.SortFunc(children, func(a, b profiles.Child) int { return cmp.Compare(a.Name, b.Name) })
	pick := func() profiles.Child { return children[s.random.IntN(len(children))] }
	switch roll := s.random.IntN(100); {
	case roll < 3 || len(children) < 3:
		_, err := d.store.AddChild(profiles.Child{Name: fmt.Sprint("New ", s.random.Int()), Class: "1B"})
		d.must(err)
	case roll < 35:
		id := pick().ID
		for _, answer := range d.playAs(id, []int{1, 3, 70}[s.random.IntN(3)]).Answers {
			s.played[answer.ID] = id
		}
	case roll < 41:
		child := pick()
		child.Name = fmt.Sprint("Renamed ", s.random.Int())
		d.must(d.store.UpdateChildren(child))
	case roll < 44:
		pair := [2]profiles.ChildID{pick().ID, pick().ID}
		s.joins = append(s.joins, pair)
		d.must(d.store.Join(pair[0], pair[1]))
	case roll < 49:
		s.delete(d, pick().ID)
	case roll < 53:
		s.away[d] = !s.away[d]
	case roll < 57: // one clock jumps either way, which must erase nobody; the others only ever fall further behind
		if by := time.Duration(s.random.IntN(4000)) * day; d == s.devices[1] {
			d.ahead = by - 2000*day
		} else {
			d.ahead -= by / 4
		}
	case s.away[d]:
	case roll < 72:
		s.kill(d)
	case roll < 84:
		d.syncInBackground(s.Context(), ownNews)
	default:
		s.sync(d)
	}
}

// plan saves a group, gives or changes work, or moves a sitting.
func (s *school) plan(d *device) {
	children := d.children()
	if len(children) == 0 {
		return
	}
	slices.SortFunc(children, func(a, b profiles.Child) int { return cmp.Compare(a.Name, b.Name) })
	pick := func() profiles.ChildID { return children[s.random.IntN(len(children))].ID }
	plans, err := d.store.Plans()
	d.must(err)
	today := tutor.DateOf(time.Now())
	work := profiles.Assignment{
		Assignment: tutor.Assignment{ID: tutor.NewID(), For: tutor.ForChild, Skills: tutor.Skills()[:1+s.random.IntN(3)], From: today, Until: today + 7},
		Children:   []profiles.ChildID{pick(), pick()},
	}
	switch roll := s.random.IntN(8); {
	case roll < 3:
		s.move(d, pick(), pick())
		return
	case roll == 3:
		group := profiles.Group{Name: fmt.Sprint("Group ", s.random.Int()), Members: work.Children}
		if len(plans.Groups) > 0 {
			group.ID = plans.Groups[0].ID
		}
		work.For, work.Children = tutor.ForGroup, nil
		work.Group, err = d.store.SaveGroup(group)
		d.must(err)
	case roll == 4:
		work.For, work.Class = tutor.ForClass, "1B"
	case roll == 5 && len(plans.Assignments) > 0:
		work.ID, work.Until, work.Children = plans.Assignments[0].ID, today+tutor.Date(s.random.IntN(30)), nil
	}
	s.given[work.ID] = append(s.given[work.ID], work.Children...)
	d.must(d.store.Assign(work))
}

func (s *school) move(d *device, from, to profiles.ChildID) {
	h, err := d.store.History(from)
	if d.must(err); len(h.Answers) == 0 {
		return
	}
	sitting := h.Answers[s.random.IntN(len(h.Answers))].Sitting
	d.must(d.store.MoveSitting(from, sitting, to))
	for _, answer := range h.Answers {
		if answer.Sitting == sitting {
			if s.movedTo[answer.ID] == nil {
				s.movedTo[answer.ID] = map[profiles.ChildID]bool{}
			}
			s.movedTo[answer.ID][to] = true
		}
	}
}

// mayHave lists whose an answer may be in the end: the child's who gave it, or anyone's to whom it was moved.
func (s *school) mayHave(answer tutor.ID) map[profiles.ChildID]bool {
	owners := map[profiles.ChildID]bool{s.played[answer]: true}
	maps.Copy(owners, s.movedTo[answer])
	return owners
}

func (s *school) checkPlans(d *device) {
	plans, err := d.store.Plans()
	d.must(err)
	for _, child := range d.children() {
		for id, children := range s.given {
			has := slices.ContainsFunc(plans.Of(child.ID), func(a tutor.Assignment) bool { return a.ID == id })
			if slices.Contains(children, child.ID) && !has {
				s.Errorf("%s has lost an assignment", child.Name)
			}
		}
	}
}

func (s *school) delete(d *device, id profiles.ChildID) {
	d.must(d.store.DeleteChild(id))
	switch s.random.IntN(3) {
	case 0:
		s.erased[id] = true
		d.must(d.store.Erase(id))
	case 1:
		s.doubted[id] = true
		s.sync(d)
		if err := d.BringBack(id); !s.touches(id, s.erased) { // else another device was quicker
			d.must(err)
		}
	default:
		s.deleted[id] = true
	}
}

// sync puts up with what a kill leaves in the place until that device is back.
func (s *school) sync(d *device) {
	if err := d.Sync(s.Context()); !errors.Is(err, Cut) {
		d.must(err)
	}
}

func (s *school) kill(d *device) {
	f := &fuse{writes: s.random.IntN(4), arrives: s.random.IntN(3)}
	for _, c := range d.channels {
		c.place = dyingPlace{c.place, f}
	}
	d.syncInBackground(s.Context(), []scope{everything, ownNews}[s.random.IntN(2)]) // it may have too little to write to die
	d.restart()
}

func (s *school) settle() {
	for range 2 {
		for _, d := range s.devices {
			s.sync(d)
		}
	}
	syncAll(s.devices...)
}

// touches reports whether a child was ever joined, at any remove, to one of a set.
func (s *school) touches(id profiles.ChildID, set map[profiles.ChildID]bool) bool {
	family := map[profiles.ChildID]bool{id: true}
	for range s.joins {
		for _, pair := range s.joins {
			if family[pair[0]] || family[pair[1]] {
				family[pair[0]], family[pair[1]] = true, true
			}
		}
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(family)), func(id profiles.ChildID) bool { return set[id] })
}

func (s *school) check(folder string) {
	var first []byte
	for _, d := range s.devices {
		var backup bytes.Buffer
		if d.must(d.store.Backup(&backup)); first == nil {
			first = backup.Bytes()
		} else if !bytes.Equal(first, backup.Bytes()) {
			s.Fatalf("device %s differs:\n%v\n%v", d.name, s.devices[0].children(), d.children())
		}
	}
	d := s.devices[len(s.devices)-1]
	_, err := newDevice(s.T, "restored").store.Restore(bytes.NewReader(first))
	d.must(err)
	s.checkPlans(d)
	everyone := d.children()
	for _, child := range everyone {
		if s.erased[child.ID] || s.deleted[child.ID] && !s.touches(child.ID, s.doubted) && !s.touches(child.ID, s.erased) {
			s.Errorf("%s is back", child.Name)
		}
	}
	deleted, err := d.Deleted()
	d.must(err)
	for _, gone := range deleted {
		everyone = append(everyone, gone.Child)
	}
	found := map[tutor.ID]int{}
	for _, child := range everyone {
		h, err := d.store.History(child.ID)
		d.must(err)
		for _, answer := range h.Answers {
			if found[answer.ID]++; !s.touches(child.ID, s.mayHave(answer.ID)) {
				s.Fatalf("%s has another child's answer", child.Name)
			}
		}
	}
	for id, child := range s.played {
		mayBeGone := slices.ContainsFunc(slices.Collect(maps.Keys(s.mayHave(id))), func(owner profiles.ChildID) bool { return s.touches(owner, s.erased) })
		if found[id] > 1 || found[id] == 0 && !mayBeGone || found[id] == 1 && s.erased[child] && s.movedTo[id] == nil {
			s.Fatalf("an answer of %s is there %d times", child, found[id])
		}
	}
	for _, part := range d.partsIn(folder) {
		if s.erased[part.Child] && part.Life == 1 {
			s.Errorf("the place still has %s", part.Profile)
		}
	}
}
