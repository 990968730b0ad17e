// Package river draws a child's river: a site and what lives there, the shop, the map and the wardrobe.
// It takes values and callbacks, and knows no store.
package river

import (
	"cmp"
	"slices"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// stage is a site stretched over a scene.
type stage struct {
	*scene.Scene
	site *world.Site
}

// The sides of a site's Wide and Tall pictures, in which its boxes are given.
const longSide, shortSide = 1280, 800

// drawSite fills the scene with a site as it stands. Nothing in it moves or takes a tap.
func drawSite(s *scene.Scene, site *world.Site, r *world.River) {
	st := stage{s, site}
	st.drawGround(r)
	var figures []figure
	for _, built := range r.Built(site) {
		figures = append(figures, st.standing(built))
	}
	for _, resident := range r.Residents(site) {
		figures = append(figures, st.walking(resident, walker{}))
	}
	slices.SortStableFunc(figures, farFirst)
	for _, f := range figures {
		s.Stretch(f.picture, f.Rect)
	}
}

// drawGround paints all that lies behind the things.
func (st stage) drawGround(r *world.River) {
	if st.Tall() {
		st.Backdrop(st.site.Tall)
	} else {
		st.Backdrop(st.site.Wide)
	}
	st.drawWall(r)
}

// area is where a box of the site's picture comes to lie.
func (st stage) area(wide, tall world.Box) scene.Rect {
	box, across, down := wide, st.W/longSide, st.H/shortSide
	if st.Tall() {
		box, across, down = tall, st.W/shortSide, st.H/longSide
	}
	return scene.At(box.X*across, box.Y*down, box.W*across, box.H*down)
}

func (st stage) spot(i int) scene.Rect { return st.area(st.site.Spots[i].Wide, st.site.Spots[i].Tall) }

// figure is a picture that stands somewhere.
type figure struct {
	scene.Rect
	picture art.Picture
}

func farFirst(a, b figure) int { return cmp.Compare(a.Bottom(), b.Bottom()) }

func (st stage) standing(built world.Placed) figure {
	return figure{stand(built.Picture(), st.spot(built.Spot)), built.Picture()}
}

// stand fits a picture into a box, on the middle of its foot.
func stand(p art.Picture, box scene.Rect) scene.Rect {
	fitted := box.Fit(art.Aspect(p))
	return fitted.Move(0, box.Bottom()-fitted.Bottom())
}

// walker is how far along its lane a resident is, from -1 to 1.
type walker struct {
	along    float32
	leftward bool
}

func (st stage) walking(resident world.Resident, w walker) figure {
	picture, lane := resident.Right, st.area(resident.Wide, resident.Tall)
	if w.leftward {
		picture = resident.Left
	}
	body := stand(picture, lane)
	return figure{body.Move(w.along*(lane.W-body.W)/2, 0), picture}
}
