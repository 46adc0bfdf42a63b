// Package fonts holds the TrueType fonts of the printed pages. Each call returns a fresh copy,
// so a font takes no memory until it is asked for.
package fonts

import (
	"compress/gzip"
	_ "embed"
	"fmt"
	"io"
	"strings"
)

var (
	//go:embed Roboto-Regular.ttf
	regular string
	//go:embed Roboto-Bold.ttf
	bold string
	//go:embed Vollkorn-Bold.ttf
	display string
	//go:embed BIZUDPGothic-Regular.ttf.gz
	japanese string
)

// Regular is the text font, for Latin, Greek and Cyrillic.
func Regular() []byte { return []byte(regular) }

// Bold is the bold weight of Regular.
func Bold() []byte { return []byte(bold) }

// Display is the serif font of names and headings.
func Display() []byte { return []byte(display) }

// Japanese unpacks the font for kana and kanji.
func Japanese() ([]byte, error) {
	packed, err := gzip.NewReader(strings.NewReader(japanese))
	if err != nil {
		return nil, fmt.Errorf("unpack the Japanese font: %w", err)
	}
	return io.ReadAll(packed)
}
