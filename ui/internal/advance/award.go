package advance

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// award is the card that takes what an adventure brought.
type award struct {
	desk       *desk.Desk
	card       fyne.CanvasObject
	ap         *kit.NumberEntry
	money, why *kit.Entry
	standing   *kit.Text
	toLevel    *kit.Meter
	problem    *fyne.Container
}

func newAward(d *desk.Desk) *award {
	a := &award{desk: d, ap: kit.NewNumberEntry("The adventure points", 0, rules.MaxAP), money: kit.NewEntry(""),
		why: kit.NewEntry("What for"), standing: kit.Line("").In(look.Muted), toLevel: kit.NewMeter(0, 1, look.Accent), problem: kit.VStack()}
	a.ap.PlaceHolder = "Adventure points"
	a.problem.Hide()
	for _, entry := range []*kit.Entry{&a.ap.Entry, a.money, a.why} {
		entry.OnSubmitted = func(string) { a.give() }
		entry.OnChanged = func(string) { a.preview() }
	}
	adjust := kit.MenuButton("Adjust", theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return adjustments(d) })
	a.card = kit.Card("",
		kit.Spread(kit.Heading("After an adventure").Fitted(kit.Whole), a.standing.Aligned(fyne.TextAlignTrailing), nil), a.toLevel,
		kit.Spread(kit.Row(kit.Sized(130, 0, a.ap), kit.Sized(150, 0, a.money)), a.why, kit.Row(kit.Primary("Award", nil, a.give), adjust)),
		a.problem)
	return a
}

func (a *award) refresh() {
	sheet := a.desk.Sheet()
	a.money.SetPlaceHolder("Treasure, in " + sheet.Money.Coins[0].ID)
	standing := fmt.Sprintf("%d AP to spend, of %d earned", sheet.AP.Unspent, sheet.AP.Earned)
	if sheet.ByExperience {
		standing = fmt.Sprintf("%d AP earned", sheet.AP.Earned)
	}
	if next := sheet.AP.NextLevel; next > 0 {
		standing += fmt.Sprintf("; level %d comes at %d", sheet.Level.Value+1, next)
		a.toLevel.Set(float64(sheet.AP.Earned), float64(next), look.Accent)
	}
	kit.SetVisible(a.toLevel, sheet.AP.NextLevel > 0)
	a.standing.SetText(standing)
}

func (a *award) read() (rules.Award, error) {
	ap, apErr := a.ap.ValueOr(0)
	money, err := a.desk.Sheet().Money.Coins.Parse(cmp.Or(strings.TrimSpace(a.money.Text), "0"))
	return rules.Award{AP: ap, Money: money, Why: a.why.Text}, cmp.Or(apErr, err)
}

func (a *award) preview() {
	kit.SetVisible(a.problem, false)
	if action, err := a.read(); err == nil {
		a.desk.PreviewAction(action)
	} else {
		a.desk.Preview(nil)
	}
}

func (a *award) give() {
	action, err := a.read()
	if err == nil {
		err = a.desk.TryStep(desk.Step{Action: action, Then: func(rules.Result) { a.clear() }})
	}
	if err != nil {
		kit.Replace(a.problem, kit.Banner(look.Bad, kit.Sentence(err)))
		kit.SetVisible(a.problem, true)
	}
}

func (a *award) clear() {
	for _, entry := range []*kit.Entry{&a.ap.Entry, a.money, a.why} {
		entry.SetText("")
	}
	kit.SetVisible(a.problem, false)
}
