package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/ui/internal/backups"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/monster"
	"github.com/delver-app/delver/ui/internal/party"
	"github.com/delver-app/delver/ui/internal/printing"
	"github.com/delver-app/delver/ui/internal/roster"
	"github.com/delver-app/delver/ui/internal/rulebook"
	"github.com/delver-app/delver/ui/internal/transfer"
	"github.com/delver-app/delver/ui/internal/wizard"
)

// menuState is all that the menus depend on; they are rebuilt only when it changes.
type menuState struct {
	built             bool
	desk              *desk.Desk
	selected, ownDice bool
	mode              look.Mode
}

func (w *window) refreshMenus() {
	state := menuState{built: true, desk: w.desk, mode: w.prefs.mode()}
	if w.desk != nil {
		state.selected, state.ownDice = hasSelection(w.desk), w.desk.OwnDice()
	}
	if state == w.menus {
		return
	}
	w.menus = state
	menus := []*fyne.Menu{w.fileMenu(), w.editMenu(), fyne.NewMenu("Character", w.characterItems()...), w.tableMenu(), w.viewMenu(),
		fyne.NewMenu("Help", fyne.NewMenuItem("Keyboard shortcuts", w.showKeys), fyne.NewMenuItem("About", w.showAbout))}
	for _, menu := range menus {
		for _, item := range menu.Items {
			w.guard(item)
		}
	}
	w.SetMainMenu(fyne.NewMainMenu(menus...))
}

// guard makes up for Fyne, which fires a shortcut even if its item is disabled or a dialog is open.
func (w *window) guard(item *fyne.MenuItem) {
	action := item.Action
	if _, custom := item.Shortcut.(*desktop.CustomShortcut); custom && !item.IsQuit {
		item.Action = func() {
			if !item.Disabled && w.Canvas().Overlays().Top() == nil {
				action()
			}
		}
	}
}

func hasSelection(d *desk.Desk) bool { return d != nil && d.Character() != nil && !d.PageOpen() }

// command is a menu item that needs an open roster.
func command(d *desk.Desk, label string, run func(*desk.Desk)) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Disabled: d == nil, Action: func() {
		kit.Flush()
		run(d)
	}}
}

// entryCommand is one that needs a selected entry too.
func entryCommand(d *desk.Desk, label string, run func(*desk.Desk)) *fyne.MenuItem {
	item := command(d, label, run)
	item.Disabled = !hasSelection(d)
	return item
}

func ctrl(key fyne.KeyName, item *fyne.MenuItem) *fyne.MenuItem {
	item.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	return item
}

func ctrlShift(key fyne.KeyName, item *fyne.MenuItem) *fyne.MenuItem {
	item.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	return item
}

func checked(on bool, item *fyne.MenuItem) *fyne.MenuItem {
	item.Checked = on
	return item
}

// newItems are the ways to add to the roster.
func newItems(d *desk.Desk) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		ctrl(fyne.KeyN, command(d, "New character…", wizard.Open)),
		ctrlShift(fyne.KeyN, command(d, "Roll me one", func(d *desk.Desk) { d.LeavePage(func() { wizard.RollOne(d) }) })),
		command(d, "Enter an existing character…", wizard.OpenExisting),
		command(d, "Roll a batch…", wizard.OpenBatch),
		ctrl(fyne.KeyM, command(d, "New monster…", monster.OpenNew)),
		ctrl(fyne.KeyI, command(d, "Import…", transfer.OpenImport)),
	}
}

// entryItems act on the selected entry.
func entryItems(d *desk.Desk) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		ctrl(fyne.KeyR, entryCommand(d, "Rename…", roster.Rename)),
		entryCommand(d, "Choose a portrait…", (*desk.Desk).ChangePortrait),
		ctrl(fyne.KeyD, entryCommand(d, "Duplicate", roster.Duplicate)),
		ctrl(fyne.KeyE, entryCommand(d, "Export…", transfer.OpenExport)),
		fyne.NewMenuItemSeparator(),
		entryCommand(d, "Delete", func(d *desk.Desk) { d.Delete(d.ID()) }),
	}
}

func (w *window) characterItems() []*fyne.MenuItem {
	return append(entryItems(w.desk), command(w.desk, "Bring back the deleted…", roster.ShowDeleted))
}

func (w *window) fileMenu() *fyne.Menu {
	recent := &fyne.MenuItem{Label: "Recent rosters", ChildMenu: fyne.NewMenu("")}
	for _, path := range w.prefs.recentRosters() {
		open := w.desk != nil && w.desk.Roster.Path() == path
		recent.ChildMenu.Items = append(recent.ChildMenu.Items, checked(open, fyne.NewMenuItem(path, func() { w.openRecent(path) })))
	}
	recent.Disabled = len(recent.ChildMenu.Items) == 0
	return fyne.NewMenu("File", append(newItems(w.desk),
		fyne.NewMenuItemSeparator(),
		ctrl(fyne.KeyP, command(w.desk, "Print…", printing.Open)),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("New roster…", w.newRoster),
		ctrl(fyne.KeyO, fyne.NewMenuItem("Open roster…", w.chooseRoster)),
		recent,
		command(w.desk, "Backups…", backups.Open),
		fyne.NewMenuItemSeparator(),
		ctrl(fyne.KeyQ, &fyne.MenuItem{Label: "Quit", IsQuit: true, Action: w.quit}),
	)...)
}

func (w *window) editMenu() *fyne.Menu {
	return fyne.NewMenu("Edit",
		w.undoItem("Undo", &fyne.ShortcutUndo{}, (*desk.Desk).Undo),
		w.undoItem("Redo", &fyne.ShortcutRedo{}, (*desk.Desk).Redo),
		fyne.NewMenuItemSeparator(),
		ctrl(fyne.KeyF, command(w.desk, "Find in the roster", func(d *desk.Desk) { d.LeavePage(w.home.find) })))
}

// undoItem gives its shortcut to a field that is being typed in, and else to the journal.
func (w *window) undoItem(label string, shortcut fyne.Shortcut, journal func(*desk.Desk)) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		focused := w.Canvas().Focused()
		_, typing := focused.(*widget.SelectEntry)
		if field, ok := focused.(interface{ Typing() bool }); ok {
			typing = field.Typing()
		}
		inDialog := w.Canvas().Overlays().Top() != nil
		if field, ok := focused.(fyne.Shortcutable); ok && (typing || inDialog) {
			field.TypedShortcut(shortcut)
		} else if w.desk != nil && !inDialog {
			journal(w.desk)
		}
	}}
}

func (w *window) tableMenu() *fyne.Menu {
	return fyne.NewMenu("Table",
		ctrl(fyne.KeyG, command(w.desk, "Party…", party.Open)),
		command(w.desk, "Rulesets and house rules…", rulebook.Open),
		fyne.NewMenuItemSeparator(),
		checked(w.menus.ownDice, command(w.desk, "I roll my own dice", func(d *desk.Desk) { d.SetOwnDice(!d.OwnDice()) })))
}

func (w *window) viewMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, t := range characterTabs() {
		key := fyne.KeyName(strconv.Itoa(i + 1))
		items = append(items, ctrl(key, entryCommand(w.desk, t.Title, func(d *desk.Desk) { d.GoTo(t.id) })))
	}
	mode := func(label string, mode look.Mode) *fyne.MenuItem {
		return checked(w.menus.mode == mode, fyne.NewMenuItem(label, func() { w.setMode(mode) }))
	}
	return fyne.NewMenu("View", append(items,
		fyne.NewMenuItemSeparator(),
		ctrl(fyne.KeyB, command(w.desk, "Show or hide the roster", func(*desk.Desk) { w.home.toggleRoster() })),
		fyne.NewMenuItemSeparator(),
		mode("Light or dark as the system", look.System), mode("Light", look.Light), mode("Dark", look.Dark),
		fyne.NewMenuItemSeparator(),
		ctrl(fyne.KeyEqual, fyne.NewMenuItem("Larger text", func() { w.scaleText(1) })),
		ctrl(fyne.KeyMinus, fyne.NewMenuItem("Smaller text", func() { w.scaleText(-1) })),
		ctrl(fyne.Key0, fyne.NewMenuItem("Normal text", func() { w.scaleText(0) })),
	)...)
}
