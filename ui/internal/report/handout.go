package report

import (
	"errors"
	"io"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
)

// Handout is a kind of thing to print.
type Handout struct {
	Name        string // on the command line, and in a file's name
	Title, Note locales.ID
	Icon        art.Picture
	ForAnyone   bool // it is about no child, and so needs none

	draw func(booklet) error
}

// Handouts lists all that can be printed.
func Handouts() []Handout {
	return []Handout{
		{Name: "faces", Title: "print.faces", Note: "print.faces-note", Icon: art.Friends, draw: booklet.faces},
	}
}

// Print streams a handout as a PDF. After an error, what was written is of no use.
func (e Export) Print(w io.Writer, what Handout) error {
	if len(e.Children) == 0 && !what.ForAnyone {
		return errors.New("there is no child to print for; add or import some first")
	}
	w = e.begin(w)
	b := e.booklet(w)
	if err := what.draw(b); err != nil {
		return err
	}
	return b.Finish()
}

// pageMargin keeps a handout clear of the edge that a printer cannot reach.
const pageMargin = 12.0
