//go:build !js

package sharing

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

// countingPlace counts what is asked of the built-in place.
type countingPlace struct {
	servedPlace
	lists, gets *atomic.Int32
	batched     *atomic.Int32 // bytes of the last batch
}

func (c countingPlace) batch(ctx context.Context, folder string, question []byte) ([]byte, error) {
	batch, err := c.servedPlace.batch(ctx, folder, question)
	c.batched.Store(int32(len(batch)))
	return batch, err
}

func (c countingPlace) list(ctx context.Context, folder string) ([]entry, error) {
	c.lists.Add(1)
	return c.servedPlace.list(ctx, folder)
}

func (c countingPlace) get(ctx context.Context, path string) ([]byte, error) {
	c.gets.Add(1)
	return c.servedPlace.get(ctx, path)
}

// busyClass is a teacher who serves, two tablets that have each just sent an answer, and a reader that has neither.
func busyClass(t *testing.T) (teacher, writer, reader *device, asked countingPlace) {
	teacher = newDevice(t, "Teacher")
	teacher.enrol("1B", "Ada", "Ben")
	link := teacher.serve()
	writer, other, reader := newDevice(t, "Writer").join(link), newDevice(t, "Other").join(link), newDevice(t, "Reader").join(link)
	c := reader.channels[0]
	asked = countingPlace{c.place.(servedPlace), new(atomic.Int32), new(atomic.Int32), new(atomic.Int32)}
	c.place = asked
	for range 2 { // a log's first answer is filed, and the next is in its tip
		syncAll(reader)
		writer.play("Ada", 1)
		other.play("Ben", 1)
		syncAll(writer, other)
	}
	asked.lists.Store(0)
	asked.gets.Store(0)
	return teacher, writer, reader, asked
}

func TestTheBuiltInPlaceSendsNewTipsInOneBatch(t *testing.T) {
	_, _, reader, asked := busyClass(t)
	syncAll(reader)
	reader.has("Ada", 2)
	reader.has("Ben", 2)
	if gets := asked.gets.Load(); gets != 0 {
		t.Errorf("%d files were fetched alone", gets)
	}
}

func TestAnAlteredTipInABatchIsToldOfAndStopsNoOther(t *testing.T) {
	teacher, writer, reader, _ := busyClass(t)
	c := writer.channels[0]
	tip := filepath.Join(teacher.builtIn().Where, c.path(c.ownTips()[0].path()))
	sealed, err := os.ReadFile(tip)
	teacher.must(err)
	sealed[len(sealed)-1]++
	teacher.must(os.WriteFile(tip, sealed, 0o600))
	reader.fails(reader.Sync(t.Context()), Altered)
	reader.has("Ada", 1)
	reader.has("Ben", 2)
}

func TestABatchHoldsNothingButTips(t *testing.T) {
	folder := classFolder{folderPlace(t.TempDir()), newKey()}
	filed := newLogFile("0123456789ab", "0123456789ab", span{1, 1})
	if err := folder.create(t.Context()); err != nil || folder.write(t.Context(), filed, letter{}) != nil {
		t.Fatal("the file was not written", err)
	}
	question := filed.path() + " 0 0\n0/../" + filed.path() + " 9 0\n"
	batch, err := folder.sealBatch(t.Context(), folder.key.seal(tipsFolder, compress([]byte(question))))
	if content, _ := folder.key.open(question, batch, largestLetter); err != nil || !slices.Equal(content, make([]byte, 6)) {
		t.Errorf("the batch is %q: %v", content, err)
	}
	if _, err := folder.sealBatch(t.Context(), newKey().seal(tipsFolder, compress([]byte(question)))); err == nil {
		t.Error("a question under another key was answered")
	}
}

func TestABatchLeavesOutOnlyTheFactsThatADeviceHolds(t *testing.T) {
	_, writer, reader, asked := busyClass(t)
	writer.play("Ada", 25)
	syncAll(writer, reader)
	writer.play("Ada", 1)
	syncAll(writer, reader)
	reader.has("Ada", 28)
	if size := asked.batched.Load(); size > 700 { // the 27 earlier answers have more than that in random IDs and times
		t.Errorf("one answer took %d bytes", size)
	}
	for _, name := range []string{"Ben", "Ada", "Ben"} { // Ada's comes in the middle of the tip
		writer.play(name, 1)
		syncAll(writer, reader)
	}
	reader.has("Ada", 29)
	reader.has("Ben", 4)
}

func TestBetweenPollsADeviceOnlySends(t *testing.T) {
	teacher, _, reader, asked := busyClass(t)
	if reader.syncInBackground(t.Context(), ownNews); asked.lists.Load() != 0 {
		t.Error("it made a request with nothing to send")
	}
	reader.play("Ben", 5)
	reader.syncInBackground(t.Context(), ownNews)
	reader.has("Ada", 1)
	teacher.syncInBackground(t.Context(), ownNews) // its own place costs nothing to read
	teacher.has("Ben", 7)
	if !reader.CatchUp(t.Context()) {
		t.Error("it did not catch up")
	}
	reader.has("Ada", 2)
}

func TestADeviceThatHasJustJoinedDoesNotWaitForAPoll(t *testing.T) {
	teacher, _, _ := pair(t)
	teacher.play("Ada", 100)
	syncAll(teacher)
	late := newDevice(t, "Late")
	late.must(late.Join(t.Context(), teacher.Status().PlaceLink, Login{}))
	late.syncInBackground(t.Context(), ownNews)
	late.has("Ada", 100)
}

func TestTheBuiltInPlacesFolderIsItsOwnersAlone(t *testing.T) {
	teacher := newDevice(t, "Teacher")
	teacher.serve()
	info, err := os.Stat(teacher.builtIn().Where)
	if teacher.must(err); runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("its mode is %v", info.Mode())
	}
}
