package classlist

import (
	"cmp"
	"errors"
	"slices"
)

// readSheets joins the lists on a workbook's sheets. Once a sheet has a
// header, those that have none are notes. Sheets may be named for classes.
func readSheets(tables []table, roles []Role) (List, error) {
	var all List
	var firstRefusal error = &Error{Problem: NoNames}
	anyHeaded := slices.ContainsFunc(tables, isHeaded)
	kept := map[Child]int{}
	for i, t := range tables {
		if len(all.Children) > 0 && isAnswers(t) {
			continue
		}
		if len(tables) > 1 && staffWords.has(key(withoutTableName(t.sheet))) {
			all.LeftOut = append(all.LeftOut, LeftOut{Sheet: t.sheet, Why: Staff})
			continue
		}
		list, err := readTable(t, roles)
		var refusal *Error
		if errors.As(err, &refusal) && !slices.Contains([]Problem{NoNames, NoHeader, TooFewColumns}, refusal.Problem) {
			return List{}, err
		}
		class := withoutTableName(t.sheet)
		namedForClass := len(tables) > 1 && shapeOf(class) == classLike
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
		if all.Columns == nil {
			all.Columns = list.Columns
		}
		for i, child := range list.Children {
			formerly := list.Formerly[i]
			if namedForClass {
				child.Class = cmp.Or(child.Class, class)
			}
			if len(tables) > 1 && shapeOf(t.sheet) == classLike {
				formerly.Class = cmp.Or(formerly.Class, t.sheet)
			}
			if here[child]++; here[child] <= kept[child] {
				all.leaveOut(t, row{}, child.Name, Repeated)
				continue
			}
			kept[child]++
			if err := all.keep(t, row{}, child, formerly); err != nil {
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
	return found && section{table: t, header: h, top: t.rows[h.index], body: t.rows[h.index+1:]}.holdsAnswers()
}
