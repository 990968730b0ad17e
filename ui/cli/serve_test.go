//go:build !js

package cli

import (
	"bufio"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"beaver-gang/ui/internal/sharing/sharingtest"
)

// builtWith stands for the build's own browser app until the test ends.
func builtWith(t *testing.T, files fs.FS) {
	own := browserApp
	browserApp = sharingtest.Pack(t, files)
	t.Cleanup(func() { browserApp = own })
}

var smallApp = fstest.MapFS{"index.html": {Data: []byte("beavers")}}

func TestServeSaysWhyItCannot(t *testing.T) {
	d := newTerminal(t)
	const serve = "serve --listen 127.0.0.1:0"
	d.run("serve --listen 127.0.0.1", 2, "HOST:PORT")
	d.run("serve --listen 127.0.0.1:70000", 2, "65535")
	d.run(serve+" --tls-cert school.pem", 2, "go together")

	builtWith(t, smallApp)
	d.run(serve+" --tls-cert school.pem --tls-key school.key", 1, "school.pem", "PEM")
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	d.must(err)
	defer taken.Close()
	d.run("serve --listen "+taken.Addr().String(), 1, taken.Addr().String(), "choose another")
}

func TestServePrintsALinkThatOpensTheAppAndJoinsTheClass(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a program cannot interrupt itself here")
	}
	d := newTerminal(t)
	builtWith(t, smallApp)
	d.save("list.csv", "name,class\nAda,1B\n")
	d.run("import --data tablet list.csv", 0)
	printed, stdout := io.Pipe()
	exit := make(chan int, 1)
	go func() {
		defer stdout.Close()
		exit <- Run([]string{"serve", "--listen", "127.0.0.1:0"}, "", stdout, io.Discard, nil)
	}()
	link, err := bufio.NewReader(printed).ReadString('\n')
	d.must(err)
	answer, err := http.Get(strings.TrimSpace(link))
	d.must(err)
	defer answer.Body.Close()
	if page, _ := io.ReadAll(answer.Body); string(page) != "beavers" {
		t.Errorf("%s holds %q", link, page)
	}

	d.run("join --data tablet "+link, 0, "1 other device")

	self, err := os.FindProcess(os.Getpid())
	d.must(err)
	d.must(self.Signal(os.Interrupt))
	if code := <-exit; code != 0 {
		t.Errorf("exit %d", code)
	}
	d.prints("children", "Ada\t1B\n")
	d.run("sync --data tablet", 1, "cannot be reached")
}
