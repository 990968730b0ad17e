package sharing

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"beaver-gang/profiles"
)

// Bytes, unpacked.
const (
	largestLetter      = 16 << 20
	largestPackedTight = 128 << 10 // more is history, half of which is random IDs: it is packed for speed
)

var lineEnd = []byte("\n")

// letter is what a sealed file holds.
type letter struct {
	Sender  *sender           `json:"from,omitzero"` // only in a log's tip
	Parcels []profiles.Parcel `json:"parcels,omitempty"`
	Sizes   []int             `json:"sizes,omitempty"` // of each part's facts, which follow the JSON
}

// sender is what a device says of itself.
type sender struct {
	Class   string          `json:"class"`
	Device  string          `json:"device"`
	Name    string          `json:"name"`
	At      time.Time       `json:"at"`
	Classes []string        `json:"classes,omitempty"`
	Setup   json.RawMessage `json:"setup,omitempty"`
	Due     []string        `json:"due,omitempty"`    // marks of deletion whose days are up by its clock
	Broken  []logID         `json:"broken,omitempty"` // logs that it cannot read
}

func (l letter) pack() ([]byte, error) {
	var facts []byte
	l.Sizes = nil
	for _, part := range slices.Concat(l.Parcels...) {
		l.Sizes, facts = append(l.Sizes, len(part.Facts)), append(facts, part.Facts...)
	}
	line, err := json.Marshal(l)
	return compress(slices.Concat(line, lineEnd, facts)), err
}

func compress(content []byte) []byte {
	level := gzip.DefaultCompression
	if len(content) > largestPackedTight {
		level = gzip.BestSpeed
	}
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, level) // the level is right, and a buffer takes all
	_, _ = zipper.Write(content)
	_ = zipper.Close()
	return packed.Bytes()
}

func expand(packed []byte, most int) ([]byte, error) {
	zipped, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, Altered.because(err)
	}
	content, err := readUpTo(zipped, most)
	if err != nil && !errors.Is(err, Oversized) {
		return nil, Altered.because(err)
	}
	return content, err
}

// unpack trusts nothing, since whoever has the link can seal a file.
func unpack(packed []byte) (letter, error) {
	content, err := expand(packed, largestLetter)
	if err != nil {
		return letter{}, err
	}
	return parseLetter(content)
}

func parseLetter(content []byte) (l letter, err error) {
	line, facts, _ := bytes.Cut(content, lineEnd)
	if err := json.Unmarshal(line, &l); err != nil {
		return letter{}, Altered.because(err)
	}
	for _, parcel := range l.Parcels {
		for i := range parcel {
			if len(l.Sizes) == 0 || l.Sizes[0] < 0 || l.Sizes[0] > len(facts) {
				return letter{}, Altered.because(errors.New("facts are missing"))
			}
			size := l.Sizes[0]
			parcel[i].Facts, facts, l.Sizes = facts[:size:size], facts[size:], l.Sizes[1:]
		}
		if err := parcel.Check(); err != nil {
			return letter{}, Altered.because(err)
		}
	}
	return l, nil
}

func readUpTo(r io.Reader, most int) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, int64(most)+1))
	if len(content) > most {
		return nil, Oversized
	}
	return content, err
}
