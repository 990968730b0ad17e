package report

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// Nine cards of poker size fit both A4 and Letter, and ordinary sleeves.
const (
	cardWidth, cardHeight = 63.0, 88.0
	cardsAcross           = 3
	cardsASheet           = cardsAcross * cardsAcross

	pagesBeforeCards = 2 // the rules and the score sheet
)

// deck is the rules, a score sheet, the faces, and one page of backs that fits behind any page of faces.
func (b booklet) deck() error {
	b.OneSided()
	sheets := slices.Collect(slices.Chunk(mixed(rules.Deck()), cardsASheet))
	last := pagesBeforeCards + len(sheets)
	advice := b.Fill("deck.printing", locales.Number("from", pagesBeforeCards+1), locales.Number("to", last), locales.Number("backs", last+1))
	b.rulesPage(advice)
	b.scoreSheets()
	for _, cards := range sheets {
		b.NewPage()
		block := b.cardBlock()
		cells := block.Grid(cardsAcross, cardsAcross, 0)
		for i, card := range cards {
			b.FromTheLeft(cells[i], func() { b.playingCard(cells[i], card) })
		}
		rows := (len(cards) + cardsAcross - 1) / cardsAcross
		block.H = float64(rows) * cardHeight
		b.cutLines(block, rows)
		if rows < cardsAcross {
			b.Paragraphs(block.Below(10, 30), []string{advice}, body.Sized(11))
		}
	}
	b.backs()
	return b.Err()
}

// mixed spreads each kind over the sheets, so that a sheet that was cut or backed askew marks no kind.
func mixed(deck []rules.Card) []rules.Card {
	const stride = 25 // shares no factor with 66, so it meets each card once
	cards := make([]rules.Card, len(deck))
	for i := range cards {
		cards[i] = deck[i*stride%len(deck)]
	}
	return cards
}

// cardBlock is in the middle of the page, where it stays however the sheet is turned over.
func (b booklet) cardBlock() paper.Rect {
	return b.Page().Sized(cardsAcross*cardWidth, cardsAcross*cardHeight)
}

// cutLines run on into the margin, to lay a guillotine by. Neighbours share a cut.
func (b booklet) cutLines(block paper.Rect, rows int) {
	const beyond, thickness = 3, 0.15
	for column := range cardsAcross + 1 {
		x := block.X + float64(column)*cardWidth
		b.Dashes(thickness, palette.Muted, paper.Point{X: x, Y: block.Y - beyond}, paper.Point{X: x, Y: block.Y + block.H + beyond})
	}
	for row := range rows + 1 {
		y := block.Y + float64(row)*cardHeight
		b.Dashes(thickness, palette.Muted, paper.Point{X: block.X - beyond, Y: y}, paper.Point{X: block.X + block.W + beyond, Y: y})
	}
}

// backs is a tangle of tree rings, which hides a numeral's outline as an envelope's lining hides a letter.
// It has no border and runs past the cuts, so a sheet may be fed a little askew. Every card gets the same part of it.
func (b booklet) backs() {
	const (
		stepX, stepY = cardWidth / 6, cardHeight / 8
		bleed, line  = 3, 0.3
	)
	b.NewPage()
	block := b.cardBlock()
	b.Within(block.Inset(-bleed, -bleed), func() {
		for _, cell := range block.Inset(-stepX, -stepY).Grid(int(block.W/stepX)+2, int(block.H/stepY)+2, 0) {
			for _, radius := range []float64{1.6, 4.4, 7.6} {
				b.Outline(cell.Sized(2*radius, 2*radius), radius, line, palette.Muted)
			}
		}
	})
}
