package report

import (
	"strconv"

	"beaver-gang/locales"
	"beaver-gang/rules"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/art/palette"
	"beaver-gang/ui/internal/report/internal/paper"
)

// The parts of a step of the rules, and the cards in its picture.
const (
	stepPictureWidth, stepPictureHeight = 53.0, 23.0
	tinyWidth, tinyHeight               = 7.5, 10.5
	tinyPen                             = 0.25
)

// rulesPage is all that it takes to play without the app, and at its foot how to print the cards.
func (b booklet) rulesPage(advice string) {
	b.NewPage()
	top, rest := b.Page().Inset(pageMargin, pageMargin).CutTop(27, 2)
	logo, top := top.Split(36)
	_, top = top.Split(gap)
	title, goal := top.CutTop(11, 0.5)
	b.Picture(art.Logo, logo)
	b.Line(title, b.Say("app.name"), heading.Sized(24))
	b.Paragraphs(goal, []string{b.Say("deck.goal")}, body.Sized(10.5))
	foot, rest := rest.CutFoot(11, 1)
	b.Paragraphs(foot, []string{advice}, small.Sized(8))
	youngest, rest := rest.CutFoot(11, 0)
	b.Rule(youngest, 0.2, palette.Timber)
	b.Paragraphs(youngest.Inset(0, 1), []string{b.Say("deck.youngest")}, body)

	const rowCount = 7 // the special cards take two
	rows := rest.Grid(1, rowCount, 0)
	b.dealing(b.step(rows[0], "deck.deal-title", "deck.deal"))
	b.replacing(b.step(rows[1], "deck.take-title", "deck.take"), rules.Number(1), rules.Number(8))
	b.replacing(b.step(rows[2], "deck.draw-title", "deck.draw"), rules.Unseen, rules.Number(9))
	rows[3].H += rows[4].H
	b.specialRules(rows[3])
	b.Picture(art.Knock, b.step(rows[5], "label.knock", "deck.knock").Sized(18, 18))
	example := b.step(rows[6], "deck.count-title", "deck.count")
	b.AsSums(example, func() { b.counting(example) })
}

// step writes one rule, and returns the room for its picture.
func (b booklet) step(at paper.Rect, title, text locales.ID) paper.Rect {
	b.Rule(at, 0.2, palette.Timber)
	picture, words := at.Inset(0, 1).Split(stepPictureWidth + gap)
	b.titled(words, title, text, heading)
	picture.W = stepPictureWidth
	return picture.Thinned(stepPictureHeight)
}

func (b booklet) titled(at paper.Rect, title, text locales.ID, style paper.Style) {
	name, rest := at.CutTop(6, 0)
	b.Line(name, b.Say(title), style)
	b.Paragraphs(rest, []string{b.Say(text)}, body.Sized(10.5))
}

func (b booklet) specialRules(at paper.Rect) {
	const side = 24
	b.Rule(at, 0.2, palette.Timber)
	words, cards := at.Inset(0, 1).CutTop(21, 1)
	b.titled(words, "deck.special-title", "deck.special", heading)
	columns := cards.EqualColumns(gap, len(specials))
	for i, card := range []rules.Card{rules.Peek, rules.Swap, rules.DrawTwice} {
		special := specials[card]
		sign, words := columns[i].Split(side + 3)
		special.draw(b, paper.Rect{X: sign.X, Y: sign.Y + 2, W: side, H: side})
		b.titled(words, special.name, special.rule, heading.In(violet))
	}
}

// tinyRow lays cards side by side, and returns where each lies.
func (b booklet) tinyRow(x, y float64, cards ...rules.Card) (places []paper.Rect) {
	for i, card := range cards {
		places = append(places, paper.Rect{X: x + float64(i)*(tinyWidth+1.5), Y: y, W: tinyWidth, H: tinyHeight})
		b.smallCard(places[i], card, tinyPen)
	}
	return places
}

// hiddenHand lays four cards face down along the foot of a picture.
func (b booklet) hiddenHand(at paper.Rect) []paper.Rect {
	return b.tinyRow(at.X+9, at.Y+at.H-tinyHeight, rules.Unseen, rules.Unseen, rules.Unseen, rules.Unseen)
}

func (b booklet) dealing(at paper.Rect) {
	b.tinyRow(at.X+18, at.Y, rules.Unseen, rules.Number(5))
	hand := b.hiddenHand(at)
	for _, outer := range []paper.Rect{hand[0], hand[len(hand)-1]} {
		b.eye(paper.Rect{X: outer.X, Y: outer.Y - 5.5, W: outer.W, H: 4.4}, tinyPen)
	}
}

// replacing shows a card coming into a hand, and the old one leaving it face up.
func (b booklet) replacing(at paper.Rect, coming, leaving rules.Card) {
	slot := b.hiddenHand(at)[1]
	from, to := b.tinyRow(at.X+2, at.Y, coming)[0], b.tinyRow(at.X+34, at.Y, leaving)[0]
	if coming == rules.Unseen {
		b.tinyRow(from.X+0.9, from.Y+0.9, coming) // a pile
	}
	b.broadArrow(spot(from, 1.3, 0.4), spot(slot, 0.3, -0.08), tinyPen)
	b.broadArrow(spot(slot, 0.8, -0.1), spot(to, -0.2, 0.4), tinyPen)
}

// counting is the example of the printed rules: of two hands, the smaller has the crown.
func (b booklet) counting(at paper.Rect) {
	var sum paper.Rect
	for i, hand := range [][]int{{4, 2, 0, 5}, {1, 2, 1, 3}} {
		total, cards := 0, []rules.Card{}
		for _, value := range hand {
			total, cards = total+value, append(cards, rules.Number(value))
		}
		places := b.tinyRow(at.X, at.Y+float64(i)*(at.H-tinyHeight), cards...)
		sum = places[len(places)-1]
		sum.X, sum.W = sum.X+sum.W+1.5, 14
		b.Line(sum, "= "+strconv.Itoa(total), body.Sized(14).Heavy())
	}
	b.Picture(art.Crown, paper.Rect{X: sum.X + 9, Y: sum.Y + 1, W: 8, H: 8})
}

// scoreSheets is two to a page, each for the longest game: six players, six rounds.
func (b booklet) scoreSheets() {
	const most = 6
	b.NewPage()
	for _, sheet := range b.Page().Inset(pageMargin, pageMargin).Grid(1, 2, 10) {
		top, table := sheet.CutTop(12, 2)
		title, goal := top.Split(top.W / 2)
		b.Line(title, b.Say("deck.scores"), heading.Sized(18))
		b.Line(goal, b.Say("book.goal"), body.Sized(11).Right())
		rows := table.Grid(1, most+2, 0)
		for i, row := range rows {
			cells := row.EqualColumns(0, most+1)
			for _, cell := range cells {
				b.Outline(cell, 0, 0.25, palette.Muted)
			}
			label := b.Fill("deck.round", locales.Number("round", i))
			switch i {
			case 0:
				label = b.Say("column.name")
				b.Outline(row, 0, 0.7, palette.Bark)
			case len(rows) - 1:
				label = b.Say("deck.total")
				b.Outline(row, 0, 0.7, palette.Bark)
			}
			b.Line(cells[0].Inset(2, 0), label, body.Sized(12).Centred())
		}
	}
}
