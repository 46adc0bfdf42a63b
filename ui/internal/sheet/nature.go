package sheet

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// TraitsCard lists traits and languages, or is nil if there are none.
func TraitsCard(sheet rules.Sheet) fyne.CanvasObject {
	var parts []fyne.CanvasObject
	traits := kit.VStackGap(kit.Tight)
	for _, trait := range sheet.Traits {
		traits.Objects = append(traits.Objects, kit.Wrapped(choose.Capital(trait)+"."))
	}
	if len(sheet.Traits) > 0 {
		parts = append(parts, traits)
	}
	tongues := kit.Flow()
	for _, language := range sheet.Languages {
		name := language.Name
		if language.Literate {
			name += ", literate"
		}
		tongues.Objects = append(tongues.Objects, kit.Chip(name, look.Accent))
	}
	if len(sheet.Languages) > 0 {
		parts = append(parts, kit.Labelled("Languages", tongues))
	}
	if len(sheet.WeaponGroups) > 0 {
		parts = append(parts, kit.Labelled("Weapons of choice", kit.Wrapped(strings.Join(sheet.WeaponGroups, ", "))))
	}
	if sheet.SecondType.ID != "" {
		parts = append(parts, kit.Fact("Level as "+strings.ToLower(sheet.SecondType.Name), fmt.Sprint(sheet.SecondLevel)))
	}
	if len(parts) == 0 {
		return nil
	}
	return kit.Card("Traits", parts...)
}

func (s *screen) rulesCard(ruleset *rules.Ruleset, sheet rules.Sheet) fyne.CanvasObject {
	parts := kit.VStackGap(kit.Tight + 1)
	for _, option := range sheet.Options {
		parts.Objects = append(parts.Objects, kit.Spread(widget.NewIcon(look.Tinted(theme.ConfirmIcon(), look.Good)), kit.Wrapped(option.Name), nil))
	}
	for _, note := range ruleset.Notes() {
		parts.Objects = append(parts.Objects, kit.SmallPrint(note))
	}
	if len(ruleset.Options()) > 0 {
		parts.Objects = append(parts.Objects, kit.InsetXY(0, 2, kit.Row(kit.Button("Optional rules…", theme.SettingsIcon(), s.showOptions))))
	}
	return kit.Card(ruleset.Name(), parts)
}

// showOptions switches each rule at once, as a step that can be undone.
func (s *screen) showOptions() {
	switches := kit.VStack()
	for _, option := range s.shown.Ruleset().Options() {
		isOn := func() bool {
			return slices.ContainsFunc(s.desk.Sheet().Options, func(on rules.Named) bool { return on.ID == option.ID })
		}
		switches.Add(choose.Option(option, isOn(), func(check *widget.Check) {
			// The box follows the character, who may not have changed: dice can be asked for, and withheld.
			follow := func(rules.Result) {
				check.Checked = isOn()
				check.Refresh()
			}
			s.desk.DoStep(desk.Step{Action: rules.SetOption{Option: option.ID, On: check.Checked}, Quiet: true, Then: follow})
			follow(rules.Result{})
		}))
	}
	kit.ShowMessage(s.desk.Window, "Optional rules", switches)
}
