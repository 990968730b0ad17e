package sums

import (
	"testing"

	"beaver-gang/tutor"
)

func TestEveryFormHasAPicture(t *testing.T) {
	for _, form := range tutor.Forms() {
		if _, drawn := pictures[form]; !drawn {
			t.Errorf("%s has no picture", form)
		}
	}
}
