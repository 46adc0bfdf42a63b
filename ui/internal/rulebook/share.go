package rulebook

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/safefile"
)

var fileTypes = []string{".toml"}

func (p *page) askNew() {
	sound := slices.DeleteFunc(slices.Clone(p.rulesets), func(info rules.RulesetInfo) bool {
		return info.Own && p.desk.Library.Faults(info) != nil
	})
	base := widget.NewSelect(nil, nil)
	for _, info := range sound {
		base.Options = append(base.Options, info.Name)
	}
	base.SetSelectedIndex(max(0, slices.Index(sound, p.shown)))
	name := kit.NewEntry("Thursday night rules")
	kit.ShowForm(p.desk.Window, "New ruleset", "Create", func() error {
		info, err := p.desk.Library.Create(name.Text, sound[base.SelectedIndex()].ID)
		if err == nil {
			p.arrived(info, "Created "+info.Name+".")
		}
		return err
	},
		kit.Field{Label: "Name", Control: name},
		kit.Field{Label: "Starts from", Control: base, Hint: "It has every table and rule of this one, until you change them."},
	)
}

func (p *page) arrived(info rules.RulesetInfo, summary string) {
	p.tableKey, p.undelete = "", nil
	p.settle(info.Path)
	p.desk.Say("%s", summary)
}

func (p *page) askExport() {
	info := p.shown
	kit.ShowSave(p.desk.Window, kit.FileRequest{
		Title: "Export " + info.Name, Name: info.ID + fileTypes[0], Extensions: fileTypes,
		OnChosen: func(path string) error {
			data, err := p.desk.Library.Export(info.ID)
			if err == nil {
				err = safefile.Write(path, data)
			}
			if err == nil {
				p.desk.Say("Exported to %s. Other players import that one file.", path)
			}
			return err
		},
	})
}

func (p *page) askImport() {
	kit.ShowOpen(p.desk.Window, kit.FileRequest{Title: "Import a ruleset", Extensions: fileTypes, OnChosen: p.importFile})
}

func (p *page) importFile(path string) error {
	info, err := p.desk.Library.Import(path, false)
	if errors.Is(err, rules.ErrRulesetExists) {
		question := "You already have " + info.Name + ". Replace it with this file? The old one stays in the rulesets folder, out of use."
		kit.Confirm(p.desk.Window, "Replace the ruleset?", question, "Replace", func() {
			if info, err := p.desk.Library.Import(path, true); err != nil {
				kit.ShowError(p.desk.Window, "Not imported", err)
			} else {
				p.arrived(info, "Replaced "+info.Name+".")
			}
		})
		return nil
	}
	if err == nil {
		p.arrived(info, "Imported "+info.Name+".")
	}
	return err
}
