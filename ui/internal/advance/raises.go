package advance

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// raises is the card that prices a raise of each attribute, and says what it buys.
// Its rows outlive a refresh, so that the keyboard can raise again and again.
type raises struct {
	desk    *desk.Desk
	card    fyne.CanvasObject
	by      *kit.NumberEntry
	problem *kit.Text
	list    *fyne.Container
	rows    []*raiseRow
}

type raiseRow struct {
	attribute    string
	content      fyne.CanvasObject
	line, price  *kit.Pressable
	values, buys *kit.Text
	cost         *kit.Text
	best         *kit.Panel
	raise        ruledButton
	costStat     kit.Stat
}

func newRaises(d *desk.Desk) *raises {
	r := &raises{desk: d, by: kit.NewNumberEntry("The number of points", 1, rules.MaxAttribute).With(1),
		problem: kit.Wrapped("").In(look.Bad), list: kit.VStackGap(1)}
	r.by.OnChanged = func(string) {
		r.refresh()
		r.card.Refresh()
		r.preview(nil)
	}
	nudge := func(icon fyne.Resource, step int) fyne.CanvasObject {
		return kit.Quiet("", icon, func() {
			by, _ := r.by.Value() // what is no number counts as none
			r.by.SetValue(max(by+step, 1))
		})
	}
	stepper := kit.Row(kit.Caption("Points at once"), nudge(theme.ContentRemoveIcon(), -1), r.by, nudge(theme.ContentAddIcon(), 1))
	r.card = kit.CardWith("Raise an attribute", stepper, r.problem, r.list)
	return r
}

func (r *raises) reset() { r.by.SetValue(1) }

func (r *raises) refresh() {
	c, sheet := r.desk.Character(), r.desk.Sheet()
	offers := slices.DeleteFunc(advice.Raises(c), func(offer advice.Raise) bool { return offer.Attribute == "" })
	kit.SetVisible(r.card, len(offers) > 0)
	if !slices.EqualFunc(r.rows, offers, func(row *raiseRow, offer advice.Raise) bool { return row.attribute == offer.Attribute }) {
		r.rows, r.list.Objects = nil, nil
		for _, offer := range offers {
			row := r.newRow(offer.Attribute)
			r.rows, r.list.Objects = append(r.rows, row), append(r.list.Objects, row.content)
		}
	}
	by, err := r.by.Value()
	kit.SetVisible(r.problem, err != nil)
	if err != nil {
		r.problem.SetText(kit.Sentence(err))
	}
	for i, row := range r.rows {
		row.line.SetSelected(false)
		if kit.SetEnabled(row.raise, err == nil); err == nil {
			row.show(c, sheet, offers[i], by)
		}
	}
}

func (r *raises) newRow(attribute string) *raiseRow {
	row := &raiseRow{attribute: attribute, values: kit.Label(""), buys: kit.Caption("").Fitted(kit.Wrap),
		cost: kit.Strong("").Aligned(fyne.TextAlignTrailing), best: kit.Chip("best value", look.Good)}
	name := kit.Row(kit.Sized(38, 0, kit.Strong(attribute)), kit.Sized(64, 0, row.values))
	row.line = kit.NewFlatPressable(kit.InsetXY(5, 2, kit.Spread(name, row.buys, row.best)), func() { r.preview(row) })
	row.price = kit.NewFlatPressable(kit.InsetXY(5, 4, kit.Sized(56, 0, row.cost)), func() { kit.Explain(row.price, row.costStat) })
	row.raise = newRuledButton("Raise "+attribute, false, func() { r.desk.Do(r.action(row)) })
	row.content = kit.Spread(nil, kit.Sized(0, 30, row.line), kit.Row(row.price, kit.Sized(104, 0, row.raise.Pressable)))
	return row
}

func (r *raises) action(row *raiseRow) rules.Action {
	by, _ := r.by.Value() // the buttons are disabled while it is no number
	return rules.Raise{Attribute: row.attribute, By: by}
}

// preview shows one row's raise in the header, or with nil none.
func (r *raises) preview(chosen *raiseRow) {
	for _, row := range r.rows {
		row.line.SetSelected(row == chosen)
	}
	if chosen == nil {
		r.desk.Preview(nil)
		return
	}
	r.desk.PreviewAction(r.action(chosen))
}

func (row *raiseRow) show(c *rules.Character, sheet rules.Sheet, offer advice.Raise, by int) {
	full := sheet.Attribute(row.attribute).Full.Value
	cost, err := c.RaiseCost(row.attribute, by)
	if err == nil && by > 1 {
		offer.Best = false
		offer.Gains, err = advice.Gains(c, rules.Raise{Attribute: row.attribute, By: by})
	}
	buys := offer.Reason()
	if len(offer.Gains) > 0 {
		buys = choose.Capital(strings.Join(offer.Gains, " · "))
	}
	if err != nil {
		buys = kit.Sentence(err)
	}
	tone := look.Plain
	row.costStat = desk.Stat("Adventure points", cost)
	row.costStat.Help = fmt.Sprintf("That leaves %d.", sheet.AP.Unspent-cost.Value)
	if short := cost.Value - sheet.AP.Unspent; short > 0 {
		tone, row.costStat.Help = look.Muted, fmt.Sprintf("%s is %d short.", sheet.Name, short)
	}
	row.values.Set(fmt.Sprintf("%d to %d", full, full+by), tone)
	row.buys.Set(buys, tone)
	row.cost.Set(fmt.Sprintf("%d AP", cost.Value), tone)
	row.raise.allow(tone == look.Plain)
	kit.SetVisible(row.best, offer.Best)
}
