package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReplayPrintsTheSheetOrTheCause(t *testing.T) {
	unstarted := filepath.Join(t.TempDir(), "new.txt")
	if err := os.WriteFile(unstarted, []byte("beaver-gang 1\nplayers 2\ndealer 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{"../../testdata/record-v1.txt"}, 0, `{"rounds":[{"hands":[[4,2,0,5],[1,2,1,3],[0,4,8,0]],"scores":[11,7,12]}],"totals":[11,7,12],"winners":[2]}`},
		{[]string{unstarted}, 0, `{"rounds":[],"totals":[0,0],"winners":[]}`},
		{[]string{"main.go"}, 1, "replay: line 1: not a record"},
		{[]string{"--help"}, 0, "usage:"},
		{nil, 2, "usage:"},
	} {
		var out strings.Builder
		if code := run(c.args, &out, &out); code != c.code || !strings.HasPrefix(out.String(), c.want) {
			t.Errorf("%v: exit %d, %s", c.args, code, &out)
		}
	}
}
