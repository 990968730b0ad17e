package locales

// Values fills a message by place, as programs written for the first release do.
// Only that release's messages can be filled so: Words.Fill takes values by name.
type Values struct {
	A, B, C    int
	Count      int // chooses the plural form
	Name, Text string
}

// named gives each field under every name that a released message has for it. These lists never grow.
func (v Values) named() []Value {
	values := []Value{Number(count, v.Count), Text("name", v.Name), Text("from", v.Name)}
	for _, name := range []ValueName{
		"answers", "big", "card", "children", "first", "least", "mine", "most", "new",
		"nth", "page", "percent", "right", "row", "start", "tapped", "times",
	} {
		values = append(values, Number(name, v.A))
	}
	for _, name := range []ValueName{"added", "here", "megabytes", "next", "of", "offer", "pages", "second", "small"} {
		values = append(values, Number(name, v.B))
	}
	for _, name := range []ValueName{"gap", "helped", "leftOut", "mostChildren", "total"} {
		values = append(values, Number(name, v.C))
	}
	for _, name := range []ValueName{"day", "libraries", "path", "reason", "to"} {
		values = append(values, Text(name, v.Text))
	}
	return values
}

// Say returns a message that takes no values, or a released one filled by place.
func (w *Words) Say(id ID, values ...Values) string {
	if message := w.messages[id]; message != nil && isPlain(message) {
		return message.Other
	}
	var byPlace Values
	if len(values) > 0 {
		byPlace = values[0]
	}
	return w.Fill(id, byPlace.named()...)
}
