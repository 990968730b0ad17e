package tutor

// Tally is a figure together with the count that it rests on.
type Tally struct{ Right, Of int }

// Percent rounds the share. It is not ok when there are no answers, which is never 0 %.
func (t Tally) Percent() (percent int, ok bool) {
	if t.Of == 0 {
		return 0, false
	}
	return (200*t.Right + t.Of) / (2 * t.Of), true
}

func (t Tally) share() float64 { return float64(t.Right) / float64(max(1, t.Of)) }

func (t *Tally) add(right bool) {
	t.Of++
	if right {
		t.Right++
	}
}

func (t *Tally) merge(more Tally) {
	t.Right += more.Right
	t.Of += more.Of
}
