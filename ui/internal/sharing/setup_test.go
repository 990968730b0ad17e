//go:build !js

package sharing

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/tutor"
)

// device is a store and its Sharer, with a clock of its own.
type device struct {
	testing.TB
	*Sharer
	name, data string
	store      *profiles.Store
	ahead      time.Duration
	open       func(address, key, Login) place
}

func newDevice(t testing.TB, name string) *device {
	d := &device{TB: t, name: name, data: t.TempDir(), open: openPlace}
	d.start()
	t.Cleanup(d.quit)
	return d
}

func (d *device) now() time.Time { return time.Now().Add(d.ahead) }

func (d *device) start() {
	var err error
	d.store, err = profiles.Open(d.data)
	d.must(err)
	config := Config{Data: d.data, Name: d.name, Listen: Options{Address: "127.0.0.1:0"}, App: fstest.MapFS{}, Now: d.now}
	d.Sharer, err = newSharer(d.store, config, func(at address, k key, login Login) place { return d.open(at, k, login) })
	d.must(err)
}

func (d *device) quit() {
	d.Close()
	d.must(d.store.Close())
}

func (d *device) restart() {
	d.quit()
	d.start()
}

func (d *device) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatalf("%s: %v", d.name, err)
	}
}

func (d *device) fails(err error, want Reason) {
	d.Helper()
	if got, ok := err.(*Error); !ok || got.Reason != want { //nolint:errorlint // the type itself is promised
		d.Fatalf("%s: got %v, want: %v", d.name, err, want)
	}
}

func syncAll(devices ...*device) {
	for _, d := range devices {
		d.Helper()
		d.must(d.Sync(d.Context()))
	}
}

func (d *device) share(where string, classes ...string) string {
	d.Helper()
	d.must(d.Share(d.Context(), where, Login{}, classes))
	syncAll(d)
	return d.Status().PlaceLink
}

func (d *device) serve() string {
	d.Helper()
	d.must(d.Host(d.Context(), nil))
	syncAll(d)
	return d.Status().Links[0]
}

func (d *device) join(link string) *device {
	d.Helper()
	d.must(d.Join(d.Context(), link, Login{}))
	syncAll(d)
	return d
}

func (d *device) enrol(class string, names ...string) {
	d.Helper()
	var entries []profiles.Entry
	for _, name := range names {
		entries = append(entries, profiles.Entry{Name: name, Class: class})
	}
	_, err := d.store.Import(entries)
	d.must(err)
}

func (d *device) children() []profiles.Child {
	d.Helper()
	children, err := d.store.Children()
	d.must(err)
	return children
}

func (d *device) child(name string) profiles.Child {
	d.Helper()
	for _, child := range d.children() {
		if child.Name == name {
			return child
		}
	}
	d.Fatalf("%s has no %s", d.name, name)
	return profiles.Child{}
}

func (d *device) shows(names ...string) {
	d.Helper()
	var got []string
	for _, child := range d.children() {
		got = append(got, child.Name)
	}
	if !slices.Equal(got, names) {
		d.Fatalf("%s shows %q, want %q", d.name, got, names)
	}
}

// answers are a sitting's worth, a few seconds apart.
func answers(count int, at time.Time) (h tutor.History) {
	sitting := tutor.NewID()
	for i := range count {
		id := tutor.NewID()
		a, b, took := int(id[0]%10), int(id[1]%10), time.Duration(id[2])*20*time.Millisecond+time.Duration(id[3])
		at = at.Add(took)
		if i%20 == 0 {
			sitting = tutor.NewID()
		}
		h.Answers = append(h.Answers, tutor.Answer{
			Stamp: tutor.Stamp{ID: id, At: at, Sitting: sitting}, Source: tutor.InPractice, Addends: []int{a, b}, Typed: a + b, Took: took,
		})
	}
	return h
}

func (d *device) playAs(id profiles.ChildID, count int) tutor.History {
	d.Helper()
	h := answers(count, d.now())
	d.must(d.store.Commit(profiles.Change{Facts: map[profiles.ChildID]tutor.History{id: h}}))
	return h
}

func (d *device) play(name string, count int) {
	d.Helper()
	d.playAs(d.child(name).ID, count)
}

func (d *device) has(name string, count int) {
	d.Helper()
	h, err := d.store.History(d.child(name).ID)
	if d.must(err); len(h.Answers) != count {
		d.Fatalf("%s has %d answers of %s, want %d", d.name, len(h.Answers), name, count)
	}
}

// pair is a teacher's device and a tablet that share Ada and Ben through a folder.
func pair(t testing.TB) (teacher, tablet *device, folder string) {
	teacher, folder = newDevice(t, "Teacher"), t.TempDir()
	teacher.enrol("1B", "Ada", "Ben")
	return teacher, newDevice(t, "Tablet").join(teacher.share(folder)), folder
}

func filesIn(t testing.TB, folder string) (paths []string) {
	err := filepath.WalkDir(folder, func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

// partsIn opens every whole file of a device's class in a folder.
func (d *device) partsIn(folder string) (parts []profiles.Part) {
	k := d.membership().Key
	for _, path := range filesIn(d, folder) {
		sealed, err := os.ReadFile(path)
		d.must(err)
		packed, err := k.unseal(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), sealed)
		if ReasonOf(err) == Cut {
			continue
		}
		d.must(err)
		l, err := unpack(packed)
		d.must(err)
		parts = append(parts, slices.Concat(l.Parcels...)...)
	}
	return parts
}
