//go:build !js

package sharing

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestATabletIsOfferedTheComputersNameAndThenItsNumbers(t *testing.T) {
	var addresses []netip.Addr
	for _, text := range []string{"127.0.0.1", "::1", "fe80::1", "192.168.1.20", "2001:db8::1", "10.0.0.7"} {
		addresses = append(addresses, netip.MustParseAddr(text))
	}
	for _, c := range []struct {
		name      string
		addresses []netip.Addr
		want      []string
	}{
		{"Room-4.school.example", addresses, []string{"room-4.local", "192.168.1.20", "10.0.0.7"}},
		{"localhost", addresses, []string{"192.168.1.20", "10.0.0.7"}},
		{"unplugged", addresses[:3], []string{"localhost"}},
	} {
		if got := hostsOf(c.name, c.addresses); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}

func TestOverHTTPSOnlyNamesInTheCertificateAreOffered(t *testing.T) {
	certificate := &x509.Certificate{DNSNames: []string{"*.school.example", "beavers.school.example"}}
	s := &server{tls: &tls.Config{Certificates: []tls.Certificate{{Leaf: certificate}}}}
	if got := s.certified([]string{"room-4.local", "10.0.0.7"}); !slices.Equal(got, []string{"beavers.school.example"}) {
		t.Error(got)
	}
}

// withCertificate borrows package httptest's certificate for loopback, and a client that trusts it.
func withCertificate(t *testing.T, options Options) (Options, *http.Client) {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	t.Cleanup(lender.Close)
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	save := func(kind string, content []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	options.CertFile, options.KeyFile = save("CERTIFICATE", lender.Certificate().Raw), save("PRIVATE KEY", key)
	return options, lender.Client()
}

func TestTheFirstLinkOpensTheAppUntilTheServerStops(t *testing.T) {
	plain := Options{Address: "127.0.0.1:0"}
	secure, client := withCertificate(t, plain)
	for _, options := range []Options{plain, secure} {
		server, err := listen(options)
		if err != nil {
			t.Fatal(err)
		}
		app, link := newApp(t, ""), server.links()[0]
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- server.serve(ctx, app) }()

		answer, err := client.Get(link)
		if err != nil {
			t.Fatal(err)
		}
		page, _ := io.ReadAll(answer.Body)
		if string(page) != "index.html" || (answer.TLS != nil) != (options == secure) {
			t.Errorf("%s: %q", link, page)
		}
		if stop(); <-stopped != nil {
			t.Error("stopping is a failure")
		}
		again, err := listen(Options{Address: server.address().String()})
		if err != nil {
			t.Fatalf("the address was not given up: %v", err)
		}
		_ = again.listener.Close()
	}
}
