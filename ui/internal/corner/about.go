package corner

import (
	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/scene"
)

func (m *settingsMenu) drawAbout(s *scene.Scene) {
	left, right := halves(s, m.nav.frame(s, banner{icon: art.Heart, title: "about.title"}), 0.34)
	version, logo := card(s, left).Sized(min(left.W-60, 440), 300).CutBottom(50, 0)
	s.Picture(art.Logo, logo)
	s.Name("Beaver Gang "+m.version, version, scene.Strong(30, scene.DeepPond))
	s.Describe(version, "Beaver Gang "+m.version)
	drawParagraphs(s, card(s, right).Inset(10), []string{
		s.Say("about.private"),
		s.Say("about.no-claim"),
		s.Say("about.translated"),
		s.Say("about.licence"),
		s.Say("about.credits", locales.Text("libraries", "Go, Fyne, bbolt, go-i18n, BurntSushi/toml, Oto, go-text, go-qr")),
	})
}
