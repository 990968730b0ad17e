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
	return Piece{Log, float32(300 + i%10*64), float32(560 - i/10*50), 80, 80, 0}
}
