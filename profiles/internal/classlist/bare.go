package classlist

import (
	"slices"
	"strings"
)

var (
	// notAList matches a line of prose, markup or code.
	notAList = pattern(`[{}\t]|^<|://|\pL ?= ?\S|(\S+ ){3}\p{Ll}+[.!?]$|(, .*){3}`)
	// numbered matches "12 Vilma".
	numbered = pattern(`^\d{1,3} (\pL)`)
)

// readBare reads a table that has no header: a name on each row, and beside
// it only what cannot be mistaken for part of it.
func readBare(t table) (List, error) {
	nameAt, classAt, err := bareColumns(t)
	if err != nil {
		return List{}, err
	}
	var list List
	var rows []row
	strange := 0
	for i, r := range t.rows {
		line := bullet().ReplaceAllString(r.cell(nameAt), "$2")
		name := wholeName(numbered().ReplaceAllString(line, "$1"))
		m, isHeader := meaningOf(name)
		switch {
		case isGrownUp(name):
			list.leaveOut(t, r, name, Staff)
		case notAList().MatchString(name) && !strings.HasPrefix(name, "="), !couldBeName(name):
			strange++
			list.leaveOut(t, r, name, NotAChild)
		case isTotal(name), (isNote(name) || isClassName(line) || pupilWords.has(key(name))) && !strings.HasPrefix(name, "="),
			i == 0 && isHeader && m.column != idColumn && !alsoAName().MatchString(name):
			list.leaveOut(t, r, name, NotAChild)
		case strings.Count(name, ",") > 1 && shapeOf(name) == wordy:
			return List{}, whichColumns(t)
		default:
			child := Child{Name: name, Class: r.cell(classAt)}
			if err := list.keep(t, r, child, child); err != nil {
				return List{}, err
			}
			rows = append(rows, r)
		}
	}
	if strange > len(list.Children) || len(list.LeftOut) > 3+2*len(list.Children) {
		return List{}, &Error{Problem: NoNames}
	}
	turnCapitalsLast(list.Children, rows, nameAt)
	list.Columns = describe(row{}, rows, map[int]Role{nameAt: WholeName, classAt: Class})
	return list, nil
}

// whichColumns refuses a table, with what a grown-up needs to name its columns.
func whichColumns(t table) error {
	rows := slices.DeleteFunc(slices.Clone(t.rows), row.isTitle)
	return &Error{Problem: NoHeader, Columns: describe(row{}, rows, nil)}
}

// bareColumns finds the one column of names, and the classes if there are any.
func bareColumns(t table) (nameAt, classAt int, err error) {
	var shapes []shape
	mixed := false
	for _, r := range t.rows {
		filled := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
		if strings.Join(r.cells[filled+1:], "") == "" || isTotal(r.cells[filled]) {
			continue // a title, or a list of one column
		}
		for i, cell := range r.cells {
			if i == len(shapes) {
				shapes = append(shapes, blank)
			}
			if s := shapeOf(cell); shapes[i] == blank {
				shapes[i] = s
			} else if s != blank && s != shapes[i] {
				mixed = true
			}
		}
	}
	if len(shapes) == 0 {
		return onlyColumn(t), -1, nil
	}
	nameAt, classAt = slices.Index(shapes, wordy), slices.Index(shapes, classLike)
	if nameAt < 0 {
		return 0, 0, &Error{Problem: NoNames}
	}
	// A number after the name may be a class, an age or a mark.
	after := shapes[nameAt+1:]
	if mixed || slices.Contains(shapes, other) || slices.Contains(after, wordy) || slices.Contains(after, counted) ||
		classAt >= 0 && slices.Contains(shapes[classAt+1:], classLike) {
		return 0, 0, whichColumns(t)
	}
	return nameAt, classAt, nil
}

// onlyColumn returns the column that most rows fill, where each fills one.
func onlyColumn(t table) int {
	counts := map[int]int{}
	best := 0
	for _, r := range t.rows {
		at := slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
		if counts[at]++; counts[at] > counts[best] {
			best = at
		}
	}
	return best
}
