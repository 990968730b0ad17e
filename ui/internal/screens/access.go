package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// access is the settings in force: those of the children at the screen, over the device's.
type access struct {
	pace                    profiles.Pace
	calm                    bool
	effects                 bool
	largeText, highContrast bool
	longIdle                bool

	// These belong to whoever is to act.
	speech                    bool
	ignoreRepeats, keypadLeft bool
	switches                  profiles.Switches
	scanSpeed                 profiles.ScanSpeed
}

// access works out the settings for what is on screen. Several children at one table get the slowest pace,
// and whatever help or quiet any of them needs, so that the table looks the same from turn to turn.
func (a *App) access() access {
	actor, everyone := a.atScreen()
	own := actor.Access
	in := access{
		pace: profiles.PaceFast, effects: true, speech: own.Speech.Or(!a.settings.NoSpeech),
		ignoreRepeats: own.IgnoreRepeats, keypadLeft: own.KeypadLeft, switches: own.Switches, scanSpeed: own.ScanSpeed,
	}
	for _, child := range everyone {
		needs := child.Access
		in.pace = slower(in.pace, needs.Pace.Or(a.settings.Pace))
		in.calm = in.calm || !needs.Motion.Or(!a.settings.ReducedMotion)
		in.effects = in.effects && !needs.NoEffects
		in.largeText, in.highContrast = in.largeText || needs.LargeText, in.highContrast || needs.HighContrast
		in.longIdle = in.longIdle || needs.LongIdle || needs.Switches != profiles.NoSwitches
	}
	return in
}

func (in access) aids(scanning bool) scene.Aids {
	return scene.Aids{
		LargeText: in.largeText, HighContrast: in.highContrast, KeypadLeft: in.keypadLeft, IgnoreRepeats: in.ignoreRepeats, Switches: scanning,
	}
}

// idleAfter is how long an untouched screen waits for its child.
func (in access) idleAfter() time.Duration {
	if in.longIdle {
		return longIdleLimit
	}
	return idleLimit
}

// tapsUnsteadily reports whether a child's stray taps say nothing of how hard they try.
func tapsUnsteadily(child profiles.Child) bool {
	return child.Access.IgnoreRepeats || child.Access.Switches != profiles.NoSwitches
}

func slower(a, b profiles.Pace) profiles.Pace {
	slowestFirst := []profiles.Pace{profiles.PaceSlow, profiles.PaceNormal, profiles.PaceFast}
	return slowestFirst[min(slices.Index(slowestFirst, a), slices.Index(slowestFirst, b))]
}

// atScreen returns who is to act, and everyone who is looking on, that one included.
// Between sittings it is nobody, with only what all the children share.
func (a *App) atScreen() (actor profiles.Child, everyone []profiles.Child) {
	if a.sitting != nil {
		actor = a.sitting.pupil
	}
	switch screen := a.underBook().(type) {
	case *table:
		for _, player := range screen.Players() {
			if player.Beaver == "" && !player.GrownUp {
				everyone = append(everyone, a.child(childOf(player)))
			}
		}
		actor = a.child(childOf(screen.Players()[screen.Listener()-1]))
	case *who:
		actor.Access = screen.sharedAccess()
	case *earned:
		actor = screen.child
	case *goodNight:
		actor = screen.child
	}
	if len(everyone) == 0 {
		everyone = append(everyone, actor)
	}
	return actor, everyone
}

// sharedAccess is the help with seeing that every child on the list has, as an only child does.
func (w *who) sharedAccess() (shared profiles.Access) {
	first := true
	for _, page := range w.pages {
		for _, child := range page.children {
			shared.LargeText = child.Access.LargeText && (first || shared.LargeText)
			shared.HighContrast = child.Access.HighContrast && (first || shared.HighContrast)
			first = false
		}
	}
	return shared
}
