package screens

import (
	"slices"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
)

// "Who is playing" is everyone's, so it is scanned only after a switch is pressed, and only for those who use one.

func usesSwitches(child profiles.Child) bool { return child.Access.Switches != profiles.NoSwitches }

func (p rollPage) hasSwitchUser() bool { return slices.ContainsFunc(p.children, usesSwitches) }

func (w *who) switchUsers() (users []profiles.Child) {
	for _, page := range w.pages {
		for _, child := range page.children {
			if usesSwitches(child) {
				users = append(users, child)
			}
		}
	}
	return users
}

// dwell is that of the slowest child with one switch, since it may be any of them. It is zero if all have two.
func (w *who) dwell() (longest time.Duration) {
	for _, child := range w.switchUsers() {
		if child.Access.Switches == profiles.OneSwitch {
			longest = max(longest, child.Access.ScanSpeed.Dwell())
		}
	}
	return longest
}

func (w *who) turnToSwitchUsers() {
	if a := w.app; !w.pages[a.page].hasSwitchUser() {
		a.page = slices.IndexFunc(w.pages, rollPage.hasSwitchUser)
	}
}

// rankForScan leaves their faces, and the next page if one of them is on another.
// Children with two switches come first, since they are not used to waiting for the frame.
func (w *who) rankForScan(s *scene.Scene) {
	ranks := map[scene.TargetID]scene.Rank{}
	for i, child := range w.pages[w.app.page].children {
		switch id := scene.Nth("child", i); child.Access.Switches {
		case profiles.TwoSwitches:
			ranks[id] = scene.ScannedFirst
		case profiles.OneSwitch:
			ranks[id] = scene.ScannedInTurn
		case profiles.NoSwitches:
		}
	}
	if len(ranks) < len(w.switchUsers()) {
		ranks["page/next"] = scene.ScannedInTurn
	}
	for i, target := range s.Targets {
		rank, wanted := ranks[target.ID]
		if !wanted {
			rank = scene.Unscanned
		}
		s.Targets[i].Rank = rank
	}
}
