package river

import (
	"slices"

	"beaver-gang/locales"
	"beaver-gang/ui/internal/art"
	"beaver-gang/ui/internal/river/world"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/sound/cue"
)

const thingsToAPage = 10

// ShopHost is what a Shop needs of the app.
type ShopHost struct {
	Buy, Wish  func(world.Thing)
	Back, Earn func()
}

// Shop offers what the child lacks. A tap only shows a thing; buying it takes a second tap, and then a sum.
type Shop struct {
	host  ShopHost
	site  *world.Site
	river *world.River
	stock []world.Thing

	page   int
	looked world.Thing // from close up
}

// NewShop opens a site's shop.
func NewShop(site *world.Site, r *world.River, host ShopHost) *Shop {
	return &Shop{host: host, site: site, river: r, stock: stockOf(site, r)}
}

// stockOf is the next prize, then what can be bought now, then the rest. A site that is whole offers what the others have left.
func stockOf(site *world.Site, r *world.River) []world.Thing {
	lacking := slices.DeleteFunc(slices.Clone(site.Things), r.Has)
	if len(lacking) == 0 {
		for _, open := range r.OpenSites() {
			lacking = append(lacking, open.Offers()...)
		}
	}
	var stock, dear []world.Thing
	prize, saving := r.NextPrize()
	if saving {
		stock = append(stock, prize)
	}
	for _, thing := range lacking {
		switch {
		case thing == prize || r.Has(thing):
		case r.CanBuy(thing):
			stock = append(stock, thing)
		default:
			dear = append(dear, thing)
		}
	}
	return append(stock, dear...)
}

// Draw draws the shelves, or one thing from close up.
func (sh *Shop) Draw(s *scene.Scene) {
	stage{s, sh.site}.drawGround(sh.river)
	s.Ground(s.Bounds(), 0, scene.Alpha(scene.DeepPond, 0.6))
	DrawPurse(s, purseAt(s), sh.river.Logs())
	if sh.looked.ID != "" {
		sh.drawCloseUp(s, sh.looked)
		return
	}
	s.WayBack(art.Back, "label.back", sh.host.Back)
	canBuy := slices.ContainsFunc(sh.stock, sh.river.CanBuy)
	var sentence locales.ID = "shop.save-up"
	if canBuy {
		sentence = "shop.choose"
	} else if len(sh.stock) == 0 {
		sentence = "shop.sold-out"
	}
	s.Bubble(bubbleAfter(s, scene.Corner), s.Say(sentence))

	foot, stall := scene.At(16, 124, s.W-32, s.H-136).CutBottom(88, 14)
	shelves := drawStallOver(s, stall)
	if len(sh.stock) == 0 {
		s.Panel(shelves, 28, scene.Paper)
		s.Picture(art.GuideCheering, shelves.Scale(0.7))
		s.Onward("onward", foot.Fit(1), art.GoOn, "label.onward", sh.host.Back)
		return
	}
	sh.drawShelves(s, shelves)
	sh.drawPager(s, foot, stall)
	if !canBuy {
		earn, _ := foot.CutRight(170, 0)
		sh.drawEarn(s, earn)
	}
}

// drawStallOver draws the shop's boards and awning, and returns the room beneath that.
func drawStallOver(s *scene.Scene, r scene.Rect) scene.Rect {
	const awningHeight = 62
	s.Panel(r.Pad(8, 0), 28, scene.Timber)
	lengths := max(1, int(r.W/(awningHeight*art.Aspect(art.Awning))+0.5))
	for _, length := range scene.At(r.X-4, r.Y-12, r.W+8, awningHeight).Grid(lengths, 1, -4) {
		s.Stretch(art.Awning, length)
	}
	_, room := r.CutTop(awningHeight-18, 0)
	return room.Pad(30, 20)
}

func (sh *Shop) drawShelves(s *scene.Scene, r scene.Rect) {
	cells := r.Grid(thingsToAPage/2, 2, 24)
	if s.Tall() {
		cells = r.Grid(2, thingsToAPage/2, 24)
	}
	prize, _ := sh.river.NextPrize()
	for i, thing := range sh.stock[sh.page*thingsToAPage : min((sh.page+1)*thingsToAPage, len(sh.stock))] {
		card, paper := cells[i], scene.Sand
		if sh.river.CanBuy(thing) {
			paper = scene.Paper
			s.Glow(card, 24)
		}
		s.Panel(card, 24, paper)
		price, picture := card.Inset(10).CutBottom(card.H*0.34, 4)
		number, frames := price.CutLeft(price.W*0.3, 2)
		if s.Tall() {
			picture, price = card.Inset(10).CutLeft(card.W*0.5, 6)
			number, frames = price.CutTop(min(price.H*0.4, 70), 2)
		}
		s.Picture(thing.Picture(), picture)
		drawNumeral(s, thing.Price, number.Sized(number.W, min(number.H, 62)))
		drawPrice(s, frames, thing.Price, sh.river.Logs())
		if thing == prize {
			s.Picture(art.Heart, scene.Around(card.X+16, card.Y+16, 52, 52))
		}
		s.OnTap(scene.TargetID("thing/"+thing.ID), card, scene.AsButton(costs(s, thing)), func() { sh.looked = thing })
	}
}

func costs(s *scene.Scene, thing world.Thing) string {
	return s.Say("shop.costs", locales.Text("name", s.Say(thing.Name)), locales.Number("count", thing.Price))
}

func (sh *Shop) drawPager(s *scene.Scene, foot, swipes scene.Rect) {
	pages := (len(sh.stock) + thingsToAPage - 1) / thingsToAPage
	if pages == 1 {
		return
	}
	turn := func(by int) { sh.page = (sh.page + by + pages) % pages }
	places := foot.Row(3, foot.H, foot.H, 24)
	s.Button("page/back", places[0], art.Back, "label.page-back", func() { turn(-1) })
	s.Button("page/next", places[2], art.Next, "label.page-next", func() { turn(1) })
	s.OnSwipe(swipes, func(way scene.Direction) { turn(way.Pages()) })
	size := min(20, 120/float32(pages))
	for i, dot := range places[1].Row(pages, size*0.8, size*0.8, size*0.3) {
		if s.Disc(dot, scene.Alpha(scene.Paper, 0.45)); i == sh.page {
			s.Disc(dot.Scale(1.2), scene.Paper)
		}
	}
}

// drawEarn is the way to more logs, for a child who has too few.
func (sh *Shop) drawEarn(s *scene.Scene, r scene.Rect) {
	s.Panel(r, scene.Round, scene.Paper)
	halves := r.Pad(20, 10).Grid(2, 1, 0)
	s.Picture(art.Plus, halves[0].Scale(0.7))
	s.Picture(art.Log, halves[1])
	s.OnTap("earn", r, scene.AsButton(s.Say("shop.earn")), sh.host.Earn)
}

func (sh *Shop) drawCloseUp(s *scene.Scene, thing world.Thing) {
	s.Sound = scene.Sound{Effect: cue.Flip}
	s.WayBack(art.Back, "label.back", func() { sh.looked = world.Thing{} })
	logs, canBuy := sh.river.Logs(), sh.river.CanBuy(thing)
	sentence := costs(s, thing)
	if !canBuy {
		sentence = s.Say("shop.short", locales.Text("name", s.Say(thing.Name)), locales.Number("count", thing.Price-logs))
	}
	s.Bubble(bubbleAfter(s, scene.Corner), sentence)

	room := scene.At(16, 124, s.W-32, s.H-148)
	room = room.Sized(min(room.W, 920), min(room.H, 1000))
	if !s.Tall() {
		room = room.Sized(room.W, min(room.H, 660))
	}
	foot, stall := room.CutBottom(128, 28)
	card := drawStallOver(s, stall)
	s.Panel(card, 28, scene.Paper)
	picture, price := card.Inset(24).CutLeft(card.W*0.46, 24)
	if s.Tall() {
		picture, price = card.Inset(24).CutTop(card.H*0.46, 16)
	}
	s.Picture(thing.Picture(), picture.Sized(min(picture.W, 360), min(picture.H, 360)))
	number, frames := price.Sized(min(price.W, 360), min(price.H, 340)).CutTop(110, 8)
	drawNumeral(s, thing.Price, number)
	drawPrice(s, frames, thing.Price, logs)

	button := foot.Fit(1)
	if canBuy {
		s.Onward("buy", button, art.TickGreen, "shop.buy", func() { sh.host.Buy(thing) })
	} else {
		s.Onward("wish", button, art.Heart, "shop.wish", func() { sh.host.Wish(thing) })
	}
	s.About(s.Say(thing.Name))
}
