package advance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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
	desk            *desk.Desk
	card            fyne.CanvasObject
	by              *kit.NumberEntry
	problem, barred *kit.Text
	list            *fyne.Container
	rows            []*raiseRow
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
		problem: kit.Wrapped("").In(look.Bad), list: kit.VStackGap(0), barred: kit.SmallPrint("")}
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
	r.card = kit.CardWith("Raise an attribute", stepper, r.problem, r.list, r.barred)
	return r
}

func (r *raises) reset() { r.by.SetValue(1) }

// refresh prices the raises at once; what they buy follows when it is worked out.
func (r *raises) refresh() {
	c, sheet := r.desk.Character(), r.desk.Sheet()
	open := slices.DeleteFunc(slices.Clone(sheet.Attributes), func(a rules.AttributeSheet) bool { return !a.Raisable })
	if !slices.EqualFunc(r.rows, open, func(row *raiseRow, a rules.AttributeSheet) bool { return row.attribute == a.ID }) {
		r.rows, r.list.Objects = nil, nil
		for _, attribute := range open {
			row := r.newRow(attribute.ID)
			r.rows, r.list.Objects = append(r.rows, row), append(r.list.Objects, widget.NewSeparator(), row.content)
		}
	}
	kit.SetVisible(r.card, len(open) > 0)
	r.barred.SetText(barredRaises(c, sheet))
	kit.SetVisible(r.barred, r.barred.Text != "")
	by, err := r.by.Value()
	kit.SetVisible(r.problem, err != nil)
	for _, row := range r.rows {
		row.line.SetSelected(false)
		kit.SetEnabled(row.raise, err == nil)
	}
	if err != nil {
		r.problem.SetText(kit.Sentence(err))
		return
	}
	for _, row := range r.rows {
		row.showPrice(c, sheet, by)
	}
	if len(open) > 0 {
		r.weigh(c, open, by)
	}
}

func (r *raises) weigh(c *rules.Character, open []rules.AttributeSheet, by int) {
	var offers []advice.Raise
	r.desk.Background(func() {
		if by == 1 {
			offers = advice.Raises(c)
			return
		}
		for _, attribute := range open {
			// A raise that cannot be made buys nothing, and its button says why.
			gains, _ := advice.Gains(c, rules.Raise{Attribute: attribute.ID, By: by})
			offers = append(offers, advice.Raise{Attribute: attribute.ID, Gains: gains})
		}
	}, func() {
		if now, _ := r.by.Value(); now != by || c != r.desk.Character() {
			return
		}
		for _, row := range r.rows {
			if at := slices.IndexFunc(offers, func(o advice.Raise) bool { return o.Attribute == row.attribute }); at >= 0 {
				row.buys.SetText(cmp.Or(choose.Capital(choose.Facts(offers[at].Gains...)), offers[at].Reason()))
				kit.SetVisible(row.best, offers[at].Best)
			}
		}
		r.card.Refresh()
	})
}

// barredRaises says why some attributes have no row.
func barredRaises(c *rules.Character, sheet rules.Sheet) string {
	var reasons []string
	for _, attribute := range sheet.Attributes {
		if _, err := c.RaiseCost(attribute.ID, 1); err != nil {
			reasons = append(reasons, err.Error())
		}
	}
	return strings.Join(reasons, " ")
}

func (r *raises) newRow(attribute string) *raiseRow {
	row := &raiseRow{attribute: attribute, values: kit.Label(""), buys: kit.SmallPrint(""),
		cost: kit.Strong("").Aligned(fyne.TextAlignTrailing), best: kit.Chip("best value", look.Good)}
	row.best.Hide()
	name := kit.Row(kit.Sized(38, 0, kit.Strong(attribute)), kit.Sized(64, 0, row.values))
	row.line = kit.NewFlatPressable(kit.InsetXY(5, 1, kit.Spread(name, row.buys, row.best)), func() { r.preview(row) })
	row.price = kit.NewFlatPressable(kit.InsetXY(5, 4, kit.Sized(56, 0, row.cost)), func() { kit.Explain(row.price, row.costStat) })
	row.raise = newRuledButton("Raise "+attribute, false, func() { r.desk.Do(r.action(row)) })
	row.content = kit.Spread(nil, kit.Sized(0, 33, row.line), kit.Row(row.price, kit.Sized(104, 0, row.raise.Pressable)))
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

func (row *raiseRow) showPrice(c *rules.Character, sheet rules.Sheet, by int) {
	full := sheet.Attribute(row.attribute).Full.Value
	cost, _ := c.RaiseCost(row.attribute, by) // only what can be raised has a row
	tone := look.Plain
	row.costStat = desk.Stat("Adventure points", cost)
	row.costStat.Help = fmt.Sprintf("That leaves %d.", sheet.AP.Unspent-cost.Value)
	if short := cost.Value - sheet.AP.Unspent; short > 0 {
		tone, row.costStat.Help = look.Muted, fmt.Sprintf("%s is %d short.", sheet.Name, short)
	}
	row.values.Set(fmt.Sprintf("%d to %d", full, full+by), tone)
	row.buys.Set(row.buys.Text, tone)
	row.cost.Set(fmt.Sprintf("%d AP", cost.Value), tone)
	row.raise.allow(tone == look.Plain)
}
