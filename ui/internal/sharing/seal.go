package sharing

import (
	"bytes"
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"slices"

	"golang.org/x/crypto/chacha20poly1305"
)

const (
	sealMagic   = "beaver-gang sealed\n"
	sealVersion = 1
	versionEnd  = len(sealMagic) + 2
	headSize    = versionEnd + 4 // with the file's length, which tells a cut file from an altered one
	nonceEnd    = headSize + chacha20poly1305.NonceSizeX

	largestFile = 4 << 20 // bytes; this version writes well under 1 MiB
)

func (k key) cipher() cipher.AEAD {
	aead, _ := chacha20poly1305.NewX(k.derive("seal", chacha20poly1305.KeySize)) // the size is right
	return aead
}

// seal binds content to the file's path in the class's folder, so that no file can pass for another.
func (k key) seal(path string, content []byte) []byte {
	size := nonceEnd + len(content) + chacha20poly1305.Overhead
	file := append(make([]byte, 0, size), sealMagic...)
	file = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint16(file, sealVersion), uint32(size))
	file = file[:nonceEnd]
	_, _ = rand.Read(file[headSize:]) // never fails
	return k.cipher().Seal(file, file[headSize:], content, slices.Concat(file[:headSize], []byte(path)))
}

func (k key) unseal(path string, file []byte) ([]byte, error) {
	switch {
	case !bytes.HasPrefix([]byte(sealMagic), file[:min(len(file), len(sealMagic))]):
		return nil, Altered
	case len(file) >= versionEnd && binary.BigEndian.Uint16(file[len(sealMagic):]) > sealVersion:
		return nil, Newer
	case len(file) < nonceEnd || uint64(len(file)) < uint64(binary.BigEndian.Uint32(file[versionEnd:])):
		return nil, Cut
	}
	content, err := k.cipher().Open(nil, file[headSize:nonceEnd], file[nonceEnd:], slices.Concat(file[:headSize], []byte(path)))
	if err != nil {
		return nil, Altered
	}
	return content, nil
}

// open unseals and expands.
func (k key) open(path string, sealed []byte, most int) ([]byte, error) {
	packed, err := k.unseal(path, sealed)
	if err != nil {
		return nil, err
	}
	return expand(packed, most)
}
