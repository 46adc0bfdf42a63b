package desk

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// Screen is a tab about the selected entry. It is built when first shown, and
// refreshed then and after every change while it shows. It brings its own margin.
type Screen interface {
	Content() fyne.CanvasObject
	Refresh()
}

// Tab names one of a character's screens.
type Tab int

// The tabs, in the order shown.
const (
	SheetTab Tab = iota
	EquipmentTab
	MagicTab
	AdvanceTab
	PlayTab
	HistoryTab
)

// Page is a task that takes the whole window, under a bar with its title and a way back.
type Page struct {
	Title   string
	Content fyne.CanvasObject
	// Controls go at the right of the bar. Optional.
	Controls fyne.CanvasObject
	// Refresh is called after every change to the roster. Optional.
	Refresh func()
	// Leave is asked before the player goes elsewhere, and calls proceed to let them. Optional.
	Leave func(proceed func())
	// Undo and Redo stand in for the journal's, on a page with steps of its own. Optional.
	Undo, Redo func()
	// OnClosed is called when the page has gone. Optional.
	OnClosed func()
}

// Content is what the window shows: the home view or a page, under any toast.
func (d *Desk) Content() fyne.CanvasObject { return d.content }

// SetHome sets what shows when no page is open.
func (d *Desk) SetHome(home fyne.CanvasObject) {
	d.home = home
	if d.page == nil {
		d.show(home)
	}
}

// PageOpen reports whether a page hides the roster and the tabs.
func (d *Desk) PageOpen() bool { return d.page != nil }

// ShowPage opens a page, in place of any other that agrees to leave.
func (d *Desk) ShowPage(page Page) {
	d.LeavePage(func() {
		kit.Flush()
		d.toaster.Clear()
		d.page, d.pageActor, d.justDeleted = &page, "", ""
		back := kit.Quiet("Roster", theme.NavigateBackIcon(), func() { d.LeavePage(func() {}) })
		bar := kit.Spread(back, kit.Title(page.Title).Sized(look.SizeFigure), page.Controls)
		d.show(kit.FillGap(0, kit.NewPanel(look.ColorSidebar, kit.InsetXY(kit.Gap, 6, bar)), page.Content, nil))
		d.notifyListeners()
	})
}

// LeavePage calls then once no page is open, which the open one may refuse.
func (d *Desk) LeavePage(then func()) {
	proceed := func() {
		d.ClosePage()
		then()
	}
	if d.page != nil && d.page.Leave != nil {
		d.page.Leave(proceed)
		return
	}
	proceed()
}

// ClosePage goes back to the roster without asking.
func (d *Desk) ClosePage() {
	kit.Flush()
	page := d.page
	if page == nil {
		return
	}
	d.page = nil
	d.notify()
	d.show(d.home)
	if page.OnClosed != nil {
		page.OnClosed()
	}
}

// GoTo shows one of the selected character's tabs.
func (d *Desk) GoTo(tab Tab) {
	d.LeavePage(func() {
		kit.Flush()
		d.tab, d.preview = tab, nil
		d.notify()
	})
}

// Tab is the tab on show.
func (d *Desk) Tab() Tab { return d.tab }

func (d *Desk) show(view fyne.CanvasObject) {
	d.Window.Canvas().Unfocus()
	d.content.Objects[0] = view
	d.content.Refresh()
}
