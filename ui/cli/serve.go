//go:build !js

package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"beaver-gang/ui/internal/sharing"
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
		app, err := sharing.NewApp(browserApp)
		if errors.Is(err, sharing.ErrNoApp) {
			return fmt.Errorf("%w; build it with make build, or install a package", err)
		} else if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		server, err := sharing.Listen(options)
		if err != nil {
			return err
		}
		fmt.Fprintln(c.stdout, strings.Join(server.Links(), "\n"))
		c.tell("%s; Ctrl+C stops the server", whatToDo(server))
		return server.Serve(ctx, app)
	}
}

func whatToDo(server *sharing.Server) string {
	const open = "on each tablet, open the first address that works, and keep to it: the children's data stays with the address"
	switch {
	case server.Private():
		return "only a browser on this computer can open that address"
	case server.Secure():
		return open
	}
	return open + "; without HTTPS a tablet can start the app only while this runs"
}
