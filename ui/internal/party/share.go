package party

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

// money reads an amount that may be left empty.
func money(coins rules.Coins, text string) (rules.Money, error) {
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	return coins.Parse(text)
}

// askShare asks for AP and treasure to divide, starting from an offer. Then may be nil.
func (p *page) askShare(offer rules.Share, then func()) {
	points, treasure, why := kit.NewNumberEntry("The adventure points", 0, rules.MaxAP), kit.NewEntry("None"), kit.NewEntry("Optional")
	each := widget.NewCheck("Each gets all of these AP", nil)
	if offer.AP > 0 {
		points.SetValue(offer.AP)
	}
	each.Checked = offer.APEach
	why.SetText(offer.Why)
	kit.ShowForm(p.desk.Window, "Share out", "Share", func() error {
		ap, apErr := points.ValueOr(0)
		amount, moneyErr := money(p.members[0].sheet.Money.Coins, treasure.Text)
		if err := cmp.Or(apErr, moneyErr); err != nil {
			return err
		}
		return p.desk.TryStep(desk.Step{Action: rules.Share{AP: ap, APEach: each.Checked, Money: amount, Why: why.Text}, IDs: ids(p.members), Then: func(rules.Result) {
			if then != nil {
				then()
			}
		}})
	},
		kit.Field{Label: "Adventure points", Control: points}, kit.Field{Control: each},
		kit.Field{Label: "Treasure", Control: treasure, Hint: "It is divided to the last coin among the living."},
		kit.Field{Label: "For", Control: why})
}

func (p *page) askRest() {
	tabletop.AskRest(p.desk, func(action rules.Action) error {
		return p.desk.TryStep(desk.Step{Action: rules.Each{Action: action}, IDs: ids(p.members)})
	})
}

func (p *page) askGift() {
	from, to, item := choice(names(p.members)), choice(names(p.members)), widget.NewSelect(nil, nil)
	qty, coins := kit.NewNumberEntry("The quantity", 1, rules.MaxQuantity).With(1), kit.NewEntry("None")
	to.SetSelectedIndex(1)
	from.OnChanged = func(string) {
		options := []string{"No item"}
		for _, owned := range p.members[from.SelectedIndex()].sheet.Items {
			options = append(options, fmt.Sprintf("%s (%d)", owned.Name, owned.Qty))
		}
		item.SetOptions(choice(options).Options)
		item.SetSelectedIndex(0)
	}
	from.OnChanged("")
	kit.ShowForm(p.desk.Window, "Give", "Give", func() error {
		giver, taker := p.members[from.SelectedIndex()], p.members[to.SelectedIndex()]
		if giver.id == taker.id {
			return errors.New("a gift takes two different characters")
		}
		var gift rules.Give
		var moneyErr, qtyErr error
		gift.Money, moneyErr = money(giver.sheet.Money.Coins, coins.Text)
		if at := item.SelectedIndex(); at > 0 && at <= len(giver.sheet.Items) {
			gift.Item = giver.sheet.Items[at-1].Instance
			gift.Qty, qtyErr = qty.Value()
		}
		if err := cmp.Or(moneyErr, qtyErr); err != nil {
			return err
		}
		return p.desk.TryStep(desk.Step{Action: gift, IDs: []string{giver.id, taker.id}})
	},
		kit.Field{Control: kit.Grid(150, kit.Labelled("From", from), kit.Labelled("To", to))},
		kit.Field{Control: kit.Spread(nil, kit.Labelled("Item", item), kit.Labelled("Quantity", qty))},
		kit.Field{Label: "Money", Control: coins})
}
