// Package hush silences the log until End. As it loads, Fyne logs three lines about a
// locale such as C.UTF-8, which would spoil every subcommand's standard error.
//
// Go initialises packages in the order of their paths, so this one comes before Fyne's.
package hush

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log be heard again.
func End() { log.SetOutput(os.Stderr) }
