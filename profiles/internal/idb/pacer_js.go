package idb

import (
	"syscall/js"
	"time"
)

const (
	// longestTurn leaves room, under a freeze of 200 ms, for a slow tablet and the garbage collector.
	longestTurn = 20 * time.Millisecond
	// stepsBetweenLooks spares most steps the cost of reading the clock.
	stepsBetweenLooks = 256
)

// pacer gives the page its one thread back now and then, during long work.
// It needs no lock, since wasm switches goroutines only where one waits.
type pacer struct {
	steps int
	since time.Time
}

// step counts one small piece of work.
func (p *pacer) step() {
	if p.steps++; p.steps%stepsBetweenLooks == 0 {
		p.pause()
	}
}

// pause yields if the turn is up.
func (p *pacer) pause() {
	if time.Since(p.since) > longestTurn {
		yield()
		p.since = time.Now()
	}
}

// yield waits for a message to itself. A timer would do, but a hidden tab gets only one a second.
func yield() {
	var events listeners
	defer events.remove()
	arrived := make(chan struct{})
	channel := js.Global().Get("MessageChannel").New()
	events.on(channel.Get("port1"), "message", func() { close(arrived) })
	channel.Get("port2").Call("postMessage", nil)
	<-arrived
	channel.Get("port1").Call("close")
}
