package sharing

// host is the built-in place, which a browser cannot be.
type host struct{}

func startHost(*Sharer) (*host, error) { return nil, OutOfReach }

func (*host) stop() {}

func (*host) alive() bool { return false }

func (*host) links() []string { return nil }
