package sums

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow/adding"
	"beaver-gang/ui/internal/scene"
)

// Purchase is what a sum pays for.
type Purchase struct {
	Picture art.Picture
	Name    string
	Down    int // logs that are paid already
}

// DrawPaying draws the sum that pays for a thing. The thing stays in sight, and its price does not, which may be the answer.
func DrawPaying(s *scene.Scene, f adding.Frame, child scene.Player, bought Purchase, tap func(adding.Tap)) {
	f.Seat, f.Owner = 1, 1
	p := newPage(s, f, []scene.Player{child}, tap)
	p.bought = bought
	p.draw(false)
}

func (p page) isPaying() bool { return p.f.Question.Setting() == tutor.Paying }

// sentence says first what is paid already, so that the question is not taken to be about the whole price.
func (p page) sentence() string {
	told := p.Tell(p.f.Sentence)
	if p.bought.Down > 0 && p.f.Sentence == p.f.Question.Ask(false) {
		return p.Say("pay.down", locales.Number("down", p.bought.Down), locales.Text("question", told))
	}
	return told
}

// till shows the thing in the footer. It has no loose log, which would be counted with the others.
func (p page) till(r scene.Rect) {
	if p.bought.Picture == "" {
		return
	}
	prize := r.Sized(130, r.H)
	if p.bought.Down > 0 {
		prize = prize.Move(66, 0)
		label := prize.Sized(116, 60).Move(-136, 0)
		p.Box(label.Inset(-3), 18, scene.Sand)
		p.logsLabel(label, strconv.Itoa(p.bought.Down))
		p.Picture(art.TickGreen, scene.Around(label.Right()-6, label.Y, 36, 36))
	}
	p.Picture(p.bought.Picture, prize.Scale(1+0.25*scene.Hop(p.f.Cheer)))
	p.Describe(prize, p.bought.Name)
}

// shopCounter draws it, and returns the room for what stands on it.
func (p page) shopCounter() scene.Rect {
	r := p.picture.Sized(min(p.picture.W, 720), min(p.picture.H-8, 290))
	p.Box(r, 32, scene.Alpha(scene.Sun, 0.22))
	top, room := r.CutBottom(40, 0)
	p.Box(top, 16, scene.Timber)
	return room.Pad(20, 0).Move(0, 6)
}

// shopkeeper stands at the counter's right end, and returns the rest of it.
func (p page) shopkeeper(counter scene.Rect) scene.Rect {
	beaver, rest := counter.CutRight(200, 8)
	beaver, _ = beaver.CutBottom(min(beaver.H, 210), 0)
	p.Picture(p.moodOr(art.GuideHappy), beaver.Move(0, -20*scene.Hop(2*p.f.Cheer)))
	return rest
}

func (p page) payingInTwoGoes() {
	numbers := p.f.Question.Numbers()
	crate, more := p.shopkeeper(p.shopCounter()).CutLeft(170, 8)
	p.crate(crate, strconv.Itoa(numbers[0]))
	more, _ = more.CutBottom(170, 0)
	p.looseLogs(more, numbers[1])
}

func (p page) payingTheRest() {
	crates := p.shopkeeper(p.shopCounter()).Grid(2, 1, 8)
	p.crate(crates[0], strconv.Itoa(p.f.Question.Numbers()[0]))
	p.crate(crates[1], "?")
}

func (p page) payingFromThePurse() {
	numbers := p.f.Question.Numbers()
	purse, rest := p.shopkeeper(p.shopCounter()).CutLeft(170, 0)
	price, way := rest.CutRight(160, 0)
	p.crate(purse, strconv.Itoa(numbers[0]))
	p.arrow(scene.Point{X: way.X + 8, Y: way.Bottom() - 60}, scene.Point{X: way.Right() - 8, Y: way.Bottom() - 60})
	price, _ = price.CutBottom(120, 0)
	p.logsLabel(price.Sized(140, 76), strconv.Itoa(numbers[1]))
}
