// Package roster is the list of characters and monsters at the left of the window.
package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// columnOrders are the orders of the table's columns.
var columnOrders = []model.Order{model.ByName, model.ByLevel}

// Pane lists the roster, and selects at the desk.
type Pane struct {
	desk    *desk.Desk
	query   model.Query
	search  *kit.Entry
	count   *kit.Text
	table   *kit.Table[*model.Row]
	content fyne.CanvasObject
	// shownID and shownAt are the entry last selected and its place, to find its neighbour when it goes.
	shownID string
	shownAt int
	// selected is that entry's row, which the roster replaces only on a change.
	selected *model.Row
}

// New returns the pane. A right click on an entry shows the menu.
func New(d *desk.Desk, menu func() []*fyne.MenuItem) *Pane {
	p := &Pane{desk: d, count: kit.Caption("").Fitted(kit.Ellipsis), table: newTable()}
	p.search = kit.NewSearch("Search the roster", func(text string) {
		p.query.Search = text
		p.list()
	})
	t := p.table
	t.OnSelected = func(row *model.Row) { d.Select(row.ID) }
	t.OnDelete = func(row *model.Row) { d.Delete(row.ID) }
	t.Menu = func(*model.Row) []*fyne.MenuItem { return menu() }
	t.OnSort = func(column int, descending bool) { p.sort(columnOrders[column], descending) }
	t.DriveFrom(p.search)
	t.ShowSort(0, false)
	arrange := kit.MenuButton("", theme.ListIcon(), p.arrangements)
	p.content = kit.FillGap(kit.Tight, kit.InsetXY(10, 0, kit.Spread(nil, p.search, arrange)), t, kit.InsetXY(10, 0, p.count))
	return p
}

func newTable() *kit.Table[*model.Row] {
	return kit.NewTable(
		kit.Column[*model.Row]{
			Title: "Name", Flex: 1, Bold: true, Detail: describe,
			Text: func(row *model.Row) string { return row.Name },
			Tone: func(row *model.Row) look.Tone {
				if row.Status != "" {
					return look.Bad
				}
				return look.Plain
			},
		},
		kit.Column[*model.Row]{Title: "Level", Width: 48, Align: fyne.TextAlignTrailing, Text: func(row *model.Row) string {
			if row.Kind == model.KindMonster {
				return "MR " + strconv.Itoa(row.Level)
			}
			return strconv.Itoa(row.Level)
		}})
}

func describe(row *model.Row) string {
	words := []string{row.Status, row.Kindred.Name + " " + strings.ToLower(row.Type.Name), row.Ruleset.ID}
	if row.Kind == model.KindMonster {
		words[1] = "Monster"
	}
	if row.Status == "" {
		words = words[1:]
	}
	return strings.Join(words, " · ")
}

// Content is the pane's view.
func (p *Pane) Content() fyne.CanvasObject { return p.content }

// Find gives the search box the keyboard.
func (p *Pane) Find() {
	kit.Focus(p.search)
	p.search.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Refresh follows the desk. While the roster has entries, one is always selected.
func (p *Pane) Refresh() {
	d := p.desk
	p.selected = nil
	p.list()
	// The search must not hide an entry that has just been made, nor all that are left.
	if _, listed := p.table.Selected(); d.ID() != p.shownID && !listed && (d.ID() != "" || len(p.table.Rows()) == 0) {
		p.query.Kind = ""
		p.search.SetText("")
		p.list()
	}
	p.shownID = d.ID()
	if rows := p.table.Rows(); d.ID() == "" && len(rows) > 0 {
		d.Select(rows[min(p.shownAt, len(rows)-1)].ID)
	}
}

func (p *Pane) list() {
	rows, err := p.desk.Roster.List(p.query)
	filtered := p.query.Search != "" || p.query.Kind != ""
	switch {
	case err != nil:
		p.table.EmptyText = kit.Sentence(err)
	case filtered:
		p.table.EmptyText = "No one matches."
	default:
		p.table.EmptyText = "No one here yet."
	}
	id := p.desk.ID()
	at := p.place(rows, id)
	if at >= 0 {
		p.shownAt = at
	}
	p.table.SetRowsAt(rows, at, id != p.shownID)
	if filtered {
		p.count.SetText(fmt.Sprintf("%d found", len(rows)))
	} else {
		p.count.SetText(fmt.Sprintf("%d in the roster", len(rows)))
	}
}

// place finds an entry among the rows. While the player types, it compares only pointers.
func (p *Pane) place(rows []*model.Row, id string) int {
	if p.selected != nil && p.selected.ID == id {
		return slices.Index(rows, p.selected)
	}
	at := slices.IndexFunc(rows, func(row *model.Row) bool { return row.ID == id })
	if at >= 0 {
		p.selected = rows[at]
	}
	return at
}

func (p *Pane) sort(order model.Order, descending bool) {
	p.query.Order, p.query.Descending = order, descending
	p.table.ShowSort(slices.Index(columnOrders, order), descending)
	p.list()
}

func (p *Pane) arrangements() []*fyne.MenuItem {
	by := func(label string, order model.Order) *fyne.MenuItem {
		return &fyne.MenuItem{Label: "Sort by " + label, Checked: p.query.Order == order,
			Action: func() { p.sort(order, order == model.ByChanged) }}
	}
	only := func(label string, kind model.Kind) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: p.query.Kind == kind, Action: func() {
			p.query.Kind = kind
			p.list()
		}}
	}
	return []*fyne.MenuItem{
		by("name", model.ByName), by("level", model.ByLevel), by("kindred", model.ByKindred), by("type", model.ByType),
		by("ruleset", model.ByRuleset), by("condition", model.ByStatus), by("last change", model.ByChanged),
		{Label: "Reverse the order", Checked: p.query.Descending, Action: func() { p.sort(p.query.Order, !p.query.Descending) }},
		fyne.NewMenuItemSeparator(),
		only("Show everyone", ""), only("Only characters", model.KindCharacter), only("Only monsters", model.KindMonster),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Bring back the deleted…", func() { ShowDeleted(p.desk) }),
	}
}
