package profiles

import (
	"reflect"
	"testing"
)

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

func TestEverySettingCanBeSetAndTakenBack(t *testing.T) {
	every := settingsOfVersion2() // a later setting is set here
	for field, value := range reflect.ValueOf(every).Fields() {
		same(t, field.Name+" is not tried", value.IsZero(), false)
	}
	s := newStore(t)
	for _, settings := range []Settings{every, {}} {
		succeed(t, s.SetSettings(settings))
		same(t, "settings", must(s.Settings()), settings)
	}
}
