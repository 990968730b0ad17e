//go:build js

package main

import (
	"syscall/js"
	"time"

	"beaver-gang/ui/internal/dom"
)

// longestTurn is how long a job keeps the page's thread: two frames.
const longestTurn = 30 * time.Millisecond

// jobs does the screens' slow work, one job at a time and in order. Adding one never blocks.
type jobs struct {
	last       chan struct{} // closed when the newest job has ended
	unfinished int           // counts until the screens have heard of the end
	turnBegan  time.Time
}

func (j *jobs) add(job func()) {
	before, done := j.last, make(chan struct{})
	j.last = done
	j.unfinished++
	go func() {
		defer close(done)
		if before != nil {
			<-before
		}
		j.yield()
		job()
	}()
}

// yield lets the browser paint and take input, if the job has had its turn. runtime.Gosched would not.
func (j *jobs) yield() {
	if time.Since(j.turnBegan) < longestTurn {
		return
	}
	if !dom.Hidden() { // where a timer takes a second, and nobody is looking
		back := make(chan struct{})
		resume := dom.Func(func(js.Value) { close(back) })
		defer resume.Release()
		dom.Window.Call("setTimeout", resume)
		<-back
	}
	j.turnBegan = time.Now()
}
