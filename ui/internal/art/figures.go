package art

// fitting is a place on a face's source, which is 256 across, and how wide the animal is there.
type fitting struct{ x, y, span float32 }

// figure is where an animal wears things.
type figure struct {
	head  fitting // the line on which a hat sits: small between long ears, and beside a horn
	eyes  fitting // midway between them; the span is from lens to lens
	chin  fitting
	badge fitting
}

// Peeps is how much of a face's height shows over a rim, so that the mouth is seen and the chin does not float.
func (p Picture) Peeps() float32 {
	const least, most = 194, 214
	return min(max(figures[p].chin.y-4, least), most) / faceSize
}

// A badge keeps to the side of the disc that the animal's head leaves free.
var (
	rightBadge = fitting{212, 208, 92}
	leftBadge  = fitting{44, 208, 92}
)

var figures = map[Picture]figure{
	"face-fox":       {fitting{128, 86, 108}, fitting{128, 126, 72}, fitting{128, 212, 112}, rightBadge},
	"face-frog":      {fitting{128, 54, 84}, fitting{128, 83, 84}, fitting{128, 208, 130}, rightBadge},
	"face-panda":     {fitting{128, 80, 112}, fitting{128, 128, 68}, fitting{128, 210, 124}, rightBadge},
	"face-lion":      {fitting{128, 80, 116}, fitting{128, 122, 58}, fitting{128, 198, 116}, rightBadge},
	"face-rabbit":    {fitting{128, 120, 84}, fitting{128, 152, 60}, fitting{128, 222, 104}, rightBadge},
	"face-owl":       {fitting{128, 74, 116}, fitting{128, 120, 78}, fitting{128, 196, 130}, rightBadge},
	"face-pig":       {fitting{128, 82, 112}, fitting{128, 120, 74}, fitting{128, 214, 124}, rightBadge},
	"face-elephant":  {fitting{128, 76, 112}, fitting{128, 114, 58}, fitting{99, 185, 96}, rightBadge},
	"face-cat":       {fitting{128, 90, 104}, fitting{128, 134, 72}, fitting{128, 210, 122}, rightBadge},
	"face-penguin":   {fitting{128, 76, 124}, fitting{128, 130, 64}, fitting{128, 206, 130}, rightBadge},
	"face-monkey":    {fitting{128, 76, 122}, fitting{128, 122, 54}, fitting{128, 208, 120}, rightBadge},
	"face-octopus":   {fitting{128, 68, 124}, fitting{128, 116, 60}, fitting{128, 176, 104}, rightBadge},
	"face-dog":       {fitting{128, 76, 118}, fitting{128, 118, 60}, fitting{128, 216, 112}, rightBadge},
	"face-chick":     {fitting{128, 72, 114}, fitting{128, 116, 60}, fitting{128, 178, 130}, rightBadge},
	"face-koala":     {fitting{128, 88, 110}, fitting{128, 130, 78}, fitting{128, 208, 124}, rightBadge},
	"face-tiger":     {fitting{128, 82, 112}, fitting{128, 128, 68}, fitting{128, 210, 124}, rightBadge},
	"face-whale":     {fitting{100, 98, 96}, fitting{98, 136, 60}, fitting{104, 204, 112}, rightBadge},
	"face-cow":       {fitting{128, 78, 96}, fitting{128, 120, 58}, fitting{128, 216, 116}, rightBadge},
	"face-mouse":     {fitting{128, 104, 92}, fitting{128, 144, 56}, fitting{128, 218, 100}, rightBadge},
	"face-giraffe":   {fitting{128, 78, 84}, fitting{128, 115, 56}, fitting{128, 208, 92}, rightBadge},
	"face-crab":      {fitting{128, 62, 78}, fitting{128, 87, 50}, fitting{128, 202, 104}, rightBadge},
	"face-sheep":     {fitting{128, 86, 116}, fitting{128, 142, 50}, fitting{128, 204, 106}, rightBadge},
	"face-bear":      {fitting{128, 80, 112}, fitting{128, 122, 70}, fitting{128, 210, 124}, rightBadge},
	"face-bee":       {fitting{128, 78, 104}, fitting{128, 116, 56}, fitting{128, 176, 132}, rightBadge},
	"face-zebra":     {fitting{128, 84, 92}, fitting{128, 124, 54}, fitting{128, 224, 96}, rightBadge},
	"face-turtle":    {fitting{191, 96, 68}, fitting{191, 122, 35}, fitting{188, 166, 66}, leftBadge},
	"face-hedgehog":  {fitting{128, 96, 110}, fitting{128, 144, 56}, fitting{128, 212, 108}, rightBadge},
	"face-unicorn":   {fitting{174, 78, 72}, fitting{128, 132, 54}, fitting{128, 222, 96}, rightBadge},
	"face-crocodile": {fitting{106, 60, 80}, fitting{109, 86, 48}, fitting{92, 196, 96}, rightBadge},
	"face-deer":      {fitting{128, 94, 84}, fitting{128, 138, 60}, fitting{128, 216, 92}, rightBadge},
	"face-ladybird":  {fitting{128, 130, 80}, fitting{128, 165, 46}, fitting{128, 218, 84}, rightBadge},
	"face-hippo":     {fitting{128, 66, 88}, fitting{128, 98, 54}, fitting{128, 212, 124}, rightBadge},
	"face-raccoon":   {fitting{128, 86, 106}, fitting{128, 134, 72}, fitting{128, 210, 116}, rightBadge},
	"face-snail":     {fitting{190, 104, 60}, fitting{190, 128, 35}, fitting{186, 172, 70}, leftBadge},
	"face-toucan":    {fitting{92, 78, 92}, fitting{127, 116, 50}, fitting{96, 184, 116}, rightBadge},
	"face-butterfly": {fitting{128, 78, 62}, fitting{128, 100, 33}, fitting{128, 134, 58}, rightBadge},
	Guest:            {fitting{128, 64, 116}, fitting{128, 106, 54}, fitting{128, 186, 110}, rightBadge},
}

// These parts of a face are painted again, in front of what it wears.
var (
	overNeckwear = map[Picture]Picture{"face-elephant": "trunk"}
	overGlasses  = map[Picture]Picture{"face-toucan": "beak"}
)
