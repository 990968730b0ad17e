package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"beaver-gang/profiles"
	"beaver-gang/ui/internal/sharing"
)

// withSharer is change, for work on the shared class.
func (c *call) withSharer(work func(*profiles.Store, *sharing.Sharer) error) error {
	return c.withSharerOf(sharing.Config{}, work)
}

func (c *call) withSharerOf(config sharing.Config, work func(*profiles.Store, *sharing.Sharer) error) error {
	return c.change(func(store *profiles.Store) error {
		config.Data, config.Login = c.dataFolder(), sharing.EnvironmentLogin()
		sharer, err := sharing.New(store, config)
		if err != nil {
			return err
		}
		defer sharer.Close()
		return withLoginHint(work(store, sharer), config.Login)
	})
}

// withLoginHint says where a login goes, if a server refused a device that has none. A folder takes no login.
func withLoginHint(err error, login sharing.Login) error {
	if _, folder := errors.AsType[*fs.PathError](err); folder || login.Password != "" || !errors.Is(err, sharing.Refused) {
		return err
	}
	return fmt.Errorf("%w; a WebDAV login goes in %s and %s", err, sharing.UserVariable, sharing.PasswordVariable)
}

func (c *call) share(flags *flag.FlagSet) func() error {
	var classes []string
	flags.Func("class", "share only the class `NAME`; give it once for each class", func(name string) error {
		classes = append(classes, asStored(name))
		return nil
	})
	return func() error {
		return c.withSharer(func(store *profiles.Store, sharer *sharing.Sharer) error {
			if err := checkClasses(store, classes); err != nil {
				return err
			}
			if classes == nil { // moving to another place must not share more than was chosen
				classes = sharer.Status().Classes
			}
			if err := sharer.Share(context.Background(), c.operand, sharing.Login{}, classes); err != nil {
				return err
			}
			return c.syncAndPrintLink(sharer)
		})
	}
}

func checkClasses(store *profiles.Store, classes []string) error {
	children, err := store.Children()
	for _, class := range classes {
		inClass := func(child profiles.Child) bool { return strings.EqualFold(child.Class, class) }
		if err == nil && !slices.ContainsFunc(children, inClass) {
			return fmt.Errorf("no child is in the class %q; %s children lists them", class, program)
		}
	}
	return err
}

func (c *call) syncAndPrintLink(sharer *sharing.Sharer) error {
	if err := sharer.Sync(context.Background()); err != nil {
		return err
	}
	link := sharer.Status().PlaceLink
	if link == "" {
		c.tell("%s serve prints the new link", program)
		return nil
	}
	c.tell("whoever has this link can read and change the class")
	_, err := fmt.Fprintln(c.stdout, link)
	return err
}

func (c *call) join(flags *flag.FlagSet) func() error {
	joinDoubles := flags.Bool("join-doubles", false, "join the likely doubles: children of the class who are here under another profile")
	return func() error {
		link := linkIn(c.operand)
		return c.withSharer(func(store *profiles.Store, sharer *sharing.Sharer) error {
			ctx, before := context.Background(), sharer.Status().PlaceLink
			here, err := store.Children()
			if err != nil {
				return err
			}
			invitation, err := sharer.Look(ctx, link, sharing.Login{})
			if err == nil {
				err = sharer.Join(ctx, link, sharing.Login{})
			}
			doubles := profiles.FindDoubles(here, invitation.Children)
			likely := profiles.Likely(doubles)
			if err == nil && *joinDoubles && len(likely) > 0 {
				err = store.JoinDoubles(likely)
			}
			if err == nil {
				err = c.syncOnce(store, sharer)
			}
			if status := sharer.Status(); err != nil && status.On && status.PlaceLink != before {
				return fmt.Errorf("joined the class, but could not sync: %w", err)
			} else if err != nil {
				return err
			}
			if c.tellDoubles(doubles); *joinDoubles {
				c.tell("joined %s", countDoubles(len(likely)))
			} else if len(likely) > 0 {
				c.tell("left %s apart; join them in the app", countDoubles(len(likely)))
			}
			return nil
		})
	}
}

// linkIn returns a link as it is, or the start of the file that it names.
func linkIn(argument string) string {
	const longest = 8 << 10
	file, err := os.Open(argument)
	if err != nil {
		return argument
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, longest)) // what cannot be read holds no link
	return string(text)
}

func (c *call) sync(*flag.FlagSet) func() error {
	return func() error { return c.withSharer(c.syncOnce) }
}

func (c *call) syncOnce(store *profiles.Store, sharer *sharing.Sharer) error {
	if err := sharer.Sync(context.Background()); err != nil {
		return err
	}
	children, err := store.Children()
	if err == nil {
		others := len(sharer.Status().Devices) - 1
		c.tell("synced with %s; there are %s here", count(others, "other device", "other devices"), countChildren(len(children)))
	}
	return err
}

func (c *call) newLink(*flag.FlagSet) func() error {
	return func() error {
		return c.withSharer(func(_ *profiles.Store, sharer *sharing.Sharer) error {
			if err := sharer.NewLink(context.Background()); err != nil {
				return err
			}
			return c.syncAndPrintLink(sharer)
		})
	}
}

func (c *call) stopSharing(*flag.FlagSet) func() error {
	return func() error {
		return c.withSharer(func(_ *profiles.Store, sharer *sharing.Sharer) error { return sharer.Stop() })
	}
}
