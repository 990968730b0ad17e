package art

import (
	"regexp"
	"strconv"
	"testing"
)

func TestOnlyChildrensFacesWearThings(t *testing.T) {
	hat := Outfit{Hat: "wear-cap"}
	for _, face := range append(faces[:], Guest) {
		if worn := hat.On(face); len(worn) != 1 || worn[0].Picture != hat.Hat {
			t.Errorf("%s wears %v", face, worn)
		}
		if worn := (Outfit{}).On(face); len(worn) != 0 {
			t.Errorf("with no outfit %s wears %v", face, worn)
		}
	}
	if worn := hat.On(Beaver(0, 0)); len(worn) != 0 {
		t.Errorf("a beaver wears %v", worn)
	}
}

// eyesOf reads from a face's source where its eyes are, in shares of its size.
func eyesOf(t *testing.T, face Picture) (eyes [][2]float32) {
	t.Helper()
	eye := regexp.MustCompile(`#eye" transform="translate\((\d+) (\d+)\)`)
	for _, match := range eye.FindAllStringSubmatch(read(t, "svg/"+string(face)+".svg"), -1) {
		x, _ := strconv.Atoi(match[1])
		y, _ := strconv.Atoi(match[2])
		eyes = append(eyes, [2]float32{float32(x) / 256, float32(y) / 256})
	}
	if len(eyes) == 0 {
		t.Fatalf("%s has no eyes", face)
	}
	return eyes
}

func TestEveryFaceLooksThroughItsGlassesAndPastAllElse(t *testing.T) {
	outfits := []Outfit{
		{Glasses: "wear-round-glasses", Hat: "wear-captains-cap", Neckwear: "wear-ruff", Badge: "wear-parrot"},
		{Glasses: "wear-hero-mask", Hat: "wear-fur-hat", Neckwear: "wear-garland", Badge: "wear-squirrel"},
		{Glasses: "wear-moth-mask", Hat: "wear-straw-hat", Neckwear: "wear-bow-tie", Badge: "wear-lamb"},
	}
	for _, face := range append(faces[:], Guest) {
		for _, eye := range eyesOf(t, face) {
			for _, outfit := range outfits {
				for _, worn := range outfit.On(face) {
					x, y, bitmap := (eye[0]-worn.X)/worn.W, (eye[1]-worn.Y)/worn.H, Bitmap(worn.Picture, fullSize)
					if worn.Picture == outfit.Glasses && (x < 0.2 || x > 0.8 || y < 0.4 || y > 0.6) {
						t.Errorf("%s misses an eye of %s", worn.Picture, face)
					}
					if bitmap.RGBAAt(int(x*float32(bitmap.Rect.Dx())), int(y*float32(bitmap.Rect.Dy()))).A > 128 {
						t.Errorf("%s hides an eye of %s", worn.Picture, face)
					}
				}
			}
		}
	}
}
