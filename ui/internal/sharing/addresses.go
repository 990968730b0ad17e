//go:build !js

package sharing

import (
	"net"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// links are the addresses that open the app, the best first. There is always one.
func (s *server) links() []string {
	scheme, hosts := "http", []string{s.host}
	if s.address().Addr().IsUnspecified() {
		name, _ := os.Hostname() // the numbers will do without it
		hosts = hostsOf(name, ownAddresses())
	}
	if s.secure() {
		scheme, hosts = "https", s.certified(hosts)
	}
	var links []string
	for _, host := range hosts {
		link := url.URL{Scheme: scheme, Host: net.JoinHostPort(host, strconv.Itoa(int(s.address().Port()))), Path: "/"}
		links = append(links, link.String())
	}
	return links
}

// certified keeps the hosts that a browser will accept the certificate for, and adds the certificate's own names.
func (s *server) certified(hosts []string) []string {
	certificate := s.tls.Certificates[0].Leaf
	accepted := slices.DeleteFunc(slices.Clone(hosts), func(host string) bool { return certificate.VerifyHostname(host) != nil })
	for _, name := range certificate.DNSNames {
		if !strings.Contains(name, "*") && !slices.Contains(accepted, name) {
			accepted = append(accepted, name)
		}
	}
	if len(accepted) == 0 {
		return hosts
	}
	return accepted
}

// hostsOf lists how a tablet can call a computer. The .local name leads, because a browser's data
// stays with the address that it came from, and a router may hand out other numbers tomorrow.
func hostsOf(name string, addresses []netip.Addr) []string {
	var hosts []string
	for _, address := range addresses {
		if address.Is4() && address.IsGlobalUnicast() { // nobody types an IPv6 address on a tablet
			hosts = append(hosts, address.String())
		}
	}
	if len(hosts) == 0 {
		return []string{"localhost"}
	}
	if name, _, _ = strings.Cut(strings.ToLower(name), "."); name != "" && name != "localhost" {
		hosts = slices.Insert(hosts, 0, name+".local")
	}
	return hosts
}

// ownAddresses are those of the networks that are connected. Any that cannot be read is left out.
func ownAddresses() []netip.Addr {
	var addresses []netip.Addr
	networks, _ := net.Interfaces()
	for _, network := range networks {
		assigned, _ := network.Addrs()
		for _, address := range assigned {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && network.Flags&net.FlagRunning != 0 {
				addresses = append(addresses, prefix.Addr())
			}
		}
	}
	return addresses
}
