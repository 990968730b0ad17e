package profiles

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"beaver-gang/profiles/internal/facts"
)

const (
	laterField   = `"hat":{"is":"straw","at":7,"round":1}`
	laterSetting = `"contrast":"high"`
)

// laterFacts are what a later version might store: answer 0 with one more field, and a fact of kind 900.
func laterFacts() (longer, strange facts.Fact) {
	longer = must(facts.Encode(answers(0, 1), facts.LatestOf(nil)))[0]
	longer.Bytes = append(longer.Bytes, "one more field"...)
	head := binary.AppendVarint(binary.AppendVarint(nil, 900), monday.UnixMicro())
	return longer, facts.Fact{ID: numberedID(900), Bytes: append(head, "a new kind"...)}
}

// laterBackup holds one child, whose ID is all zeros.
func laterBackup() []byte {
	longer, strange := laterFacts()
	var list []byte
	for _, fact := range slices.SortedFunc(slices.Values([]facts.Fact{longer, strange}), facts.Compare) {
		list = appendBlock(append(list, fact.ID[:]...), fact.Bytes)
	}
	return packed(part("0", `"present":true,"name":{"is":"Sample Later","at":5},`+laterField, list))
}

func unpacked(backup []byte) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(backup[len(backupHead):])))))
}

func passesOnWhatIsUnknown(t *testing.T, s *Store, want bool) {
	t.Helper()
	longer, strange := laterFacts()
	content := unpacked(backupOf(t, s))
	for what, text := range map[string][]byte{"field of a fact": longer.Bytes, "kind of fact": strange.Bytes, "field of a profile": []byte(laterField)} {
		same(t, "holds the unknown "+what, bytes.Contains(content, text), want)
	}
}

func storedSettings(s *Store) string {
	return must(view(s, func(t tables) (string, error) { return string(must(t.device.Get([]byte(settingsKey)))), nil }))
}

func TestWhatALaterVersionWroteIsKeptThroughEverythingButDeleting(t *testing.T) {
	s := newStore(t)
	same(t, "summary", restore(s, laterBackup()), Restored{Children: 1, Added: 1, Answers: 1})
	child := childNamed(t, s, "Sample Later")
	same(t, "history", must(s.History(child.ID)), answers(0, 1))
	same(t, "sittings", len(must(s.Sittings(child.ID))), 1)

	rename(t, s, "Ona")
	succeed(t, s.Commit(factsOf(child.ID, answers(0, 3))))
	succeed(t, s.LeaveOut(child.ID, stamp(0).Sitting, true))
	succeed(t, s.Join(add(s, "Ana").ID, child.ID))
	succeed(t, s.Maintain(monday))
	succeed(t, s.Close())
	succeed(t, os.Remove(databaseOf(s))) // so that all comes from the snapshot and the arrangements
	s = openIn(t, dirOf(s))
	passesOnWhatIsUnknown(t, s, true)

	next := inMemory()
	restore(next, packed(part("0", `"present":true`, nil)))
	restore(next, backupOf(t, s))
	passesOnWhatIsUnknown(t, next, true)
	succeed(t, next.DeleteChild(child.ID))
	passesOnWhatIsUnknown(t, next, false)
}

func TestUnknownSettingOutlastsAChangeAndAMending(t *testing.T) {
	s := newStore(t)
	succeed(t, s.update(func(t tables) error { return t.device.Put([]byte(settingsKey), []byte("{"+laterSetting+"}")) }))
	succeed(t, s.SetSettings(Settings{Kiosk: true}))
	succeed(t, s.Close())
	succeed(t, os.Remove(databaseOf(s)))
	s = openIn(t, dirOf(s))
	same(t, "settings", must(s.Settings()), Settings{Kiosk: true})
	same(t, "kept", strings.Contains(storedSettings(s), laterSetting), true)
}

// mergedField is what becomes of an unknown field that has these values on different tablets.
func mergedField(values ...string) string {
	var together record
	for _, value := range values {
		together.merge(must(parseRecord([]byte(`{"x":` + value + `}`))))
	}
	var fields map[string]json.RawMessage
	must(0, json.Unmarshal(must(together.encode()), &fields))
	return string(fields["x"])
}

func TestUnknownFieldMergesAsAKnownOneOfItsShape(t *testing.T) {
	for _, c := range [][3]string{
		{`{"is":"z","at":9}`, `{"is":"a","at":10}`, `{"is":"a","at":10}`},
		{`{"is":"z","at":9}`, `{"is":"a","at":2,"round":1}`, `{"is":"a","at":2,"round":1}`},
		{`["c", "a"]`, `["b","a"]`, `["a","b","c"]`},
		{`{"a":{"at":1},"b":{"at":10}}`, `{"b":{"at":9},"c":{"at":1}}`, `{"a":{"at":1},"b":{"at":10},"c":{"at":1}}`},
	} {
		same(t, "merged", mergedField(c[0], c[1]), c[2])
	}
}

func TestUnknownFieldsMergeAlikeInAnyOrder(t *testing.T) {
	seedRapid(t, 500)
	value := rapid.SampledFrom([]string{
		`1`, `null`, `"<"`, `"\u003c"`, `[]`, `[2,1]`, `[1,3]`, `{}`, `{"at":2}`, `{"at":2,"is":1}`, `{"at":"x"}`,
		`{"b":1,"a":[1]}`, `{"a":[2]}`, `{"a":{"at":3}}`,
	})
	rapid.Check(t, func(r *rapid.T) {
		a, b, c := value.Draw(r, "a"), value.Draw(r, "b"), value.Draw(r, "c")
		want := mergedField(a, b, c)
		for _, got := range []string{mergedField(c, b, a), mergedField(a, mergedField(b, c)), mergedField(want, b, a, c)} {
			if got != want {
				r.Fatalf("got %s, and in another order %s", got, want)
			}
		}
	})
}
