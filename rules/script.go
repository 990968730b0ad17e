package rules

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf16"
)

// statement is a line of a record that says something, in lower-case words.
type statement struct {
	number int
	words  []string
}

func (s statement) refuse(reason error) error { return fmt.Errorf("line %d: %w", s.number, reason) }

func readStatements(r io.Reader) ([]statement, error) {
	data, err := io.ReadAll(io.LimitReader(r, recordLimit+1))
	if err != nil {
		return nil, fmt.Errorf("reading the record: %w", err)
	}
	if len(data) > recordLimit {
		at := statement{number: bytes.Count(data[:recordLimit], []byte("\n")) + 1}
		return nil, at.refuse(errors.New("the record is over the limit of 1 MiB"))
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decode(data))
	var statements []statement
	for i, text := range strings.Split(strings.ToLower(text), "\n") {
		text, _, _ = strings.Cut(text, "#")
		if words := strings.Fields(text); len(words) > 0 {
			statements = append(statements, statement{i + 1, words})
		}
	}
	return statements, nil
}

// decode reads UTF-8, or the UTF-16 that Notepad calls Unicode.
func decode(data []byte) string {
	for _, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		if len(data) < 2 || order.Uint16(data) != 0xFEFF {
			continue
		}
		var units []uint16
		for data = data[2:]; len(data) >= 2; data = data[2:] {
			units = append(units, order.Uint16(data))
		}
		return string(utf16.Decode(units))
	}
	return strings.TrimPrefix(string(data), "\uFEFF")
}

func parseNumber(word string) (int, error) {
	n, err := strconv.ParseUint(word, 10, 30)
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a number that fits here", word)
	}
	return int(n), nil
}

// numbersAfter says how many numbers follow each verb.
var numbersAfter = map[Verb]int{
	Take: 1, Draw: 0, Keep: 1, Discard: 0, UsePeek: 1, UseSwap: 3, UseTwice: 0, Knock: 0, Pass: 0,
}

func parseMove(words []string) (Move, error) {
	seat, err := parseNumber(words[0])
	if err != nil || len(words) < 2 {
		return Move{}, fmt.Errorf("expected a deal, or a seat and its move, but found %.20q", words[0])
	}
	verb := Verb(words[1])
	want, known := numbersAfter[verb]
	if !known {
		return Move{}, fmt.Errorf("%.20q is not a move", verb)
	}
	if got := len(words) - 2; got != want {
		return Move{}, fmt.Errorf("%q is followed by %d numbers, not %d", verb, want, got)
	}
	var n [3]int
	for i, word := range words[2:] {
		if n[i], err = parseNumber(word); err != nil {
			return Move{}, err
		}
	}
	return Move{Seat(seat), verb, Slot(n[0]), Place{Seat(n[1]), Slot(n[2])}}, nil
}

// arrange puts cards in the order that words give, if those are the same cards.
func arrange(cards []Card, words []string) error {
	if len(words) != len(cards) {
		return fmt.Errorf("wrong cards: there must be %d, not %d", len(cards), len(words))
	}
	var surplus [DrawTwice + 1]int
	for i, word := range words {
		at := strings.Index("0123456789spd", word)
		if at < 0 || len(word) != 1 {
			return fmt.Errorf("wrong cards: %.20q is not a card", word)
		}
		surplus[cards[i]]--
		cards[i] = Number(0) + Card(at)
		surplus[cards[i]]++
	}
	for card, extra := range surplus {
		if extra > 0 {
			return fmt.Errorf("wrong cards: the card %s is there %d too many times", Card(card), extra)
		}
	}
	return nil
}
