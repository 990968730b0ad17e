package commit

import (
	"time"

	"beaver-gang/tutor"
)

// ChildID is the store's name for a child. Play only passes it on.
type ChildID string

// GameID is the store's name for a game, likewise.
type GameID string

// SavedGame is a game in progress.
type SavedGame struct {
	ID       GameID
	Children []ChildID // in seat order
	At       time.Time
	State    []byte
}

// Change is what one step of play stores, all or nothing. Any part may be empty.
type Change struct {
	Facts  map[ChildID]tutor.History
	Save   *SavedGame
	Remove GameID
}
