package commit

import (
	"time"

	"beaver-gang/tutor"
)

// ChildID and GameID are the store's names for a child and a game. Play only passes them on.
type (
	ChildID string
	GameID  string
)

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
