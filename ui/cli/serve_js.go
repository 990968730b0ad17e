package cli

import (
	"errors"
	"flag"
)

func (*call) serve(*flag.FlagSet) func() error {
	return func() error { return errors.ErrUnsupported }
}
