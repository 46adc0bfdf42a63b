package wizard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func (w *wizard) rulesStep() *step {
	return &step{title: "Rules", icon: look.ScrollIcon, open: w.openRules}
}

func (w *wizard) openRules() view {
	infos, cards, about := w.desk.Library.List(), kit.Grid(220), kit.VStackGap(kit.Wide)
	var choices []*kit.Pressable
	show := func() {
		for i, card := range choices {
			card.SetSelected(infos[i].ID == w.ruleset.ID())
		}
		kit.Replace(about, w.aboutRuleset()...)
	}
	for _, info := range infos {
		card := choiceCard(info.Name, func() { w.chooseRuleset(info.ID, show) }, smallPrint(info.About))
		choices, cards.Objects = append(choices, card), append(cards.Objects, card)
	}
	show()
	return view{
		heading: "Which rules does your group play by?",
		content: kit.Scroll(kit.VStackGap(kit.Wide, cards, about)),
	}
}

func (w *wizard) chooseRuleset(id string, chosen func()) {
	if id == w.ruleset.ID() {
		return
	}
	ruleset, err := w.desk.Library.Ruleset(id)
	if err != nil {
		kit.ShowError(w.desk.Window, "This ruleset cannot be used", err)
		return
	}
	use := func() {
		w.useRuleset(ruleset)
		w.changed()
		chosen()
	}
	if len(w.draft.Scores) == 0 {
		use()
		return
	}
	kit.Confirm(w.desk.Window, "Start again with other rules?",
		"The attributes and choices so far belong to "+w.ruleset.Name()+". Only the name and description carry over.", "Start again", use)
}

func (w *wizard) aboutRuleset() (parts []fyne.CanvasObject) {
	if options := w.ruleset.Options(); len(options) > 0 {
		switches := kit.Grid(300)
		for _, option := range options {
			switches.Objects = append(switches.Objects, w.optionSwitch(option))
		}
		parts = append(parts, kit.Section("Optional rules", switches))
	}
	if notes := w.ruleset.Notes(); len(notes) > 0 {
		lines := kit.VStackGap(kit.Tight + 1)
		for _, note := range notes {
			lines.Objects = append(lines.Objects, kit.Muted(note))
		}
		parts = append(parts, kit.Section("Good to know", lines))
	}
	return parts
}

func (w *wizard) optionSwitch(option rules.Option) fyne.CanvasObject {
	check := widget.NewCheck(option.Name, func(on bool) {
		w.draft.Options = slices.DeleteFunc(w.draft.Options, func(id string) bool { return id == option.ID })
		if on {
			w.draft.Options = append(w.draft.Options, option.ID)
		}
		w.changed()
	})
	check.Checked = slices.Contains(w.draft.Options, option.ID)
	return kit.VStackGap(-4, check, kit.InsetXY(30, 0, smallPrint(option.About)))
}

// choiceCard is one of several things of which the player picks one.
func choiceCard(title string, tapped func(), lines ...fyne.CanvasObject) *kit.Pressable {
	lines = append([]fyne.CanvasObject{kit.Strong(title).Fitted(kit.Wrap)}, lines...)
	return kit.NewPressable(kit.InsetXY(kit.Wide, 9, kit.VStackGap(kit.Tight, lines...)), tapped)
}

func smallPrint(text string) *kit.Text { return kit.Caption(text).Fitted(kit.Wrap) }
