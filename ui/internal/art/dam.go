package art

// DamScene is the empty building site, 1280 by 768.
const DamScene Picture = "dam-scene"

// Piece is something a child has earned, placed in DamScene's coordinates.
// Pieces are drawn by Layer, lowest first, and then in the order earned.
type Piece struct {
	Picture    Picture
	X, Y, W, H float32
	Layer      int
}

// DamPieces is how many pieces finish the dam.
const DamPieces = 60

// DamPiece is the i-th piece to be earned. Numbers outside the range wrap round.
func DamPiece(i int) Piece {
	p := wrap(damPlan[:], i)
	width := p.height * Aspect(p.picture)
	return Piece{Picture: p.picture, X: p.middle - width/2, Y: p.foot - p.height, W: width, H: p.height, Layer: p.layer}
}

// The layers, from far to near.
const (
	sky = iota
	ground
	wall
	front
)

// The two kinds of log.
const (
	pale Picture = "dam-log"
	dark Picture = "dam-dark-log"
)

// damPlan builds the wall from the bottom up, with a surprise after each two
// logs, and then moves everyone in. Nothing comes before what it rests on.
var damPlan = [DamPieces]struct {
	picture              Picture
	middle, foot, height float32
	layer                int
}{
	{dark, 580, 646, 52, wall},
	{pale, 700, 646, 52, wall},
	{"dam-builder", 1096, 744, 164, front},
	{pale, 460, 646, 52, wall},
	{dark, 820, 646, 52, wall},
	{"dam-duck", 570, 410, 66, ground},
	{dark, 340, 646, 52, wall},
	{pale, 940, 646, 52, wall},
	{"dam-lodge", 146, 530, 190, ground},
	{pale, 640, 607, 52, wall},
	{dark, 520, 607, 52, wall},
	{"dam-door", 146, 528, 92, wall},
	{dark, 760, 607, 52, wall},
	{pale, 400, 607, 52, wall},
	{"dam-frog", 450, 738, 92, front},
	{pale, 880, 607, 52, wall},
	{dark, 580, 568, 52, wall},
	{"dam-chimney", 214, 392, 140, sky},
	{pale, 700, 568, 52, wall},
	{pale, 460, 568, 52, wall},
	{"dam-boat", 760, 450, 120, ground},
	{dark, 820, 568, 52, wall},
	{dark, 340, 568, 52, wall},
	{"dam-sun", 1030, 236, 120, sky},
	{pale, 940, 568, 52, wall},
	{pale, 640, 529, 52, wall},
	{"dam-mill", 1110, 560, 190, ground},
	{dark, 520, 529, 52, wall},
	{dark, 760, 529, 52, wall},
	{"dam-wheel", 1004, 590, 140, front},
	{pale, 400, 529, 52, wall},
	{pale, 880, 529, 52, wall},
	{"dam-baby", 220, 680, 120, front},
	{"dam-post", 344, 652, 190, front},
	{"dam-post", 936, 652, 190, front},
	{"dam-waterfall", 640, 676, 196, front},
	{"dam-duckling", 504, 408, 36, ground},
	{"dam-duckling", 458, 404, 36, ground},
	{"dam-window", 72, 480, 44, wall},
	{"dam-woodpile", 70, 610, 76, ground},
	{"dam-flag", 969, 474, 130, front},
	{"dam-flowers", 130, 750, 76, front},
	{"dam-swimmer", 770, 752, 84, front},
	{"dam-window", 220, 480, 44, wall},
	{"dam-rainbow", 640, 330, 216, sky},
	{Fish, 590, 752, 52, front},
	{"dam-apple-tree", 1212, 660, 160, wall},
	{"dam-sister", 404, 490, 104, front},
	{LilyFlower, 900, 740, 70, front},
	{"dam-bird", 170, 180, 50, sky},
	{"dam-mushrooms", 1206, 730, 56, front},
	{Reeds, 290, 764, 130, front},
	{"dam-turtle", 850, 486, 48, front},
	{"dam-balloon", 400, 240, 122, sky},
	{"dam-butterfly", 90, 672, 42, front},
	{"dam-tent", 1212, 432, 80, sky},
	{"dam-bunting", 640, 590, 88, front},
	{"dam-bird", 860, 170, 40, sky},
	{"dam-flowers", 1010, 756, 64, front},
	{"dam-trophy", 640, 486, 84, front},
}
