package report

import (
	"errors"
	"io"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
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
		{Name: "worksheet", Title: "print.worksheet", Note: "print.worksheet-note", Icon: art.Pencil, draw: booklet.worksheets},
		{Name: "cards", Title: "print.cards", Note: "print.cards-note", Icon: art.Think, draw: booklet.flashCards},
		{Name: "certificate", Title: "print.certificate", Note: "print.certificate-note", Icon: art.Star, draw: booklet.certificates},
		{Name: "deck", Title: "deck.title", Note: "deck.note", Icon: art.Dealer, ForAnyone: true, draw: booklet.deck},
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

// beginHandout turns to a page with a head that takes little ink, and returns the room under it.
func (b booklet) beginHandout(picture art.Picture, title, class, sample string) paper.Rect {
	b.NewPage()
	head, rest := b.Page().Inset(pageMargin, pageMargin).CutTop(23, 3)
	face, head := head.Split(head.H)
	words, logo := head.Split(head.W - 24)
	b.Picture(picture, face)
	b.Picture(art.Logo, logo.Thinned(18))
	under, name := words.Inset(gap, 0).CutFoot(6, 0)
	b.Name(name, title, paper.Style{Size: 26, Ink: palette.Bark, Bold: true})
	b.Line(under, b.classAndDate(class), body.Sized(10.5).In(palette.Muted))
	if title == "" {
		b.Rule(under, 0.3, palette.Muted) // to write a name on
	}
	b.Line(paper.Rect{Y: pageMargin - 4, W: b.Page().W, H: 5}, sample, sampleMark)
	return rest
}

func (b booklet) beginChildsHandout(child profiles.Child) paper.Rect {
	return b.beginHandout(art.Face(int(child.Face)), writable(child.Name), child.Class, b.sampleNote(child))
}

// byClass cuts a list that is in the order of Sort into its classes.
func byClass[T any](all []T, childOf func(T) profiles.Child) (classes [][]T) {
	for i, item := range all {
		if i == 0 || childOf(item).Class != childOf(all[i-1]).Class {
			classes = append(classes, nil)
		}
		classes[len(classes)-1] = append(classes[len(classes)-1], item)
	}
	return classes
}
