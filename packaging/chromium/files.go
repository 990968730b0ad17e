package chromium

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Pick answers the file picker that open brings up.
func (t *Tab) Pick(path string, open func()) {
	t.tb.Helper()
	Call(t, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	picker := run(t, chromedp.WaitEvent(page.FileChooserOpened, nil, chromedp.Func(func(context.Context, *chromedp.Target) error {
		open()
		return nil
	})))
	Call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: picker.BackendNodeID})
}

// Download waits for the download that start brings about, and returns the file's path.
func (t *Tab) Download(start func()) string {
	t.tb.Helper()
	folder := t.tb.TempDir()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true), //nolint:misspell // the protocol's name
	})
	t.must(err)
	events := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	start()
	for progress, err := range events {
		t.must(err)
		if progress.State != browser.DownloadProgressStateInProgress {
			break
		}
	}
	files, err := os.ReadDir(folder)
	if t.must(err); len(files) != 1 {
		t.tb.Fatalf("the download left %v", files)
	}
	return filepath.Join(folder, files[0].Name())
}
