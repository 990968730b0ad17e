package classlist

// formerly reads rows as the first release did. Where it knew no header for the names, it took them as they stand.
func (s section) formerly(rows []row, present []Child) []Child {
	children := make([]Child, len(rows))
	for i, r := range rows {
		children[i].Name = s.name(r)
		if !s.namesChildren() {
			children[i].Name = asWritten(r, present[i].Name)
		}
	}
	year, id := s.yearAt(rows), s.idAt(rows, children)
	for i, r := range rows {
		children[i].Class, children[i].SchoolID = s.class(r, year), r.cell(id)
	}
	return children
}

// asWritten returns the cell that a name was turned from, or else the name.
func asWritten(r row, name string) string {
	for _, cell := range r.cells {
		if len(cell) == len(name) && turnedName(cell) == name {
			return cell
		}
	}
	return name
}
