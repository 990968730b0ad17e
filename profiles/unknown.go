package profiles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// unknownFields are the fields of a profile that a later version wrote. They are kept and passed on.
type unknownFields map[string]json.RawMessage

// parseRecord reads a stored profile of any version.
func parseRecord(text []byte) (*record, error) {
	r := &record{}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if strict.Decode(r) != nil || strict.InputOffset() < int64(len(text)) { // rare, so it may be slow
		if err := cmp.Or(json.Unmarshal(text, r), r.keepUnknown(text)); err != nil {
			return nil, err
		}
	}
	if !r.Present && r.Archived.Value { // version 1 had no other mark
		r.Deleted = lastOf(r.Deleted, r.Archived.moment)
	}
	return r, nil
}

func (r *record) keepUnknown(text []byte) error {
	// Marshalling spells the fields as they will be stored, so that equal ones compare equal.
	text, err := json.Marshal(json.RawMessage(text))
	if err = cmp.Or(err, json.Unmarshal(text, &r.unknown)); err != nil {
		return err
	}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[record]()) {
		known, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		maps.DeleteFunc(r.unknown, func(name string, _ json.RawMessage) bool { return strings.EqualFold(name, known) })
	}
	return nil
}

func (r *record) encode() ([]byte, error) {
	text, err := json.Marshal(r)
	if err != nil || len(r.unknown) == 0 {
		return text, err
	}
	return overlay(r.unknown, text)
}

// overlay returns a JSON object with the fields of text, and any others that are under it.
func overlay(under unknownFields, text []byte) ([]byte, error) {
	all := unknownFields{}
	maps.Copy(all, under)
	if err := json.Unmarshal(text, &all); err != nil {
		return nil, err
	}
	return json.Marshal(all)
}

// shape is how an unknown field merges. Of two that differ in shape, the later one here stands.
type shape int

const (
	plainValue shape = iota
	setOfValues
	mapOfEdits
	oneEdit
)

// unknownValue is a field that was read as far as its shape shows.
type unknownValue struct {
	shape    shape
	moment   moment
	elements []json.RawMessage
	members  unknownFields
}

func readUnknown(text json.RawMessage) (v unknownValue) {
	var at moment
	switch {
	case json.Unmarshal(text, &v.elements) == nil && v.elements != nil:
		v.shape = setOfValues
	case json.Unmarshal(text, &v.members) != nil || v.members == nil:
		v.shape = plainValue
	case v.members["at"] != nil && json.Unmarshal(text, &at) == nil:
		v.shape, v.moment = oneEdit, at
	default:
		v.shape = mapOfEdits
	}
	return v
}

// merged merges fields as known ones of their shapes are, so that any order gives the same result.
func (u unknownFields) merged(other unknownFields, merge func(a, b json.RawMessage) json.RawMessage) unknownFields {
	both := unknownFields{}
	maps.Copy(both, other)
	for name, text := range u {
		if theirs, shared := other[name]; shared && !bytes.Equal(text, theirs) {
			text = merge(text, theirs)
		}
		both[name] = text
	}
	return both
}

func mergeUnknown(a, b json.RawMessage) json.RawMessage {
	var text []byte
	switch x, y := readUnknown(a), readUnknown(b); {
	case x.shape == setOfValues && y.shape == setOfValues:
		all := slices.Concat(x.elements, y.elements)
		slices.SortFunc(all, func(a, b json.RawMessage) int { return bytes.Compare(a, b) })
		all = slices.CompactFunc(all, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) })
		text, _ = json.Marshal(all) // what was just read as JSON cannot fail
	case x.shape == mapOfEdits && y.shape == mapOfEdits:
		text, _ = json.Marshal(x.members.merged(y.members, laterUnknown))
	default:
		text = laterUnknown(a, b)
	}
	return text
}

func laterUnknown(a, b json.RawMessage) json.RawMessage {
	x, y := readUnknown(a), readUnknown(b)
	if cmp.Or(cmp.Compare(x.shape, y.shape), x.moment.compare(y.moment), bytes.Compare(a, b)) > 0 {
		return a
	}
	return b
}
