// Package plainlocale keeps Fyne from logging an error at every start, also of a
// command, under the locale C.UTF-8, which it takes for a language.
//
// Fyne does so while it is initialised. Go initialises ready packages in the order
// of their paths, so this one goes first as long as it imports nothing but os.
package plainlocale

import "os"

func init() {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		locale := os.Getenv(name)
		if len(locale) > 2 && locale[:2] == "C." && os.Getenv("LANGUAGE") == "" {
			_ = os.Setenv("LANGUAGE", "en") // at worst the log line stays
		}
		if locale != "" {
			return
		}
	}
}
