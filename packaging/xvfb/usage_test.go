//go:build linux

package xvfb

import (
	"os"
	"syscall"
	"testing"
	"time"
)

func TestUsageAgreesWithTheKernelsOtherAccount(t *testing.T) {
	spent := func() time.Duration {
		var u syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &u); err != nil {
			t.Fatal(err)
		}
		return time.Duration(u.Utime.Nano() + u.Stime.Nano())
	}
	before := spent()
	for before < 10*tick {
		before = spent()
	}
	cpu, resident, err := Usage(os.Getpid())
	if err != nil || cpu < before-2*tick || cpu > spent() || resident < 1e6 || resident > 1e9 {
		t.Errorf("%v of CPU after %v, %d bytes, error %v", cpu, before, resident, err)
	}
}
