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

// everySetting has no field at its zero value.
func everySetting() Settings {
	return Settings{
		Language: "uk", Pace: PaceSlow, ReducedMotion: true, Kiosk: true, NoNewChildren: true, NoSpeech: true, Voice: "espeak-ng", Volume: 35,
		Paper: Letter, ArabicDigits: true, FirstLimit: 20, HiddenClasses: []string{"3C"},
		LastTables: []Table{{
			Seats:  []TableSeat{{Child: Guest}, {Child: Guest, GrownUp: true, Name: "Mum"}, {Beaver: "rival"}},
			Rounds: 3, OpenEdges: true, Curtain: true,
		}},
		NewChildrenInClass: true, NoOwnLanguage: true, OwnLanguageInClass: true, FacesLeftOut: 1<<2 | 1<<35,
	}
}

func TestEverySettingCanBeSetAndTakenBack(t *testing.T) {
	for field, value := range reflect.ValueOf(everySetting()).Fields() {
		same(t, field.Name+" is not tried", value.IsZero(), false)
	}
	s := newStore(t)
	for _, settings := range []Settings{everySetting(), {}} {
		succeed(t, s.SetSettings(settings))
		same(t, "settings", must(s.Settings()), settings)
	}
}
