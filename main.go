// Delver is a character manager for Tunnels & Trolls.
// With no command it opens the window; with one, it runs it.
package main

import (
	_ "embed"
	"os"

	"github.com/delver-app/delver/ui"
)

// manifest is embedded because Fyne looks for it only beside the executable.
//
//go:embed FyneApp.toml
var manifest []byte

func main() {
	os.Exit(ui.Main(os.Args[1:], manifest))
}
