package river

import (
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

// drawWall paints as much of the site's wall as stands, over the outline of the rest.
func (st stage) drawWall(r *world.River) {
	area, frame := st.area(st.site.Wall.Wide, st.site.Wall.Tall), world.WallFrame
	parts, whole := r.WallAt(st.site)
	if !whole {
		st.Stretch(world.WallOutline, area)
	}
	across, down := area.W/frame.W, area.H/frame.H
	for _, part := range parts {
		width := part.Height * art.Aspect(part.Picture)
		left, top := part.Middle-width/2-frame.X, part.Foot-part.Height-frame.Y
		st.Stretch(part.Picture, scene.At(area.X+left*across, area.Y+top*down, width*across, part.Height*down))
	}
}
