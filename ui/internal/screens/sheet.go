package screens

import (
	"slices"
	"strconv"
	"strings"

	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/scene"
)

// drawSheet is the score sheet: a row for each player, a box for each round, and the total.
func (v scenery) drawSheet() {
	v.Pond(v.H - 150)
	v.speak(topBubble(v.Scene))
	next, paper := scene.At(20, 116, v.W-40, v.H-132).CutRight(160, 16)
	tallest := float32(130)
	if v.Tall() {
		next, paper = scene.At(16, 116, v.W-32, v.H-132).CutBottom(160, 16)
		tallest = 190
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
	face, rest := row.Inset(6).CutLeft(min(row.H-12, 104), 12)
	total, rest := rest.CutRight(124, 6)
	equals, rest := rest.CutRight(30, 6)
	name, rounds := rest.CutLeft(180, 8)
	if v.Tall() {
		name, rounds = rest.CutTop(42, 0)
	}
	v.Picture(v.players[i].Face, face)
	if least {
		v.Picture(art.Crown, scene.Around(face.X+14, face.Fit(1).Y+8, 56, 56))
	}
	style := scene.Style{Size: 30, Bold: true, Align: scene.Left}
	v.Name(shorten(v.players[i].Name, style, name.W), name, style)

	length := v.Setup.Length()
	width := min(rounds.W/float32(length)-4, 88)
	for round, box := range rounds.Row(length, width, min(rounds.H, 72), 4) {
		v.Box(box, 14, scene.White)
		edge := scene.Sand
		if round == len(v.Sheet.Rounds)-1 {
			edge = scene.Timber
		}
		v.Outline(box, 14, 3, edge)
		if round < len(v.Sheet.Rounds) {
			v.Text(strconv.Itoa(v.Sheet.Rounds[round][i].Total()), box, scene.Style{Size: min(42, width*0.66)})
		}
	}
	v.Text("=", equals, scene.Strong(40, scene.Bark))
	total = total.Sized(total.W, min(total.H, 88))
	v.Box(total, 22, scene.DeepPond)
	v.Text(strconv.Itoa(v.Sheet.Totals[i]), total, scene.Strong(52, scene.Paper))
	v.Describe(row, v.scoresLabel(i, least))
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
