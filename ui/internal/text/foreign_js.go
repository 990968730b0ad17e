package text

// defaultTypesetter is none: a page cannot read the system's fonts, and the browser has a shaper of its own.
func defaultTypesetter() Typesetter { return nil }
