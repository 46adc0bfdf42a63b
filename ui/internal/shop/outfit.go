package shop

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// outfitter offers the best sets for the money, as a chart and a list to pick from.
type outfitter struct {
	d       *desk.Desk
	content *fyne.Container

	budget                *kit.Entry
	kit, secondHand, stow *widget.Check
	notes, about, offers  *fyne.Container
	chart                 *kit.Chart
	table                 *kit.Table[int]
	apply                 *widget.Button

	id      string
	outfits advice.Outfits
	// cancel ends the search under way, if there is one.
	cancel context.CancelFunc
}

func newOutfitter(d *desk.Desk, show func(view)) *outfitter {
	o := &outfitter{d: d, notes: kit.VStack(), about: kit.VStack(), budget: kit.NewEntry(""), cancel: func() {}}
	o.budget.OnChanged = func(string) { o.search() }
	check := func(text string) *widget.Check { return widget.NewCheck(text, func(bool) { o.search() }) }
	o.kit, o.secondHand, o.stow = check("Basic kit first"), check("Second-hand"), check("Stow what is too heavy")
	o.chart = kit.NewChart("Average combat roll", "Armour")
	o.chart.OnPicked = o.pick
	o.table = kit.NewTable(o.columns()...)
	o.table.OnSelected, o.table.MinRows = o.pick, 5
	o.apply = kit.Primary("Take this outfit", nil, func() {
		if i, ok := o.table.Selected(); ok {
			d.DoStep(desk.Step{Action: o.outfits.Offers[i].Action, Then: func(rules.Result) { show(packView) }})
		}
	})
	const budgetWidth = 130
	terms := kit.Flow(kit.Row(kit.Label("Spend up to"), kit.Sized(budgetWidth, 0, o.budget)), o.kit, o.secondHand, o.stow)
	picker := kit.Fill(nil, kit.Frame(kit.Inset(kit.Gap, o.chart)), kit.Frame(o.table))
	o.offers = kit.Beside(picker, sidePane(o.about, o.apply), paneWidth)
	o.content = kit.Fill(kit.VStack(terms, o.notes), o.offers, nil)
	return o
}

func (o *outfitter) Content() fyne.CanvasObject { return o.content }

func (o *outfitter) Refresh() {
	sheet := o.d.Sheet()
	hasKit := len(o.d.Character().Ruleset().BasicKit()) > 0
	if o.id != o.d.ID() {
		o.id, o.budget.Text = o.d.ID(), ""
		o.kit.Checked, o.secondHand.Checked = hasKit && sheet.AP.Earned == 0, startOf(o.d).SecondHand
	}
	kit.SetVisible(o.kit, hasKit)
	o.budget.SetPlaceHolder(sheet.Money.Coins.Format(sheet.Money.Spendable))
	o.search()
}

func (o *outfitter) columns() []kit.Column[int] {
	const right = fyne.TextAlignTrailing
	offer := func(i int) *advice.OutfitOffer { return &o.outfits.Offers[i] }
	byOrder := kit.By(func(i int) int { return i })
	return []kit.Column[int]{
		{Title: "Outfit", Width: 110, Flex: 1, Text: func(i int) string { return offer(i).Name }, Compare: byOrder, Tone: func(i int) look.Tone {
			if i == o.outfits.Balanced {
				return look.Accent
			}
			return look.Plain
		}},
		{Title: "Combat", Width: 76, Align: right, Text: func(i int) string { return offer(i).Attack.String() }, Compare: byOrder},
		{Title: "Average", Width: 62, Align: right, Text: func(i int) string { return fmt.Sprintf("%.1f", offer(i).Attack.Mean()) }, Compare: byOrder},
		{
			Title: "Armour", Width: 60, Align: right, Text: func(i int) string { return strconv.Itoa(offer(i).Protection) },
			Compare: kit.By(func(i int) int { return offer(i).Protection }),
		},
		{
			Title: "Cost", Width: 84, Align: right, Text: func(i int) string { return o.d.Sheet().Money.Coins.Format(offer(i).Cost) },
			Compare: kit.By(func(i int) rules.Money { return offer(i).Cost }),
		},
	}
}

func (o *outfitter) search() {
	o.cancel()
	o.apply.Disable() // its action is for the character as it was
	budget, err := optionalMoney(o.d.Sheet().Money.Coins, o.budget.Text)
	if err != nil {
		o.present(advice.Outfits{}, err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	o.cancel = cancel
	c, request := o.d.Character(), advice.OutfitRequest{Budget: budget, Kit: o.kit.Checked, SecondHand: o.secondHand.Checked, Stow: o.stow.Checked}
	outfits, tab := advice.Outfits{}, o.d.Tab()
	o.d.Background(func() { outfits, err = advice.Outfit(ctx, c, request) }, func() {
		if ctx.Err() == nil && o.d.Character() == c && o.d.Tab() == tab {
			o.present(outfits, err)
		}
	})
}

// leave drops the search under way.
func (o *outfitter) leave() { o.cancel() }

func (o *outfitter) present(outfits advice.Outfits, err error) {
	defer relayout(o.content)
	o.table.SetRows(nil)
	o.outfits = outfits
	kit.SetVisible(o.offers, err == nil)
	kit.SetVisible(o.notes, err != nil || len(outfits.Notes) > 0)
	if err != nil {
		o.notes.Objects = []fyne.CanvasObject{kit.Banner(look.Bad, kit.Sentence(err))}
		o.d.Preview(nil)
		return
	}
	o.notes.Objects = []fyne.CanvasObject{kit.Banner(look.Accent, strings.Join(outfits.Notes, " "))}
	rows, series := make([]int, len(outfits.Offers)), kit.Series{Tone: look.Accent}
	for i, offer := range outfits.Offers {
		rows[i], series.Points = i, append(series.Points, kit.Point{X: offer.Attack.Mean(), Y: float64(offer.Protection)})
	}
	o.chart.SetSeries(series)
	o.table.SetRows(rows)
	relayout(o.content) // the table must have its size to bring a row into view
	o.pick(outfits.Balanced)
}

func (o *outfitter) pick(i int) {
	o.chart.SetPicked(i)
	o.table.Mark(func(row int) bool { return row == i })
	offer, sheet := &o.outfits.Offers[i], o.d.Sheet()
	format := sheet.Money.Coins.Format
	list := kit.VStackGap(kit.Tight)
	for _, item := range offer.Items {
		price := kit.Label(format(item.Cost))
		if item.Owned {
			price = kit.Label("owned").In(look.Muted)
		}
		list.Add(kit.Spread(nil, kit.Wrapped(several(item.Name, item.Qty)), price))
	}
	if len(offer.Items) == 0 {
		list.Add(kit.Muted("Bare hands, and no armour."))
	}
	list.Add(widget.NewSeparator())
	list.Add(kit.Spread(kit.Strong("Total"), nil, kit.Strong(format(offer.Cost))))
	o.about.Objects = []fyne.CanvasObject{kit.VStackGap(kit.Tight, kit.Heading(offer.Name), kit.SmallPrint(offer.Reason)), list}
	for _, aside := range []struct {
		lead  string
		names []string
	}{{"Puts away ", offer.PutAway}, {"Stows ", offer.Stowed}} {
		if len(aside.names) > 0 {
			o.about.Objects = append(o.about.Objects, kit.SmallPrint(aside.lead+strings.Join(aside.names, ", ")+"."))
		}
	}
	kit.SetEnabled(o.apply, offer.Action != nil)
	o.apply.SetText("Take this outfit")
	if offer.Action == nil {
		o.apply.SetText("Nothing to change")
	}
	o.d.PreviewAction(offer.Action)
	relayout(o.offers)
}
