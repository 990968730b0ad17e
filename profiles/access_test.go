package profiles

import (
	"errors"
	"strings"
	"testing"
)

func TestEachAccessSettingFollowsTheChildAndMergesOnItsOwn(t *testing.T) {
	here, there := newStore(t), newStore(t)
	ana := add(here, "Ana")
	restore(there, backupOf(t, here))
	ana.Access = Access{Pace: OwnSlow, Speech: On, LargeText: true, IgnoreRepeats: true, KeypadLeft: true, ScanSpeed: ScanSlow}
	succeed(t, here.UpdateChildren(ana))
	ana.Access = Access{Motion: Off, NoEffects: true, HighContrast: true, LongIdle: true, Switches: OneSwitch}
	succeed(t, there.UpdateChildren(ana))
	restore(there, backupOf(t, here))
	restore(here, backupOf(t, there))

	ana.Access = Access{OwnSlow, Off, On, true, true, true, true, true, true, OneSwitch, ScanSlow}
	same(t, "here", must(here.Children())[0].Access, ana.Access)
	same(t, "there", must(there.Children())[0].Access, ana.Access)

	ana.Access = Access{}
	succeed(t, there.UpdateChildren(ana))
	restore(here, backupOf(t, there))
	same(t, "taken back", must(here.Children())[0].Access, Access{})
}

func TestAnAccessSettingOfALaterVersionIsKeptButCannotBeSet(t *testing.T) {
	r := must(parseRecord([]byte(`{"id":"a","present":true,"pace":{"is":"gentle","at":5}}`)))
	child := r.child()
	same(t, "shown", child.Access, Access{})
	child.Access.LargeText = true
	r.edit(child, editTime(9).after)
	same(t, "kept", strings.Contains(string(must(r.encode())), "gentle"), true)

	_, err := newStore(t).AddChild(Child{Access: Access{Switches: 3}})
	same(t, "three switches are refused", err != nil && errors.Is(err, ErrInvalid), true)
}
