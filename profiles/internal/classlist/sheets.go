package classlist

import (
	"errors"
	"slices"
)

// readSheets joins the lists on a workbook's sheets. Once a sheet has a
// header, those that have none are notes. Sheets may be named for classes.
func readSheets(tables []table) (List, error) {
	var all List
	var firstRefusal error = &Error{Problem: NoNames}
	anyHeaded := slices.ContainsFunc(tables, isHeaded)
	kept := map[Child]int{}
	for i, t := range tables {
		if len(all.Children) > 0 && isAnswers(t) {
			continue
		}
		if len(tables) > 1 && staffWords.has(key(t.sheet)) {
			all.LeftOut = append(all.LeftOut, LeftOut{Sheet: t.sheet, Why: Staff})
			continue
		}
		list, err := readTable(t)
		var refusal *Error
		if errors.As(err, &refusal) && refusal.Problem != NoNames && refusal.Problem != NoHeader {
			return List{}, err
		}
		namedForClass := len(tables) > 1 && shapeOf(t.sheet) == classLike
		if err != nil || anyHeaded && !isHeaded(t) && !namedForClass {
			if i == 0 && err != nil {
				firstRefusal = err
			}
			all.LeftOut = append(all.LeftOut, LeftOut{Sheet: t.sheet, Why: NotAChild})
			continue
		}
		if t.own && !slices.ContainsFunc(list.Children, func(child Child) bool { return kept[child] == 0 }) {
			continue // more about the children of the summary
		}
		all.LeftOut = append(all.LeftOut, list.LeftOut...)
		all.Empty += list.Empty
		here := map[Child]int{}
		for _, child := range list.Children {
			if child.Class == "" && namedForClass {
				child.Class = t.sheet
			}
			if here[child]++; here[child] <= kept[child] {
				all.leaveOut(t, row{}, child.Name, Repeated)
				continue
			}
			kept[child]++
			if err := all.keep(t, row{}, child); err != nil {
				return List{}, err
			}
		}
	}
	if len(all.Children) == 0 {
		return List{}, firstRefusal
	}
	return all, nil
}

func isHeaded(t table) bool {
	_, found := findHeader(t)
	return found
}

func isAnswers(t table) bool {
	h, found := findHeader(t)
	return found && section{table: t, header: h, body: t.rows[h.index+1:]}.holdsAnswers()
}
