package tutor

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"beaver-gang/tutor/internal/beaver"
)

// Rival stands for whichever strength suits the child. RivalFor gives the Level to play.
const Rival Level = "rival"

// How the rival follows a child. Ratings are in the rivals' strengths, from 0 up.
const (
	firstStrength = 2    // a little below Easy, so that the first games are kind
	strengthGap   = 0.38 // between neighbouring strengths in one round, in logits
	firstSwing    = 2.4  // how far the first game can move the rating
	leastSwing    = 0.7  // and any game, so that it keeps up with a child who learns
	swingSettles  = 0.12
)

// IsRival reports whether the level is Rival or one of its strengths.
func (l Level) IsRival() bool { return strings.HasPrefix(string(l), string(Rival)) }

// strength places a level on the rivals' ladder.
func (l Level) strength() (int, bool) {
	if i := slices.Index(namedStrengths[:], l); i >= 0 && l != "" {
		return i, true
	}
	number, found := strings.CutPrefix(string(l), string(Rival)+"-")
	strength, err := strconv.Atoi(number)
	return strength, found && err == nil && strength >= 0 && strength < beaver.Strengths
}

var namedStrengths = [beaver.Strengths]Level{beaver.EasyStrength: Easy, beaver.MediumStrength: Medium, beaver.Strengths - 1: Hard}

// RivalFor is the level against which the child should win about half of their games.
// It is fixed before the deal, and goes only by their past games against one beaver.
func RivalFor(h History) Level {
	rating, games := float64(firstStrength), 0
	for _, result := range h.Results {
		strength, known := result.Against.strength()
		if !known {
			continue
		}
		// Luck evens out over rounds, so a longer game is more often won by the better player.
		surprise := -chance(strengthGap * math.Sqrt(float64(max(result.Rounds, 1))) * (rating - float64(strength)))
		if result.Won {
			surprise++
		}
		rating += surprise * max(leastSwing, firstSwing/(1+swingSettles*float64(games)))
		rating = max(0, min(rating, beaver.Strengths-1))
		games++
	}
	return Rival + "-" + Level(strconv.Itoa(int(math.Round(rating))))
}
