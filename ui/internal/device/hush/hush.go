// Package hush keeps Fyne's false alarms out of the log. As it loads, Fyne logs three lines
// about a locale such as C.UTF-8, which would spoil every subcommand's standard error.
//
// Go initialises packages in the order of their paths, so this one comes before Fyne's,
// as long as it imports only what Fyne does too. That is why it is not part of package device.
package hush

import (
	"bytes"
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log be heard again.
func End() { log.SetOutput(&sieve{to: os.Stderr}) }

// sieve drops what the tablet driver logs for every picture: that it does not know
// ImageScaleFastest, which it then draws just as it should.
type sieve struct {
	to       io.Writer
	dropping bool // the line that follows says where in Fyne it was
}

func (s *sieve) Write(line []byte) (int, error) {
	followsOne := s.dropping
	if s.dropping = bytes.Contains(line, []byte("Invalid canvas.ImageScale value (2)")); s.dropping || followsOne {
		return len(line), nil
	}
	return s.to.Write(line)
}
