// Package rulebook is the page that shows every ruleset, and edits a group's own.
package rulebook

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

const contentsWidth = 172

// Open shows the page, with the rulesets as they are on disk now.
func Open(d *desk.Desk) { open(d, func(*page) {}) }

// ImportFile opens the page and imports a ruleset's file, as one dropped on the window.
func ImportFile(d *desk.Desk, path string) {
	open(d, func(p *page) {
		if err := p.importFile(path); err != nil {
			kit.ShowError(d.Window, "Not imported", err)
		}
	})
}

func open(d *desk.Desk, then func(*page)) {
	d.LeavePage(func() {
		d.Library.Reload()
		d.Reload()
		p := newPage(d)
		d.ShowPage(desk.Page{Title: "Rulesets", Content: p.content, Controls: p.controls, Undo: p.undoLast, Redo: p.redoLast})
		then(p)
	})
}

type page struct {
	desk              *desk.Desk
	content, controls fyne.CanvasObject

	rulesets []rules.RulesetInfo
	shown    rules.RulesetInfo
	// editor is nil while the ruleset on show has faults.
	editor *rules.Editor
	// editors keep their undo steps while another ruleset is on show.
	editors map[string]*rules.Editor
	// tableKey is "" for the overview.
	tableKey string

	// undelete brings back the ruleset just deleted, until the next change.
	undelete func()

	picker               *widget.Select
	export, undo, remove *widget.Button
	contents             *kit.Table[rules.EditorTable]
	body, pane           *fyne.Container
	rows                 *rowsPane
}

func newPage(d *desk.Desk) *page {
	p := &page{desk: d, editors: map[string]*rules.Editor{}, body: container.NewStack(), pane: container.NewStack()}
	p.picker = widget.NewSelect(nil, func(string) { p.show(p.rulesets[p.picker.SelectedIndex()]) })
	p.export = kit.Button("Export…", theme.UploadIcon(), p.askExport)
	p.remove = kit.Quiet("Delete", theme.DeleteIcon(), p.deleteShown)
	p.undo = kit.Quiet("Undo", theme.ContentUndoIcon(), p.undoLast)
	p.contents = newContents(func(table rules.EditorTable) {
		p.tableKey = table.Key
		p.showTable(table)
	})
	p.controls = kit.Row(
		kit.Quiet("Reload", theme.ViewRefreshIcon(), p.reload),
		kit.Button("Import…", theme.DownloadIcon(), p.askImport),
		kit.Primary("New…", theme.ContentAddIcon(), p.askNew),
	)
	p.content = kit.Inset(kit.Wide, kit.Fill(kit.Spread(nil, p.picker, kit.Row(p.undo, p.remove, p.export)), p.body, nil))
	p.list(p.firstShown())
	return p
}

// firstShown is the path of a ruleset with faults, or else of the selected
// character's, or "".
func (p *page) firstShown() string {
	path, character := "", p.desk.Character()
	for _, info := range p.desk.Library.List() {
		if info.Own && p.desk.Library.Faults(info) != nil {
			return info.Path
		}
		if character != nil && info.ID == character.Ruleset().ID() {
			path = info.Path
		}
	}
	return path
}

func newContents(selected func(rules.EditorTable)) *kit.Table[rules.EditorTable] {
	contents := kit.NewTable(
		kit.Column[rules.EditorTable]{Width: 100, Flex: 1, Text: func(t rules.EditorTable) string { return t.Label }},
		kit.Column[rules.EditorTable]{Width: 44, Align: fyne.TextAlignTrailing, Text: rowCount, Tone: func(t rules.EditorTable) look.Tone {
			if len(differing(t))+len(t.Dropped) > 0 {
				return look.Accent
			}
			return look.Muted
		}},
	)
	contents.HideHeader, contents.OnSelected = true, selected
	return contents
}

// list fills the picker, and shows the ruleset at a path, or else the first.
func (p *page) list(path string) {
	p.rulesets = p.desk.Library.List()
	labels := make([]string, len(p.rulesets))
	for i, info := range p.rulesets {
		if labels[i] = info.Name; slices.Contains(labels[:i], info.Name) {
			labels[i] += " (" + info.Path + ")"
		}
		if info.Own && p.desk.Library.Faults(info) != nil {
			labels[i] += " (has faults)"
		}
	}
	at := max(0, slices.IndexFunc(p.rulesets, func(info rules.RulesetInfo) bool { return info.Path == path }))
	p.picker.Options, p.picker.Selected = labels, labels[at]
	p.picker.Refresh()
	p.show(p.rulesets[at])
}

func (p *page) show(info rules.RulesetInfo) {
	if info.Path != p.shown.Path {
		p.rows = nil
	}
	p.shown, p.editor = info, nil
	var err error
	if faults := p.desk.Library.Faults(info); faults != nil {
		err = faults
	} else {
		p.editor, err = p.editorOf(info)
	}
	kit.SetEnabled(p.export, p.editor != nil && info.Own)
	kit.SetEnabled(p.remove, info.Own)
	kit.SetEnabled(p.undo, p.canUndo())
	if err != nil {
		kit.Replace(p.body, p.faultsView(err))
		return
	}
	tables := append([]rules.EditorTable{{Label: "Overview"}}, p.editor.Tables()...)
	at := max(0, slices.IndexFunc(tables, func(t rules.EditorTable) bool { return t.Key == p.tableKey }))
	p.contents.SetRows(tables)
	kit.Replace(p.body, container.NewBorder(nil, nil, kit.Sized(contentsWidth, 0, kit.Frame(p.contents)), nil, kit.InsetXY(kit.Tight, 0, p.pane)))
	p.contents.Mark(func(t rules.EditorTable) bool { return t.Key == tables[at].Key })
	p.showTable(tables[at])
}

func (p *page) editorOf(info rules.RulesetInfo) (*rules.Editor, error) {
	if editor := p.editors[info.Path]; editor != nil {
		if editor.Refresh() == nil && editor.Info().Path == info.Path {
			return editor, nil
		}
	}
	editor, err := p.desk.Library.Editor(info.ID)
	if err == nil {
		p.editors[info.Path] = editor
	}
	return editor, err
}

func (p *page) showTable(table rules.EditorTable) {
	switch {
	case table.Key == "":
		p.rows = nil
		kit.Replace(p.pane, p.overview())
	case p.rows != nil && p.rows.table.Key == table.Key && slices.Equal(p.rows.table.Columns, table.Columns):
		p.rows.setTable(table)
	default:
		p.rows = newRowsPane(p, table)
		kit.Replace(p.pane, p.rows.content)
	}
}

// reload picks up files that were changed outside the window.
func (p *page) reload() {
	p.desk.Library.Reload()
	p.settle(p.shown.Path)
	p.desk.Say("Read the rulesets again.")
}

// settle shows the library after a change.
func (p *page) settle(path string) {
	p.list(path)
	p.desk.Reload()
}

// edited follows each saved change.
func (p *page) edited(summary string) {
	p.undelete = nil
	p.settle(p.shown.Path)
	p.desk.Say("%s", summary)
}

func (p *page) faultsView(err error) fyne.CanvasObject {
	faults := rules.Faults{{File: p.shown.Path, Cause: err.Error()}}
	errors.As(err, &faults)
	banner := kit.Banner(look.Bad, p.shown.Name+" cannot be used until its files are mended. Its characters go on with the rules they last had.", p.folderButton())
	return kit.Fill(banner, kit.Scroll(faultCards(faults)), nil)
}
