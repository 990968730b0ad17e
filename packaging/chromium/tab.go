package chromium

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Tab is a page with a touch screen.
type Tab struct {
	tb    testing.TB
	ctx   context.Context
	close func()

	mu       sync.Mutex
	requests []string
	console  []chromedp.ConsoleMessage
}

// NewTab opens an empty tab. With no window to fill, it is 1024 by 768.
func (b *Browser) NewTab() *Tab {
	b.tb.Helper()
	t := &Tab{tb: b.tb}
	t.ctx, t.close = chromedp.NewContext(b.ctx, chromedp.WithListener(t.noteRequest), chromedp.WithNewWindow(b.options.Display == ""))
	t.must(chromedp.Do(t.ctx)) // the tab lives as long as the context of its first use
	messages := chromedp.Console(t.ctx)
	go func() {
		for message, err := range messages {
			if err == nil {
				t.mu.Lock()
				t.console = append(t.console, message)
				t.mu.Unlock()
			}
		}
	}()
	if b.options.Display == "" {
		t.Resize(1024, 768)
	}
	return t
}

func (t *Tab) noteRequest(event any) {
	if sent, ok := event.(*network.EventRequestWillBeSent); ok {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.requests = append(t.requests, sent.Request.URL)
	}
}

// Requests lists every address that the page has asked for.
func (t *Tab) Requests() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.requests)
}

// Console lists what the page and the browser have logged about it, with uncaught exceptions.
func (t *Tab) Console() []chromedp.ConsoleMessage {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.console)
}

// Close closes the tab.
func (t *Tab) Close() { t.close() }

// Raise brings the tab to the front.
func (t *Tab) Raise() {
	t.tb.Helper()
	Call(t, page.BringToFront, cdp.Empty{})
}

// Open goes to an address, and waits for the page's load event.
func (t *Tab) Open(address string) {
	t.tb.Helper()
	run(t, chromedp.Navigate(address))
}

// Prepare runs a script before the scripts of every page that is opened from now on.
func (t *Tab) Prepare(script string) {
	t.tb.Helper()
	Call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize sets the screen's size in CSS pixels, as turning a tablet does.
func (t *Tab) Resize(width, height int) {
	t.tb.Helper()
	way := chromedp.EmulateLandscape
	if height > width {
		way = chromedp.EmulatePortrait
	}
	run(t, chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateMobile, chromedp.EmulateTouch, way))
}

// GoOffline cuts the page off. A service worker has a connection of its own, so stop the server too.
func (t *Tab) GoOffline() {
	t.tb.Helper()
	type conditions struct {
		Offline  bool `json:"offline"`
		Latency  int  `json:"latency"`
		Download int  `json:"downloadThroughput"`
		Upload   int  `json:"uploadThroughput"`
	}
	Call(t, cdp.Command[conditions, cdp.Empty]{Method: "Network.emulateNetworkConditions"}, conditions{Offline: true})
}

// Touch taps a point with one finger. Like a real one, it lifts without waiting for a busy page.
func (t *Tab) Touch(x, y float64) {
	t.tb.Helper()
	const contact = 150 * time.Millisecond // at the most
	var landing sync.WaitGroup
	var failure error
	landed, stop := context.WithTimeout(t.ctx, contact)
	landing.Go(func() {
		defer stop()
		_, failure = chromedp.Call(t.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}},
		})
	})
	<-landed.Done()
	Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	landing.Wait()
	t.must(failure)
}

// Press presses and lets go of each key in turn. Package kb of chromedp names those that are not letters.
func (t *Tab) Press(keys string) {
	t.tb.Helper()
	for _, key := range keys {
		// chromedp.KeyEvent sends a key's text apart, and so Enter clicks a button even if the page has prevented that.
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		down.Text = events[1].Text
		Call(t, input.DispatchKeyEvent, down)
		Call(t, input.DispatchKeyEvent, up)
	}
}

// Type enters text as a soft keyboard does, with no key events.
func (t *Tab) Type(text string) {
	t.tb.Helper()
	Call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// Screenshot writes the screen to a PNG file.
func (t *Tab) Screenshot(path string) {
	t.tb.Helper()
	t.must(os.WriteFile(path, run(t, chromedp.CaptureScreenshot()), 0o600))
}

// Eval gives the value of a JavaScript expression, or what it promises.
func Eval[T any](t *Tab, expression string) T {
	t.tb.Helper()
	return run(t, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Await waits until a JavaScript expression is true, across any reloads.
func (t *Tab) Await(expression string) {
	t.tb.Helper()
	Await(t.tb, expression, func() bool {
		ctx, cancel := context.WithTimeout(t.ctx, patience)
		defer cancel()
		yes, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Promise.resolve("+expression+").then(Boolean)", chromedp.EvalAwaitPromise))
		return err == nil && yes
	})
}

// Call sends any command of the DevTools protocol.
func Call[P, R any](t *Tab, command cdp.Command[P, R], params P) R {
	t.tb.Helper()
	return run(t, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func run[T any](t *Tab, action chromedp.Action[T]) T {
	t.tb.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	t.must(err)
	return value
}

func (t *Tab) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatalf("Chromium: %v\nIts console: %v", err, t.Console())
	}
}
