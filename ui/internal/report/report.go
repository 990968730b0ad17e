// Package report loads progress for screens and exports alike, and writes it as
// CSV, XLSX and PDF. Every figure comes from tutor.Review.
package report

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// Child is a child with their progress.
type Child struct {
	profiles.Child
	Progress tutor.Progress
}

// Class is some children, and how they do together. Its Progress names them by index.
type Class struct {
	Children []Child
	Progress tutor.ClassProgress
}

// LoadChild returns a child's progress, and the history that it comes from.
func LoadChild(store *profiles.Store, child profiles.Child, period tutor.Period, now time.Time) (Child, tutor.History, error) {
	history, err := store.History(child.ID)
	if err != nil {
		return Child{}, tutor.History{}, err
	}
	return Child{child, tutor.Review(history, child.Guidance, period, now)}, history, nil
}

// LoadClass returns the progress of children, in their order.
func LoadClass(store *profiles.Store, children []profiles.Child, period tutor.Period, now time.Time, step Step) (Class, error) {
	loaded := make([]Child, 0, len(children))
	err := Export{Store: store, Children: children, Period: period, Now: now, Step: step}.each(func(child Child, _ tutor.History) error {
		loaded = append(loaded, child)
		return nil
	})
	return classOf(loaded), err
}

// mostLoading bounds the histories in memory on a machine with many cores.
const mostLoading = 4

// each visits the children in their order. It loads one on each core, and keeps no history past its visit.
func (e Export) each(visit func(Child, tutor.History) error) error {
	type load struct {
		child   Child
		history tutor.History
		err     error
	}
	done := 0
	for batch := range slices.Chunk(e.Children, min(runtime.GOMAXPROCS(0), mostLoading)) {
		loads := make([]load, len(batch))
		var loading sync.WaitGroup
		for i, profile := range batch {
			l := &loads[i]
			loading.Go(func() { l.child, l.history, l.err = LoadChild(e.Store, profile, e.Period, e.Now) })
		}
		loading.Wait()
		for _, l := range loads {
			if l.err != nil {
				return l.err
			}
			if err := e.Step.reach(done, len(e.Children)); err != nil {
				return err
			}
			if err := visit(l.child, l.history); err != nil {
				return err
			}
			done++
			if err := e.Step.reach(done, len(e.Children)); err != nil {
				return err
			}
		}
	}
	return nil
}

func classOf(children []Child) Class {
	rows := make([]tutor.Progress, len(children))
	for i := range children {
		rows[i] = children[i].Progress
	}
	return Class{children, tutor.ReviewClass(rows)}
}

// Sort orders children by class and then by name, as a language does.
func Sort(children []profiles.Child, words *locales.Words) {
	slices.SortFunc(children, func(a, b profiles.Child) int {
		return cmp.Or(words.Compare(a.Class, b.Class), cmp.Compare(a.Class, b.Class), words.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
}
