package memory

import (
	"testing"

	"beaver-gang/profiles/internal/kv"
	"beaver-gang/profiles/internal/kv/kvtest"
)

func TestMemoryKeepsTheContract(t *testing.T) {
	kvtest.Run(t, func(*testing.T) kvtest.Medium {
		return kvtest.Medium{Open: func() (kv.Database, error) { return &Database{}, nil }}
	})
}
