package shop

import (
	"fmt"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
)

func usesOf(item rules.OwnedItem) int { return max(item.UsesLeft, item.Qty) }

// useUp offers one use, as that is the likeliest.
func useUp(d *desk.Desk, item rules.OwnedItem) {
	use := func(qty int) error { return d.Try(rules.Use{Item: item.Instance, Qty: qty}) }
	if usesOf(item) == 1 {
		d.Report(use(1))
		return
	}
	askQuantity(d, "Use up", item.Name, quantity(usesOf(item)).With(1), use)
}

// repair asks for the armourer's price, and offers the field too where the rules allow that.
func repair(d *desk.Desk, item rules.OwnedItem) {
	coins, inField := d.Sheet().Money.Coins, rules.Repair{Item: item.Instance}
	price := kit.NewEntry(moneyExample(coins))
	var form *kit.Dialog
	mend := kit.Button("Mend it in the field, for nothing", nil, func() {
		form.Close()
		d.Do(inField)
	})
	field := kit.Field{Control: kit.Row(mend)}
	if _, err := rules.Apply(inField, rules.Env{}, d.Character()); err != nil {
		field.Control = kit.Muted(kit.Sentence(err))
	}
	form = kit.ShowForm(d.Window, "Repair "+item.Name, "Pay the armourer", func() error {
		typed, err := optionalMoney(coins, price.Text)
		if err != nil {
			return err
		}
		if typed == nil {
			return fmt.Errorf("type the armourer's price, such as %s", moneyExample(coins))
		}
		return d.Try(rules.Repair{Item: item.Instance, Armorer: true, Price: *typed})
	}, field, kit.Field{Label: "Armourer's price", Control: price, Hint: "The game master names it."})
}
