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

const largestBatchedTip = 16 << 10 // bytes of a tip, sealed or opened; a larger one is fetched alone

// sealBatch is the other end of readBatch.
func (c classFolder) sealBatch(ctx context.Context, sealed []byte) ([]byte, error) {
	question, err := c.key.open(tipsFolder, sealed, largestBatchedTip)
	if err != nil {
		return nil, err
	}
	if bytes.Count(question, lineEnd) > mostInBatch {
		return nil, Oversized
	}
	var batch []byte
	for asked := range strings.Lines(string(question)) {
		var path, digest string
		var known uint16
		if _, err := fmt.Sscan(asked, &path, &known, &digest); err != nil {
			return nil, Altered.because(err)
		}
		tip := c.openTip(ctx, path)
		line, facts, _ := bytes.Cut(tip, lineEnd)
		trimmed := known > 0 && int(known) <= len(facts) && digestOf(facts[:known]) == digest
		if trimmed {
			tip = slices.Concat(line, lineEnd, facts[known:])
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
	if err != nil || len(sealed) > largestBatchedTip {
		return nil
	}
	tip, _ := c.key.open(path, sealed, largestBatchedTip) // the device fetches it alone, and learns why
	return tip
}
