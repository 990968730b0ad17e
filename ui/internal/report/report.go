// Package report loads progress for screens and exports alike, and writes it as
// CSV, XLSX and PDF. Every figure comes from tutor.Review.
package report

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"time"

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

// NeedsHelp reports whether the nth child is one of the few who do.
func (c *Class) NeedsHelp(nth int) bool {
	return slices.ContainsFunc(c.Progress.NeedHelp, func(concern tutor.Concern) bool { return concern.Child == nth })
}

// LoadChild returns a child's progress, and the history that it comes from.
func LoadChild(store *profiles.Store, child profiles.Child, period tutor.Period, now time.Time) (Child, tutor.History, error) {
	plans, err := store.Plans()
	if err != nil {
		return Child{}, tutor.History{}, err
	}
	history, err := store.HistoryWith(plans, child.ID)
	if err != nil {
		return Child{}, tutor.History{}, err
	}
	return reviewed(child, history, period, now), history, nil
}

func reviewed(child profiles.Child, history tutor.History, period tutor.Period, now time.Time) Child {
	return Child{child, tutor.Review(history, child.Guidance, period, now)}
}

// LoadClass returns the progress of children, in their order.
func LoadClass(store *profiles.Store, children []profiles.Child, period tutor.Period, now time.Time, step Step) (Class, error) {
	all := make([]Child, 0, len(children))
	err := Export{Store: store, Children: children, Period: period, Now: now, Step: step}.each(func(child Child, _ tutor.History) error {
		all = append(all, child)
		return nil
	})
	return classOf(all), err
}

// mostLoading bounds the histories in memory on a machine with many cores.
const mostLoading = 4

// each visits the children in their order. It loads one on each core, and keeps no history past its visit.
func (e Export) each(visit func(Child, tutor.History) error) error {
	plans, err := e.Store.Plans()
	if err != nil {
		return err
	}
	done := 0
	step := func() error { return e.Step.reach(done, len(e.Children)) }
	for batch := range slices.Chunk(e.Children, min(runtime.GOMAXPROCS(0), mostLoading)) {
		loads := make([]loaded, len(batch))
		var others sync.WaitGroup
		for i := 1; i < len(batch); i++ {
			others.Go(func() { loads[i] = e.load(batch[i], plans, func() error { return nil }) })
		}
		loads[0] = e.load(batch[0], plans, step) // steps are taken on this goroutine alone
		others.Wait()
		for _, l := range loads {
			if l.err != nil {
				return l.err
			}
			if err := visit(l.child, l.history); err != nil {
				return err
			}
			done++
			if err := step(); err != nil {
				return err
			}
		}
	}
	return nil
}

type loaded struct {
	child   Child
	history tutor.History
	err     error
}

// load steps after reading and after reviewing: for a year of answers, each takes a browser
// about as long as it should go without a turn.
func (e Export) load(child profiles.Child, plans profiles.Plans, step func() error) loaded {
	history, err := e.Store.HistoryWith(plans, child.ID)
	if err == nil {
		err = step()
	}
	if err != nil {
		return loaded{err: err}
	}
	return loaded{reviewed(child, history, e.Period, e.Now), history, step()}
}

func classOf(children []Child) Class {
	rows := make([]tutor.Progress, len(children))
	for i := range children {
		rows[i] = children[i].Progress
	}
	class := Class{children, tutor.ReviewClass(rows)}
	class.Progress.NeedHelp = needHelp(children)
	return class
}

// needHelp compares each child with their own class alone, since another may be a year older.
func needHelp(children []Child) (concerns []tutor.Concern) {
	classes := map[string][]int{}
	for i := range children {
		classes[children[i].Class] = append(classes[children[i].Class], i)
	}
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		members := classes[name]
		rows := make([]tutor.Progress, len(members))
		for i, member := range members {
			rows[i] = children[member].Progress
		}
		for _, concern := range tutor.ReviewClass(rows).NeedHelp {
			concern.Child = members[concern.Child]
			concerns = append(concerns, concern)
		}
	}
	return concerns
}
