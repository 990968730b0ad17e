package sharing

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
)

// logReader reads what is new in one log.
type logReader struct {
	*channel
	log     logID
	tips    []logFile
	batch   map[logFile]letter // read already
	seen    spans
	scope   scope
	end     int // of the tip that was read
	trouble Reason
}

// try reads a file unless it was seen, and tells why it cannot be read, if so.
func (r *logReader) try(ctx context.Context, f logFile, found chan<- fetched) (Reason, error) {
	if r.seen.cover(f.span) {
		return 0, nil
	}
	if reason, known := r.failed.Load(f); known {
		return reason.(Reason), nil
	}
	var err error
	l, batched := r.batch[f]
	if !batched {
		l, err = r.read(ctx, f)
	}
	switch {
	case err == nil:
		r.seen = r.seen.with(f.span)
		found <- fetched{f, l}
		return 0, nil
	case errors.Is(err, errMissing), errors.Is(err, Cut): // perhaps still arriving
		return Cut, nil
	case unreadable(err):
		r.failed.Store(f, ReasonOf(err))
		return ReasonOf(err), nil
	}
	return 0, err
}

// readTip reads the newest whole tip. A cut one beside it is a write that was broken off, and will be made again.
func (r *logReader) readTip(ctx context.Context, found chan<- fetched) error {
	for _, f := range slices.Backward(r.tips) {
		trouble, err := r.try(ctx, f, found)
		if err != nil {
			return err
		}
		if trouble == 0 {
			if r.end = f.To; r.trouble == Cut {
				r.trouble = 0
			}
			return nil
		}
		r.trouble = cmp.Or(r.trouble, trouble)
	}
	r.end = r.tips[0].From - 1
	return nil
}

func (r *logReader) readRest(ctx context.Context, found chan<- fetched) error {
	wanted := span{1, r.end}
	if r.scope == profilesNow {
		wanted.To = min(1, r.end)
	}
	if wanted.To == 0 || r.seen.cover(wanted) {
		return nil
	}
	files, err := r.files(ctx, r.log.folder())
	if err != nil && !errors.Is(err, errMissing) {
		return err
	}
	// Where files overlap, the widest comes first and makes the others needless.
	slices.SortFunc(files, func(a, b logFile) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(b.To, a.To)) })
	failures := map[span]Reason{}
	for _, f := range files {
		if f.From <= wanted.To && f.To <= r.end {
			if failures[f.span], err = r.try(ctx, f, found); err != nil {
				return err
			}
		}
	}
	if !r.seen.cover(wanted) {
		r.trouble = cmp.Or(r.trouble, slices.Max(append(slices.Collect(maps.Values(failures)), 0)), Cut)
	}
	return nil
}
