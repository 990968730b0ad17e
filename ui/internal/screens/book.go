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

var bookPages = tutor.RuleBook()

// book is the picture rule book. It lies over a screen, which waits for it.
type book struct {
	app    *App
	page   int
	under  scene.Screen
	sound  scene.Sound // the last that it played, which is not to be played again
	words  profiles.Language
	secret bool // opened from a private card, which its page must not give away
}

func (a *App) openBook(page int) {
	b := &book{app: a, page: page, under: a.screen, sound: a.voice.sound, words: profiles.Language(a.Words().Tag())}
	if game, ok := a.screen.(*table); ok {
		b.secret = game.Frame().Private
	}
	a.show(b)
}

// explain opens the book at a special card.
func (a *App) explain(special rules.Card) {
	a.openBook(slices.IndexFunc(bookPages, func(p tutor.RulePage) bool { return p.Explains == special }))
}

// underBook is the screen, or the one that waits for the book to be shut.
func (a *App) underBook() scene.Screen {
	if b, reading := a.screen.(*book); reading {
		return b.under
	}
	return a.screen
}

func (b *book) shut() {
	b.app.show(b.under)
	b.app.voice.sound = b.sound
}

func (b *book) language() profiles.Language { return b.words }

func (b *book) Draw(s *scene.Scene) {
	s.Secret = b.secret
	page := bookPages[b.page]
	s.Pond(s.H - 110)
	s.WayBack(art.Back, "label.back", b.shut)
	s.Button("book", s.FarCorner(), art.Cross, "label.close", b.shut)

	bar, paper := scene.At(24, 116, s.W-48, s.H-128).CutBottom(88, 20)
	bubble := s.TopBubble()
	if s.Tall() {
		bubble, paper = paper.CutTop(150, 20)
	}
	if b.secret {
		s.Whisper(bubble, s.Say(locales.ID(page.Text)))
	} else {
		s.Bubble(bubble, s.Say(locales.ID(page.Text)))
	}
	drawRule(s, page, paper)
	drawPager(s, bar.Sized(560, bar.H), "", &b.page, len(bookPages))
	for i, dot := range bar.Row(len(bookPages), 20, 20, 14) {
		s.Outline(dot, scene.Round, 3, scene.Paper)
		if i == b.page {
			s.Disc(dot, scene.Sun)
		}
	}
}
