package flow

import (
	"beaver-gang/rules"
	"beaver-gang/ui/internal/flow/adding"
)

// state is what the table is waiting for. The picture, the prompt, the meaning of a tap
// and what happens by itself are all read from it.
type state uint8

const (
	cardsMoving state = iota // for the animator
	finished                 // for nothing more

	// These wait for a child.
	atCurtain
	looking
	reminding
	recalling
	hearingTruth
	choosingMove
	addingUp
	readingSheet

	following // a script, which knows whose step is next

	// These pass by themselves, once the gate is open.
	nextPersonDue
	beaverToMove
	scriptEnded
	roundOver
	addedUp
)

// state is the one place that works it out. The order is that of urgency.
func (g *Game) state() state {
	script, scripted := g.director.leading()
	switch asked := g.turn.recall; {
	case g.show.moving():
		return cardsMoving
	case g.over:
		return finished
	case g.scoring != nil && g.scoring.Done():
		return addedUp
	case g.scoring != nil:
		return addingUp
	case g.added:
		return readingSheet
	case g.dueInFront() != g.front:
		return nextPersonDue
	case g.needsCurtain():
		return atCurtain
	case len(g.looks) > 0:
		return looking
	case asked.told:
		return hearingTruth
	case asked.place != rules.Place{}:
		return recalling
	case asked.open:
		return reminding
	case scripted && script.ended():
		return scriptEnded
	case scripted:
		return following
	case g.view.Turn == 0:
		return roundOver
	case g.isBeaver(g.view.Turn):
		return beaverToMove
	}
	return choosingMove
}

// stages are the states that have a picture of their own. The rest are AtTable.
var stages = map[state]Stage{
	finished: Finished, atCurtain: Curtain, recalling: Recalling, hearingTruth: Told,
	addingUp: Adding, addedUp: Adding, readingSheet: AtSheet,
}

// prompt is what the front child is asked in a state.
func (g *Game) prompt(now state) prompt {
	switch now {
	case atCurtain:
		return g.promptCurtain()
	case looking:
		return g.promptLooks()
	case reminding:
		return g.promptReminder()
	case recalling:
		return g.promptReplies()
	case hearingTruth:
		return g.promptTruth()
	case choosingMove:
		return g.signpost(g.shield(g.promptTurn()))
	case readingSheet:
		return onward(line("sheet.least"), g.leaveSheet)
	case following:
		script, _ := g.director.leading()
		return script.prompt(&g.round)
	default:
		return prompt{}
	}
}

// proceed does all that needs no child.
func (g *Game) proceed() {
	for !g.gate.Closed() {
		switch g.state() {
		case nextPersonDue:
			g.callNext()
		case beaverToMove:
			g.playBeaver()
		case scriptEnded:
			g.endScript()
		case roundOver:
			g.startScoring(adding.Position{})
		case addedUp:
			g.showSheet()
		case following:
			if script, _ := g.director.leading(); !script.proceed(&g.round) {
				return
			}
		default:
			return
		}
	}
}
