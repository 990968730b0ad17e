//go:build !js

package sharing

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"time"
)

const (
	requestTime = 20 * time.Second // to send a request's headers
	answerTime  = 15 * time.Minute // for thirty tablets to fetch the app at once over poor Wi-Fi
	idleTime    = 2 * time.Minute
	partingTime = 2 * time.Second // for answers that are under way when the server stops
)

// server is listening, and answers once serve is called.
type server struct {
	listener net.Listener
	host     string // as it was asked for
	tls      *tls.Config
}

// CheckAddress says what is wrong with the form of an address, if anything.
func CheckAddress(address string) error {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return errors.New("write HOST:PORT or :PORT, with a port up to 65535")
	}
	return nil
}

// listen takes the address.
func listen(options Options) (*server, error) {
	s := new(server)
	if options.CertFile != "" {
		pair, err := tls.LoadX509KeyPair(options.CertFile, options.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("%w; give a certificate and its key, both as PEM files", err)
		}
		s.tls = &tls.Config{Certificates: []tls.Certificate{pair}}
	}
	var err error
	if s.listener, err = net.Listen("tcp", options.Address); err != nil {
		return nil, fmt.Errorf("%w; stop whatever has that port, or choose another address", err)
	}
	s.host, _, _ = net.SplitHostPort(options.Address) // Listen has accepted it
	return s, nil
}

// secure tells whether browsers will let the app start offline on other devices.
func (s *server) secure() bool { return s.tls != nil }

func (s *server) address() netip.AddrPort { return s.listener.Addr().(*net.TCPAddr).AddrPort() }

// serve answers requests until the context ends, and then gives up the address.
func (s *server) serve(ctx context.Context, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, TLSConfig: s.tls,
		ReadHeaderTimeout: requestTime, WriteTimeout: answerTime, IdleTimeout: idleTime,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() {
		if s.secure() {
			failed <- server.ServeTLS(s.listener, "", "")
		} else {
			failed <- server.Serve(s.listener)
		}
	}()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	parting, cancel := context.WithTimeout(context.Background(), partingTime)
	defer cancel()
	_ = server.Shutdown(parting) // Close cuts off whoever is left
	if err := <-failed; !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
