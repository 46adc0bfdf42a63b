package shop_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/uitest"
)

func TestEquipPutAwayAndTheLimitsOfTwoHands(t *testing.T) {
	p := open(t, rules.AddItem{Item: "small-dagger", Qty: 2}, rules.AddItem{Item: "medium-sword", Qty: 1})
	p.pick("Small dagger")
	p.tap("Equip", "Equip another")
	p.sees("2 of 2")
	p.same("the roll", p.d.Sheet().Combat.String(), "4d6+6")
	p.tap("Put away")
	p.owns(80*gp, "Small dagger 2/1/0", "Medium sword 1/0/0")

	p.pick("Medium sword")
	p.sees("If equipped", "needs DEX 12")
	uitest.Press(p.win, fyne.KeyReturn)
	p.owns(80*gp, "Small dagger 2/0/0", "Medium sword 1/1/0")
	p.sees("12 of 10")
}

func TestSellStowFetchAndDrop(t *testing.T) {
	p := open(t, rules.AddItem{Item: "short-sword", Qty: 1}, rules.AddItem{Item: "torch", Qty: 5})
	p.pick("Torch")
	p.tap("Stow…")
	p.fill("How many", "6")
	p.tap("Stow")
	p.sees("6")
	p.owns(80*gp, "Short sword 1/0/0", "Torch 5/0/0")
	p.fill("How many", "3")
	p.tap("Stow")
	p.sees("3 stowed", "119 of 1300")
	p.tap("Fetch…", "Fetch", "Sell…")
	p.fill("How many", "2")
	p.tap("Sell")
	p.owns(80*gp+10, "Short sword 1/0/0", "Torch 3/0/0")

	p.pick("Short sword")
	p.tap("Sell…")
	p.sees("The offer is 25 gp")
	p.fill("Price each", "a lot")
	p.tap("Sell")
	p.sees("not an amount of money")
	p.fill("Price each", "30")
	p.tap("Sell", "Drop…", "Drop")
	p.owns(110*gp + 10)
	p.sees("The pack is empty")
}

func TestAddAFindAndAnItemOfOnesOwn(t *testing.T) {
	p := open(t)
	p.tap("Pack", "Add an item", "A find from the catalog…")
	p.fill("Search", "sax")
	p.tap("Add")
	p.tap("Add an item", "One of your own…", "Weapon", "Add")
	p.sees("must not be empty")
	p.fill("Name", "Troll's tooth")
	p.fill("Weight", "heavy")
	p.tap("Add")
	p.sees("is not a number")
	p.fill("Weight", "12.5")
	p.fill("Dice", "x")
	p.tap("Add")
	p.sees("Dice", "whole number")
	p.fill("Dice", "5")
	p.tap("Add")
	p.pick("Troll's tooth")
	p.tap("Equip")
	p.owns(80*gp, "Heroic battle dagger 1/0/0", "Troll's tooth 1/1/0")
	p.same("the roll", p.d.Sheet().Combat.String(), "5d6+6")
}

func TestNameAndEnchant(t *testing.T) {
	p := open(t, rules.AddItem{Item: "short-sword", Qty: 1, Equipped: 1})
	p.tap("Edit, enchant…")
	p.fill("Name", "Biter")
	p.tap("Add an effect")
	uitest.Choose(t, p.win, "STR")
	p.fill("The effect's amount", "4")
	p.tap("Save")
	p.sees("STR +4 while equipped")
	p.same("the roll", p.d.Sheet().Combat.String(), "3d6+10")
	p.tap("Edit, enchant…", "Remove", "Save")
	p.same("the roll", p.d.Sheet().Combat.String(), "3d6+6")
}

func TestSavingTheFormUntouchedKeepsEveryFigure(t *testing.T) {
	for _, id := range []string{"spiked-shield", "deluxe-magic-staff", "magic-wand", "medium-spear", "light-bow", "plate-armor", "silly-sals-bitters", "toy-wand"} {
		p := open(t, rules.AddItem{Item: id, Qty: 1})
		before := p.d.Sheet().Items[0]
		p.tap("Edit, enchant…", "Save")
		if diff := cmp.Diff(before, p.d.Sheet().Items[0], cmpopts.EquateComparable(rules.Fraction{}), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s changed:\n%s", id, diff)
		}
	}
}

func TestMoney(t *testing.T) {
	p := open(t)
	form := func(item, amount, confirm string) {
		t.Helper()
		p.tap("Money", item)
		p.fill("Amount", amount)
		p.tap(confirm)
	}
	form("Pay…", "", "Pay")
	p.sees("Type an amount")
	p.fill("Amount", "2.5")
	p.tap("Pay")
	form("Borrow…", "20", "Borrow")
	p.sees("owes 20 gp")
	form("Repay…", "25", "Repay")
	p.sees("Feir owes 20 gp, not 25 gp")
	p.fill("Amount", "20")
	p.tap("Repay")
	form("Stow coins…", "50gp", "Stow")
	p.sees("50 gp stowed", "32 of 1300") // 27 gp 5 sp
	form("Fetch coins…", "10", "Fetch")
	form("Add treasure…", "5 sp", "Add")
	p.owns(38 * gp)

	form("Set a budget…", "12", "Set")
	p.pick("Buckler")
	p.sees("12 gp of the budget is left")
	p.tap("Money", "Lift the budget", "Buy")
	p.owns(23*gp, "Buckler 1/0/0")
}
