package report

import (
	"errors"
	"io"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/report/internal/paper"
)

// writeParentsPages gives each child a sheet that can be handed over: no classmate is on
// its reverse, or in a list of bookmarks that a page taken out of the file might keep.
func (e Export) writeParentsPages(w io.Writer) error {
	if len(e.Children) == 0 {
		return errors.New("there is no child to write a page for; add or import some first")
	}
	if len(e.Children) == 1 { // so that the file says which language it is in
		e.Words = booklet{wording: wording{e.Words}}.inLanguageOf(e.Children[0]).Words
	}
	b := e.booklet(w)
	b.LayOutAs(paper.A4)
	b.OneSided()
	err := e.each(func(child Child, _ tutor.History) error {
		b.inLanguageOf(child.Child).childPage(&child)
		return b.Err()
	})
	if err != nil {
		return err
	}
	return b.Finish()
}
