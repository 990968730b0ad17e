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
	if !w.scans {
		return 0
	}
	for _, child := range w.switchUsers() {
		if child.Access.Switches == profiles.OneSwitch {
			longest = max(longest, dwells[child.Access.ScanSpeed])
		}
	}
	return longest
}

func (w *who) startScan() {
	if a := w.app; !w.pages[a.page].hasSwitchUser() {
		a.page = slices.IndexFunc(w.pages, rollPage.hasSwitchUser)
	}
	w.scans = true
	w.app.switching.Restart()
}

// rankForScan leaves their faces, and the next page if one of them is on another.
func (w *who) rankForScan(s *scene.Scene) {
	var wanted []scene.TargetID
	for i, child := range w.pages[w.app.page].children {
		if usesSwitches(child) {
			wanted = append(wanted, scene.Nth("child", i))
		}
	}
	if len(wanted) < len(w.switchUsers()) {
		wanted = append(wanted, "page/next")
	}
	for i, target := range s.Targets {
		if !slices.Contains(wanted, target.ID) {
			s.Targets[i].Rank = scene.Unscanned
		}
	}
}
