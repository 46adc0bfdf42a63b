package wizard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// shelf is a step that moves things from a searchable list to the character.
type shelf struct {
	heading, hint string
	// plural names the things: "talents".
	plural string
	offers func() choose.List
	taken  func() []fyne.CanvasObject
	// waits are the kinds of choice that are made here.
	waits []rules.DueKind
	// above is optional.
	above fyne.CanvasObject
}

func (w *wizard) openShelf(s shelf) view {
	var list choose.List
	table := kit.NewTable(kit.Column[choose.Offer]{Flex: 1,
		Text: func(o choose.Offer) string { return o.Name },
		Detail: func(o choose.Offer) string {
			if o.Blocked != "" {
				return o.Blocked
			}
			return o.Detail
		}})
	table.HideHeader, table.EmptyText = true, "Nothing on the list matches."
	table.Key = func(o choose.Offer) string { return o.Name }
	table.Dimmed = func(o choose.Offer) bool { return o.Blocked != "" }
	take := kit.Button("Take", theme.ContentAddIcon(), func() {
		if offer, ok := table.Selected(); ok {
			table.OnActivated(offer)
		}
	})
	search := kit.NewSearch("Search "+s.plural, nil)
	own := kit.Button("Take what I typed", nil, func() {
		list.Other(search.Text)
		search.SetText("")
	})
	enable := func() {
		offer, ok := table.Selected()
		kit.SetEnabled(take, ok && offer.Blocked == "")
		kit.SetEnabled(own, !blank(search.Text))
		kit.SetVisible(own, list.Other != nil)
	}
	filter := func() {
		table.SetRows(slices.DeleteFunc(slices.Clone(list.Offers), func(o choose.Offer) bool {
			return !kit.Matches(search.Text, o.Name, o.Detail)
		}))
		enable()
	}
	search.OnChanged = func(string) {
		filter()
		table.SelectIndex(0)
	}
	table.OnSelected = func(choose.Offer) { enable() }
	table.OnActivated = func(o choose.Offer) {
		if o.Blocked != "" {
			w.say(look.Warn, o.Blocked)
			return
		}
		o.Take()
	}
	table.DriveFrom(search)
	taken := kit.VStack()
	content := kit.Beside(kit.Fill(search, kit.Frame(table), kit.Spread(nil, nil, kit.Row(own, take))), kit.Scroll(taken), 300)
	return view{
		heading: s.heading, hint: s.hint, content: kit.Fill(s.above, content, nil), focus: search,
		update: func() {
			list = s.offers()
			filter()
			kit.Replace(taken, w.takenCard(s))
		},
	}
}

func (w *wizard) takenCard(s shelf) fyne.CanvasObject {
	waiting := kit.Flow()
	for _, due := range w.sheet.Due {
		if slices.Contains(s.waits, due.Kind) {
			waiting.Objects = append(waiting.Objects, kit.Chip(due.Text, look.Accent))
		}
	}
	waiting.Hidden = len(waiting.Objects) == 0
	lines := s.taken()
	if len(lines) == 0 {
		lines = append(lines, kit.Muted("None yet. Double-click one, or select it and press Take."))
	}
	return kit.Card("Taken", waiting, kit.VStackGap(0, lines...))
}

// takenLine is something that the character has. Without drop it cannot be given up.
func takenLine(name, note string, drop func(), controls ...fyne.CanvasObject) fyne.CanvasObject {
	right := kit.Row(append([]fyne.CanvasObject{kit.Caption(note)}, controls...)...)
	if drop != nil {
		right.Objects = append(right.Objects, kit.Quiet("", theme.CancelIcon(), drop))
	}
	return kit.Sized(0, 24, kit.Spread(nil, kit.Wrapped(name), right))
}

// edit changes the draft, or says why not.
func (w *wizard) edit(change func(*rules.Draft)) {
	err := w.try(change)
	w.changed()
	w.complain(err)
}
