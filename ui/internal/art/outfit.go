package art

// Outfit is what a child's animal wears. A part that is bare is empty.
type Outfit struct{ Neckwear, Glasses, Hat, Badge Picture }

// Worn is one thing of an outfit in its place. Its corner and size are shares of the face's size.
type Worn struct {
	Picture    Picture
	X, Y, W, H float32
}

// Every source of a thing to wear is drawn to fit one dummy, in the units of a face's source.
// Its viewBox is centred on the dummy from side to side, and is as tall as it needs to be.
const (
	faceSize = 256

	hatCanvas, hatFits, hatHangs           = 200, 130, 30 // it hangs so far below the line on which it sits
	glassesCanvas, glassesFit              = 160, 64      // centred between the eyes
	neckwearCanvas, neckwearFits, neckRise = 150, 130, 30 // it starts so far above the chin
)

// On places the outfit on a face, from the back to the front. Only children's faces wear anything.
func (o Outfit) On(face Picture) []Worn {
	f, wears := figures[face]
	if !wears {
		return nil
	}
	var all []Worn
	// The picture's point at (1/2, share of its height + units) lies on the fitting.
	hang := func(p Picture, at fitting, canvas, fits, share, units float32) {
		if p == "" {
			return
		}
		scale := at.span / fits
		w := canvas * scale
		h := w / Aspect(p)
		all = append(all, Worn{p, (at.x - w/2) / faceSize, (at.y - h*share - units*scale) / faceSize, w / faceSize, h / faceSize})
	}
	cover := func(p, with Picture) {
		if p != "" && with != "" {
			all = append(all, Worn{Picture: with, W: 1, H: 1})
		}
	}
	hang(o.Neckwear, f.chin, neckwearCanvas, neckwearFits, 0, neckRise)
	cover(o.Neckwear, overNeckwear[face])
	hang(o.Glasses, f.eyes, glassesCanvas, glassesFit, 0.5, 0)
	cover(o.Glasses, overGlasses[face])
	hang(o.Hat, f.head, hatCanvas, hatFits, 1, -hatHangs)
	hang(o.Badge, f.badge, 1, 1, 0.5, 0)
	return all
}
