package corner

import (
	"io"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/report"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sharing"
)

// linkPage shows the link by which another device joins.
type linkPage struct {
	*sharingMenu
	nth    int // of the links
	code   qrCode
	copied string
}

func (m *sharingMenu) showLink() { m.nav.visit((&linkPage{sharingMenu: m}).draw) }

// showPlaceLink starts at the link of the place elsewhere, which comes after those of the built-in one.
func (m *sharingMenu) showPlaceLink() {
	m.nav.visit((&linkPage{sharingMenu: m, nth: len(m.status().Links)}).draw)
}

func (p *linkPage) draw(s *scene.Scene) {
	status := p.status()
	r := p.nav.frame(s, banner{icon: art.Plus, title: "share.add", subtitle: deviceNames(status.Devices)})
	links := status.Links
	if status.PlaceLink != "" {
		links = append(links, status.PlaceLink)
	}
	if len(links) == 0 {
		drawEmpty(s, r, reasonText(sharing.CannotListen, sharing.Nowhere))
		return
	}
	link := links[p.nth%len(links)]
	square, r := halves(s, r, wideOrTall[float32](s, 0.46, 0.48))
	p.code.draw(s, square, link)
	s.Describe(square, s.Say("share.code"))

	var steps []locales.ID
	switch {
	case link != status.PlaceLink:
		steps = []locales.ID{"share.scan", "share.keep-open"}
	case status.Through == sharing.BuiltIn:
		steps = []locales.ID{"share.scan"}
	default:
		steps = []locales.ID{"share.installed-only"}
	}
	var paragraphs []string
	for _, step := range append(steps, "share.secret") {
		paragraphs = append(paragraphs, s.Say(step))
	}
	buttons := []action{{"save-link", "share.save-link", plain, func() { p.save(link) }}}
	if p.Clipboard != nil {
		buttons = append(buttons, p.copyButton(link))
	}
	foot, r := r.CutBottom(buttonHeight, gap)
	actions(s, foot, buttons...)
	if len(links) > 1 {
		foot, r = r.CutBottom(buttonHeight, gap)
		action{"other-address", "share.other-address", plain, func() { p.nth++ }}.draw(s, foot)
	}
	text, r := r.CutBottom(112, gap)
	s.Prose(link, card(s, text), scene.Style{Size: 22, Align: scene.Left, Anywhere: true})
	drawParagraphs(s, r.Pad(8, 0), paragraphs)
}

func (p *linkPage) copyButton(link string) action {
	button := action{"copy", "share.copy", plain, func() {
		p.Clipboard.SetContent(link)
		p.copied = link
	}}
	if p.copied == link {
		button.text, button.weight = "share.copied", chosen
	}
	return button
}

func (p *linkPage) save(link string) {
	p.files.write(report.FileName("link", p.records.now(), ".txt"), func(w io.Writer, _ *task) error {
		_, err := io.WriteString(w, link+"\n")
		return err
	})
}
