package screens

import (
	"reflect"
	"slices"

	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
)

// keptTables is enough for each child of a class that shares one tablet.
const keptTables = profiles.Faces

// satAt is a child's seat at a table, from 0, or -1. A guest may be anyone, and so never gets a named child's table.
// In a class, where anyone can seat anyone, a table counts only for the child who set it.
func (a *App) satAt(table profiles.Table, child profiles.ChildID) int {
	named := func(s profiles.TableSeat) bool { return s.Beaver == "" && s.Child != profiles.Guest }
	if child == profiles.Guest && slices.ContainsFunc(table.Seats, named) {
		return -1
	}
	seat := slices.IndexFunc(table.Seats, func(s profiles.TableSeat) bool { return s.Child == child && !s.GrownUp })
	if a.liberties.InClass && seat > 0 {
		return -1
	}
	return seat
}

// canSit reports whether a remembered seat's player could be chosen for it today.
func (a *App) canSit(seat profiles.TableSeat) bool {
	if seat.Beaver != "" {
		return slices.Contains(levels, seat.Beaver) || seat.Beaver == tutor.Rival
	}
	child := a.child(seat.Child)
	return seat.Child == profiles.Guest || child.ID == seat.Child && !child.Archived && !a.rests(child.ID) && !slices.Contains(a.settings.HiddenClasses, child.Class)
}

// recallLastTable seats those who can still play from the pupil's last table, in the same order, with the pupil first.
func (u *setup) recallLastTable() {
	pupil, tables := u.app.sitting.pupil.ID, u.app.settings.LastTables
	i := slices.IndexFunc(tables, func(t profiles.Table) bool { return u.app.satAt(t, pupil) >= 0 })
	if i < 0 {
		return
	}
	table, own, next := tables[i], u.app.satAt(tables[i], pupil), 1
	for _, seat := range slices.Concat(table.Seats[own+1:], table.Seats[:own]) {
		if u.app.canSit(seat) && next < rules.MaxPlayers {
			player := playerOf(seat.Child)
			player.Beaver, player.GrownUp, player.Name = seat.Beaver, seat.GrownUp, seat.Name
			if seat.Beaver == tutor.Rival {
				player = u.app.sitting.rival()
			}
			u.seat(next, player)
			next++
		}
	}
	u.rules.Rounds, u.rules.OpenEdges, u.curtain = min(max(table.Rounds, 0), rules.MaxRounds), table.OpenEdges, table.Curtain
}

// rememberTable stores the table as the last one of all who sit at it.
func (u *setup) rememberTable() {
	a := u.app
	table := profiles.Table{Rounds: u.rules.Rounds, OpenEdges: u.rules.OpenEdges, Curtain: u.curtain}
	for _, p := range u.players {
		table.Seats = append(table.Seats, profiles.TableSeat{Child: childOf(p), Beaver: p.Beaver, GrownUp: p.GrownUp, Name: p.Name})
	}
	tables := a.stillLast(append([]profiles.Table{table}, a.settings.LastTables...))
	if reflect.DeepEqual(tables, a.settings.LastTables) {
		return
	}
	a.settings.LastTables = tables
	a.host.Work(func() {
		if settings, err := a.host.Store.Settings(); err == nil {
			settings.LastTables = tables
			_ = a.host.Store.SetSettings(settings) // the game's own save, which comes next, reports a disk in trouble
		}
	}, func() {})
}

// stillLast keeps the tables that are the newest of someone who is still here.
func (a *App) stillLast(tables []profiles.Table) []profiles.Table {
	var kept []profiles.Table
	served := map[profiles.ChildID]bool{}
	for _, table := range tables {
		needed := false
		for _, seat := range table.Seats {
			if id := seat.Child; a.child(id).ID == id && !served[id] && a.satAt(table, id) >= 0 {
				served[id], needed = true, true
			}
		}
		if needed && len(kept) < keptTables {
			kept = append(kept, table)
		}
	}
	return kept
}
