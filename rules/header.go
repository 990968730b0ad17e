package rules

import (
	"errors"
	"fmt"
	"slices"
)

var headerWords = []string{"players", "dealer", "rounds", "variant"}

// readHeader returns the set-up, and the statements that follow it.
func readHeader(script []statement) (Setup, []statement, error) {
	if len(script) == 0 {
		return Setup{}, nil, statement{number: 1}.refuse(errors.New("the record is empty"))
	}
	last := script[0]
	if err := checkVersion(last.words); err != nil {
		return Setup{}, nil, last.refuse(err)
	}
	var setup Setup
	said := map[string]statement{}
	for script = script[1:]; len(script) > 0; script = script[1:] {
		last = script[0]
		word := last.words[0]
		if !slices.Contains(headerWords, word) {
			break
		}
		if _, twice := said[word]; twice {
			return Setup{}, nil, last.refuse(fmt.Errorf("%q is given twice", word))
		}
		said[word] = last
		if err := setup.read(last.words); err != nil {
			return Setup{}, nil, last.refuse(err)
		}
	}
	for _, word := range headerWords[:2] {
		if _, ok := said[word]; !ok {
			return Setup{}, nil, last.refuse(fmt.Errorf("the header needs a %q line before this", word))
		}
	}
	if err := setup.check(); err != nil { // the other lines were checked as they were read
		return Setup{}, nil, said["dealer"].refuse(err)
	}
	return setup, script, nil
}

func checkVersion(words []string) error {
	if len(words) == 2 && words[0] == recordName {
		switch version, _ := parseNumber(words[1]); {
		case version == recordVersion:
			return nil
		case version > recordVersion:
			return fmt.Errorf("the record has version %d, which needs a newer Beaver Gang", version)
		}
	}
	return fmt.Errorf("not a record: it must start with \"%s %d\"", recordName, recordVersion)
}

func (s *Setup) read(words []string) error {
	if len(words) != 2 {
		return fmt.Errorf("%q takes one value", words[0])
	}
	if words[0] == "variant" {
		if s.OpenEdges = words[1] == "open-edges"; !s.OpenEdges {
			return fmt.Errorf("the only variant is open-edges, not %.20q", words[1])
		}
		return nil
	}
	n, err := parseNumber(words[1])
	if err != nil {
		return err
	}
	switch words[0] {
	case "players":
		s.Players = n
		return Setup{Players: n, Dealer: 1}.check()
	case "rounds":
		if s.Rounds = n; n < 1 || n > MaxRounds {
			return roundsError(n)
		}
	default:
		s.Dealer = Seat(n)
	}
	return nil
}
