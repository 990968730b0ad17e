package profiles

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"beaver-gang/profiles/internal/facts"
)

const backupHead = backupMagic + "\x00\x02"

// packed wraps content as a backup does, with a right checksum.
func packed(content []byte) []byte {
	backup := bytes.NewBufferString(backupHead)
	zipper := must(gzip.NewWriterLevel(backup, gzip.NoCompression))
	must(zipper.Write(content))
	must(0, zipper.Close())
	return backup.Bytes()
}

// part is one child's share of a backup. Their ID is 32 times digit.
func part(digit, fields string, list []byte) []byte {
	return appendBlock(appendBlock(nil, []byte(`{"id":"`+strings.Repeat(digit, 32)+`",`+fields+`}`)), list)
}

func TestBadBackupIsRefusedWithItsCauseAndChangesNothing(t *testing.T) {
	const present = `"present":true`
	fact := must(facts.Encode(answers(0, 1), facts.LatestOf(nil)))[0]
	sound := appendBlock(fact.ID[:], fact.Bytes)
	fact.Bytes[len(fact.Bytes)-2] = 2 * 4 // the help, as a varint
	fifthRung := appendBlock(fact.ID[:], fact.Bytes)
	afterGoodChild := func(bad []byte) []byte { return packed(append(part("0", present, sound), bad...)) }
	good := afterGoodChild(nil)

	s := newStore(t)
	add(s, "Ana")
	before := backupOf(t, s)
	for name, c := range map[string]struct {
		backup []byte
		want   error
	}{
		"empty":             {nil, ErrNotBackup},
		"a class list":      {[]byte("name,class\nAna,1A\nBob,1A\n"), ErrNotBackup},
		"newer":             {[]byte(backupMagic + "\x00\x03who knows"), ErrNewer},
		"trailing bytes":    {append(slices.Clone(good), "and something more"...), ErrBackupDamaged},
		"a huge history":    {afterGoodChild(binary.AppendUvarint(bytes.TrimSuffix(part("1", present, nil), []byte{0}), largestHistory+1)), ErrBackupTooLarge},
		"a huge profile":    {afterGoodChild(binary.AppendUvarint(nil, largestRecord+1)), ErrBackupTooLarge},
		"one child twice":   {afterGoodChild(part("0", present, nil)), ErrBackupDamaged},
		"a bad ID":          {afterGoodChild(part("z", present, nil)), ErrBackupDamaged},
		"no such face":      {afterGoodChild(part("1", present+`,"face":{"is":36}`, nil)), ErrBackupDamaged},
		"a name of 2 lines": {afterGoodChild(part("1", present+`,"name":{"is":"a\nb"}`, nil)), ErrBackupDamaged},
		"an endless edit":   {afterGoodChild(part("1", present+`,"name":{"at":9223372036854775807}`, nil)), ErrBackupDamaged},
		"joined to nobody":  {afterGoodChild(part("1", present+`,"joined":["x"]`, nil)), ErrBackupDamaged},
		"a deleted's facts": {afterGoodChild(part("1", `"archived":{"is":true,"at":5}`, sound)), ErrBackupDamaged},
		"one fact twice":    {afterGoodChild(part("1", present, slices.Concat(sound, sound))), ErrBackupDamaged},
		"a fifth rung":      {afterGoodChild(part("1", present, fifthRung)), ErrBackupDamaged},
	} {
		_, err := s.Restore(bytes.NewReader(c.backup))
		fails(t, name, err, c.want)
	}
	for end := 1; end < len(good); end++ {
		_, err := s.Restore(bytes.NewReader(good[:end]))
		fails(t, "cut", err, ErrBackupDamaged)
	}
	const gzipHead = 10 // its date and the like mean nothing
	for at := len(backupHead) + gzipHead + 1; at < len(good)-13; at++ {
		flipped := slices.Clone(good)
		flipped[at] ^= 1
		if _, err := s.Restore(bytes.NewReader(flipped)); err == nil {
			t.Errorf("a flipped bit in byte %d went unnoticed", at)
		}
	}
	same(t, "content", backupOf(t, s), before)
	same(t, "the good one", restore(s, good), Restored{Children: 1, Added: 1, Answers: 1})
}

func TestOversizedBackupIsRefusedUnread(t *testing.T) {
	file := must(os.Create(filepath.Join(t.TempDir(), "huge.backup")))
	succeed(t, file.Truncate(largestBackup+1))
	_, err := newStore(t).Restore(file)
	fails(t, "restoring", err, ErrBackupTooLarge)
	same(t, "bytes read", must(file.Seek(0, io.SeekCurrent)), 0)
	succeed(t, file.Close())
}

func TestStreamIsReadOnlyUpToTheLimitPackedOrUnpacked(t *testing.T) {
	content := slices.Concat(part("0", `"present":true`, nil), part("1", `"present":true`, nil))
	backup := must(openBackup(bytes.NewReader(packed(content))))
	backup.blocks.left = uint64(len(content)) - 10
	_, err := backup.next(restoreStep)
	fails(t, "unpacked", err, ErrBackupTooLarge)
	_, err = io.ReadAll(&cappedReader{r: bytes.NewReader(content), left: len(content) - 1})
	fails(t, "packed", err, ErrBackupTooLarge)
}

func TestFailingDiskIsNotBlamedOnTheBackup(t *testing.T) {
	failing := io.MultiReader(strings.NewReader(backupHead), iotest.ErrReader(os.ErrDeadlineExceeded))
	if _, err := newStore(t).Restore(failing); !errors.Is(err, os.ErrDeadlineExceeded) || errors.Is(err, ErrBackupDamaged) {
		t.Error(err)
	}
}

// FuzzRestore tries its input both as a file and, to get past the checksum, as a file's content.
func FuzzRestore(f *testing.F) {
	fixture := must(os.ReadFile(backupFixture))
	f.Add(fixture)
	f.Add(unpacked(fixture))
	f.Add(part("0", `"present":true,"hat":{"is":3,"at":7},"pets":["<"]`, nil))
	f.Add(part("0", `"present":true,"leftOut":{"x":{"at":1}}`, nil))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, backup := range [][]byte{input, packed(input)} {
			s, next := inMemory(), inMemory()
			if _, err := s.Restore(bytes.NewReader(backup)); err != nil {
				continue
			}
			for _, child := range must(s.Children()) {
				must(s.History(child.ID))
				succeed(t, s.UpdateChildren(child))
			}
			again := backupOf(t, s)
			restore(next, again)
			same(t, "a backup of what was accepted", backupOf(t, next), again)
		}
	})
}
