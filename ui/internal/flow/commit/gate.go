// Package commit holds an outcome back until it is stored, so that a child
// never sees what a dead battery could undo. It knows no store.
package commit

import "beaver-gang/tutor"

// Source is a game or a run of practice, as whoever stores it sees it. Ask Unsaved after every tap and tick.
type Source interface {
	// Unsaved returns what must be stored, once. Nothing moves on until Saved.
	Unsaved() (Change, bool)
	// Saved says that the commit has ended, well or not.
	Saved()
}

// Gate closes when there is something to store, and opens when that is done.
type Gate struct {
	stamp    func() tutor.Stamp
	unsaved  bool
	saving   bool
	facts    map[ChildID]tutor.History
	outcomes []func()
}

// NewGate returns an open gate. Each call of stamp gives a fresh stamp for a fact.
func NewGate(stamp func() tutor.Stamp) *Gate { return &Gate{stamp: stamp} }

// Stamp is for a new fact.
func (g *Gate) Stamp() tutor.Stamp { return g.stamp() }

// Closed reports whether play must wait.
func (g *Gate) Closed() bool { return g.unsaved || g.saving }

// Close notes that there is something to store.
func (g *Gate) Close() { g.unsaved = true }

// Record closes the gate, with facts about a child to store.
func (g *Gate) Record(child ChildID, facts tutor.History) {
	if g.facts == nil {
		g.facts = map[ChildID]tutor.History{}
	}
	all := g.facts[child]
	all.Add(facts)
	g.facts[child] = all
	g.Close()
}

// Hold closes the gate, and shows the outcome when it opens.
func (g *Gate) Hold(outcome func()) {
	g.outcomes = append(g.outcomes, outcome)
	g.Close()
}

// Unsaved hands over the facts, if there is something to store and no commit is under way.
func (g *Gate) Unsaved() (Change, bool) {
	if !g.unsaved || g.saving {
		return Change{}, false
	}
	change := Change{Facts: g.facts}
	g.unsaved, g.saving, g.facts = false, true, nil
	return change, true
}

// Saved opens the gate, unless there is more to store already.
func (g *Gate) Saved() {
	if g.saving = false; g.unsaved {
		return
	}
	outcomes := g.outcomes
	g.outcomes = nil
	for _, outcome := range outcomes {
		outcome()
	}
}
