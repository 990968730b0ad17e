package sharing

import (
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
)

// key is a class's one secret. The seal, the token and the folder's name all derive from it.
type key [32]byte

func newKey() (k key) {
	_, _ = rand.Read(k[:]) // never fails
	return k
}

func (k key) derive(purpose string, size int) []byte {
	derived, _ := hkdf.Key(sha256.New, k[:], nil, "beaver-gang "+purpose, size) // fails only for a size past 8,160
	return derived
}

// folder is where the class's files are, in any place.
func (k key) folder() string { return hex.EncodeToString(k.derive("folder", 10)) }

// token admits a device to the built-in place.
func (k key) token() string { return hex.EncodeToString(k.derive("token", 16)) }

func randomHex(size int) string {
	raw := make([]byte, size)
	_, _ = rand.Read(raw) // never fails
	return hex.EncodeToString(raw)
}
