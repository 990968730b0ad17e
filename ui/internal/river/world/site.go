// Package world is a child's river as their facts make it: the sites, the things
// to build and wear, and what has been earned and chosen. It draws nothing.
package world

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
)

// Site is one place on the river. Each has a file of its own, and is named in sites.go.
type Site struct {
	ID   tutor.Prize // stored
	Name locales.ID

	Wide, Tall art.Picture // the empty site, 1280 x 800 and 800 x 1280
	Emblem     art.Picture // on the map
	Postcard   art.Picture // Wide in small, which is quick to decode
	Rival      Rival
	Wall       Wall // zero where there is none

	Things    []Thing // in the order in which they are offered
	Spots     []Spot  // a spot's place in this list is stored, so new ones go at the end
	Residents []Resident
}

// Rival is the beaver who lives at a site. Its head is art.Beaver(Age, Hat).
type Rival struct{ Age, Hat int }

// Home is where a thing belongs: a kind of spot, or a part of the child's animal.
type Home uint8

// The homes.
const (
	Sky Home = iota + 1
	Water
	Plot // land enough for a house or a tree
	Lawn // land for something small

	Head
	Eyes
	Neck
	Badge // beside the chin
)

// IsWorn reports whether it is a part of the child's animal.
func (h Home) IsWorn() bool { return h >= Head }

// Motion is how a thing answers a touch.
type Motion uint8

// The motions.
const (
	Bounce Motion = iota // squashes and springs back
	Hop
	Bob   // up and down, as on water
	Sway  // from side to side
	Glide // away and back
	Twinkle
)

// Thing is something to build or to wear.
type Thing struct {
	ID     tutor.Prize // stored, and the name of its picture
	Name   locales.ID
	Home   Home
	Price  int // in logs
	Motion Motion
	Awake  art.Picture // shown while it answers a touch, if it has one
}

// Picture is the thing at rest.
func (t Thing) Picture() art.Picture { return art.Picture(t.ID) }

// Box is an area of a site's Wide or Tall picture.
type Box struct{ X, Y, W, H float32 }

// Spot is room for one thing, which stands in the middle of the box's foot.
type Spot struct {
	Home       Home
	Wide, Tall Box
}

// Resident is an animal who moves in unbought, and wanders about.
type Resident struct {
	Name        locales.ID
	Left, Right art.Picture // facing each way
	Home        Home
	After       int // things built at the site
	Wide, Tall  Box // it is as tall as the box, and wanders from end to end
}

// Sites lists the sites from the dam to the sea.
func Sites() []*Site { return slices.Clone(sites) }

// SiteOf returns the site at which a thing is built, or with which one to wear is first offered.
func SiteOf(id tutor.Prize) *Site { return catalogue()[id].site }
