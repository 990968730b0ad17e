package corner

import "beaver-gang/ui/internal/scene"

// view draws a page, or a dialog over one.
type view func(*scene.Scene)

// navigator is the page on screen, the way back from it, and the dialog over it.
type navigator struct {
	pages    []view
	dialog   view
	unlocked bool   // the pages are behind the gate
	returned func() // is told when the way back ends at the first of those
	leave    func() // goes back to the children
}

// lock starts afresh at a page in front of the gate.
func (n *navigator) lock(page view) { *n = navigator{pages: []view{page}, leave: n.leave} }

// unlock starts afresh at a page behind the gate.
func (n *navigator) unlock(page view, returned func()) {
	*n = navigator{pages: []view{page}, unlocked: true, returned: returned, leave: n.leave}
}

func (n *navigator) visit(page view)   { n.pages, n.dialog = append(n.pages, page), nil }
func (n *navigator) replace(page view) { n.pages[len(n.pages)-1], n.dialog = page, nil }
func (n *navigator) show(dialog view)  { n.dialog = dialog }
func (n *navigator) dismiss()          { n.dialog = nil }

func (n *navigator) back() {
	if len(n.pages) == 1 {
		n.leave()
		return
	}
	n.pages, n.dialog = n.pages[:len(n.pages)-1], nil
	if n.unlocked && len(n.pages) == 1 {
		n.returned()
	}
}

func (n *navigator) draw(s *scene.Scene) {
	n.pages[len(n.pages)-1](s)
	if n.dialog != nil {
		n.dialog(s)
	}
}
