package screens

import (
	"beaver-gang/ui/internal/corner"
	"beaver-gang/ui/internal/scene"
)

// Focused is the target that the keyboard is on, if any.
func (a *App) Focused() scene.TargetID { return a.input.Focused() }

// Focus follows a host's own keyboard focus.
func (a *App) Focus(id scene.TargetID) {
	a.touch()
	a.input.Focus(a.shown, id)
}

// Activate taps a target by its name, as a screen reader does.
func (a *App) Activate(id scene.TargetID) {
	a.touch()
	a.clock.light(a.input.Activate(a.shown, id))
}

// Fill takes the text of a host's own field.
func (a *App) Fill(id scene.TargetID, text string) {
	a.touch()
	a.shown.Fill(id, text)
}

// BetweenSittings reports whether the app could start afresh and lose nothing, once its jobs have ended.
func (a *App) BetweenSittings() bool {
	return a.atWho() && a.keeper.retryAt.IsZero() && a.code == corner.RecoveryCode{}
}
