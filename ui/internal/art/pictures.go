package art

// Picture names a drawing: its file in svg, without the ending.
type Picture string

// The guide, a whole beaver. GuideHiding asks the others to look away.
const (
	GuideHappy    Picture = "guide-happy"
	GuideThinking Picture = "guide-thinking"
	GuideCheering Picture = "guide-cheering"
	GuideHiding   Picture = "guide-hiding"
	GuideSleeping Picture = "guide-sleeping"
	GuideSoaked   Picture = "guide-soaked"
)

// Paw points with its tip, which is half way across and 4% of the way down. The others are it, turned about its middle.
const (
	Paw      Picture = "paw"
	PawDown  Picture = "paw-down"
	PawLeft  Picture = "paw-left"
	PawRight Picture = "paw-right"
)

// Icons, for a paper-coloured button. Tick is white, for a green one.
const (
	Home        Picture = "home"
	Book        Picture = "book"
	Bulb        Picture = "bulb"
	Think       Picture = "think"
	Speaker     Picture = "speaker"
	Knock       Picture = "knock"
	GoOn        Picture = "go-on"
	Back        Picture = "back"
	Next        Picture = "next"
	Erase       Picture = "erase"
	Tick        Picture = "tick"
	TickGreen   Picture = "tick-green"
	Cross       Picture = "cross"
	Plus        Picture = "plus"
	Minus       Picture = "minus"
	Question    Picture = "question"
	Eye         Picture = "eye"
	Lock        Picture = "lock"
	Globe       Picture = "globe"
	Pencil      Picture = "pencil"
	Replay      Picture = "replay"
	Skip        Picture = "skip"
	Star        Picture = "star"
	Crown       Picture = "crown"
	Dealer      Picture = "dealer"
	Friends     Picture = "friends"
	Warning     Picture = "warning"
	ArrowDown   Picture = "arrow-down"
	EdgesOpen   Picture = "edges-open"
	EdgesClosed Picture = "edges-closed"
	Gear        Picture = "gear"
	Chart       Picture = "chart"
	Folder      Picture = "folder"
	File        Picture = "file"
	Printer     Picture = "printer"
	Trash       Picture = "trash"
	Door        Picture = "door"
	Heart       Picture = "heart"
	Log         Picture = "log"
	LetGo       Picture = "let-go" // the river carries a card off
	Swapped     Picture = "swapped"
)

// Why small wins: each Drop on a card is a Leak in the dam, and the Flood rises in front of it.
const (
	Story    Picture = "story"
	Drop     Picture = "drop"
	Leak     Picture = "leak"
	LeakyDam Picture = "leaky-dam"
	Flood    Picture = "flood"
)

// The end of a game.
const (
	Stump   Picture = "stump"
	Rays    Picture = "rays"
	Bunting Picture = "dam-bunting"
)

// Memory marks for a card's back. They are thought clouds, which no card's face has.
const (
	MarkLow     Picture = "mark-low"
	MarkMiddle  Picture = "mark-middle"
	MarkHigh    Picture = "mark-high"
	MarkSpecial Picture = "mark-special"
	MarkBlank   Picture = "mark-blank" // to write a number in
	MarkSeen    Picture = "mark-seen"
)

// The home screen's tiles, and the logo.
const (
	TileLearn    Picture = "tile-learn"
	TilePlay     Picture = "tile-play"
	TilePractise Picture = "tile-practise"
	TilePuzzle   Picture = "tile-puzzle"
	TileDam      Picture = "tile-dam"
	Logo         Picture = "logo"
)

// At a site on the river. The child's animal rides in the Wagon, the body stands under any rival's head,
// and the Awning is the shop's.
const (
	Awning     Picture = "awning"
	Move       Picture = "move"
	FoldedMap  Picture = "folded-map"
	Wagon      Picture = "wagon"
	BeaverBody Picture = "body-beaver"
)

// Practice fells a Tree for each log, and a Stone is a step of the day's path.
const (
	Tree       Picture = "tree"
	GnawedTree Picture = "tree-gnawed"
	Stone      Picture = "stone"
)

// Sister is the second beaver of a story. She lives at the dam.
const Sister Picture = "dam-sister"

// Scenery. Bank is the far side of the pond, and Shore the top edge of its deep water.
const (
	Bank       Picture = "bank"
	Shore      Picture = "shore"
	LilyPad    Picture = "lily-pad"
	LilyFlower Picture = "lily-flower"
	Ripple     Picture = "ripple"
	Fish       Picture = "fish"
	Sparkle    Picture = "sparkle"
)

// The map of the river.
const (
	MapWide Picture = "map-wide"
	MapTall Picture = "map-tall"
	Raft    Picture = "map-raft"
	Mist    Picture = "map-mist"
)
