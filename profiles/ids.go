package profiles

import (
	"encoding/hex"
	"regexp"

	"beaver-gang/tutor"
)

var hexID = regexp.MustCompile(`^[0-9a-f]{32}$`)

// sittingKey is a tutor.ID in hexadecimal, even the zero one, as version 1 stored it.
type sittingKey string

func keyOfSitting(id tutor.ID) sittingKey { return sittingKey(hex.EncodeToString(id[:])) }

func (k sittingKey) id() (id tutor.ID, ok bool) {
	raw, err := hex.DecodeString(string(k))
	copy(id[:], raw)
	return id, err == nil && len(raw) == len(id)
}

// storedID is a tutor.ID in hexadecimal, or "" for the zero ID.
type storedID string

func storeID(id tutor.ID) storedID {
	if id == (tutor.ID{}) {
		return ""
	}
	return storedID(keyOfSitting(id))
}

func (h storedID) orZero() tutor.ID {
	id, _ := sittingKey(h).id()
	return id
}

func (h storedID) malformed() bool { return !hexID.MatchString(string(h)) }
