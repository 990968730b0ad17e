package world

// town is a fair on the quays, on a warm evening.
var town = Site{
	ID: "town", Name: "site.town",
	Wide: "town-wide", Tall: "town-tall", Emblem: "town-emblem", Postcard: "town-postcard",
	Rival: Rival{Age: 2, Hat: 1},
	Things: []Thing{
		{ID: "town-balloons", Name: "thing.town-balloons", Home: Sky, Price: 4, Motion: Bob},
		{ID: "town-carousel", Name: "thing.town-carousel", Home: Plot, Price: 13, Motion: Bounce, Awake: "town-carousel-awake"},
		{ID: "town-ducks", Name: "thing.town-ducks", Home: Water, Price: 5, Motion: Bob},
		{ID: "town-ices", Name: "thing.town-ices", Home: Lawn, Price: 8, Motion: Bounce},
		{ID: "town-hat", Name: "thing.town-hat", Home: Lawn, Price: 7, Motion: Hop, Awake: "town-hat-awake"},
		{ID: "town-steamer", Name: "thing.town-steamer", Home: Water, Price: 12, Motion: Glide, Awake: "town-steamer-awake"},
		{ID: "town-popcorn", Name: "thing.town-popcorn", Home: Lawn, Price: 4, Motion: Hop, Awake: "town-popcorn-awake"},
		{ID: "town-castle", Name: "thing.town-castle", Home: Plot, Price: 12, Motion: Bounce, Awake: "town-castle-awake"},
		{ID: "town-fireworks", Name: "thing.town-fireworks", Home: Sky, Price: 9, Motion: Twinkle, Awake: "town-fireworks-awake"},
		{ID: "town-teacup", Name: "thing.town-teacup", Home: Lawn, Price: 6, Motion: Sway},
		{ID: "town-swan", Name: "thing.town-swan", Home: Water, Price: 10, Motion: Glide},
		{ID: "town-slide", Name: "thing.town-slide", Home: Plot, Price: 11, Motion: Bounce, Awake: "town-slide-awake"},
		{ID: "town-drummer", Name: "thing.town-drummer", Home: Lawn, Price: 7, Motion: Hop, Awake: "town-drummer-awake"},
		{ID: "town-airship", Name: "thing.town-airship", Home: Sky, Price: 11, Motion: Glide},
		{ID: "town-fountain", Name: "thing.town-fountain", Home: Water, Price: 7, Motion: Bounce, Awake: "town-fountain-awake"},
		{ID: "town-circus", Name: "thing.town-circus", Home: Plot, Price: 13, Motion: Bounce, Awake: "town-circus-awake"},
		{ID: "town-dodgem", Name: "thing.town-dodgem", Home: Lawn, Price: 8, Motion: Glide},
		{ID: "town-gondola", Name: "thing.town-gondola", Home: Water, Price: 10, Motion: Glide},
		{ID: "town-puppets", Name: "thing.town-puppets", Home: Lawn, Price: 8, Motion: Bounce, Awake: "town-puppets-awake"},
		{ID: "town-wheel", Name: "thing.town-wheel", Home: Plot, Price: 14, Motion: Twinkle, Awake: "town-wheel-awake"},
	},
	Spots: []Spot{
		{Home: Sky, Wide: Box{400, 122, 130, 105}, Tall: Box{330, 135, 140, 115}},
		{Home: Sky, Wide: Box{900, 118, 130, 100}, Tall: Box{30, 150, 135, 110}},
		{Home: Sky, Wide: Box{60, 120, 130, 105}, Tall: Box{640, 130, 135, 110}},
		{Home: Sky, Wide: Box{610, 125, 130, 105}, Tall: Box{180, 205, 130, 105}},

		{Home: Water, Wide: Box{660, 505, 140, 110}, Tall: Box{320, 760, 140, 115}},
		{Home: Water, Wide: Box{565, 660, 150, 120}, Tall: Box{385, 1010, 145, 120}},
		{Home: Water, Wide: Box{440, 384, 115, 92}, Tall: Box{370, 500, 120, 100}},
		{Home: Water, Wide: Box{760, 645, 150, 120}, Tall: Box{290, 625, 135, 110}},
		{Home: Water, Wide: Box{505, 505, 135, 108}, Tall: Box{390, 885, 140, 115}},
		{Home: Water, Wide: Box{565, 412, 115, 92}, Tall: Box{310, 1145, 150, 120}},

		{Home: Plot, Wide: Box{715, 232, 180, 180}, Tall: Box{590, 345, 180, 180}},
		{Home: Plot, Wide: Box{20, 455, 205, 205}, Tall: Box{15, 675, 190, 185}},
		{Home: Plot, Wide: Box{1055, 455, 205, 205}, Tall: Box{605, 945, 190, 195}},
		{Home: Plot, Wide: Box{180, 238, 175, 175}, Tall: Box{40, 345, 180, 180}},
		{Home: Plot, Wide: Box{1085, 245, 185, 185}, Tall: Box{600, 672, 180, 172}},
		{Home: Plot, Wide: Box{5, 255, 170, 175}, Tall: Box{20, 960, 190, 182}},

		{Home: Lawn, Wide: Box{235, 440, 105, 105}, Tall: Box{115, 530, 105, 105}},
		{Home: Lawn, Wide: Box{925, 445, 110, 110}, Tall: Box{570, 530, 105, 105}},
		{Home: Lawn, Wide: Box{270, 670, 115, 115}, Tall: Box{145, 858, 100, 100}},
		{Home: Lawn, Wide: Box{905, 315, 100, 100}, Tall: Box{690, 840, 100, 100}},
		{Home: Lawn, Wide: Box{335, 520, 105, 105}, Tall: Box{10, 535, 100, 100}},
		{Home: Lawn, Wide: Box{945, 565, 105, 105}, Tall: Box{685, 535, 105, 105}},
		{Home: Lawn, Wide: Box{388, 650, 105, 110}, Tall: Box{30, 858, 100, 100}},
		{Home: Lawn, Wide: Box{812, 405, 95, 88}, Tall: Box{590, 838, 98, 100}},
	},
	Residents: []Resident{
		{
			Name: "resident.town-pigeon", Left: "town-pigeon-left", Right: "town-pigeon-right",
			Home: Lawn, After: 0, Wide: Box{455, 261, 130, 44}, Tall: Box{335, 359, 130, 44},
		},
		{
			Name: "resident.town-dog", Left: "town-dog-left", Right: "town-dog-right",
			Home: Lawn, After: 6, Wide: Box{200, 618, 220, 46}, Tall: Box{20, 632, 220, 46},
		},
		{
			Name: "resident.town-scooter", Left: "town-scooter-left", Right: "town-scooter-right",
			Home: Lawn, After: 13, Wide: Box{920, 400, 170, 54}, Tall: Box{590, 632, 200, 54},
		},
	},
}
