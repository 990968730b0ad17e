// Package api holds the record of what release 1.0.0 exported.
package api

import "beaver-gang/profiles"

// apidiff knows an alias of an internal type by its name alone. These stop compiling if one loses what it had.
var (
	_ map[profiles.LeftOut]bool

	_ = profiles.LeftOut{Sheet: string(""), Row: int(0), Text: string(""), Why: profiles.RowStaff}
	_ = profiles.EncodingChoice{Encoding: string(""), Preview: []string{}}

	_ error = &profiles.ListError{Problem: profiles.ListTooBig, Sheet: string(""), Row: int(0), Choices: []profiles.EncodingChoice{}}
)
