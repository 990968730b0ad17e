package profiles

import "testing"

func TestADeletedChildsTablesAreForgotten(t *testing.T) {
	s := newStore(t)
	ana, ben := must(s.AddChild(Child{Name: "Ana"})), must(s.AddChild(Child{Name: "Ben", Face: 1}))
	hers := Table{Seats: []TableSeat{{Child: ana.ID}, {Child: Guest, GrownUp: true, Name: "Mum"}}}
	his := Table{Seats: []TableSeat{{Child: ben.ID}, {Beaver: "easy"}}}
	before := Settings{LastTables: []Table{hers, his}}
	succeed(t, s.SetSettings(before))
	succeed(t, s.DeleteChild(ana.ID))
	same(t, "tables", must(s.Settings()).LastTables, []Table{his})
	succeed(t, s.SetSettings(before))
	same(t, "tables after older settings are stored", must(s.Settings()).LastTables, []Table{his})
	succeed(t, s.DeleteChild(ben.ID))
	same(t, "tables at last", len(must(s.Settings()).LastTables), 0)
}
