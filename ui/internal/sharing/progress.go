package sharing

import (
	"encoding/json"
	"maps"
	"time"

	"beaver-gang/profiles"
)

// progress is how far a device has come with one place. It is stored in one transaction with what it describes.
type progress struct {
	Log     logID            `json:"log"`
	Used    int              `json:"used"` // the last number that was tried. None is used twice, since a failed write may yet arrive
	Tip     span             `json:"tip"`  // the last that is known to have arrived
	Tag     string           `json:"tag"`
	Told    string           `json:"told"` // a digest of the tip's sender
	ToldAt  time.Time        `json:"toldAt"`
	Seen    map[logID]spans  `json:"seen"`
	Senders map[logID]sender `json:"senders"`
	Swept   lives            `json:"swept"`
	Sweeper bool             `json:"sweeper"` // it has brought news of an erasing, and so sweeps every log
}

func (p progress) clone() progress {
	p.Seen, p.Senders = maps.Clone(p.Seen), maps.Clone(p.Senders)
	return p
}

// load reads the progress before each sync, since a damaged store may have gone back to a snapshot.
func (c *channel) load() error {
	note, err := c.store.Note(c.name())
	stored := progress{Log: newLog(), Seen: map[logID]spans{}, Senders: map[logID]sender{}}
	if err == nil && note != nil {
		err = json.Unmarshal(note, &stored)
	}
	if stored.Tag != c.Tag {
		c.ownTip = nil
	}
	c.progress = stored
	return err
}

// settle stores parcels that the place has, with the progress that they make.
func (c *channel) settle(parcels []profiles.Parcel, next progress) error {
	note, err := json.Marshal(next)
	if err != nil {
		return err
	}
	settled, err := c.store.Settle(c.name(), parcels, note)
	if err != nil {
		return err
	}
	c.progress, c.erased = next, c.erased || settled.Erased
	if settled.Children || settled.Facts {
		c.changed(Change{Children: settled.Children, Facts: settled.Facts})
	}
	return nil
}

// startOver reads the whole place again, and then sends whatever it turned out to lack.
func (c *channel) startOver(next progress) error {
	next.Seen = map[logID]spans{}
	note, err := json.Marshal(next)
	if err == nil {
		err = c.store.Resend(c.name(), note)
	}
	if err == nil {
		c.progress = next
	}
	return err
}
