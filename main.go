// Beaver Gang is a memory card game in which children learn to add.
package main

import (
	_ "embed"
	"fmt"
	"os"

	"github.com/BurntSushi/toml"

	"beaver-gang/ui"
	"beaver-gang/ui/cli"
	"beaver-gang/ui/cli/console"
)

//go:embed FyneApp.toml
var metadata string

func main() {
	console.Attach()
	var app struct{ Details struct{ ID, Version string } }
	if _, err := toml.Decode(metadata, &app); err != nil {
		fmt.Fprintln(os.Stderr, "beaver-gang: FyneApp.toml:", err)
		os.Exit(1)
	}
	id, version := app.Details.ID, app.Details.Version
	os.Exit(cli.Run(os.Args[1:], version, os.Stdout, os.Stderr, func(flags cli.App) error {
		return ui.Run(ui.Options{ID: id, Version: version, Data: flags.Data, Language: flags.Lang, Kiosk: flags.Kiosk})
	}))
}
