package idb

const (
	// mostSmallRecords keeps a table quick to load, and makes compacting it rare.
	mostSmallRecords = 128
	// wasteAllowed is how many outdated bytes even the smallest table may hold.
	wasteAllowed = 64 << 10
	// entryOverhead is about what a map spends on an entry, in bytes.
	entryOverhead = 64
)

// table is what the stored records of one table add up to.
type table struct {
	entries map[string][]byte
	records int
	live    int  // bytes of keys and values
	waste   int  // bytes of those that were deleted or overwritten, and are still stored
	damaged bool // a record is altered or gone, and entries holds the rest
}

func newTable() *table { return &table{entries: map[string][]byte{}} }

// set applies one entry. A nil value deletes the key.
func (t *table) set(key string, value []byte) {
	if old := t.entries[key]; old != nil {
		t.live -= len(key) + len(old)
		t.waste += len(key) + len(old)
	}
	if value == nil {
		delete(t.entries, key)
		return
	}
	t.entries[key] = value
	t.live += len(key) + len(value)
}

// replay applies a record's entries, and reports whether they were well formed.
func (t *table) replay(entries []byte, pace *pacer) bool {
	return eachEntry(entries, func(key string, value []byte) {
		t.set(key, value)
		pace.step()
	})
}

func (t *table) needsCompacting() bool {
	return t.records > t.live/recordSize+mostSmallRecords || t.waste > max(t.live, wasteAllowed)
}

// memory is about how many bytes the table takes.
func (t *table) memory() int { return t.live + t.waste + len(t.entries)*entryOverhead }
