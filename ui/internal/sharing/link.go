package sharing

import (
	"encoding/base64"
	"errors"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
)

const (
	linkMark    = "#join="
	linkVersion = 1
	longestLink = 8 << 10 // bytes, with whatever stands around it
)

var keyCoding = base64.RawURLEncoding.Strict()

// address says where a place is. It holds no secret.
type address struct {
	Kind  Kind   `json:"kind"`
	Where string `json:"where"` // a folder's path, or a URL that ends in a slash
}

// link is all that a device needs to join, but for a WebDAV server's login.
type link struct {
	address
	key key
}

// IsLink reports whether an address is meant as a link to a class.
func IsLink(text string) bool { return strings.Contains(text, linkMark) }

// KindOf is the kind of place that a link leads to, or Nowhere if it is no link.
func KindOf(text string) Kind {
	l, _ := parseLink(text)
	return l.Kind
}

// IsWebDAV reports whether Share would take the text for a WebDAV server's address.
func IsWebDAV(text string) bool {
	at, _, _ := parsePlace(text)
	return at.Kind == WebDAV
}

func (l link) String() string {
	where := l.Where
	switch l.Kind {
	case WebDAV: // so that no camera opens it in a browser
		where = "dav" + strings.TrimPrefix(where, "http")
	case Folder:
		where = (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(where), "/")}).String()
	}
	return where + linkMark + strconv.Itoa(linkVersion) + "." + keyCoding.EncodeToString(l.key[:])
}

// parseLink finds a link in a text, such as a file's or a message's. Its errors never quote the text.
func parseLink(text string) (link, error) {
	if len(text) > longestLink {
		return link{}, BadLink
	}
	text = strings.ReplaceAll(text, "\x00", "") // as Notepad's UTF-16 has
	for word := range strings.FieldsFuncSeq(strings.ToValidUTF8(text, " "), separatesLink) {
		if where, secret, found := strings.Cut(word, linkMark); found {
			return linkOf(where, strings.TrimRight(secret, ".,;)'"))
		}
	}
	return link{}, BadLink
}

func separatesLink(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\ufeff<>\"", r) }

func linkOf(where, secret string) (link, error) {
	number, coded, _ := strings.Cut(secret, ".")
	version, err := strconv.Atoi(number)
	if err == nil && version > linkVersion {
		return link{}, Newer
	}
	raw, err1 := keyCoding.DecodeString(coded)
	u, err2 := url.Parse(strings.TrimPrefix(where, "URL=")) // as an Internet shortcut has it
	if version != linkVersion || err1 != nil || err2 != nil || len(raw) != len(key{}) || u.User != nil {
		return link{}, BadLink
	}
	l := link{key: key(raw)}
	switch {
	case u.Scheme == "file" && u.Host == "" && strings.HasPrefix(u.Path, "/"):
		path := filepath.FromSlash(u.Path)
		if filepath.VolumeName(path[1:]) != "" { // a Windows drive or server
			path = path[1:]
		}
		l.address = address{Folder, filepath.Clean(path)}
	case u.Hostname() == "":
		return link{}, BadLink
	case u.Scheme == "dav" || u.Scheme == "davs":
		u.Scheme = "http" + strings.TrimPrefix(u.Scheme, "dav")
		l.address = address{WebDAV, collection(u)}
	case u.Scheme == "http" || u.Scheme == "https":
		u.Path = strings.TrimSuffix(u.Path, "index.html")
		l.address = address{BuiltIn, collection(u)}
	default:
		return link{}, BadLink
	}
	return l, nil
}

func collection(u *url.URL) string {
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(u.Path, "/") + "/"}).String()
}

// parsePlace reads a folder or a WebDAV address, as a grown-up gives it. The address may name the user.
func parsePlace(text string) (at address, user string, err error) {
	if text = strings.TrimSpace(text); text == "" || IsLink(text) {
		return address{}, "", BadPlace
	}
	if !strings.Contains(text, "://") {
		path, err := filepath.Abs(text)
		if err != nil {
			return address{}, "", BadPlace.because(err)
		}
		return address{Folder, path}, "", nil
	}
	u, err := url.Parse(text)
	if err != nil { // it would quote any password
		return address{}, "", BadPlace
	}
	if _, has := u.User.Password(); has {
		return address{}, "", BadPlace.because(errors.New("a password does not belong in the address"))
	}
	u.Scheme = strings.Replace(u.Scheme, "dav", "http", 1)
	if u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return address{}, "", BadPlace
	}
	return address{WebDAV, collection(u)}, u.User.Username(), nil
}
