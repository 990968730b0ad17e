//go:build !js

package sharing

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASealedFileOpensOnlyUnderItsOwnNameAndKey(t *testing.T) {
	k := newKey()
	file := k.seal("0/a", []byte("Ada"))
	_, renamed := k.unseal("0/b", file)
	_, foreign := newKey().unseal("0/a", file)
	if ReasonOf(renamed) != Altered || ReasonOf(foreign) != Altered {
		t.Errorf("renamed: %v; with another key: %v", renamed, foreign)
	}
	for size := range file {
		if _, err := k.unseal("0/a", file[:size]); ReasonOf(err) != Cut {
			t.Errorf("cut to %d bytes: %v", size, err)
		}
	}
}

func zip(content []byte) []byte {
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = zipper.Write(content)
	_ = zipper.Close()
	return packed.Bytes()
}

func TestASmallFileThatUnpacksToAHugeOneIsRefused(t *testing.T) {
	if _, err := unpack(zip(make([]byte, largestLetter+1))); ReasonOf(err) != Oversized {
		t.Error(err)
	}
}

func TestALinkIsFoundAsPeoplePassItOn(t *testing.T) {
	const plain = "http://room-4.local:8642/" + fixtureSecret
	for _, text := range []string{
		"\ufeff" + plain + "\r\n", "Our class: <" + plain + ">.", "Open " + plain + ".", "[InternetShortcut]\r\nURL=" + plain,
		"\xff\xfe" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00", "http://room-4.local:8642/index.html?kiosk" + fixtureSecret,
	} {
		if l, err := parseLink(text); err != nil || l.String() != plain {
			t.Errorf("%q: %v, %v", text, l, err)
		}
	}
}

func FuzzLink(f *testing.F) {
	for _, where := range []string{"http://a.local:8642/", "davs://cloud.example/dav/1%20B", "file:///media/stick", "https://[::1]/x", "dav://u:p@h", ""} {
		f.Add(where + fixtureSecret)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parseLink(text)
		if err != nil {
			if reason := ReasonOf(err); reason != BadLink && reason != Newer {
				t.Fatal(err)
			}
			return
		}
		if again, err := parseLink(l.String()); again != l && len(l.String()) <= longestLink {
			t.Fatalf("%v became %v, %v", l, again, err)
		}
	})
}

func eachFixtureFile(f *testing.F, visit func(path string, file []byte)) {
	for _, path := range filesIn(f, "testdata/place-1") {
		file, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		visit(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), file)
	}
}

func FuzzSealedFile(f *testing.F) {
	k, genuine := fixtureKey(f), map[string][]byte{}
	eachFixtureFile(f, func(path string, file []byte) {
		genuine[path] = file
		f.Add(path, file)
	})
	f.Fuzz(func(t *testing.T, path string, file []byte) {
		_, err := k.unseal(path, file)
		if whole := genuine[path] != nil && bytes.Equal(file, genuine[path]); whole != (err == nil) || !whole && !unreadable(err) {
			t.Fatalf("whole: %v; error: %v", whole, err)
		}
	})
}

// FuzzLetter gets past the seal, as whoever has the link can. What is accepted must merge, and leave a store that can be backed up.
func FuzzLetter(f *testing.F) {
	eachFixtureFile(f, func(path string, file []byte) {
		packed, _ := fixtureKey(f).unseal(path, file)
		zipped, _ := gzip.NewReader(bytes.NewReader(packed))
		content, _ := io.ReadAll(zipped)
		f.Add(content)
	})
	f.Fuzz(func(t *testing.T, content []byte) {
		l, err := unpack(zip(content))
		if err != nil {
			if !unreadable(err) {
				t.Fatal(err)
			}
			return
		}
		d := newDevice(t, "Tablet")
		d.must(d.Share(t.Context(), t.TempDir(), Login{}, nil))
		d.must(d.channels[0].take([]fetched{{newLogFile(tipsFolder, newLog(), span{1, 1}), l}}))
		var backup bytes.Buffer
		d.must(d.store.Backup(&backup))
		_, err = d.store.Restore(&backup)
		d.must(err)
	})
}
