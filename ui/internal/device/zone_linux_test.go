package device

import (
	"testing"
	"time"
)

func TestTheZoneFollowsTheClockChanges(t *testing.T) {
	const vilnius, adelaide, india = "EET-2EEST,M3.5.0/3,M10.5.0/4", "ACST-9:30ACDT,M10.1.0,M4.1.0/3", "IST-5:30"
	for _, c := range []struct{ zone, utc, want string }{
		{vilnius, "2026-03-29 00:59:59", "2026-03-29 02:59:59"},
		{vilnius, "2026-03-29 01:00:00", "2026-03-29 04:00:00"},
		{vilnius, "2031-12-31 22:30:00", "2032-01-01 00:30:00"},
		{adelaide, "2027-01-15 00:00:00", "2027-01-15 10:30:00"},
		{adelaide, "2027-07-15 00:00:00", "2027-07-15 09:30:00"},
		{india, "1970-01-01 00:00:00", "1970-01-01 05:30:00"},
	} {
		t.Setenv("TZ", c.zone)
		at, err := time.Parse(time.DateTime, c.utc)
		if got := at.In(Zone()).Format(time.DateTime); err != nil || got != c.want {
			t.Errorf("%s UTC in %s is %s, want %s (%v)", c.utc, c.zone, got, c.want, err)
		}
	}
}
