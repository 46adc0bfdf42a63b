package advance

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
)

// adjustments are the changes that an adventure makes for good, at no cost.
func adjustments(d *desk.Desk) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		fyne.NewMenuItem("An attribute…", func() { adjustAttribute(d) }),
		fyne.NewMenuItem("Adventure points…", func() { adjustAP(d) }),
		fyne.NewMenuItem("Money…", func() { adjustMoney(d) }),
	}
	if d.Sheet().ByExperience {
		items = append(items, fyne.NewMenuItem("Level…", func() { adjustLevel(d) }))
	}
	return items
}

// askAdjustment adds the reason to a form's fields.
func askAdjustment(d *desk.Desk, title string, read func(why string) (rules.Action, error), fields ...kit.Field) {
	why := kit.NewEntry("A curse, a blessing, a slip of the pen")
	kit.ShowForm(d.Window, title, "Adjust", func() error {
		action, err := read(why.Text)
		if err != nil {
			return err
		}
		return d.Try(action)
	}, append(fields, kit.Field{Label: "Reason", Control: why, Hint: "It costs nothing, and the history keeps the reason."})...)
}

func adjustAttribute(d *desk.Desk) {
	attributes := d.Sheet().Attributes
	labels := make([]string, len(attributes))
	for i, attribute := range attributes {
		labels[i] = fmt.Sprintf("%s %d", attribute.ID, attribute.Full.Value)
	}
	to := kit.NewNumberEntry("The new value", 0, rules.MaxAttribute).With(attributes[0].Full.Value)
	which := kit.NewSegments(labels, func(chosen int) {
		to.SetValue(attributes[chosen].Full.Value)
		kit.Focus(to)
		to.TypedShortcut(&fyne.ShortcutSelectAll{})
	})
	askAdjustment(d, "Adjust an attribute", func(why string) (rules.Action, error) {
		value, err := to.Value()
		return rules.Adjust{Attribute: attributes[which.Chosen()].ID, To: value, Why: why}, err
	}, kit.Field{Control: which}, kit.Field{Label: "New full value", Control: to})
}

func adjustAP(d *desk.Desk) {
	to := kit.NewNumberEntry("The adventure points", 0, rules.MaxAP).With(d.Sheet().AP.Unspent)
	askAdjustment(d, "Adjust adventure points", func(why string) (rules.Action, error) {
		value, err := to.Value()
		return rules.AdjustAP{To: value, Why: why}, err
	}, kit.Field{Label: "Unspent adventure points", Control: to, Hint: "Those earned in all move with them."})
}

func adjustMoney(d *desk.Desk) {
	money, to := d.Sheet().Money, kit.NewEntry("")
	to.SetText(money.Coins.Format(money.Purse))
	askAdjustment(d, "Adjust money", func(why string) (rules.Action, error) {
		amount, err := money.Coins.Parse(to.Text)
		return rules.AdjustMoney{To: amount, Why: why}, err
	}, kit.Field{Label: "In the purse", Control: to})
}

func adjustLevel(d *desk.Desk) {
	to := kit.NewNumberEntry("The level", 0, rules.MaxAttribute).With(d.Sheet().Level.Value)
	kit.ShowForm(d.Window, "Type the level", "Set", func() error {
		level, err := to.ValueOr(0)
		if err != nil {
			return err
		}
		return d.Try(rules.SetLevel{Level: level})
	}, kit.Field{Label: "Level", Control: to, Hint: "For a group with a table of its own. Leave it empty to go by the adventure points again."})
}
