package screens

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/rules"
	"beaver-gang/tutor"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

// bookPage is a rule in a sentence, and in two rows of pictures: before and after, or yes and no.
type bookPage struct {
	text   locales.ID
	lesson tutor.LessonID // that ends with this page
	rows   [2][]art.Picture
}

func number(n int) art.Picture { return art.Card(rules.Number(n)) }

var (
	back      = art.Card(rules.Unseen)
	bookPages = []bookPage{
		{"book.goal", "small-is-good", [2][]art.Picture{{number(1), number(0), number(2), number(1), art.Crown}, {number(9), number(7), number(8), number(6), art.Cross}}},
		{"book.look", "four-cards", [2][]art.Picture{{art.Eye, number(2), back, back, number(8)}, {art.Think, back, back, back, back}}},
		{"book.take", "take", [2][]art.Picture{{number(1), art.GoOn, back, back, back, number(8)}, {number(8), art.TickGreen, back, back, back, number(1)}}},
		{"book.draw", "draw", [2][]art.Picture{{back, art.GoOn, number(0), art.TickGreen}, {back, art.GoOn, number(9), art.ArrowDown}}},
		{"book.peek", "peek", [2][]art.Picture{{art.Card(rules.Peek), art.GoOn, back, back, back, back}, {art.Eye, back, number(5), back, back}}},
		{"book.swap", "swap", [2][]art.Picture{{art.Guest, number(9), art.Card(rules.Swap), number(0), art.Beaver(0, 0)}, {art.Guest, number(0), art.TickGreen, number(9), art.Beaver(0, 0)}}},
		{"book.twice", "draw-twice", [2][]art.Picture{{art.Card(rules.DrawTwice), art.GoOn, number(9), art.ArrowDown}, {back, art.GoOn, number(1), art.TickGreen}}},
		{"book.knock", "knock-and-count", [2][]art.Picture{{art.Think, number(1), number(0), number(2), number(1)}, {art.Knock, art.GoOn, art.Beaver(0, 0), back, art.GoOn, art.Crown}}},
		{"book.count", "", [2][]art.Picture{{art.Card(rules.Peek), art.GoOn, number(2)}, {number(1), art.Plus, number(2), art.Plus, number(0), art.Plus, number(3)}}},
	}
)

// book is the picture rule book. It lies over a screen, which waits for it.
type book struct {
	app    *App
	page   int
	under  scene.Screen
	words  profiles.Language
	secret bool // opened from a private card, which its page must not give away
}

func (a *App) openBook(page int) {
	b := &book{app: a, page: page, under: a.screen, words: profiles.Language(a.Words().Tag())}
	if game, ok := a.screen.(*table); ok {
		b.secret = game.Frame().Private
	}
	a.show(b)
}

// explain opens the book at a special card.
func (a *App) explain(special rules.Card) {
	a.openBook(slices.IndexFunc(bookPages, func(p bookPage) bool {
		return p.text != "book.count" && slices.Contains(p.rows[0], art.Card(special))
	}))
}

func (b *book) language() profiles.Language { return b.words }

func (b *book) Draw(s *scene.Scene) {
	page, shut := bookPages[b.page], func() { b.app.show(b.under) }
	s.Pond(s.H - 110)
	s.WayBack(art.Back, "label.back", shut)
	s.Button("book", s.FarCorner(), art.Cross, "label.close", shut)

	bar, paper := scene.At(24, 116, s.W-48, s.H-128).CutBottom(88, 20)
	bubble := topBubble(s)
	if s.Tall() {
		bubble, paper = paper.CutTop(150, 20)
	}
	if b.secret {
		s.Whisper(bubble, s.Say(page.text))
	} else {
		s.Bubble(bubble, s.Say(page.text))
	}
	page.draw(s, paper)
	drawPager(s, bar.Sized(560, bar.H), "", &b.page, len(bookPages))
	for i, dot := range bar.Row(len(bookPages), 20, 20, 14) {
		s.Outline(dot, scene.Round, 3, scene.Paper)
		if i == b.page {
			s.Disc(dot, scene.Sun)
		}
	}
}

func (page bookPage) draw(s *scene.Scene, paper scene.Rect) {
	s.Panel(paper, 40, scene.Paper)
	rows := paper.Inset(28).Grid(1, 2, 40)
	s.Line(scene.Point{X: rows[0].X, Y: paper.Centre().Y}, scene.Point{X: rows[0].Right(), Y: paper.Centre().Y}, 3, scene.Sand)
	width := min(150, rows[0].H*cardAspect, rows[0].W/float32(max(len(page.rows[0]), len(page.rows[1])))-12)
	for i, pictures := range page.rows {
		for j, cell := range rows[i].Row(len(pictures), width, width/cardAspect, 12) {
			if art.Aspect(pictures[j]) >= 1 {
				cell = cell.Scale(0.8)
			}
			s.Picture(pictures[j], cell)
		}
	}
}
