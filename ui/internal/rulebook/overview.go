package rulebook

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// namesShown is how many rows a summary of changes names.
const namesShown = 6

func (p *page) overview() fyne.CanvasObject {
	cards := kit.VStack(kit.Title(p.shown.Name).Fitted(kit.Wrap))
	if p.shown.About != "" {
		cards.Add(kit.Wrapped(p.shown.About))
	}
	if !p.shown.Own {
		cards.Add(kit.Banner(look.Accent, "This ruleset is built in. Your group's own can start from it, and change any row or rule.",
			kit.Button("Start house rules…", nil, p.askNew)))
	}
	if faults := p.desk.Library.Unreadable(); len(faults) > 0 {
		cards.Add(kit.Banner(look.Bad, faults.Error()))
	}
	if notes := p.editor.Notes(); len(notes) > 0 {
		lines := make([]fyne.CanvasObject, len(notes))
		for i, note := range notes {
			lines[i] = kit.Wrapped(note)
		}
		cards.Add(kit.Card("Notes", lines...))
	}
	if p.shown.Extends != "" {
		cards.Add(kit.Card("Differences from "+p.nameOf(p.shown.Extends), differences(p.contents.Rows())...))
	} else {
		cards.Add(kit.Card("Contents", p.tableTiles()))
	}
	if p.shown.Own {
		cards.Add(kit.CardWith("Files", p.folderButton(), kit.Wrapped(p.shown.Path),
			kit.Muted("A table saved from a spreadsheet, such as weapons.csv, can go in the ruleset's folder. Press Reload after changing a file.")))
	}
	return kit.Scroll(cards)
}

func (p *page) nameOf(id string) string {
	if i := slices.IndexFunc(p.rulesets, func(info rules.RulesetInfo) bool { return info.ID == id }); i >= 0 {
		return p.rulesets[i].Name
	}
	return id
}

func (p *page) tableTiles() fyne.CanvasObject {
	var tiles []fyne.CanvasObject
	for i, table := range p.contents.Rows() {
		if count := rowCount(table); count != "" && len(table.Rows) > 0 {
			words := kit.VStackGap(0, kit.Strong(count).Sized(look.SizeFigure), kit.Caption(table.Label))
			tiles = append(tiles, kit.NewPressable(kit.Inset(kit.Gap, words), func() { p.contents.SelectIndex(i) }))
		}
	}
	return kit.Grid(120, tiles...)
}

func rowCount(table rules.EditorTable) string {
	if table.Key == "" || table.Key == rules.ParametersTable {
		return ""
	}
	count := 0
	for _, row := range table.Rows {
		if row.State != rules.RowRemoved {
			count++
		}
	}
	return strconv.Itoa(count)
}

func differing(table rules.EditorTable) []rules.EditorRow {
	return slices.DeleteFunc(slices.Clone(table.Rows), func(row rules.EditorRow) bool { return row.State == "" })
}

func differences(tables []rules.EditorTable) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for _, table := range tables {
		byState := map[string][]string{string(rules.RowRemoved): slices.Clone(table.Dropped)}
		for _, row := range differing(table) {
			byState[string(row.State)] = append(byState[string(row.State)], row.Cells[0])
		}
		var parts []string
		for _, state := range []string{string(rules.RowAdded), string(rules.RowChanged), string(rules.RowRemoved)} {
			if names := byState[state]; len(names) > namesShown {
				parts = append(parts, fmt.Sprintf("%d %s", len(names), state))
			} else if len(names) > 0 {
				parts = append(parts, state+" "+strings.Join(names, ", "))
			}
		}
		if len(parts) > 0 {
			lines = append(lines, kit.Spread(kit.Sized(120, 0, kit.Strong(table.Label)), kit.Wrapped(strings.Join(parts, "; ")), nil))
		}
	}
	if len(lines) == 0 {
		return []fyne.CanvasObject{kit.Muted("None yet. Pick a table at the left to add, change or remove its rows, or Rules for the parameters.")}
	}
	return lines
}

// faultCards has a card for each file.
func faultCards(faults rules.Faults) fyne.CanvasObject {
	cards := kit.VStack()
	var lines *fyne.Container
	for i, fault := range faults {
		if i == 0 || fault.File != faults[i-1].File {
			lines = kit.VStack(kit.Caption(filepath.Dir(fault.File)).Fitted(kit.Ellipsis))
			cards.Add(kit.Card(filepath.Base(fault.File), lines))
		}
		place := "Whole file"
		if fault.Line > 0 {
			place = fmt.Sprintf("Line %d", fault.Line)
		}
		lines.Add(kit.Spread(kit.Sized(76, 0, kit.Strong(place).In(look.Bad)), kit.Wrapped(fault.Cause), nil))
	}
	return cards
}

func (p *page) folderButton() fyne.CanvasObject {
	folder := p.shown.Path
	if strings.EqualFold(filepath.Ext(folder), ".toml") {
		folder = filepath.Dir(folder)
	}
	return kit.Button("Open folder", theme.FolderOpenIcon(), func() {
		address := &url.URL{Scheme: "file", Path: storage.NewFileURI(folder).Path()}
		if err := fyne.CurrentApp().OpenURL(address); err != nil {
			kit.ShowError(p.desk.Window, "The folder was not opened", err)
		}
	})
}
