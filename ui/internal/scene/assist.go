package scene

// This file is for a host that has a focus and text fields of its own, as a browser has.

// Focused is the target that the keyboard is on, if any.
func (in *Input) Focused() TargetID {
	if in.editing != "" {
		return in.editing
	}
	return in.focus
}

// Focus puts the keyboard on a target, or on none.
func (in *Input) Focus(s *Scene, id TargetID) {
	in.focus, in.editing = id, ""
	if target, ok := s.Find(id); ok && target.field != nil {
		in.focus, in.editing = "", id
	}
}

// Activate taps a target by its name, whatever lies over it, and returns it.
func (in *Input) Activate(s *Scene, id TargetID) (Target, bool) {
	target, ok := s.Find(id)
	if ok {
		in.fire(target)
	}
	return target, ok
}

// Fill replaces a field's text, by the rules for typing it.
func (s *Scene) Fill(id TargetID, text string) {
	if target, ok := s.Find(id); ok && target.field != nil {
		*target.field.text = ""
		for _, letter := range text {
			target.field.press(Key(letter))
		}
	}
}
