package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/ui/internal/backups"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/header"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/party"
	"github.com/delver-app/delver/ui/internal/printing"
	"github.com/delver-app/delver/ui/internal/roster"
	"github.com/delver-app/delver/ui/internal/rulebook"
	"github.com/delver-app/delver/ui/internal/wizard"
)

const rosterWidth = 244

// home is the roster on the left, and on the right the selected entry or a welcome.
// Each part of the right side is built when it is first needed.
type home struct {
	desk    *desk.Desk
	roster  *roster.Pane
	content *fyne.Container
	side    fyne.CanvasObject
	main    *slot

	header               *header.Header
	characters, monsters *tabSet
	entry                *fyne.Container
	tabs                 *slot
	welcome              fyne.CanvasObject
}

func newHome(d *desk.Desk) *home {
	h := &home{desk: d, main: newSlot()}
	h.roster = roster.New(d, func() []*fyne.MenuItem { return entryItems(d) })
	create := kit.Spread(nil, kit.Primary("New character", theme.ContentAddIcon(), func() { wizard.Open(d) }),
		kit.MenuButton("", theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return newItems(d) }))
	table := kit.Row(kit.Quiet("Party", look.PartyIcon, func() { party.Open(d) }),
		kit.Quiet("Rules", look.ScrollIcon, func() { rulebook.Open(d) }))
	h.side = kit.NewPanel(look.ColorSidebar, kit.FillGap(0, kit.Inset(10, create), h.roster.Content(), kit.Inset(kit.Tight, table)))
	h.content = kit.Sidebar(h.side, h.main.Container, rosterWidth)
	return h
}

func (h *home) refresh() {
	h.roster.Refresh()
	switch d := h.desk; {
	case d.Character() != nil:
		h.showEntry()
	case d.Unreadable() != nil:
		h.main.show(unreadable(d))
	default:
		if h.welcome == nil {
			h.welcome = welcome(d)
		}
		h.main.show(h.welcome)
	}
}

func (h *home) showEntry() {
	d := h.desk
	if h.header == nil {
		h.header = header.New(d, kit.Button("Print", theme.DocumentPrintIcon(), func() { printing.Open(d) }),
			kit.MenuButton("", theme.MoreVerticalIcon(), func() []*fyne.MenuItem { return entryItems(d) }))
		h.characters, h.monsters, h.tabs = &tabSet{desk: d, tabs: characterTabs()}, &tabSet{desk: d, tabs: monsterTabs()}, newSlot()
		h.entry = kit.FillGap(0, h.header.Content(), h.tabs.Container, nil)
	}
	h.header.Refresh()
	set := h.characters
	if d.Character().IsMonster() {
		set = h.monsters
	}
	set.refresh()
	h.tabs.show(set.content)
	h.main.show(h.entry)
}

func (h *home) toggleRoster() {
	kit.SetVisible(h.side, !h.side.Visible())
	h.content.Refresh()
}

func (h *home) find() {
	if !h.side.Visible() {
		h.toggleRoster()
	}
	h.roster.Find()
}

func unreadable(d *desk.Desk) fyne.CanvasObject {
	return kit.Empty(theme.WarningIcon(), "This entry cannot be read",
		kit.Sentence(d.Unreadable())+" The rest of the roster is not affected.",
		kit.Button("Go back a step", theme.ContentUndoIcon(), d.Undo),
		kit.Button("Backups…", theme.HistoryIcon(), func() { backups.Open(d) }),
		kit.Button("Delete", theme.DeleteIcon(), func() { d.Delete(d.ID()) }))
}

// slot shows one object at a time, and leaves it alone while it stays the same.
type slot struct{ *fyne.Container }

func newSlot() *slot { return &slot{container.NewStack()} }

func (s *slot) show(object fyne.CanvasObject) {
	if len(s.Objects) == 1 && s.Objects[0] == object {
		return
	}
	s.Objects = []fyne.CanvasObject{object}
	if !s.Size().IsZero() {
		s.Refresh() // the theme may have changed while it was away
	}
}
