package rules

import (
	"fmt"
	"strings"
)

const (
	recordName    = "beaver-gang"
	recordVersion = 1
	recordLimit   = 1 << 20
)

// line is a move, or the text of a deal or a shuffle.
type line struct {
	move Move
	text string
}

func cardsLine(word string, cards []Card) line {
	words := append(make([]string, 0, len(cards)+1), word)
	for _, card := range cards {
		words = append(words, card.String())
	}
	return line{text: strings.Join(words, " ")}
}

// Record writes the game so far as text that Replay reads. It holds every
// secret, so it is for storing and never for a player.
func (g *Game) Record() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s %d\nplayers %d\ndealer %d\n", recordName, recordVersion, g.setup.Players, g.setup.Dealer)
	if g.setup.Rounds != 0 {
		fmt.Fprintf(&b, "rounds %d\n", g.setup.Rounds)
	}
	if g.setup.OpenEdges {
		b.WriteString("variant open-edges\n")
	}
	for _, l := range g.lines {
		if l.text == "" {
			l.text = l.move.String()
		}
		b.WriteString(l.text + "\n")
	}
	return b.String()
}
