package ui

import (
	"context"
	"log"
	"os"
	"sync"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/device"
	"beaver-gang/ui/internal/screens"
	"beaver-gang/ui/internal/sharing"
)

// listenVariable may hold the HOST:PORT on which to serve a shared class, in place of every network.
const listenVariable = "BEAVER_GANG_LISTEN"

// network runs whatever may wait for the network, apart from the writer.
type network struct {
	ctx     context.Context
	cancel  func()
	running sync.WaitGroup
}

func newNetwork() *network {
	n := new(network)
	n.ctx, n.cancel = context.WithCancel(context.Background())
	return n
}

func (n *network) start(job func(context.Context)) { n.running.Go(func() { job(n.ctx) }) }

// stop ends every job, so that the store can be closed.
func (n *network) stop() {
	n.cancel()
	n.running.Wait()
}

// sharing neither listens nor connects. If the store cannot say how it is shared, the children play without.
func (w *window) sharing(store *profiles.Store, data string, n *network) screens.Sharing {
	sharer, err := sharing.New(store, sharing.Config{
		Data: data, Listen: sharing.Options{Address: os.Getenv(listenVariable)}, Login: sharing.EnvironmentLogin(),
		Changed: func(change sharing.Change) { w.later(func() { w.app.Synced(change) }) },
	})
	if err != nil {
		log.Print("not sharing: ", err)
		return screens.Sharing{}
	}
	can := screens.Sharing{
		Sharer: sharer, Installed: true, Nameless: device.Tablet, Clipboard: w.application.Clipboard(),
		Reach: func(job func(context.Context), done func()) {
			n.start(func(ctx context.Context) { job(ctx); w.later(done) })
		},
	}
	if !device.Tablet { // whose pickers give no path
		can.PickFolder = w.pickFolder
	}
	return can
}
