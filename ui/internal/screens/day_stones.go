package screens

import (
	"time"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

const hopTime = 1100 * time.Millisecond

// pathPlaces zigzags across a wide area, and winds to and fro down a tall one.
func pathPlaces(area scene.Rect, n int) []scene.Rect {
	const widest, aspect = 216, 0.78
	if area.W > 1.6*area.H {
		places := area.Grid(n, 1, 4)
		for i, cell := range places {
			place := cell.Sized(min(cell.W, widest), min(cell.W, widest)/aspect)
			places[i] = place.Move(0, min((area.H-place.H)/2-14, 80)*float32(1-i%2*2)+10)
		}
		return places
	}
	columns := (n + 1) / 2
	cells, places := area.Grid(columns, 2, 4), make([]scene.Rect, n)
	for i := range places {
		cell := cells[i]
		if i >= columns {
			cell = cells[len(cells)-1-(i-columns)]
		}
		places[i] = cell.Sized(min(cell.W, widest), cell.H).Fit(aspect)
	}
	return places
}

// partsOfPlace splits a place into what stands there, the stone under it, and the name below.
func partsOfPlace(place scene.Rect) (figure, stone, name scene.Rect) {
	name, rest := place.CutBottom(max(place.H*0.19, 48), -4)
	stone, _ = rest.CutBottom(rest.W/art.Aspect(art.Stone), 0)
	figure, _ = rest.CutTop(rest.H-stone.H*0.5, 0)
	return figure.Fit(1).Inset(4), stone, name
}

// drawPath draws the start and the stones. The next one glows, unless something else is to be done first.
func (h *home) drawPath(s *scene.Scene, day tutor.Day, places []scene.Rect, leads bool) {
	for i, place := range places[1:] {
		_, from, _ := partsOfPlace(places[i])
		_, to, _ := partsOfPlace(place)
		colour := scene.Alpha(scene.Paper, 0.6)
		if i < day.Next() {
			colour = scene.Sun
		}
		for _, part := range []float32{0.4, 0.5, 0.6} {
			s.Disc(from.Toward(to, part).Sized(14, 14), colour)
		}
	}
	figure, start, name := partsOfPlace(places[0])
	s.Picture(art.Stone, start)
	if day.Next() == len(day) {
		s.Picture(art.GuideSleeping, figure.Scale(1.15))
	} else if day.Next() > 0 {
		s.Picture(art.GuideHappy, figure)
	}
	pupil, style := h.app.dressed(s, h.app.sitting.pupil), scene.Strong(24, scene.Paper)
	if pupil.Name != "" && day.Next() == 0 {
		shown := shorten(pupil.Name, style, name.W)
		plate := name.Sized(min(name.W+12, s.Enlarged(style).Width(shown)+36), name.H)
		s.Box(plate, 22, scene.DeepPond)
		s.Name(shown, plate.Pad(6, 0), style)
	}
	for i, place := range places[1:] {
		h.drawStone(s, day, i, place, leads && i == day.Next())
	}
}

func (h *home) drawStone(s *scene.Scene, day tutor.Day, i int, place scene.Rect, glows bool) {
	sitting, stone, look := h.app.sitting, day[i], activities[day[i].Activity]
	if stone.Activity == tutor.LearnLesson {
		look.name, look.picture = locales.ID(stone.Lesson.Name), pictureOf(stone.Lesson.Emblem)
	}
	figure, rock, name := partsOfPlace(place)
	s.Picture(art.Stone, rock)
	if !glows {
		figure = figure.Scale(0.8).Move(0, figure.H*0.1)
	} else {
		s.Glow(figure, scene.Round)
	}
	if standing(day) != i+1 { // or the animal is on it
		s.Disc(figure, scene.Paper)
		if stone.Activity == tutor.PlayRound {
			s.Portrait(h.app.player(s, sitting.rival()), figure.Scale(0.84))
		} else {
			s.Picture(look.picture, figure.Scale(0.76))
		}
	}
	style := s.Enlarged(scene.Strong(24, scene.Paper))
	plate := name.Sized(min(name.W+8, style.Width(s.Say(look.name))+32), name.H)
	s.Box(plate, 22, scene.DeepPond)
	s.Text(s.Say(look.name), plate.Pad(6, 0), style)

	label := s.Pair(s.Say("day.title"), s.Say(look.name))
	if stone.Done {
		badge := scene.Around(rock.Right()-30, rock.Y+rock.H*0.3, 60, 60)
		s.Disc(badge, scene.Leaf)
		s.Picture(art.Tick, badge.Scale(0.66))
		label = s.Pair(label, s.Say("label.finished"))
	}
	if stone.Done && stone.Activity == tutor.TakeCheck { // only a grown-up starts another
		s.Describe(place, label)
		return
	}
	s.OnTap(stoneID(day, i), place, scene.AsButton(label), func() { sitting.stepOn(stone) })
}

// drawAnimal stands the child's animal where it has got to, after a hop from where it was.
func (h *home) drawAnimal(s *scene.Scene, day tutor.Day, places []scene.Rect, atRiver scene.Rect) {
	at := func(i int) scene.Rect {
		if i >= len(places) {
			return atRiver
		}
		figure, _, _ := partsOfPlace(places[i])
		return figure
	}
	part := during(float32(h.hopped)/float32(hopTime), 0.25, 1)
	face := at(h.from).Toward(at(standing(day)), scene.Ease(part)).Move(0, -90*scene.Hop(part))
	pupil := h.app.dressed(s, h.app.sitting.pupil)
	s.Disc(face, scene.White)
	s.Portrait(pupil, face.Inset(6))
	s.Describe(face, s.Called(pupil))
}
