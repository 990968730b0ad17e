package screens

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

const dropTime = 1400 * time.Millisecond

// dam is the child's own progress: a picture with a piece for every run, lesson and game.
type dam struct {
	app      *App
	pieces   int
	progress tutor.Progress
	grew     bool          // the newest piece was earned just now
	dropped  time.Duration // of dropTime
	onward   func()
}

func newDam(a *App, grew bool) *dam { return damOf(a, a.sitting.pupil, grew) }

func damOf(a *App, child profiles.Child, grew bool) *dam {
	past := a.sitting.pasts[child.ID]
	d := &dam{app: a, grew: grew, pieces: past.Pieces(), onward: a.sitting.goHome}
	d.progress = tutor.Review(past, child.Guidance, tutor.AllTime, a.host.Now())
	if !grew || a.settings.ReducedMotion {
		d.dropped = dropTime
	}
	return d
}

// damPictures are those of the child's dam, with the pieces that one sitting may add.
func damPictures(past tutor.History) []art.Picture {
	const aSitting = 12
	pictures := []art.Picture{art.DamScene}
	for i := range min(past.Pieces()+aSitting, art.DamPieces) {
		pictures = append(pictures, art.DamPiece(i).Picture)
	}
	return pictures
}

func (d *dam) Moving() bool { return d.dropped < dropTime }

func (d *dam) Tick(elapsed time.Duration) { d.dropped += elapsed }

func (d *dam) Draw(s *scene.Scene) {
	var sentence locales.ID = "dam.yours"
	switch {
	case d.grew:
		sentence = "dam.grew"
	case d.pieces == 0:
		sentence = "dam.empty"
	}
	d.draw(s, s.Say(sentence))
}

func (d *dam) draw(s *scene.Scene, sentence string) {
	d.drawPieces(s, drawSite(s))
	s.Bubble(topBubble(s), sentence)
	s.WayBack(art.Home, "label.home", d.app.sitting.goHome)
	d.drawTallies(s)
	if d.grew {
		s.Sound.Effect = cue.Right
		s.Onward("next", scene.At(s.W-144, s.H-144, 120, 120), art.GoOn, "label.onward", d.onward)
	}
}

// drawSite fills the screen's width with the river, and any height to spare with sky and deep water.
func drawSite(s *scene.Scene) scene.Rect {
	height := s.W / art.Aspect(art.DamScene)
	leftOver := s.H - height
	site := scene.At(0, leftOver*0.55, s.W, height)
	if leftOver < 100 {
		site.Y = leftOver
	}
	s.Box(s.Bounds(), 0, scene.Sky)
	s.Stretch(art.DamScene, site)
	if site.Y < leftOver {
		s.Stretch(art.Shore, scene.At(0, site.Bottom()-22, s.W, 24))
		s.Box(scene.At(0, site.Bottom(), s.W, s.H-site.Bottom()), 0, scene.DeepPond)
	}
	return site
}

// drawPieces builds the dam. Once it is whole, each further piece is a flower on the water.
func (d *dam) drawPieces(s *scene.Scene, site scene.Rect) {
	order := make([]int, min(d.pieces, 3*art.DamPieces))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(damPiece(i).Layer, damPiece(j).Layer) })
	k := site.W / 1280
	var newest scene.Rect
	for _, i := range order {
		piece := damPiece(i)
		r := scene.At(site.X+piece.X*k, site.Y+piece.Y*k, piece.W*k, piece.H*k)
		if d.grew && i == len(order)-1 {
			newest = r
			r = r.Move(0, -r.Bottom()).Toward(r, scene.Ease(float32(d.dropped)/float32(dropTime)))
		}
		s.Stretch(piece.Picture, r)
	}
	if d.grew && !d.Moving() {
		drawSparkles(s, newest.Inset(-16), 1)
	}
}

func damPiece(i int) art.Piece {
	if i < art.DamPieces {
		return art.DamPiece(i)
	}
	const above = 9 // every other layer
	return art.Piece{Picture: art.LilyFlower, X: float32(i * 467 % 1230), Y: float32(670 + i*29%60), W: 48, H: 36, Layer: above}
}

// drawTallies shows pieces built, games won and sums that are secure.
func (d *dam) drawTallies(s *scene.Scene) {
	icons, counts := []art.Picture{art.Log, art.Crown, art.Star}, []int{d.pieces, d.progress.Wins, d.progress.SumsIn(tutor.Secure)}
	labels := []locales.ID{"label.pieces", "label.wins", "label.secure"}
	pills := scene.At(s.W-178, 112, 164, 222).Grid(1, len(icons), 10) // where no piece goes
	if s.Tall() {
		pills = scene.At(16, s.H-120, 540, 76).Grid(len(icons), 1, 12)
	}
	for i, pill := range pills {
		s.Panel(pill, scene.Round, scene.Paper)
		icon, count := pill.Pad(14, 8).CutLeft(58, 2)
		s.Picture(icons[i], icon)
		s.Name(strconv.Itoa(counts[i]), count, scene.Strong(40, scene.Bark))
		s.Describe(pill, s.Pair(s.Say(labels[i]), strconv.Itoa(counts[i])))
	}
}
