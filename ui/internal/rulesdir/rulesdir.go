// Package rulesdir knows where a player's rulesets are kept.
package rulesdir

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/delver-app/delver/rules"
)

// Home is the rulesets folder in the user's data folder.
func Home() string { return filepath.Join(xdg.DataHome, "delver", "rulesets") }

// Library has the built-in rulesets, those in the named folders, and those in
// Home, where new ones go. Empty names are skipped; the others must exist.
func Library(dirs ...string) (*rules.Library, error) {
	roots := []rules.Root{rules.BuiltIn()}
	for _, dir := range dirs {
		if dir == "" {
			continue
		}
		full, err := filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		if info, err := os.Stat(full); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("there is no folder of rulesets at %s", dir)
		}
		roots = append(roots, rules.Folder(full))
	}
	return rules.NewLibrary(append(roots, rules.Folder(Home()))...), nil
}
