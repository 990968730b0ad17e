package sharing

import (
	"io/fs"
	"os"
	"time"
)

// DefaultAddress is every network of the computer. The port must never change: a browser files its data under it.
const DefaultAddress = ":8642"

// Options say where and how a server listens.
type Options struct {
	Address           string // HOST:PORT; with no host, every network
	CertFile, KeyFile string // PEM files for HTTPS, or both empty
}

// Config is what a Sharer needs from its host.
type Config struct {
	Data    string           // the data folder, for the built-in place; empty in a browser
	Name    string           // of the device, until it is renamed; by default the computer's
	Listen  Options          // for the built-in place; by default on DefaultAddress
	App     fs.FS            // the browser app that it serves, as for NewApp; by default the one that is built in
	Login   Login            // stands in for a stored one, and is never stored
	Changed func(Change)     // called from any goroutine when the store or the Status has changed; it must not wait
	Now     func() time.Time // by default the system's clock
}

// A WebDAV login may come from the environment, and never from a command line, which every user of a computer can read.
const (
	UserVariable     = "BEAVER_GANG_WEBDAV_USER"
	PasswordVariable = "BEAVER_GANG_WEBDAV_PASSWORD"
)

// EnvironmentLogin is the login in those variables, if any.
func EnvironmentLogin() Login {
	return Login{User: os.Getenv(UserVariable), Password: os.Getenv(PasswordVariable)}
}
