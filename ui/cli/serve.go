//go:build !js

package cli

import (
	"context"
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/sharing"
)

const (
	maintainEvery = 5 * time.Minute
	lastSyncFor   = 5 * time.Second
)

// browserApp is a variable so that no test depends on whether `make web` has run.
var browserApp = sharing.Bundled()

func (c *call) serve(flags *flag.FlagSet) func() error {
	options := sharing.Options{Address: sharing.DefaultAddress}
	flags.Func("listen", "listen on `HOST:PORT`; by default "+sharing.DefaultAddress+", which is every network", func(address string) error {
		options.Address = address
		return sharing.CheckAddress(address)
	})
	flags.StringVar(&options.CertFile, "tls-cert", "", "use HTTPS, with the certificate in the PEM `FILE`")
	flags.StringVar(&options.KeyFile, "tls-key", "", "the certificate's key, in the PEM `FILE`")
	return func() error {
		if (options.CertFile == "") != (options.KeyFile == "") {
			return wrongUsage("--tls-cert and --tls-key go together")
		}
		ctx, stop := untilInterrupted()
		defer stop()
		changed := make(chan struct{}, 1)
		config := sharing.Config{Listen: options, App: browserApp, Changed: func(sharing.Change) {
			select {
			case changed <- struct{}{}:
			default:
			}
		}}
		return c.withSharerOf(config, func(store *profiles.Store, sharer *sharing.Sharer) error {
			if err := sharer.Host(ctx, sharer.Status().Classes); err != nil {
				return err
			}
			_ = sharer.Sync(ctx) // so that the first to join finds the history; watch tells of a failure
			links := sharer.Status().Links
			fmt.Fprintln(c.stdout, strings.Join(links, "\n"))
			c.tell("%s; Ctrl+C stops the server", whatToDo(links[0]))

			var running sync.WaitGroup
			running.Go(func() { sharer.Run(ctx) })
			c.watch(ctx, store, sharer, changed)
			running.Wait()
			last, cancel := context.WithTimeout(context.Background(), lastSyncFor)
			defer cancel()
			_ = sharer.Sync(last) // what it misses is in the folder, for the next start
			return nil
		})
	}
}

// watch looks after the store, and tells when sync starts or stops failing, until the context ends.
func (c *call) watch(ctx context.Context, store *profiles.Store, sharer *sharing.Sharer, changed <-chan struct{}) {
	upkeep := time.NewTicker(maintainEvery)
	defer upkeep.Stop()
	var told sharing.Reason
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-upkeep.C:
			if err := store.Maintain(now); err != nil {
				c.tell("%v", err)
			}
		case <-changed:
			if failure := sharer.Status().Failure; failure != nil && failure.Reason != told {
				told = failure.Reason
				c.tell("%v", failure)
			} else if failure == nil && told != 0 {
				told = 0
				c.tell("sync works again")
			}
		}
	}
}

func whatToDo(link string) string {
	const open = "on each tablet, open the first link that works, and keep to it; whoever has it can read and change the class"
	_, noApp := sharing.NewApp(browserApp)
	switch u, _ := url.Parse(link); {
	case noApp != nil:
		return noApp.Error() + ", so only installed apps can join; for browsers, build it with make build, or install a package"
	case u != nil && slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, u.Hostname()):
		return "only this computer can open that link"
	case strings.HasPrefix(link, "https:"):
		return open
	}
	return open + "; without HTTPS a tablet can start the app only while this runs"
}
