package wizard_test

import (
	"slices"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/uitest"
	"github.com/delver-app/delver/ui/internal/wizard"
)

func (p player) writeCard(value string, attributes ...string) {
	p.Helper()
	for _, id := range attributes {
		p.write(id, value)
	}
}

func TestAnIndexCardIsTakenAsItStands(t *testing.T) {
	p := start(t, wizard.OpenExisting)
	p.tap("Next")
	uitest.Choose(t, p.Window, "Leprechaun")
	uitest.Choose(t, p.Window, "Warrior")
	p.write("STR", "44")
	p.tap("Next")
	p.sees("CON is empty")
	p.writeCard("30", "CON", "DEX", "SPD", "LK", "IQ", "WIZ", "CHR")
	p.write("Current CON", "31")
	p.sees("above its full 30")
	p.write("Current CON", "12")
	p.tap("LK")
	p.write("Unspent AP", "150")
	p.write("Money", "12gp 3cp")
	p.tap("Next")
	p.take("Tracking")
	p.tap("Spells")
	p.take("Knock Knock")
	p.tap("Gear")
	p.write("Search gear", "sax")
	p.take("Heroic battle dagger")
	p.tap("in use", "×1")
	p.write("Quantity", "-2")
	p.tap("Set")
	p.sees("at least 1")
	p.write("Quantity", "3")
	p.tap("Set")
	p.write("Search gear", "Lucky horseshoe")
	p.tap("Take what I typed")
	p.write("Weight", "5")
	p.tap("Take")
	sheet := p.finish("Old Tom")

	equal(t, "the tab", p.Tab(), desk.SheetTab)
	equal(t, "STR", sheet.Attribute("STR").Full.Value, 44)
	equal(t, "the specialist's mark", sheet.Attribute("LK").Specialist, true)
	equal(t, "current CON", sheet.Attribute("CON").Current.Value, 12)
	equal(t, "level and AP", [2]int{sheet.Level.Value, sheet.AP.Unspent}, [2]int{4, 150})
	equal(t, "the purse", sheet.Money.Purse, 1203)
	equal(t, "saxes owned and wielded", [2]int{sheet.Items[0].Qty, sheet.Items[0].Equipped}, [2]int{3, 1})
	equal(t, "the item typed", sheet.Items[1].Name, "Lucky horseshoe")
	equal(t, "the talent", sheet.Talents[0].Name, "Tracking")
	if !slices.ContainsFunc(sheet.Problems, func(v rules.Violation) bool { return v.Code == rules.CodeKindredType }) {
		t.Errorf("a leprechaun warrior has only these problems: %v", sheet.Problems)
	}
}

func TestAnIndexCardHasItsLevelAndRanks(t *testing.T) {
	p := start(t, wizard.OpenExisting)
	p.tap("Fifth edition with skills", "Details")
	p.write("Name", "Groo")
	p.tap("Add to the roster")
	p.sees("STR is empty")
	p.tap("Numbers")
	p.writeCard("18", "STR", "CON", "DEX", "SPD", "LK", "IQ", "POW", "CHR")
	p.write("Level, if not by AP", "5")
	p.tap("Next")
	p.take("Brawling")
	p.write("Rank", "2")
	p.tap("Take")
	sheet := p.finish("Groo")
	equal(t, "level and rank", [2]int{sheet.Level.Value, sheet.Talents[0].Rank}, [2]int{5, 2})
}

func TestRollMeOneIsReadyToPlayAndUndone(t *testing.T) {
	p := start(t, wizard.RollOne)
	sheet := p.Sheet()
	if len(sheet.Items) == 0 || len(sheet.Talents) == 0 || len(sheet.Problems) > 0 {
		t.Errorf("%s has items %v, talents %v and problems %v", sheet.Name, sheet.Items, sheet.Talents, sheet.Problems)
	}
	p.tap("Undo")
	equal(t, "the roster's size", p.rosterSize(), 0)
}

func TestABatchIsAllOrNothing(t *testing.T) {
	p := start(t, wizard.OpenBatch)
	p.write("How many", "1001")
	p.tap("Roll")
	p.sees("at most 1000")
	p.write("How many", "4")
	uitest.Choose(t, p.Window, "Leprechaun")
	uitest.Choose(t, p.Window, "Warrior")
	p.tap("Roll")
	p.sees("A leprechaun cannot be a warrior.")
	equal(t, "the roster's size", p.rosterSize(), 0)

	uitest.Choose(t, p.Window, "Seventh edition")
	uitest.Choose(t, p.Window, "Wizard")
	p.tap("Roll")
	equal(t, "the roster's size", p.rosterSize(), 4)
	equal(t, "the first one", [2]string{p.Sheet().Ruleset.ID, p.Sheet().Type.ID}, [2]string{"7e", "wizard"})

	wizard.RollOne(p.Desk)
	equal(t, "the ruleset remembered", p.Sheet().Ruleset.ID, "7e")
}
