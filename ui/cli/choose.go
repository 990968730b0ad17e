package cli

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"beaver-gang/profiles"
)

// filter is a name to look for. The empty one, if given, finds those who have none.
type filter struct {
	wanted string
	given  bool
}

func (f *filter) String() string { return f.wanted }

func (f *filter) Set(wanted string) error {
	f.wanted, f.given = asStored(wanted), true
	return nil
}

// asStored writes a typed name as the store does: with single spaces, and each accent one with its letter.
func asStored(name string) string { return norm.NFC.String(strings.Join(strings.Fields(name), " ")) }

func (f *filter) rejects(name string) bool { return f.given && !strings.EqualFold(name, f.wanted) }

// choose leaves archived children out, unless nobody else is of the name or class asked for.
func choose(store *profiles.Store, class, name filter) ([]profiles.Child, error) {
	children, err := store.Children()
	if err != nil {
		return nil, err
	}
	const hint = "; `" + program + " children` lists them"
	children = slices.DeleteFunc(children, func(child profiles.Child) bool { return class.rejects(child.Class) })
	if class.given && len(children) == 0 {
		return nil, fmt.Errorf("there is no class %q%s", class.wanted, hint)
	}
	children = slices.DeleteFunc(children, func(child profiles.Child) bool { return name.rejects(child.Name) })
	if name.given && len(children) == 0 {
		if class.given {
			return nil, fmt.Errorf("there is no child %q in class %q%s", name.wanted, class.wanted, hint)
		}
		return nil, fmt.Errorf("there is no child %q%s", name.wanted, hint)
	}
	active := slices.DeleteFunc(slices.Clone(children), func(child profiles.Child) bool { return child.Archived })
	if len(active) == 0 && (name.given || class.given) {
		return children, nil
	}
	return active, nil
}

// whichOf refuses to guess between namesakes, since one family would get another's child.
func whichOf(namesakes []profiles.Child) error {
	var classes []string
	for _, child := range namesakes {
		classes = append(classes, fmt.Sprintf("--class %q", child.Class))
	}
	how := "use the child's page in the app, or rename one there"
	if classes = slices.Compact(classes); len(classes) > 1 {
		how = "choose with " + strings.Join(classes, " or ")
	}
	return fmt.Errorf("%d children are called %q; %s", len(namesakes), namesakes[0].Name, how)
}
