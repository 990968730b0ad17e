package chromium

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const testPage = `<meta name=viewport content="width=device-width"><link rel=icon href="data:,">
<style>* { margin: 0 } input, a { display: block; height: 100px }</style>
<input type=file><a download=hello.txt href="data:,hello">save</a>
<script>onpointerdown = event => window.pointer = event.pointerType</script>`

func TestTheBrowserActsAsATablet(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, testPage)
	}))
	defer server.Close()
	address := strings.Replace(server.URL, "127.0.0.1", PlainHost, 1)
	b := Start(t, Options{})
	tab := b.NewTab()
	tab.Open(address)
	if Eval[bool](tab, "isSecureContext") {
		t.Error("the plain name is a secure context")
	}

	saved := tab.Download(func() { tab.Touch(20, 110) })
	if text, err := os.ReadFile(saved); string(text) != "hello" || filepath.Base(saved) != "hello.txt" {
		t.Errorf("%s holds %q: %v", saved, text, err)
	}
	tab.Pick(saved, func() { tab.Touch(20, 10) })
	if got := Eval[string](tab, "document.querySelector('input').files[0].text().then(text => text + ' by ' + pointer)"); got != "hello by touch" {
		t.Errorf("picked %q", got)
	}

	Eval[string](tab, "localStorage.kept = 'yes'")
	b.Quit()
	tab = b.Again().NewTab()
	tab.Open(address)
	tab.GoOffline()
	if got := Eval[string](tab, "fetch('new').then(() => 'online', () => localStorage.kept)"); got != "yes" {
		t.Errorf("offline after a restart: %q", got)
	}
}
