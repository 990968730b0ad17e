//go:build !js

package browsertest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const pin = "1379"

var (
	digitNames = strings.Fields("zero one two three four five six seven eight nine")
	digitName  = regexp.MustCompile(strings.Join(digitNames, "|"))
	riddle     = regexp.MustCompile(`(?m)^(\w+, ){5}\w+$`)
)

// enterCorner goes from "who is playing" through the gate for the first time, choosing a PIN on the way.
func (u *user) enterCorner() {
	u.tb.Helper()
	u.tap("grown-ups")
	u.choosePIN()
}

func (u *user) choosePIN() {
	u.tb.Helper()
	var digits string
	for _, name := range slices.Backward(digitName.FindAllString(riddle.FindString(u.read("from last to first").String()), -1)) {
		digits += strconv.Itoa(slices.Index(digitNames, name))
	}
	u.key(digits)
	u.key(pin)
	u.key(pin)
	u.tap("noted")
}

func (u *user) key(digits string) {
	u.tb.Helper()
	for _, digit := range digits {
		u.tap("key/" + string(digit))
	}
	u.tap("key/enter")
}
