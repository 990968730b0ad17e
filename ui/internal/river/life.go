package river

import (
	"math"
	"slices"
	"time"

	"beaver-gang/tutor"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
)

const (
	astirFor   = 5 * time.Second // after a touch; then all rests, so that an idle tablet draws nothing
	slowingFor = time.Second     // the last of it, in which residents come to a stop
	answerTime = 1400 * time.Millisecond
	flightTime = 1500 * time.Millisecond
	landsAt    = 0.45 // of a flight; the rest is its flourish
	greetTime  = 3 * time.Second
)

// kind is what sort of figure stands on the stage.
type kind uint8

const (
	aThing kind = iota + 1
	aResident
	aChild
	aRival
)

// who names one figure.
type who struct {
	kind     kind
	thing    tutor.Prize
	resident int
}

// life is what moves for fun alone. Nothing waits for it.
type life struct {
	astir  time.Duration // left
	walked time.Duration // by the residents, in all

	touched   who
	answering time.Duration // left
	newcomer  int           // among the residents
	greeting  time.Duration // left
	flights   []flight
}

// flight is a thing on its way to its spot.
type flight struct {
	thing    tutor.Prize
	fromSpot int
	from     scene.Rect // if it comes from the hand
	left     time.Duration
}

// Where else a flight may start.
const (
	fromTheSky  = -1
	fromTheHand = -2
)

// Moving reports whether ticks would change the picture.
func (v *Visit) Moving() bool {
	return v.astir > 0 || v.answering > 0 || v.greeting > 0 || len(v.flights) > 0
}

// Tick lets the site live.
func (v *Visit) Tick(elapsed time.Duration) {
	v.walked += time.Duration(float32(elapsed) * v.pace())
	v.astir, v.answering, v.greeting = max(v.astir-elapsed, 0), max(v.answering-elapsed, 0), max(v.greeting-elapsed, 0)
	for i := range v.flights {
		v.flights[i].left -= elapsed
	}
	v.flights = slices.DeleteFunc(v.flights, func(f flight) bool { return f.left <= 0 })
}

// pace is how briskly the residents walk, from 0 to 1.
func (l *life) pace() float32 { return min(float32(l.astir)/float32(slowingFor), 1) }

func (v *Visit) stir() {
	if !v.host.Calm && len(v.residents) > 0 {
		v.astir = astirFor
	}
}

func (v *Visit) fly(f flight) {
	f.left = flightTime
	v.flights = append(slices.DeleteFunc(v.flights, func(old flight) bool { return old.thing == f.thing }), f)
	v.stir()
}

func (v *Visit) greet(resident int) {
	v.newcomer, v.greeting = resident, greetTime
	v.stir()
}

// done is how much of a movement is over, from 0 to 1.
func done(left, of time.Duration) float32 { return 1 - float32(left)/float32(of) }

// walker is where the i-th resident has got to. Each has a pace of its own, and lingers at either end before it turns.
func (l *life) walker(i int) walker {
	const lapSeconds, slowerEach, apart = 9, 2.5, 2.1
	angle := 2*math.Pi*l.walked.Seconds()/(lapSeconds+slowerEach*float64(i)) + apart*float64(i)
	sin, cos := math.Sincos(angle)
	return walker{along: float32(sin), leftward: cos < 0}
}

// gait lifts a resident a little with each step, or lets it ride the water or the air.
func (l *life) gait(home world.Home, body scene.Rect) scene.Rect {
	stepsASecond, lift := float32(2.6), body.H/16
	if home == world.Water || home == world.Sky {
		stepsASecond, lift = 0.8, body.H/12
	}
	return body.Move(0, -lift*l.pace()*scene.Bounce(float32(l.walked.Seconds()), stepsASecond))
}
