package world

var dam = Site{ID: "dam", Name: "home.dam", Wide: "dam-scene", Tall: "dam-scene", Emblem: "tile-dam"}

// oldDam is what that many pieces of the first release's dam had built, besides its wall.
func oldDam(int) []Placed { return nil }
