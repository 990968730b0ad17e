// Package chromium drives a headless Chromium as a tablet, for this project's tests and benchmarks alone.
// Whatever goes wrong fails the test.
package chromium

import (
	"context"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// PlainHost is a made-up name for loopback. Unlike localhost it is not a secure
// context, so it stands for a computer on a classroom's network.
const PlainHost = "classroom.test"

// patience bounds every wait. It is long, since only a failing test spends it.
const patience = 90 * time.Second

// Options say how a browser starts. The zero value is a new profile with no window.
type Options struct {
	Profile string // a folder that keeps the sites' data from one start to the next
	Display string // an X display, on which the browser fills the screen
}

// Browser is a running Chromium.
type Browser struct {
	tb      testing.TB
	options Options
	ctx     context.Context
	cancel  func()
}

// Start starts the Chromium that $CHROMIUM names, or else the one on the path.
// It can reach nothing but loopback, and ends with the test. Under -short the test is skipped.
func Start(tb testing.TB, options Options) *Browser {
	tb.Helper()
	if testing.Short() {
		tb.Skip("starts a browser")
	}
	if options.Profile == "" {
		options.Profile = NewProfile(tb)
	}
	allocator, cancel := chromedp.NewExecAllocator(context.Background(), options.flags()...)
	ctx, _ := chromedp.NewContext(allocator) // ends with the allocator
	b := &Browser{tb: tb, options: options, ctx: ctx, cancel: cancel}
	tb.Cleanup(b.Kill)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("starting Chromium, which make test installs: %v", err)
	}
	return b
}

// NewProfile makes an empty profile, which is removed when the test ends.
func NewProfile(tb testing.TB) string {
	tb.Helper()
	// A killed browser's helpers may write for a moment longer, for which tb.TempDir would fail the test.
	profile, err := os.MkdirTemp("", "chromium") //nolint:usetesting // see above
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(profile) })
	return profile
}

func (o Options) flags() []chromedp.ExecAllocatorOption {
	flags := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.UserDataDir(o.Profile),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root it will not start otherwise
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("lang", "en-GB"),
		chromedp.Flag("host-resolver-rules",
			fmt.Sprintf("MAP %s 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", PlainHost)),
	)
	if program := os.Getenv("CHROMIUM"); program != "" {
		flags = append(flags, chromedp.ExecPath(program))
	}
	if o.Display != "" {
		flags = append(flags, chromedp.Flag("headless", false), chromedp.Flag("kiosk", true), chromedp.Env("DISPLAY="+o.Display),
			chromedp.Flag("enable-automation", false), chromedp.Flag("test-type", true)) // and so no bar of warnings
	}
	return flags
}

// Quit closes the browser as a person would.
func (b *Browser) Quit() {
	b.tb.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Cancel(ctx); err != nil {
		b.tb.Fatalf("closing Chromium: %v", err)
	}
	b.cancel()
}

// Kill ends the browser with no warning, as a flat battery does.
func (b *Browser) Kill() {
	if running := chromedp.FromContext(b.ctx).Browser; running != nil && b.ctx.Err() == nil {
		_ = running.Process().Kill() // it may have ended already
	}
	b.cancel()
}

// Again starts the browser anew with the same profile, after Quit or Kill.
func (b *Browser) Again() *Browser {
	b.tb.Helper()
	return Start(b.tb, b.options)
}

// Await polls until something has come about.
func Await(tb testing.TB, what string, arrived func() bool) {
	tb.Helper()
	const pause = 20 * time.Millisecond
	for deadline := time.Now().Add(patience); !arrived(); time.Sleep(pause) {
		if time.Now().After(deadline) {
			tb.Fatalf("waited %v for %s", patience, what)
		}
	}
}
