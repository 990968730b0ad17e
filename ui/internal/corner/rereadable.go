package corner

import (
	"bytes"
	"io"
)

// mostKept is how much of a stream is held in memory to be read again.
// It leaves room under 250 MB for the restore itself.
const mostKept = 64 << 20

// rereadable is a picked file that is read twice. A tablet's picker gives a stream that cannot go back.
type rereadable struct {
	file    io.ReadCloser
	seeker  io.Seeker // nil for a stream
	kept    [][]byte
	size    int
	tooLong bool // to be kept, so it has to be picked again
}

func (r *rereadable) first(t *task) io.Reader {
	if seeker, ok := r.file.(io.Seeker); ok {
		if _, err := seeker.Seek(0, io.SeekStart); err == nil {
			r.seeker = seeker
			return t.reading(r.file)
		}
	}
	return io.TeeReader(t.reading(r.file), r)
}

// Write keeps what the first reading has read.
func (r *rereadable) Write(piece []byte) (int, error) {
	if r.size += len(piece); r.size > mostKept {
		r.kept, r.tooLong = nil, true
	} else {
		r.kept = append(r.kept, bytes.Clone(piece))
	}
	return len(piece), nil
}

func (r *rereadable) again(t *task) io.Reader {
	if r.seeker != nil {
		_, _ = r.seeker.Seek(0, io.SeekStart) // it has worked once, and what follows checks its file
		return t.reading(r.file)
	}
	pieces := make([]io.Reader, len(r.kept))
	for i, piece := range r.kept {
		pieces[i] = bytes.NewReader(piece)
	}
	return t.reading(io.MultiReader(pieces...))
}
