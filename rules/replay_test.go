package rules

import (
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"
)

func fixture(tb testing.TB) string {
	tb.Helper()
	data, err := os.ReadFile("testdata/record-v1.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func TestRecordReadsTheSameHoweverItWasSaved(t *testing.T) {
	clean := fixture(t)
	wide := []byte{0xFF, 0xFE}
	for _, letter := range clean {
		wide = binary.LittleEndian.AppendUint16(wide, uint16(letter))
	}
	for name, text := range map[string]string{
		"clean":   clean,
		"windows": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old mac": strings.ReplaceAll(clean, "\n", "\r"),
		"shouted": strings.ToUpper(clean),
		"loose":   strings.NewReplacer(" ", " \t\u00a0", "\n", " # why\n\n  ").Replace(clean),
		"utf-16":  string(wide),
		"header":  strings.Replace(clean, "players 3\ndealer 3", "dealer 3\nplayers 3", 1),
	} {
		game, err := Replay(strings.NewReader(text), nil)
		if err != nil || !slices.Equal(game.View(Onlooker).Sheet.Totals, []int{11, 7, 12}) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadRecordIsRefusedWithItsLineAndReason(t *testing.T) {
	dealt := two + deal(hands+"9 0")
	spent := table(t, two, hands, "")
	drawDown(t, spent, 0)
	for _, c := range []struct{ record, want string }{
		{"", "line 1: the record is empty"},
		{"hello", "line 1: not a record"},
		{"\nbeaver-gang 2\n", "line 2: the record has version 2"},
		{"beaver-gang 1\nplayers 7\ndealer 1", "line 2: a game has 2 to 6 players"},
		{"beaver-gang 1\ndealer 3\nplayers 2", "line 2: the dealer must be"},
		{"beaver-gang 1\nplayers 2\n" + deal(""), `line 3: the header needs a "dealer"`},
		{two + "rounds 0", "line 4: a game has 1 to 12 rounds"},
		{two + "players 2", `line 4: "players" is given twice`},
		{two + "variant wild", "line 4: the only variant"},
		{two + "1 draw", "line 4: the round has not been dealt"},
		{two + "deal 1 2 3", "line 4: wrong cards: there must be 66"},
		{two + strings.Replace(deal(""), "D", "9", 1), "line 4: wrong cards: the card 9"},
		{two + strings.Replace(deal(""), "D", "X", 1), `line 4: wrong cards: "x"`},
		{dealt + "rounds 2", "line 5: \"rounds\" belongs in the header"},
		{dealt + deal(""), "line 5: the round is not over"},
		{dealt + "2 draw", "line 5: wrong seat"},
		{dealt + "1 take 5", "line 5: illegal move"},
		{dealt + "1 draw 1", `line 5: "draw" is followed by 0 numbers`},
		{dealt + "1 dance", `line 5: "dance" is not a move`},
		{dealt + "1 take 1\n1 pass", "line 6: wrong seat"},
		{dealt + "1 draw\nshuffle 1", "line 6: no shuffle is due"},
		{spent.Record() + "2 draw", "line 175: the draw pile ran out"},
		{spent.Record() + "2 draw\n2 discard", "line 176: the draw pile ran out"},
		{spent.Record() + "2 draw\nshuffle 1 2", "line 176: wrong cards"},
		{fixture(t) + "1 draw", "line 18: nothing may follow the end"},
		{two + strings.Repeat("#", recordLimit), "line 4: the record is over the limit of 1 MiB"},
	} {
		if _, err := Replay(strings.NewReader(c.record), nil); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(fixture(f))
	f.Add(two + "variant open-edges\n" + deal(hands+"9 S D") + "1 draw\n1 swap 2 2 3\n2 draw\n2 twice")
	f.Fuzz(func(t *testing.T, record string) {
		game, err := Replay(strings.NewReader(record), nil)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Fatalf("no line in %q", err)
			}
			return
		}
		if again, err := Replay(strings.NewReader(game.Record()), nil); err != nil || again.Record() != game.Record() {
			t.Fatalf("an accepted record does not come back: %v", err)
		}
	})
}
