package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"beaver-gang/profiles"
)

// open opens the file that the command reads.
func (c *call) open() (*os.File, error) {
	if info, err := os.Stat(c.operand); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name a file", c.operand)
	}
	file, err := os.Open(c.operand)
	return file, advise(err)
}

// write writes the command's file whole.
func (c *call) write(fill func(io.Writer) error) error {
	return advise(profiles.WriteFile(c.operand, fill))
}

// advise adds what to do to the system's commonest complaints.
func advise(err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%w; check the name and the folder", err)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; choose a place that you may use", err)
	}
	return err
}
