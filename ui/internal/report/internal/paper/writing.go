package paper

import "beaver-gang/ui/internal/text"

// NewPageIn turns to an empty page, which is mirrored if its language runs from right to left.
// So every page is laid out once, from the left.
func (p *Pad) NewPageIn(writing text.Writing) {
	p.newPage()
	if p.writing, p.flipped = writing, writing.Words.RightToLeft(); p.flipped {
		p.page.Mirror(points(p.layout.W / 2))
	}
}

// FromTheLeft keeps what draw puts in an area the right way round on a mirrored page.
func (p *Pad) FromTheLeft(at Rect, draw func()) { p.unflipped(points(at.Centre().X), draw) }

// AsSums has what draw puts in an area run as the page's sums do.
func (p *Pad) AsSums(at Rect, draw func()) {
	if p.writing.ArabicDigits {
		draw()
	} else {
		p.FromTheLeft(at, draw)
	}
}

// unflipped undoes the page's mirror about an upright line, so many points from the left.
func (p *Pad) unflipped(x float64, draw func()) {
	if !p.flipped {
		draw()
		return
	}
	p.flipped = false
	p.page.Mirrored(x, draw)
	p.flipped = true
}

// Facing turns < and > round in a sum that is laid out term by term from the right.
func (p *Pad) Facing(term string) string {
	if opposite, points := map[string]string{"<": ">", ">": "<"}[term]; points && p.flipped {
		return opposite
	}
	return term
}
