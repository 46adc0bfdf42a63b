package wizard

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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
	// above and extra, a button beside Take, are optional.
	above, extra fyne.CanvasObject
}

// shelfView is a shelf on show.
type shelfView struct {
	*wizard
	shelf     shelf
	list      choose.List
	table     *kit.Table[choose.Offer]
	search    *kit.Entry
	take, own *widget.Button
	// about has the selected offer's small print, which its row may cut short.
	about           *kit.Text
	waiting, chosen *fyne.Container
}

func (w *wizard) openShelf(s shelf) view {
	v := &shelfView{wizard: w, shelf: s, table: newOfferTable(), about: kit.SmallPrint(""), waiting: kit.Flow(), chosen: kit.VStackGap(0)}
	v.table.OnSelected, v.table.OnActivated = func(choose.Offer) { v.follow() }, v.takeOffer
	v.search = kit.NewSearch("Search "+s.plural, func(query string) {
		if v.filter(); query != "" {
			v.table.SelectIndex(0)
		}
	})
	v.table.DriveFrom(v.search)
	v.take = kit.Button("Take", theme.ContentAddIcon(), func() {
		if offer, ok := v.table.Selected(); ok {
			v.takeOffer(offer)
		}
	})
	v.own = kit.Button("Take what I typed", nil, func() {
		v.list.Other(strings.TrimSpace(v.search.Text))
		v.search.SetText("")
	})
	offers := kit.Fill(v.search, kit.Frame(v.table), kit.VStack(kit.Sized(0, 32, v.about), kit.Spread(s.extra, nil, kit.Row(v.own, v.take))))
	taken := kit.Frame(kit.Inset(kit.Wide, kit.Fill(kit.VStack(kit.Heading("Taken"), v.waiting), scrolled(v.chosen), nil)))
	v.update()
	v.table.SelectIndex(0)
	return view{heading: s.heading, hint: s.hint, content: kit.Fill(s.above, kit.Beside(offers, taken, 300), nil), focus: v.search,
		update: func() {
			v.update()
			taken.Refresh()
		}}
}

func newOfferTable() *kit.Table[choose.Offer] {
	table := kit.NewTable(kit.Column[choose.Offer]{Flex: 1, Text: func(o choose.Offer) string { return o.Name }, Detail: smallPrintOf})
	table.HideHeader, table.EmptyText = true, "Nothing on the list matches."
	table.Key = func(o choose.Offer) string { return o.Name }
	table.Dimmed = func(o choose.Offer) bool { return o.Blocked != "" }
	return table
}

func smallPrintOf(offer choose.Offer) string { return cmp.Or(offer.Blocked, offer.Detail) }

func (v *shelfView) takeOffer(offer choose.Offer) {
	if offer.Blocked != "" {
		v.say(look.Warn, offer.Blocked)
		return
	}
	offer.Take()
	// Typing on starts the next search.
	v.search.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (v *shelfView) filter() {
	v.table.SetRows(slices.DeleteFunc(slices.Clone(v.list.Offers), func(o choose.Offer) bool {
		return !kit.Matches(v.search.Text, o.Name, o.Detail)
	}))
	v.follow()
}

// follow fits the buttons to the selection and the search.
func (v *shelfView) follow() {
	offer, selected := v.table.Selected()
	v.about.SetText(smallPrintOf(offer))
	kit.SetEnabled(v.take, selected && offer.Blocked == "")
	kit.SetEnabled(v.own, !blank(v.search.Text))
	kit.SetVisible(v.own, v.list.Other != nil)
}

func (v *shelfView) update() {
	v.list = v.shelf.offers()
	v.filter()
	v.waiting.Objects = nil
	for _, due := range v.sheet.Due {
		if slices.Contains(v.steps[v.at].waits, due.Kind) {
			v.waiting.Objects = append(v.waiting.Objects, kit.Chip(due.Text, look.Accent))
		}
	}
	if len(v.waiting.Objects) == 0 && len(v.steps[v.at].waits) > 0 && !v.existing() {
		v.waiting.Objects = append(v.waiting.Objects, kit.Chip("All chosen", look.Good))
	}
	v.waiting.Hidden = len(v.waiting.Objects) == 0
	if v.chosen.Objects = v.shelf.taken(); len(v.chosen.Objects) == 0 {
		v.chosen.Objects = []fyne.CanvasObject{kit.Muted("None yet. Double-click one, or select it and press Enter.")}
	}
}

// takenLine is something that the character has. Without drop it cannot be given up.
func takenLine(name, note string, drop func(), controls ...fyne.CanvasObject) fyne.CanvasObject {
	right := kit.Row(append([]fyne.CanvasObject{kit.Caption(note)}, controls...)...)
	if drop != nil {
		right.Objects = append(right.Objects, kit.Quiet("", theme.CancelIcon(), drop))
	} else if len(controls) > 0 {
		right.Objects = append(right.Objects, kit.Sized(31, 0, kit.Label(""))) // keeps the controls in line
	}
	return kit.Sized(0, 24, kit.Spread(nil, kit.Wrapped(name), right))
}

// edit changes the draft, or says why not.
func (w *wizard) edit(change func(*rules.Draft)) {
	err := w.try(change)
	w.changed()
	w.complain(err)
}
