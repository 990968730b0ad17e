package screens

import (
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/flow"
	"beaver-gang/ui/internal/flow/commit"
)

// Package flow knows no store, so it has its own names for these few things.

func playerOf(id profiles.ChildID) flow.Player { return flow.Player{Child: commit.ChildID(id)} }

func childOf(player flow.Player) profiles.ChildID { return profiles.ChildID(player.Child) }

func forPlay(game profiles.SavedGame) commit.SavedGame {
	saved := commit.SavedGame{ID: commit.GameID(game.ID), At: game.At, State: game.State}
	for _, id := range game.Children {
		saved.Children = append(saved.Children, commit.ChildID(id))
	}
	return saved
}

func forStore(change commit.Change) profiles.Change {
	stored := profiles.Change{Facts: map[profiles.ChildID]tutor.History{}, Remove: profiles.GameID(change.Remove)}
	for id, facts := range change.Facts {
		stored.Facts[profiles.ChildID(id)] = facts
	}
	if game := change.Save; game != nil {
		stored.Save = &profiles.SavedGame{ID: profiles.GameID(game.ID), At: game.At, State: game.State}
		for _, id := range game.Children {
			stored.Save.Children = append(stored.Save.Children, profiles.ChildID(id))
		}
	}
	return stored
}
