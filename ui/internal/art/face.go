package art

import "slices"

// Eyes are a layer of a beaver's expression.
type Eyes Picture

// The eyes.
const (
	EyesShut    Eyes = "eyes-shut"
	EyesSmiling Eyes = "eyes-smiling"
	EyesWorried Eyes = "eyes-worried"
	EyesWinking Eyes = "eyes-winking"
	EyesUp      Eyes = "eyes-up"
	EyesWide    Eyes = "eyes-wide"
	EyesHidden  Eyes = "eyes-hidden"
)

// Mouth is a layer of a beaver's expression.
type Mouth Picture

// The mouths.
const (
	MouthSmile  Mouth = "mouth-smile"
	MouthGrin   Mouth = "mouth-grin"
	MouthGroan  Mouth = "mouth-groan"
	MouthRound  Mouth = "mouth-round"
	MouthMusing Mouth = "mouth-musing"
	MouthTongue Mouth = "mouth-tongue"
)

const pawsUp Picture = "paws-up"

// Expression is a face that any beaver can pull. The zero Expression is the one it is drawn with.
type Expression struct {
	Eyes   Eyes
	Mouth  Mouth
	PawsUp bool
}

// Layer is a square picture over a head. Its corner and size are shares of the head's size.
type Layer struct {
	Picture    Picture
	X, Y, Size float32
}

// Layers are what to paint over Beaver(level, nth): fur that hides its features, and then new ones.
// So fifteen beavers share one set of eyes and mouths, which keeps the download small.
func (e Expression) Layers(level, nth int) []Layer {
	if e == (Expression{}) {
		return nil
	}
	// These are the transforms in the beavers' sources, which are 256 across.
	eyes, mouth := Layer{Y: 12.0 / 256, Size: 1}, Layer{Y: 12.0 / 256, Size: 1}
	if level == 0 {
		eyes, mouth = Layer{X: 23.0 / 256, Y: 30.0 / 256, Size: 0.82}, Layer{X: 44.3 / 256, Y: 62.8 / 256, Size: 0.656}
	}
	eyes.Picture, mouth.Picture = Picture(e.Eyes), Picture(e.Mouth)
	layers := []Layer{{Picture: wrap(wrap(blanks, level), nth), Size: 1}, mouth, eyes}
	if e.PawsUp {
		layers = append(layers, Layer{Picture: pawsUp, Size: 1})
	}
	return layers
}

var (
	blanks   = [][]Picture{numbered("blank-0", 5), numbered("blank-1", 5), numbered("blank-2", 5)}
	features = []Picture{
		Picture(EyesShut), Picture(EyesSmiling), Picture(EyesWorried), Picture(EyesWinking), Picture(EyesUp), Picture(EyesWide), Picture(EyesHidden),
		Picture(MouthSmile), Picture(MouthGrin), Picture(MouthGroan), Picture(MouthRound), Picture(MouthMusing), Picture(MouthTongue), pawsUp,
	}
)

// BeaverLayers lists every picture that the expressions of Beaver(level, nth) use.
func BeaverLayers(level, nth int) []Picture {
	return append(slices.Clone(features), wrap(wrap(blanks, level), nth))
}
