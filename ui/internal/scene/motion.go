package scene

import "math"

// Ease turns steady progress, from 0 to 1, into a soft start and stop.
func Ease(part float32) float32 {
	part = min(max(part, 0), 1)
	return part * part * (3 - 2*part)
}

// Hop rises from 0 to 1 and falls again as progress goes from 0 to 1.
func Hop(part float32) float32 {
	return float32(math.Sin(math.Pi * float64(min(max(part, 0), 1))))
}

// Bounce hops so many times as part goes from 0 to 1.
func Bounce(part, times float32) float32 {
	hops := part * times
	return Hop(hops - float32(int(hops)))
}

// Sway goes to 1, to -1 and back to 0 so many times.
func Sway(part, times float32) float32 {
	if int(part*times*2)%2 == 1 {
		return -Bounce(part, times*2)
	}
	return Bounce(part, times*2)
}
