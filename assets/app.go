// Package assets holds the files that are built into the program.
package assets

import _ "embed" // for the icon

// Icon is the program's icon as a PNG, rendered from icon.svg.
//
//go:embed icon.png
var Icon []byte
