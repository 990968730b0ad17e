package screens

import (
	"time"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow"
)

const pokeLasts = 1200 * time.Millisecond

// flourishes are how long a stage moves when it comes: water rises on the sheet, and confetti falls at the end.
var flourishes = map[flow.Stage]time.Duration{flow.AtSheet: 1200 * time.Millisecond, flow.Finished: 4500 * time.Millisecond}

// life is what moves at a table for fun alone. The game never waits for it, and it soon comes to rest.
type life struct {
	poked    rules.Seat
	pokeLeft time.Duration
	stage    flow.Stage
	onStage  time.Duration
}

func (l *life) tick(stage flow.Stage, elapsed time.Duration) {
	if stage != l.stage {
		l.stage, l.onStage = stage, 0
	}
	l.onStage += elapsed
	if l.pokeLeft -= elapsed; l.pokeLeft <= 0 {
		l.poked = 0
	}
}

// flourish is how far the stage's own movement has come, from 0 to 1.
func (t *table) flourish() float32 {
	stage := t.Stage()
	switch lasts := flourishes[stage]; {
	case lasts == 0 || t.app.access().calm:
		return 1
	case stage != t.life.stage:
		return 0
	default:
		return min(float32(t.life.onStage)/float32(lasts), 1)
	}
}

func (t *table) lively() bool { return t.life.poked != 0 || t.flourish() < 1 }
