package idb_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall/js"
	"testing"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/profiles/internal/idb"
	"beaver-gang/profiles/internal/kv"
)

func TestMain(m *testing.M) {
	if os.Getenv("ROLE") == "play" {
		fmt.Println(playOn())
		os.Exit(1)
	}
	m.Run()
}

// playOn commits an answer at a time, and tells the page how far it is.
func playOn() error {
	s, err := profiles.OpenBrowser("play")
	if err != nil {
		return err
	}
	if len(must(s.Children())) == 0 {
		must(s.AddChild(profiles.Child{Name: "Ada"}))
	}
	child := must(s.Children())[0]
	history, err := s.History(child.ID)
	if err != nil {
		return err
	}
	for n, found := range history.Answers {
		if found.ID != numberedID(n) {
			return fmt.Errorf("answer %d is missing", n)
		}
	}
	js.Global().Set("found", len(history.Answers))
	for n := len(history.Answers); ; n++ {
		if err := answer(s, child, n, n+1); err != nil {
			return err
		}
		js.Global().Set("committed", n+1)
	}
}

func fails(tb testing.TB, what string, err, want error) {
	tb.Helper()
	if !errors.Is(err, want) {
		tb.Fatalf("%s: got %v, want %v", what, err, want)
	}
}

// page calls a function of testdata/page.html, and waits for what it promises.
func page(function string, args ...any) js.Value {
	var result js.Value
	kept := make(chan bool, 1)
	settle := func(well bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			result = args[0]
			kept <- well
			return nil
		})
	}
	resolve, reject := settle(true), settle(false)
	defer resolve.Release()
	defer reject.Release()
	js.Global().Call("eval", function).Invoke(args...).Call("then", resolve, reject)
	if !<-kept {
		panic(js.Error{Value: result})
	}
	return result
}

func download(path string) []byte {
	array := page("download", path)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// transactionsOf returns those that do begins: each is "read", or a commit's durability.
func transactionsOf(do func()) (kinds []string) {
	all := js.Global().Call("eval", "transactions")
	all.Set("length", 0)
	do()
	for i := range all.Length() {
		kinds = append(kinds, all.Index(i).String())
	}
	return kinds
}

// dump is a whole IndexedDB database.
type dump struct {
	Version int              `json:"version"`
	Stores  map[string][]row `json:"stores"`
}

type row struct {
	Key   any    `json:"key"`
	Value any    `json:"value,omitempty"`
	Bytes []byte `json:"bytes,omitempty"`
}

func dumpOf(tb testing.TB) (d dump) {
	succeed(tb, json.Unmarshal([]byte(page("dump", tb.Name()).String()), &d))
	return d
}

func (d dump) plant(tb testing.TB) { page("plant", tb.Name(), string(must(json.Marshal(d)))) }

// find returns where a record is among the records.
func (d dump) find(table string, number int) int {
	return slices.IndexFunc(d.Stores["records"], func(r row) bool { return fmt.Sprint(r.Key) == fmt.Sprint([]any{table, number}) })
}

func (d dump) bytes() (all []byte) {
	for _, rows := range d.Stores {
		for _, r := range rows {
			all = append(fmt.Append(all, r.Key, r.Value), r.Bytes...)
		}
	}
	return all
}

// anything is content without rules.
type anything struct{}

func (anything) Create(kv.Tx) error          { return nil }
func (anything) Recognise(kv.Tx) error       { return nil }
func (anything) Mend(kv.Tx, time.Time) error { return nil }

// openBare opens the test's own database, with no store over it.
func openBare(tb testing.TB) *idb.Database {
	db := must(idb.Open(tb.Name(), anything{}))
	tb.Cleanup(func() { succeed(tb, db.Close()) })
	return db
}

// open opens the test's own database.
func open(tb testing.TB) *profiles.Store {
	tb.Helper()
	s, err := profiles.OpenBrowser(tb.Name())
	succeed(tb, err)
	tb.Cleanup(func() { succeed(tb, s.Close()) })
	return s
}

func reopen(tb testing.TB, s *profiles.Store) *profiles.Store {
	tb.Helper()
	succeed(tb, s.Close())
	return open(tb)
}

// withAda returns a store with one child, who has ten answers.
func withAda(tb testing.TB) (*profiles.Store, profiles.Child) {
	s := open(tb)
	ada := must(s.AddChild(profiles.Child{Name: "Ada Lovelace"}))
	succeed(tb, answer(s, ada, 0, 10))
	return s, ada
}
