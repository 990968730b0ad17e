//go:build !js

package sharing

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// fixtureSecret opens testdata/place-1, which version 1 wrote. It must join whole for ever.
const fixtureSecret = "#join=1.AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8"

func fixtureKey(tb testing.TB) key {
	l, err := parseLink("file:///drive" + fixtureSecret)
	if err != nil {
		tb.Fatal(err)
	}
	return l.key
}

func TestAPlaceOfVersion1OpensWhole(t *testing.T) {
	d, folder := newDevice(t, "New"), t.TempDir()
	d.must(os.CopyFS(folder, os.DirFS("testdata/place-1")))
	d.join(link{address{Folder, folder}, fixtureKey(t)}.String())
	d.shows("Sample Ada", "Sample Eglė")
	d.has("Sample Ada", 60)
	d.has("Sample Eglė", 2)
	d.canBringBack(1)
	d.must(d.store.CheckPIN("2468", time.Now()))
	if status := d.Status(); len(status.Devices) != 3 || status.Devices[1].Name != "Tablet" || status.Classes[0] != "1B" {
		t.Errorf("the status is %+v", status)
	}
}

// fixtureServer is never asked: a folder stands in for it.
var fixtureServer = address{WebDAV, "https://school.invalid/dav/"}

// fixtureDevice is on a copy of testdata/device-2, a data folder of version 2 with its server's files beside it.
// It hosts a class and shares it through WebDAV too. One child is deleted, and five answers are still to be sent.
func fixtureDevice(t *testing.T, folder string) *device {
	d := &device{TB: t, name: "Fixture", data: folder, open: func(at address, k key, login Login) place {
		if at == fixtureServer {
			return folderPlace(filepath.Join(folder, "server"))
		}
		return openPlace(at, k, login)
	}}
	d.start()
	t.Cleanup(d.quit)
	return d
}

func TestADeviceOfVersion2GoesOnWhereItStopped(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/device-2")); err != nil {
		t.Fatal(err)
	}
	d := fixtureDevice(t, folder)
	m, status := d.membership(), d.Status()
	if m.Key != fixtureKey(t) || m.Device != "0123456789abcdef" || m.Login != (Login{"teacher", "otter"}) || len(m.Waits) != 1 ||
		!status.Hosting || status.Address != fixtureServer.Where || status.Name != "Teacher" || !slices.Equal(status.Classes, []string{"1B"}) {
		t.Errorf("the membership is %+v", m)
	}
	if len(status.Devices) != 2 || status.Devices[1].Name != "Tablet" || status.LastSync.IsZero() {
		t.Errorf("the status is %+v", status)
	}
	d.canBringBack(1)

	logs := []logID{d.channels[0].Log, d.channels[1].Log}
	unsent, err := d.store.Unsent(d.channels[1].name(), sendingRoom)
	if d.must(err); len(unsent) != 1 || unsent[0][0].Child != d.child("Sample Ada").ID {
		t.Errorf("it owes %d parcels", len(unsent))
	}
	syncAll(d)
	for i, c := range d.channels {
		if c.Log != logs[i] || len(c.tips) != 2-i {
			t.Errorf("place %d: it did not go on with its log, but has the tips %v", i, c.tips)
		}
	}
	late := newDevice(t, "Late").join(link{address{Folder, filepath.Join(folder, "server")}, m.Key}.String())
	late.shows("Sample Ada")
	late.has("Sample Ada", 35)
	late.must(late.store.CheckPIN("2468", time.Now()))
}

// recordedBatch answers with what the built-in place once did.
type recordedBatch struct {
	folderPlace
	answer []byte
}

var _ batcher = recordedBatch{}

func (r recordedBatch) batch(context.Context, string, []byte) ([]byte, error) { return r.answer, nil }

// The batch asks for both tips of place-1.
func TestABatchOfVersion1IsAnsweredAndRead(t *testing.T) {
	d, k, folder := newDevice(t, "New"), fixtureKey(t), folderPlace("testdata/place-1")
	question, err := os.ReadFile("testdata/batch-1.question")
	d.must(err)
	answer, err := os.ReadFile("testdata/batch-1.answer")
	d.must(err)

	asked, err := k.open(tipsFolder, question, largestQuestion)
	d.must(err)
	again, err := classFolder{folder, k}.sealBatch(t.Context(), question)
	d.must(err)
	want, _ := k.open(string(asked), answer, largestLetter)
	if got, err := k.open(string(asked), again, largestLetter); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the answer is %q, want %q: %v", got, want, err)
	}

	c := d.channel(link{address{Folder, string(folder)}, k}, Login{})
	tips, err := c.files(t.Context(), tipsFolder)
	d.must(err)
	c.place = recordedBatch{folder, answer}
	if letters := c.readBatch(t.Context(), tips); len(letters) != 2 || letters[tips[0]].Sender.Name == letters[tips[1]].Sender.Name {
		t.Errorf("it read %+v", letters)
	}

	answer[versionEnd-1]++
	question[versionEnd-1]++
	_, err = classFolder{folder, k}.sealBatch(t.Context(), question)
	if letters := c.readBatch(t.Context(), tips); ReasonOf(err) != Newer || letters != nil {
		t.Errorf("a newer question gave %v, and a newer answer %v", err, letters)
	}
}
