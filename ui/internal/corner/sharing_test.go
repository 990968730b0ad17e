package corner

import (
	"context"
	"image"
	"image/draw"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
	"golang.org/x/net/webdav"

	"beaver-gang/locales"
	"beaver-gang/profiles"
	"beaver-gang/ui/internal/scene"
	"beaver-gang/ui/internal/scene/scenetest"
	"beaver-gang/ui/internal/sharing"
)

type clipboard struct{ text string }

func (c *clipboard) Content() string        { return c.text }
func (c *clipboard) SetContent(text string) { c.text = text }

// sharingTablet is an installed app with these children, each given as "class/name".
func sharingTablet(t *testing.T, name string, children ...string) *tablet {
	dir := t.TempDir()
	tab := tabletAt(t, dir)
	for _, child := range children {
		class, name, _ := strings.Cut(child, "/")
		tab.add(profiles.Child{Name: name, Class: class})
	}
	sharer, err := sharing.New(tab.store, sharing.Config{Data: dir, Name: name, Listen: sharing.Options{Address: "127.0.0.1:0"}})
	must(t, err)
	t.Cleanup(sharer.Close)
	tab.sharing = Sharing{Sharer: sharer, Installed: true, Clipboard: new(clipboard), Reach: func(job func(context.Context), done func()) {
		job(t.Context())
		done()
	}}
	return tab
}

func (tab *tablet) toSharing() {
	tab.walkIn()
	if !tab.Has("tab/sharing") { // an only child's page
		tab.Tap("back")
	}
	tab.Tap("tab/sharing")
}

// host shares every class, and returns the link.
func (tab *tablet) host() string {
	must(tab.t, tab.sharing.Sharer.Host(tab.t.Context(), nil))
	return tab.sharing.status().Links[0]
}

func (tab *tablet) pasteLink(link string) {
	tab.toSharing()
	tab.sharing.Clipboard.SetContent(link)
	tab.Tap("join-class", "paste", "confirm")
}

func (tab *tablet) names() string {
	var names []string
	for _, child := range tab.children() {
		names = append(names, child.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (tab *tablet) holds(names string) {
	tab.t.Helper()
	if got := tab.names(); got != names {
		tab.t.Fatalf("the children are %q, not %q", got, names)
	}
}

func syncInTurn(t *testing.T, tablets ...*tablet) {
	t.Helper()
	for _, tab := range tablets {
		must(t, tab.sharing.Sharer.Sync(t.Context()))
	}
}

// scan reads the code in the half of the screen that has it, as a camera would be pointed.
func scan(t *testing.T, s *scene.Scene) string {
	t.Helper()
	picture := scenetest.Paint(s)
	i := slices.IndexFunc(s.Descriptions, func(d scene.Description) bool { return d.Label == s.Say("share.code") })
	r := s.Descriptions[i].Rect
	seen := image.NewRGBA(image.Rect(0, 0, int(r.W), int(r.H)))
	draw.Draw(seen, seen.Rect, picture, image.Pt(int(r.X), int(r.Y)), draw.Src)
	text, err := qr.Decode(seen)
	must(t, err)
	return text
}

func TestTheCodeTheTextAndTheFileAreOneLinkThatBringsTheChosenClass(t *testing.T) {
	laptop := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben", "2b/Cem")
	laptop.toSharing()
	laptop.tour(step{"sharing-off", ""}, step{"sharing-classes", "host option/0"}, step{"sharing-link", "confirm"})
	link := laptop.sharing.status().Links[0]
	for _, size := range []scenetest.Size{{W: 1280, H: 768}, {W: 768, H: 1280}} {
		if got := scan(t, scenetest.Draw(laptop.corner, size, locales.English)); got != link {
			t.Errorf("at %v the code is %q, not %q", size, got, link)
		}
	}
	if !strings.Contains(strings.Join(scenetest.Texts(laptop.Scene()), ""), link) {
		t.Errorf("the link is not in %q", laptop.text())
	}
	if laptop.Tap("copy", "save-link"); laptop.sharing.Clipboard.Content() != link {
		t.Errorf("%q was copied", laptop.sharing.Clipboard.Content())
	}

	other := sharingTablet(t, "Kiosk")
	other.picked = laptop.saved
	other.toSharing()
	other.tour(step{"join-class", "join-class"}, step{"joined", "link-file"})
	other.holds("Ada Ben")
	other.tour(step{"sharing-joined", "ok"}, step{"sharing-rename", "rename"})
	other.Tap("name")
	other.Type(" by the door")
	other.Tap("save")
	syncInTurn(t, other, laptop)
	laptop.tour(step{"sharing-on", "ok back"}, step{"sharing-devices", "devices"})
	laptop.wants("Kiosk by the door", "Last sync")

	laptop.tour(step{"sharing-more-classes", "back shared-classes all-classes"})
	laptop.Tap("confirm")
	syncInTurn(t, laptop, other)
	other.holds("Ada Ben Cem")
}

func TestJoiningPreviewsDoublesAndJoinsTheTickedOnes(t *testing.T) {
	link := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben", "1a/Cem").host()
	tab := sharingTablet(t, "Kiosk", "/Ada", "/Ben", "/Dora")
	tab.pasteLink("Here it is:\n" + link + "\n")
	tab.look("join-doubles")
	if tab.holds("Ada Ben Dora"); tab.sharing.On() {
		t.Fatal("the preview has joined")
	}
	tab.Tap("double/1", "confirm")
	if got := tab.names(); got != "Ada Ben Ben Cem Dora" && got != "Ada Ada Ben Cem Dora" {
		t.Errorf("with one of two pairs ticked, the children are %q", got)
	}
}

func TestANewLinkShutsOutATabletUntilItIsGivenThatOne(t *testing.T) {
	laptop, tab := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben"), sharingTablet(t, "Kiosk")
	old := laptop.host()
	tab.pasteLink(old)
	laptop.toSharing()
	laptop.tour(step{"new-link", "new-link"})
	laptop.Tap("confirm")
	tab.tour(step{"device-withdrawn", "ok devices sync"}, step{"sharing-withdrawn", "back"})
	tab.wants("was replaced", "Syncing has stopped")
	tab.pasteLink(old)
	tab.wants("was replaced")

	tab.add(profiles.Child{Name: "Cem"})
	tab.pasteLink(laptop.sharing.status().Links[0])
	syncInTurn(t, tab, laptop)
	laptop.holds("Ada Ben Cem")

	laptop.tour(step{"stop-sharing", "back stop"})
	laptop.Tap("confirm")
	laptop.wants("nothing leaves this device")
	laptop.holds("Ada Ben Cem")
	tab.Tap("ok", "devices", "sync")
	tab.wants("The computer that shares the class does not answer")
}

func TestTheComputerThatServesLosesNothingByJoiningItsOwnLink(t *testing.T) {
	laptop := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben")
	laptop.pasteLink(laptop.host())
	if laptop.Tap("ok"); !laptop.Has("new-link") {
		t.Error("it can no longer make a new link")
	}
}

func TestADeletedChildOfASharedClassIsBroughtBackOrErased(t *testing.T) {
	laptop, tab := sharingTablet(t, "Laptop", "1a/Ada", "1a/"+longName), sharingTablet(t, "Kiosk")
	tab.pasteLink(laptop.host())
	laptop.walkIn()
	laptop.tour(step{"delete-shared", "whole-class delete"})
	laptop.wants("For 30 days")
	laptop.Tap("confirm")
	syncInTurn(t, laptop, tab)
	tab.holds("")

	tab.toSharing()
	tab.tour(step{"deleted", "deleted"})
	tab.wants("30 days left")
	kept := tab.corner.home.sharing.deleted[0].Child.Name
	tab.tour(step{"erase", "bring-back/0 erase/0"}, step{"deleted-none", "confirm"})
	syncInTurn(t, tab, laptop)
	laptop.holds(kept)
	if left, err := laptop.sharing.Sharer.Deleted(); err != nil || len(left) > 0 {
		t.Errorf("%v can still be brought back (%v)", left, err)
	}
}

func TestDeletingAChildWhoIsNotSharedSaysThatItIsFinal(t *testing.T) {
	tab := sharingTablet(t, "Laptop", "1a/Ada", "2b/Ben")
	must(t, tab.sharing.Sharer.Host(t.Context(), []string{"1A"}))
	tab.walkIn()
	for names, words := range map[string]string{"Ada": "For 30 days", "Ben": "This erases 1 child", "Ada Ben": "The others are erased now"} {
		sel := selection{nav: tab.corner.nav, records: tab.corner.records}
		for name := range strings.FieldsSeq(names) {
			sel.children = append(sel.children, tab.child(name))
		}
		sel.deleteRow(tab.Scene()).tap()
		tab.look("delete-warning")
		tab.wants(words)
	}
}

func TestAServerIsSharedThroughAndJoinedWithItsLogin(t *testing.T) {
	files := &webdav.Handler{FileSystem: webdav.NewMemFS(), LockSystem: webdav.NewMemLS()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "meier" || password != "otter7" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		files.ServeHTTP(w, r)
	}))
	defer server.Close()
	fill := func(tab *tablet, id scene.TargetID, text string) {
		tab.Tap(id)
		tab.Type(text)
	}
	laptop := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben")
	laptop.toSharing()
	laptop.Tap("webdav")
	fill(laptop, "address", "school.example")
	laptop.Tap("confirm")
	laptop.wants("starts with https://")
	laptop.sharing.Clipboard.SetContent(server.URL)
	laptop.Tap("ok", "paste")
	fill(laptop, "user", "meier")
	fill(laptop, "password", "otter")
	laptop.look("webdav")
	if s := laptop.Scene(); laptop.Reads("otter") || slices.ContainsFunc(s.Targets, func(t scene.Target) bool { return t.Value == "otter" }) {
		t.Error("the password shows")
	}
	laptop.Tap("confirm")
	laptop.wants("The server refused")
	laptop.Tap("ok")
	fill(laptop, "password", "7")
	laptop.tour(step{"webdav-link", "confirm"}, step{"sharing-webdav", "back"}, step{"webdav-login", "login"})

	tab := sharingTablet(t, "Kiosk")
	tab.pasteLink(laptop.sharing.status().PlaceLink)
	fill(tab, "user", "meier")
	fill(tab, "password", "otter7")
	tab.Tap("confirm")
	tab.holds("Ada Ben")
}

func TestAFolderIsSharedThroughAndMissedWhenItIsGone(t *testing.T) {
	stick := t.TempDir() + "/stick"
	must(t, os.Mkdir(stick, 0o700))
	laptop, tab := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben"), sharingTablet(t, "Kiosk")
	laptop.host() // so that it has two links
	laptop.sharing.PickFolder = func(got func(string, error)) { got(stick, nil) }
	laptop.toSharing()
	laptop.tour(step{"folder-link", "folder copy"})
	tab.pasteLink(laptop.sharing.Clipboard.Content())
	tab.holds("Ada Ben")
	must(t, os.Rename(stick, stick+"-out"))
	tab.Tap("ok", "devices", "sync")
	tab.wants("Connect its drive")
}

func TestALinkThatOpensTheAppNeedsThePINOnlyForAnotherClass(t *testing.T) {
	laptop := sharingTablet(t, "Laptop", "1a/Ada")
	_, err := laptop.store.SetPIN("1379")
	must(t, err)
	invite := func(tab *tablet, link string, safariTab bool) {
		tab.sharing.Nameless = true
		tab.open(func(host Host) *Corner { return Invited(host, link, safariTab) })
	}
	first, second := sharingTablet(t, ""), sharingTablet(t, "")
	invite(first, laptop.host(), false)
	invite(second, laptop.host(), true)
	if second.look("join-home-screen"); second.sharing.On() {
		t.Error("an iPad's tab joined without being asked to")
	}
	second.Tap("in-tab")
	if got := deviceNames(second.sharing.status().Devices); got != "Tablet 2, Laptop, Tablet 1" || !first.left || !second.left {
		t.Errorf("the devices are %q, and the children can play: %v, %v", got, first.left, second.left)
	}

	must(t, laptop.sharing.Sharer.NewLink(t.Context()))
	if invite(first, laptop.host(), false); !first.left {
		t.Errorf("the class's new link leads to %q", first.text())
	}
	invite(first, sharingTablet(t, "Next door", "2b/Ben").host(), false)
	if first.Has("confirm") || first.left {
		t.Fatalf("another class's link leads past the PIN, to %q", first.text())
	}
	first.key("1379")
	first.look("join-another")
	first.Tap("confirm")
	first.holds("Ada Ben")

	invite(second, "http://127.0.0.1/#join=1.cut", false)
	second.wants("not a whole link")
	second.tour(step{"join-failed", "ok"})
}

func TestEveryReasonIsWordedAndFits(t *testing.T) {
	tab := sharingTablet(t, longName)
	tab.walkIn()
	menu := tab.corner.home.sharing
	for reason := sharing.NotSharing; reason.Error() != ""; reason++ {
		if reasons[reason] == "" {
			t.Errorf("%v has no words", reason)
		}
		for _, place := range []sharing.Kind{sharing.BuiltIn, sharing.Folder} {
			status := sharing.Status{On: true, Through: place, Failure: &sharing.Error{Reason: reason}}
			tab.corner.nav.visit(func(s *scene.Scene) {
				r := menu.drawStanding(s, s.Bounds().Inset(margin), status)
				r.H, r.W = deviceHeight, wideOrTall(s, r.W/2-gap, r.W)
				menu.drawDevice(s, r, sharing.Device{Name: longName, This: true, LastSync: today}, status)
				menu.drawDevice(s, r.Move(0, r.H), sharing.Device{Name: longName, Trouble: reason - 1, LastSync: today.AddDate(0, 0, -3)}, status)
			})
			scenetest.CheckEverywhere(t, tab.corner)
		}
	}
}

func TestTheCornerFollowsASyncWithoutChangingAnOpenPage(t *testing.T) {
	tab := sharingTablet(t, "Laptop", "1a/Ada", "1a/Ben")
	tab.walkIn()
	tab.add(profiles.Child{Name: "Cem", Class: "1a"})
	tab.corner.Reload(sharing.Change{Children: true}, profiles.Settings{})
	tab.wants("Cem")
	tab.Tap("child/0")
	must(t, tab.store.DeleteChild(tab.child("Ada").ID))
	tab.corner.Reload(sharing.Change{Children: true}, profiles.Settings{})
	tab.wants("Ada")
	if tab.Tap("back"); tab.Reads("Ada") {
		t.Error("the list still has a child who was deleted elsewhere")
	}
}
