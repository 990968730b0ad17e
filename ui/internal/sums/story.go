package sums

import (
	"strconv"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// Without help a story keeps logs in crates, under a numeral. If all could be
// counted, the answer would not be the child's own.

func (p page) isStory() bool { return p.f.Question.Setting() == tutor.Story }

// countsThings reports whether there are logs or fish in place of dots.
func (p page) countsThings() bool { return p.isStory() || p.isPaying() }

// thing is what a story counts.
func (p page) thing() art.Picture {
	if p.isStory() && p.f.Question.Form() == tutor.HowMany {
		return art.Fish
	}
	return art.Log
}

// owner is the beaver or the player who has the first or the second of two amounts.
func (p page) owner(i int) (owner scene.Player, owned bool) {
	switch {
	case p.isStory():
		return scene.Player{Face: [...]art.Picture{art.GuideHappy, art.Sister}[i]}, true
	case i < len(p.f.Rows):
		return p.player(p.f.Rows[i].Seat), true
	}
	return scene.Player{}, false
}

// moodOr is the guide in some pose, until there is something to cheer.
func (p page) moodOr(pose art.Picture) art.Picture {
	if p.f.Cheer > 0 {
		return art.GuideCheering
	}
	return pose
}

// riverbank draws the scenery, and returns the room for what stands on the grass.
func (p page) riverbank() scene.Rect {
	r := p.picture.Sized(min(p.picture.W, 720), min(p.picture.H-8, 290))
	p.Box(r, 32, scene.Alpha(scene.Sky, 0.6))
	grass, _ := r.CutBottom(64, 0)
	p.Box(grass, 32, scene.Leaf)
	return r.Pad(16, 18)
}

// crate stands at the bottom of r, with a log and a number on its label.
func (p page) crate(r scene.Rect, logs string) {
	w := min(r.W, 150)
	box := scene.At(r.Centre().X-w/2, r.Bottom()-w*0.8, w, w*0.8)
	p.Box(box, 12, scene.Bark)
	for _, slat := range box.Inset(4).Grid(1, 3, 3) {
		p.Box(slat, 8, scene.Timber)
	}
	p.logsLabel(box.Scale(0.84).Pad(0, w*0.09), logs)
}

func (p page) logsLabel(r scene.Rect, logs string) {
	p.Box(r, r.H*0.25, scene.White)
	number, log := r.Inset(r.W*0.04).CutLeft(r.W*0.52, 0)
	p.numeral(logs, number, r.H*0.7)
	p.Picture(art.Log, log)
}

// keeper draws a beaver beside its crate.
func (p page) keeper(r scene.Rect, beaver art.Picture, logs int) {
	who, crate := r.CutLeft(r.W*0.56, 0)
	who, _ = who.CutBottom(min(who.H, who.W*1.1), 0)
	p.Picture(beaver, who.Sized(who.H, who.H).Move(0, -20*scene.Hop(2*p.f.Cheer)))
	p.crate(crate, strconv.Itoa(logs))
}

func (p page) looseLogs(r scene.Rect, n int) {
	for _, place := range r.Pack(n, 1.1, 84, 2) {
		p.Picture(art.Log, place)
	}
}

func (p page) storyOfFinding() {
	numbers := p.f.Question.Numbers()
	home, found := p.riverbank().CutLeft(330, 8)
	p.keeper(home, p.moodOr(art.GuideHappy), numbers[0])
	way, found := found.CutLeft(56, 4)
	p.arrow(scene.Point{X: way.Right(), Y: way.Bottom() - 70}, scene.Point{X: way.X + 4, Y: way.Bottom() - 70})
	found, _ = found.CutBottom(170, 0)
	p.looseLogs(found, numbers[1])
}

func (p page) storyOfFloating() {
	numbers := p.f.Question.Numbers()
	home, river := p.riverbank().CutLeft(330, 12)
	p.keeper(home, p.moodOr(art.GuideThinking), numbers[0])
	river, sky := river.Move(8, 10).CutBottom(190, 0)
	p.Box(river.Inset(-8), 32, scene.Pond)
	p.arrow(scene.Point{X: sky.X + 40, Y: sky.Centre().Y - 4}, scene.Point{X: sky.Right() - 60, Y: sky.Centre().Y - 4})
	p.looseLogs(river.Inset(4), numbers[1])
}

func (p page) storyOfNeeding() {
	numbers := p.f.Question.Numbers()
	home, wish := p.riverbank().CutLeft(330, 8)
	p.keeper(home, p.moodOr(art.GuideHappy), numbers[0])
	wish, ground := wish.CutTop(116, 0)
	cloud := wish.Sized(230, wish.H).Move(0, -6)
	for i, size := range []float32{18, 28, 38} {
		p.Disc(scene.Around(home.X+190+float32(i)*62, home.Y+62-float32(i)*8, size, size), scene.White)
	}
	p.Box(cloud, scene.Round, scene.White)
	p.logsLabel(cloud.Scale(0.76), strconv.Itoa(numbers[2]))
	p.crate(ground, "?")
}

func (p page) storyOfTwo() {
	for i, half := range p.riverbank().Grid(2, 1, 24) {
		beaver, _ := p.owner(i)
		p.keeper(half, beaver.Face, p.f.Question.Numbers()[i])
	}
}

func (p page) storyOfSharing() {
	numbers := p.f.Question.Numbers()
	left, right := p.seeSaw(p.picture, 230, p.lean(0))
	crates := [2][2]string{{strconv.Itoa(numbers[0]), strconv.Itoa(numbers[1])}, {strconv.Itoa(numbers[2]), "?"}}
	for i, end := range []scene.Rect{left, right} {
		stack, seat := end.CutRight(140, 0)
		beaver, _ := p.owner(i)
		seat, _ = seat.CutBottom(seat.W, 0)
		p.Portrait(beaver, seat)
		for j, logs := range crates[i] {
			p.crate(stack.Move(0, -112*float32(j)), logs)
		}
	}
}

// arrow points left or right.
func (p page) arrow(from, to scene.Point) {
	back := float32(18)
	if to.X > from.X {
		back = -back
	}
	for _, tail := range []scene.Point{from, {X: to.X + back, Y: to.Y - 16}, {X: to.X + back, Y: to.Y + 16}} {
		p.Line(tail, to, 9, scene.DeepPond)
	}
}
