package profiles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"beaver-gang/profiles/internal/kv"
)

// GameID names a saved game. Saving under the same ID replaces the game.
type GameID string

// SavedGame is a game in progress.
type SavedGame struct {
	ID       GameID
	Children []ChildID // when read, a child who was joined since has their present ID here
	At       time.Time
	State    []byte // whatever the game needs to go on; the store does not look inside
}

// gameHead is the line of JSON before a stored game's state.
type gameHead struct {
	Children []ChildID `json:"children"`
	At       time.Time `json:"at"`
	Order    int64     `json:"order"` // counts saves, since the clock can be set back
}

// SavedGames returns the games that a child sits in, the last saved first.
// A game that cannot be read is passed over.
func (s *Store) SavedGames(id ChildID) ([]SavedGame, error) {
	return view(s, func(t tables) ([]SavedGame, error) {
		p := person{{ID: Guest}}
		if id != Guest {
			var err error
			if p, err = t.person(id); err != nil {
				return nil, err
			}
		}
		var games []SavedGame
		orders := map[GameID]int64{}
		err := t.games.EachLoosely(func(key, value []byte) error {
			head, state, ok := parseGame(value)
			if !ok || !slices.ContainsFunc(head.Children, p.has) {
				return nil
			}
			orders[GameID(key)] = head.Order
			games = append(games, SavedGame{GameID(key), head.Children, head.At, bytes.Clone(state)})
			return t.followJoins(head.Children)
		})
		slices.SortFunc(games, func(a, b SavedGame) int { return cmp.Compare(orders[b.ID], orders[a.ID]) })
		return games, err
	})
}

func (t tables) followJoins(ids []ChildID) error {
	for i, id := range ids {
		p, err := t.person(id)
		if err == nil {
			ids[i] = p[0].ID
		} else if !errors.Is(err, ErrNoChild) {
			return err
		}
	}
	return nil
}

func parseGame(value []byte) (head gameHead, state []byte, ok bool) {
	line, state, found := bytes.Cut(value, []byte("\n"))
	ok = found && json.Unmarshal(line, &head) == nil
	return head, state, ok
}

func (t tables) saveGame(game SavedGame) error {
	if game.ID == "" || len(game.ID) > kv.LongestKey {
		return invalid(errors.New("a saved game has no ID, or one that is too long"))
	}
	if gone, err := t.anyDeleted(game.Children); err != nil || gone {
		return err
	}
	if err := t.forgetUndo(); err != nil {
		return err
	}
	saves, err := get(t.device, savesKey, int64(0))
	if err != nil {
		return err
	}
	line, err := json.Marshal(gameHead{game.Children, game.At, saves + 1})
	if err != nil {
		return invalid(err)
	}
	return errors.Join(
		put(t.device, savesKey, saves+1),
		t.games.Put([]byte(game.ID), slices.Concat(line, []byte("\n"), game.State)),
	)
}

func (t tables) anyDeleted(ids []ChildID) (bool, error) {
	for _, id := range ids {
		if gone, err := t.deleted(id); err != nil || gone {
			return gone, err
		}
	}
	return false, nil
}

// removeOrphanedGames removes the games of deleted children, and unreadable ones, which may be theirs.
func (t tables) removeOrphanedGames() error {
	var orphans [][]byte
	err := t.games.EachLoosely(func(key, value []byte) error {
		head, _, ok := parseGame(value)
		gone, err := t.anyDeleted(head.Children)
		if gone || !ok {
			orphans = append(orphans, bytes.Clone(key))
		}
		return err
	})
	for _, key := range orphans {
		err = errors.Join(err, t.games.Delete(key))
	}
	return err
}
