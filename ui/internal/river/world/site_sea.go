package world

// sea is the river's mouth, a summer bay at the end of the journey.
var sea = Site{
	ID: "sea", Name: "site.sea",
	Wide: "sea-wide", Tall: "sea-tall", Emblem: "sea-emblem", Postcard: "sea-postcard",
	Rival: Rival{Age: 2, Hat: 4},
	Things: []Thing{
		{ID: "sea-bucket", Name: "thing.sea-bucket", Home: Lawn, Price: 4, Motion: Hop},
		{ID: "sea-dolphin", Name: "thing.sea-dolphin", Home: Water, Price: 9, Motion: Hop},
		{ID: "sea-sandcastle", Name: "thing.sea-sandcastle", Home: Plot, Price: 11, Motion: Bounce, Awake: "sea-sandcastle-awake"},
		{ID: "sea-parachute", Name: "thing.sea-parachute", Home: Sky, Price: 7, Motion: Sway},
		{ID: "sea-clam", Name: "thing.sea-clam", Home: Lawn, Price: 6, Motion: Twinkle, Awake: "sea-clam-awake"},
		{ID: "sea-whale", Name: "thing.sea-whale", Home: Water, Price: 13, Motion: Bob, Awake: "sea-whale-awake"},
		{ID: "sea-melon", Name: "thing.sea-melon", Home: Lawn, Price: 4, Motion: Bounce},
		{ID: "sea-palm", Name: "thing.sea-palm", Home: Plot, Price: 10, Motion: Sway, Awake: "sea-palm-awake"},
		{ID: "sea-pelican", Name: "thing.sea-pelican", Home: Sky, Price: 7, Motion: Glide, Awake: "sea-pelican-awake"},
		{ID: "sea-seal", Name: "thing.sea-seal", Home: Lawn, Price: 8, Motion: Bounce, Awake: "sea-seal-awake"},
		{ID: "sea-submarine", Name: "thing.sea-submarine", Home: Water, Price: 11, Motion: Bob, Awake: "sea-submarine-awake"},
		{ID: "sea-flamingo", Name: "thing.sea-flamingo", Home: Lawn, Price: 5, Motion: Sway},
		{ID: "sea-hut", Name: "thing.sea-hut", Home: Plot, Price: 11, Motion: Bounce, Awake: "sea-hut-awake"},
		{ID: "sea-octopus", Name: "thing.sea-octopus", Home: Water, Price: 8, Motion: Bob, Awake: "sea-octopus-awake"},
		{ID: "sea-parasol", Name: "thing.sea-parasol", Home: Lawn, Price: 6, Motion: Sway},
		{ID: "sea-seaplane", Name: "thing.sea-seaplane", Home: Sky, Price: 11, Motion: Glide},
		{ID: "sea-camper", Name: "thing.sea-camper", Home: Plot, Price: 12, Motion: Hop, Awake: "sea-camper-awake"},
		{ID: "sea-chest", Name: "thing.sea-chest", Home: Lawn, Price: 9, Motion: Twinkle, Awake: "sea-chest-awake"},
		{ID: "sea-ship", Name: "thing.sea-ship", Home: Water, Price: 14, Motion: Glide, Awake: "sea-ship-awake"},
		{ID: "sea-lighthouse", Name: "thing.sea-lighthouse", Home: Plot, Price: 14, Motion: Twinkle, Awake: "sea-lighthouse-awake"},
	},
	Spots: []Spot{
		{Home: Sky, Wide: Box{570, 120, 135, 110}, Tall: Box{330, 135, 140, 115}},
		{Home: Sky, Wide: Box{900, 125, 135, 105}, Tall: Box{600, 150, 135, 110}},
		{Home: Sky, Wide: Box{330, 125, 130, 105}, Tall: Box{60, 120, 130, 105}},
		{Home: Sky, Wide: Box{1110, 118, 125, 95}, Tall: Box{465, 205, 125, 100}},

		{Home: Water, Wide: Box{555, 400, 150, 125}, Tall: Box{325, 600, 145, 120}},
		{Home: Water, Wide: Box{755, 380, 150, 120}, Tall: Box{560, 430, 150, 120}},
		{Home: Water, Wide: Box{390, 375, 135, 110}, Tall: Box{340, 445, 140, 115}},
		{Home: Water, Wide: Box{650, 272, 130, 105}, Tall: Box{440, 335, 115, 92}},
		{Home: Water, Wide: Box{530, 650, 135, 115}, Tall: Box{335, 930, 135, 110}},
		{Home: Water, Wide: Box{430, 268, 120, 98}, Tall: Box{335, 1110, 140, 115}},

		{Home: Plot, Wide: Box{15, 450, 185, 180}, Tall: Box{10, 555, 185, 185}},
		{Home: Plot, Wide: Box{20, 180, 190, 190}, Tall: Box{0, 275, 170, 185}},
		{Home: Plot, Wide: Box{1085, 255, 190, 185}, Tall: Box{610, 585, 185, 185}},
		{Home: Plot, Wide: Box{1080, 470, 195, 195}, Tall: Box{605, 945, 190, 195}},
		{Home: Plot, Wide: Box{835, 610, 190, 185}, Tall: Box{15, 945, 190, 195}},
		{Home: Plot, Wide: Box{255, 615, 180, 180}, Tall: Box{145, 715, 175, 170}},

		{Home: Lawn, Wide: Box{210, 440, 95, 100}, Tall: Box{550, 780, 105, 105}},
		{Home: Lawn, Wide: Box{970, 505, 105, 105}, Tall: Box{25, 770, 105, 105}},
		{Home: Lawn, Wide: Box{868, 510, 100, 98}, Tall: Box{675, 785, 105, 105}},
		{Home: Lawn, Wide: Box{410, 520, 100, 100}, Tall: Box{205, 925, 100, 100}},
		{Home: Lawn, Wide: Box{740, 610, 100, 105}, Tall: Box{200, 1035, 100, 100}},
		{Home: Lawn, Wide: Box{305, 505, 100, 100}, Tall: Box{505, 940, 95, 100}},
		{Home: Lawn, Wide: Box{1000, 400, 84, 90}, Tall: Box{515, 1055, 95, 100}},
		{Home: Lawn, Wide: Box{212, 284, 84, 84}, Tall: Box{168, 382, 84, 84}},
	},
	Residents: []Resident{
		{
			Name: "resident.sea-crab", Left: "sea-crab-left", Right: "sea-crab-right",
			Home: Lawn, After: 0, Wide: Box{30, 619, 230, 46}, Tall: Box{20, 890, 260, 46},
		},
		{
			Name: "resident.sea-turtle", Left: "sea-turtle-left", Right: "sea-turtle-right",
			Home: Water, After: 6, Wide: Box{575, 528, 165, 46}, Tall: Box{260, 556, 320, 44},
		},
		{
			Name: "resident.sea-gull", Left: "sea-gull-left", Right: "sea-gull-right",
			Home: Lawn, After: 13, Wide: Box{1050, 425, 210, 50}, Tall: Box{540, 895, 240, 50},
		},
	},
}
