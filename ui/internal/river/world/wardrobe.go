package world

import "beaver-gang/tutor"

// wardrobe is the things to wear, by the site with which they are first offered.
var wardrobe = map[tutor.Prize][]Thing{}
