package rulebook

import (
	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

const factLabelWidth = 150

// showFacts shows what is filled in, for a ruleset that cannot be changed.
func showFacts(win fyne.Window, title string, form rules.EditorField, withHelp bool) {
	dialog := kit.NewDialog(win, title, kit.InsetXY(kit.Gap, 0, facts(form, withHelp)))
	ok := kit.NewDefaultButton("Close", dialog.Close)
	dialog.Width = formWidth * 3 / 4
	dialog.AddButtons(ok)
	dialog.Show()
	dialog.Focus(ok)
}

func facts(group rules.EditorField, withHelp bool) fyne.CanvasObject {
	var values, parts []fyne.CanvasObject
	fact := func(f rules.EditorField, value fyne.CanvasObject) {
		if withHelp {
			value = kit.VStackGap(0, value, kit.SmallPrint(f.Help))
		}
		values = append(values, kit.Spread(kit.Sized(factLabelWidth, 0, kit.Strong(f.Label)), value, nil))
	}
	for _, f := range group.Fields {
		switch {
		case f.Empty():
		case isFigures(f):
			fact(f, figureChips(f))
		case f.Kind == rules.FieldGroup:
			parts = append(parts, kit.Section(f.Label, facts(f, true)))
		case f.Kind == rules.FieldRecords:
			for i, record := range f.Fields {
				parts = append(parts, kit.Card(recordTitle(f, i), facts(record, false)))
			}
		default:
			fact(f, kit.Wrapped(f.Value))
		}
	}
	if len(values)+len(parts) == 0 {
		return kit.Muted("This ruleset sets nothing here.")
	}
	return kit.VStack(append(values, parts...)...)
}

func figureChips(figures rules.EditorField) fyne.CanvasObject {
	chips := kit.Flow()
	for _, f := range figures.Fields {
		if !f.Empty() {
			chips.Add(kit.Chip(f.Label+" "+f.Value, look.Plain))
		}
	}
	return chips
}
