//go:build !js

package sharing

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

const largestInOne = 16 << 10 // bytes of a tip, sealed or opened; a larger one is fetched alone

// sealBatch is the other end of readBatch.
func (c classFolder) sealBatch(ctx context.Context, sealed []byte) ([]byte, error) {
	question, err := c.key.open(tipsFolder, sealed, largestInOne)
	if err != nil {
		return nil, err
	}
	if bytes.Count(question, lineEnd) > mostInBatch {
		return nil, Oversized
	}
	var batch []byte
	for asked := range strings.Lines(string(question)) {
		var path, digest string
		var held uint16
		if _, err := fmt.Sscan(asked, &path, &held, &digest); err != nil {
			return nil, Altered.because(err)
		}
		tip := c.openTip(ctx, path)
		line, facts, _ := bytes.Cut(tip, lineEnd)
		trimmed := held > 0 && int(held) <= len(facts) && digestOf(facts[:held]) == digest
		if trimmed {
			tip = slices.Concat(line, lineEnd, facts[held:])
		}
		batch, _ = binary.Append(batch, binary.BigEndian, batchHead{uint16(len(tip)), trimmed}) // its size is fixed
		batch = append(batch, tip...)
	}
	return c.key.seal(string(question), compress(batch)), nil
}

// openTip returns nothing of a file that is not a small, sound tip.
func (c classFolder) openTip(ctx context.Context, path string) []byte {
	if name, isTip := strings.CutPrefix(path, tipsFolder+"/"); !isTip || !logFileName.MatchString(name) {
		return nil
	}
	sealed, err := c.place.get(ctx, c.path(path))
	if err != nil || len(sealed) > largestInOne {
		return nil
	}
	tip, _ := c.key.open(path, sealed, largestInOne) // the device fetches it alone, and learns why
	return tip
}
