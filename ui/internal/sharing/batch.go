package sharing

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
)

// In a lesson nearly every tip is new at every poll, but tips are much alike, and each repeats its last one's facts.
// The built-in place has the key, so it can open many, leave out what a device holds, and seal the rest as one batch.
const mostInBatch = 64 // tips, whose question fits in largestQuestion

// batcher is a place that can send many tips at once.
type batcher interface {
	batch(ctx context.Context, folder string, question []byte) ([]byte, error)
}

// batchHead comes before each tip in a batch.
type batchHead struct {
	Size    uint16 // 0 if the tip cannot be opened
	Trimmed bool   // the facts that the device holds are left out
}

func digestOf(facts []byte) string {
	sum := sha256.Sum256(facts)
	return fmt.Sprintf("%x", sum[:8])
}

// readBatch reads what it can of some tips. The rest are for read, which tells what is wrong.
func (c *channel) readBatch(ctx context.Context, tips []logFile) map[logFile]letter {
	place, can := c.place.(batcher)
	if !can || len(tips) == 0 {
		return nil
	}
	tips = tips[:min(len(tips), mostInBatch)]
	var question []byte
	for _, f := range tips {
		question = fmt.Appendln(question, f.path(), len(c.tipFacts[f.log]), digestOf(c.tipFacts[f.log]))
	}
	batch, err := place.batch(ctx, c.path(tipsFolder), c.key.seal(tipsFolder, compress(question)))
	if err == nil {
		batch, err = c.key.open(string(question), batch, largestLetter)
	}
	if err != nil {
		return nil
	}
	letters, rest := map[logFile]letter{}, bytes.NewBuffer(batch)
	for _, f := range tips {
		var head batchHead
		if binary.Read(rest, binary.BigEndian, &head) != nil {
			break
		}
		line, facts, _ := bytes.Cut(rest.Next(int(head.Size)), lineEnd)
		if head.Trimmed {
			facts = slices.Concat(c.tipFacts[f.log], facts)
		}
		if l, err := parseLetter(slices.Concat(line, lineEnd, facts)); err == nil {
			letters[f], c.tipFacts[f.log] = l, bytes.Clone(facts)
		}
	}
	return letters
}
