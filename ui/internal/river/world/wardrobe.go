package world

import "beaver-gang/tutor"

// wardrobe is the things to wear, by the site with which they are first offered.
var wardrobe = map[tutor.Prize][]Thing{
	"dam": {
		{ID: "wear-cap", Name: "thing.wear-cap", Home: Head, Price: 3},
		{ID: "wear-round-glasses", Name: "thing.wear-round-glasses", Home: Eyes, Price: 4},
		{ID: "wear-bow-tie", Name: "thing.wear-bow-tie", Home: Neck, Price: 3},
		{ID: "wear-duckling", Name: "thing.wear-duckling", Home: Badge, Price: 7},
		{ID: "wear-hard-hat", Name: "thing.wear-hard-hat", Home: Head, Price: 6},
		{ID: "wear-bandana", Name: "thing.wear-bandana", Home: Neck, Price: 5},
	},
	"forest": {
		{ID: "wear-acorn-cap", Name: "thing.wear-acorn-cap", Home: Head, Price: 4},
		{ID: "wear-leaf-collar", Name: "thing.wear-leaf-collar", Home: Neck, Price: 5},
		{ID: "wear-squirrel", Name: "thing.wear-squirrel", Home: Badge, Price: 9},
		{ID: "wear-toadstool", Name: "thing.wear-toadstool", Home: Head, Price: 7},
		{ID: "wear-leaf-mask", Name: "thing.wear-leaf-mask", Home: Eyes, Price: 6},
		{ID: "wear-feather-hat", Name: "thing.wear-feather-hat", Home: Head, Price: 8},
	},
	"marsh": {
		{ID: "wear-lily-hat", Name: "thing.wear-lily-hat", Home: Head, Price: 4},
		{ID: "wear-moon-necklace", Name: "thing.wear-moon-necklace", Home: Neck, Price: 6},
		{ID: "wear-lantern", Name: "thing.wear-lantern", Home: Badge, Price: 8},
		{ID: "wear-nightcap", Name: "thing.wear-nightcap", Home: Head, Price: 5},
		{ID: "wear-moth-mask", Name: "thing.wear-moth-mask", Home: Eyes, Price: 7},
		{ID: "wear-wizard-hat", Name: "thing.wear-wizard-hat", Home: Head, Price: 10},
	},
	"snow": {
		{ID: "wear-cocoa", Name: "thing.wear-cocoa", Home: Badge, Price: 4},
		{ID: "wear-bobble-hat", Name: "thing.wear-bobble-hat", Home: Head, Price: 6},
		{ID: "wear-scarf", Name: "thing.wear-scarf", Home: Neck, Price: 5},
		{ID: "wear-ski-goggles", Name: "thing.wear-ski-goggles", Home: Eyes, Price: 8},
		{ID: "wear-snowman", Name: "thing.wear-snowman", Home: Badge, Price: 10},
		{ID: "wear-fur-hat", Name: "thing.wear-fur-hat", Home: Head, Price: 7},
	},
	"farm": {
		{ID: "wear-bell", Name: "thing.wear-bell", Home: Neck, Price: 4},
		{ID: "wear-straw-hat", Name: "thing.wear-straw-hat", Home: Head, Price: 6},
		{ID: "wear-daisy-glasses", Name: "thing.wear-daisy-glasses", Home: Eyes, Price: 5},
		{ID: "wear-lamb", Name: "thing.wear-lamb", Home: Badge, Price: 9},
		{ID: "wear-flower-wreath", Name: "thing.wear-flower-wreath", Home: Head, Price: 7},
		{ID: "wear-hen-hat", Name: "thing.wear-hen-hat", Home: Head, Price: 10},
	},
	"town": {
		{ID: "wear-party-hat", Name: "thing.wear-party-hat", Home: Head, Price: 4},
		{ID: "wear-ice-cream", Name: "thing.wear-ice-cream", Home: Badge, Price: 6},
		{ID: "wear-heart-glasses", Name: "thing.wear-heart-glasses", Home: Eyes, Price: 7},
		{ID: "wear-ruff", Name: "thing.wear-ruff", Home: Neck, Price: 5},
		{ID: "wear-hero-mask", Name: "thing.wear-hero-mask", Home: Eyes, Price: 9},
		{ID: "wear-top-hat", Name: "thing.wear-top-hat", Home: Head, Price: 10},
	},
	"sea": {
		{ID: "wear-sunglasses", Name: "thing.wear-sunglasses", Home: Eyes, Price: 4},
		{ID: "wear-garland", Name: "thing.wear-garland", Home: Neck, Price: 5},
		{ID: "wear-captains-cap", Name: "thing.wear-captains-cap", Home: Head, Price: 7},
		{ID: "wear-snorkel", Name: "thing.wear-snorkel", Home: Eyes, Price: 6},
		{ID: "wear-parrot", Name: "thing.wear-parrot", Home: Badge, Price: 10},
		{ID: "wear-pirate-hat", Name: "thing.wear-pirate-hat", Home: Head, Price: 10},
	},
}
