package ui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/ui/internal/kit"
)

func (w *window) showAbout() {
	version := fyne.CurrentApp().Metadata().Version
	content := kit.VStack(
		kit.Spread(logo(64), kit.VStackGap(1, kit.Title("delver "+version), kit.Muted("A character manager for Tunnels & Trolls")), nil),
		kit.Wrapped("Tunnels & Trolls belongs to its publisher. This tool is unofficial, and does not replace the books."),
		kit.Wrapped("Free software under the MIT licence, by the delver authors."))
	if w.desk != nil {
		content.Add(kit.Labelled("This roster", kit.Wrapped(w.desk.Roster.Path())))
	}
	kit.ShowMessage(w.Window, "About", content)
}

// showKeys lists the shortcuts as the menus have them, so that the two cannot differ.
func (w *window) showKeys() {
	modifier := "Ctrl+"
	if runtime.GOOS == "darwin" {
		modifier = "Cmd+"
	}
	keys := kit.Masonry(240)
	for _, menu := range w.MainMenu().Items {
		lines := kit.VStackGap(kit.Tight)
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok {
				prefix := modifier
				if shortcut.Mod()&fyne.KeyModifierShift != 0 {
					prefix += "Shift+"
				}
				lines.Add(kit.Fact(strings.TrimSuffix(item.Label, "…"), prefix+string(shortcut.Key())))
			}
		}
		if len(lines.Objects) > 0 {
			keys.Add(kit.Card(menu.Label, lines))
		}
	}
	hint := kit.Muted("Tab moves on, Space presses, and Escape closes. In a list, the arrows select and Enter acts.")
	dialog := kit.NewDialog(w.Window, "Keyboard shortcuts", kit.VStack(keys, hint.Sized(theme.SizeNameCaptionText)))
	dialog.Width = 820
	dialog.AddClose("Close")
	dialog.Show()
}
