package profiles

import "bytes"

// recordsWithoutWork is records for a reader that needs no assignments. They are most of a record's text by the end
// of a year, and parsing them would hold up the first frame. What it returns must never be stored.
func (t tables) recordsWithoutWork() ([]*record, error) {
	return t.recordsBy(func(text []byte) (*record, error) { return parseStored(withoutAssignments(text)) })
}

// withoutAssignments empties that object in a stored record. The key cannot occur in a string, where quotes are escaped.
func withoutAssignments(text []byte) []byte {
	const key = `"assignments":{`
	before, rest, found := bytes.Cut(text, []byte(key))
	depth, quoted := 1, false
	for i := 0; found && i < len(rest); i++ {
		switch c := rest[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{':
			depth++
		case c == '}':
			if depth--; depth == 0 {
				return bytes.Join([][]byte{before, rest[i:]}, []byte(key))
			}
		}
	}
	return text
}
