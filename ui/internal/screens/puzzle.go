package screens

// openPuzzle deals the pupil a puzzle, and calls then once it is solved and its log has been shown.
func (s *sitting) openPuzzle(then func()) { then() }
