package cli

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/cli/internal/sample"
)

const (
	sampleClassSize = 30
	mostSamples     = 1000
	mostSampleDays  = 3650
)

func (c *call) demo(flags *flag.FlagSet) func() error {
	size := flags.Int("children", sampleClassSize, "simulate `N` children (30 by default)")
	days := flags.Int("days", 180, "simulate `N` days of play, ending today (180 by default)")
	return func() error {
		switch {
		case c.data == "":
			return wrongUsage("demo needs --data and an empty folder, so that samples never mix with real children")
		case *size < 1 || *size > mostSamples:
			return wrongUsage("--children is from 1 to %d", mostSamples)
		case *days < 0 || *days > mostSampleDays:
			return wrongUsage("--days is from 0 to %d", mostSampleDays)
		}
		return c.change(func(store *profiles.Store) error {
			present, err := store.Children()
			if err != nil {
				return err
			}
			if _, damaged := store.Damage(); damaged || len(present) > 0 {
				return fmt.Errorf("%s is not empty: it holds children's data; give demo a new folder", c.data)
			}
			children, err := addSamples(store, *size)
			if err != nil {
				return err
			}
			answers, err := simulate(store, children, *days, time.Now())
			if err == nil {
				c.tell("simulated %s with %s; open them with %s --data %q", countChildren(*size), count(answers, "answer", "answers"), program, c.data)
			}
			return err
		})
	}
}

// addSamples gives each child a face that is unique in their class.
func addSamples(store *profiles.Store, size int) ([]profiles.Child, error) {
	children := make([]profiles.Child, size)
	for i := range children {
		var err error
		children[i], err = store.AddChild(profiles.Child{
			Name: fmt.Sprintf("Sample %02d", i+1), Class: fmt.Sprint("Sample class ", i/sampleClassSize+1),
			Face: profiles.Face(i % profiles.Faces), Sample: true,
		})
		if err != nil {
			return nil, err
		}
	}
	return children, nil
}

// simulate plays a child on each core, a few children to a commit.
func simulate(store *profiles.Store, children []profiles.Child, days int, now time.Time) (answers int, err error) {
	var simulated uint64
	for batch := range slices.Chunk(children, max(4, runtime.GOMAXPROCS(0))) {
		histories := make([]tutor.History, len(batch))
		var playing sync.WaitGroup
		for i := range batch {
			simulated++
			seed := simulated
			playing.Go(func() { histories[i] = sample.History(seed, days, now) })
		}
		playing.Wait()
		change := profiles.Change{Facts: map[profiles.ChildID]tutor.History{}}
		for i, child := range batch {
			change.Facts[child.ID] = histories[i]
			answers += len(histories[i].Answers) + len(histories[i].Tries)
		}
		if err := store.Commit(change); err != nil {
			return 0, err
		}
	}
	return answers, nil
}
