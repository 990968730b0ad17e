package screens

import (
	"slices"
	"strconv"
	"strings"

	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawSheet is the score sheet: a row for each player, a box for each round, and the total.
func (v scenery) drawSheet() {
	v.Pond(v.H - 150)
	v.speak(v.TopBubble())
	next, paper := scene.At(20, 116, v.W-40, v.H-132).CutRight(160, 16)
	tallest := float32(250)
	if v.Tall() {
		next, paper = scene.At(16, 116, v.W-32, v.H-132).CutBottom(160, 16)
		_, paper = paper.CutTop(v.ForText(0, scene.TallGrowth), 0)
		tallest = 230
	}
	players := float32(len(v.players))
	paper = paper.Sized(paper.W, min(paper.H, players*tallest+32))
	v.Panel(paper, 36, scene.Paper)
	for i, row := range paper.Inset(16).Grid(1, len(v.players), 8) {
		v.drawScores(i, row)
	}
	v.button(flow.Onward, next.Sized(132, 132), art.GoOn)
}

func (v scenery) drawScores(i int, row scene.Rect) {
	least := v.Sheet.Totals[i] == slices.Min(v.Sheet.Totals)
	if least {
		v.Box(row, 26, scene.Alpha(scene.Sun, 0.45))
	}
	picture, rest := row.Inset(9).CutLeft(min((row.H-18)*leakyW/leakyH, row.W*0.34), 18)
	if row.H < 120 { // the face in the picture is too small to find oneself by
		var face scene.Rect
		face, rest = rest.CutLeft(rest.H, 8)
		v.Portrait(v.players[i], face)
	}
	v.drawLeaks(i, least, picture.Fit(float32(leakyW)/leakyH))
	v.AsSums(rest, func() { v.drawSumOfRounds(i, rest, v.Tall() || row.H > 140) })
	v.Describe(row, v.scoresLabel(i, least))
	v.drawRoundLogs(v.table.Earned(rules.Seat(i+1)).Latest, picture.Fit(float32(leakyW)/leakyH))
}

// drawSumOfRounds is a player's name, and their rounds as a sum.
func (v scenery) drawSumOfRounds(i int, r scene.Rect, nameAbove bool) {
	total, rest := r.CutRight(112, 4)
	equals, rest := rest.CutRight(30, 6)
	name, rounds := rest.CutLeft(150, 8)
	if nameAbove {
		rest = rest.Sized(rest.W, min(rest.H, 156))
		name, rounds = rest.CutTop(42, 0)
		if v.Setup.Length() <= roundsToALine {
			rounds = rest.Sized(rest.W, min(rounds.H-42, 72)) // level with the total
		}
	}
	style := scene.Style{Size: 30, Bold: true, Align: scene.Left}
	v.Name(shorten(v.players[i].Name, style, name.W), name, style)

	for round, box := range roundBoxes(rounds, v.Setup.Length()) {
		v.Box(box, 14, scene.White)
		edge := scene.Sand
		if round == len(v.Sheet.Rounds)-1 {
			edge = scene.Timber
		}
		v.Outline(box, 14, 3, edge)
		if round < len(v.Sheet.Rounds) {
			v.Text(strconv.Itoa(v.Sheet.Rounds[round][i].Total()), box, scene.Style{Size: min(42, box.W*0.66, box.H*0.8)})
		}
	}
	v.Text("=", equals, scene.Strong(40, scene.Bark))
	total = total.Sized(total.W, min(total.H, 88))
	v.Box(total, 22, scene.DeepPond)
	v.Text(strconv.Itoa(v.Sheet.Totals[i]), total, scene.Strong(52, scene.Paper))
}

// drawRoundLogs pins what the round earned to a corner of the child's picture.
func (v scenery) drawRoundLogs(logs int, picture scene.Rect) {
	if logs == 0 {
		return
	}
	size := min(56, picture.H*0.42)
	pill := scene.At(picture.Right()-size*float32(logs)-12, picture.Bottom()-size, size*float32(logs)+16, size+4)
	pill = pill.Scale(0.6 + 0.4*scene.Ease(2*v.table.flourish()))
	v.Panel(pill, scene.Round, scene.White)
	for _, log := range pill.Pad(8, 2).Grid(logs, 1, 0) {
		v.Picture(art.Log, log)
	}
	v.Describe(pill, v.Pair(v.Say("earned.logs"), strconv.Itoa(logs)))
}

// roundsToALine is how many boxes can still be read side by side on an upright screen.
const roundsToALine = 6

// roundBoxes takes two lines for a long game, if there is room.
func roundBoxes(r scene.Rect, rounds int) []scene.Rect {
	if rounds > roundsToALine && r.H > 80 {
		return r.Grid((rounds+1)/2, 2, 4)[:rounds]
	}
	return r.Row(rounds, min(r.W/float32(rounds)-4, 88), min(r.H, 72), 4)
}

// drawLeaks is the story's picture. The water rises from where the last round left it.
func (v scenery) drawLeaks(i int, least bool, r scene.Rect) {
	part, total := v.table.flourish(), v.Sheet.Totals[i]
	added := float32(v.Sheet.Rounds[len(v.Sheet.Rounds)-1][i].Total())
	dam := damFor(r, float32(total)-added*(1-scene.Ease(part)), slices.Max(v.Sheet.Totals))
	mood := flow.Calm
	switch {
	case least:
		mood = flow.Pleased
	case total == slices.Max(v.Sheet.Totals):
		mood = flow.Dismayed
	}
	var face scene.Rect
	dam.draw(v.Scene, func(at scene.Rect) {
		face = at
		v.drawInMood(rules.Seat(i+1), mood, at)
	})
	if least {
		drawCrown(v.Scene, face, 1)
	}
}

// damFor has a leak for each point, as the story told, while there is room.
// Past that the largest total fills the dam, and the others have their share.
func damFor(r scene.Rect, points float32, largest int) leakyDam {
	if largest > mostSmallLeaks {
		return leakyDam{Rect: r, leaks: mostSmallLeaks * points / float32(largest), full: mostSmallLeaks}
	}
	return leakyDam{Rect: r, leaks: points, full: max(largest, mostLeaks)}
}

func (v scenery) scoresLabel(i int, crowned bool) string {
	var rounds []string
	for _, round := range v.Sheet.Rounds {
		rounds = append(rounds, strconv.Itoa(round[i].Total()))
	}
	score := strings.Join(rounds, " + ")
	if len(rounds) > 1 {
		score += " = " + strconv.Itoa(v.Sheet.Totals[i])
	}
	if score = v.Pair(v.Called(v.players[i]), score); crowned {
		return v.Crowned(score)
	}
	return score
}
