package shop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/desk/desktest"
	"github.com/delver-app/delver/ui/internal/shop"
	"github.com/delver-app/delver/ui/internal/uitest"
)

const gp rules.Money = 100

// player works the Equipment tab by the words on show.
type player struct {
	*testing.T
	d   *desk.Desk
	win fyne.Window
}

// open shows the tab for Feir, a rogue with STR 13, DEX 10, adds +6 and 80 gp, after some actions.
func open(t *testing.T, actions ...rules.Action) player {
	return openFor(t, "deluxe", desktest.Feir(), actions...)
}

func openFor(t *testing.T, ruleset string, draft rules.Draft, actions ...rules.Action) player {
	d := desktest.New(t)
	desktest.Add(t, d, ruleset, draft)
	desktest.Must(t, d, actions...)
	desktest.Show(d, shop.New(d))
	return player{t, d, d.Window}
}

func (p player) tap(words ...string) {
	p.Helper()
	for _, w := range words {
		uitest.Tap(p, p.win, w)
	}
}

func (p player) pick(row string)         { p.Helper(); uitest.SelectRow(p, p.win, row) }
func (p player) fill(label, text string) { p.Helper(); uitest.Type(p, p.win, label, text) }
func (p player) sees(phrases ...string)  { p.Helper(); uitest.Want(p, p.win, phrases...) }

// rows are those of the table on show, with their cells joined by bars.
func (p player) rows() (rows []string) {
	table := uitest.All[uitest.Table](uitest.Top(p.win))[0]
	for i := 0; table.Cells(i) != nil; i++ {
		rows = append(rows, strings.Join(table.Cells(i), "|"))
	}
	return rows
}

func (p player) row(name string) string {
	rows := p.rows()
	if at := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, name+"|") }); at >= 0 {
		return rows[at]
	}
	return ""
}

// owns checks the purse and the pack: "Torch 3/0/1" is three, with none equipped and one stowed.
func (p player) owns(purse rules.Money, items ...string) {
	p.Helper()
	var got []string
	for _, item := range p.d.Sheet().Items {
		got = append(got, fmt.Sprintf("%s %d/%d/%d", item.Name, item.Qty, item.Equipped, item.Stowed))
	}
	if money := p.d.Sheet().Money.Purse; money != purse || !slices.Equal(got, items) {
		p.Fatalf("has %d cp and %q, want %d cp and %q", money, got, purse, items)
	}
}

func (p player) same(what, got, want string) {
	p.Helper()
	if got != want {
		p.Fatalf("%s is %q, want %q", what, got, want)
	}
}

func TestRowsSayWhatTheyWouldDoOrWhyNot(t *testing.T) {
	p := open(t)
	if got, want := len(p.rows()), len(p.d.Character().Ruleset().Items()); got != want {
		t.Errorf("the shop has %d rows of %d", got, want)
	}
	// 80 coins less 50, and the sword's 35.
	p.same("a short sword", p.row("Short sword"), "Short sword|Sword|3d6||8|7||3d6+6||35|load 65|50 gp")
	p.same("a great helm", p.row("Great helm"), "Great helm|Head|3 hits||3||-1|Armour 3||50|load 110|20 gp")
	for name, reason := range map[string]string{
		"Medium sword": "|Low DEX|", "Long sword": "|Low STR and DEX|", "Cuirass": "|Too dear|", "Gigantic ax": "|Not for sale, low STR|",
	} {
		if row := p.row(name); !strings.Contains(row, reason) {
			t.Errorf("%q lacks %q", row, reason)
		}
	}
	p.pick("Medium sword")
	p.sees("Medium sword needs DEX 12; Feir has 10", "Budget left", "80 of 1300")
}

func TestSearchGroupsFilterAndSort(t *testing.T) {
	p := open(t)
	names := func() (names []string) {
		for _, row := range p.rows() {
			name, _, _ := strings.Cut(row, "|")
			names = append(names, name)
		}
		return names
	}
	p.fill("Search the shop", "BROADSWORD")
	p.same("the broadswords", fmt.Sprint(names()), "[Medium sword Long sword]")
	p.tap("Only what I can use and afford")
	p.sees("Nothing that matches can be both used and afforded")
	p.fill("Search the shop", "")
	uitest.Choose(t, p.win, "Armour: Shield")
	p.tap("Price")
	p.same("the shields", fmt.Sprint(names()), "[Buckler Target shield Knight's shield Spiked shield]")
}

func TestBuyAndEquipIsPreviewedAndUndone(t *testing.T) {
	p := open(t)
	p.pick("Short sword")
	p.same("the preview", p.d.Previewed().Combat.String(), "3d6+6")
	p.tap("Buy and equip")
	p.owns(30*gp, "Short sword 1/1/0")
	if p.d.Previewed() != nil {
		t.Error("the header still shows a preview")
	}
	p.tap("Undo")
	p.owns(80 * gp)
}

func TestBuyByKeyboardAlone(t *testing.T) {
	p := open(t)
	p.fill("Search the shop", "poniard")
	uitest.Press(p.win, fyne.KeyReturn)
	p.owns(70*gp, "Small dagger 1/1/0")
}

func TestQuantityPriceGradeAndSecondHand(t *testing.T) {
	p := open(t, rules.Award{Money: 100 * gp})
	p.pick("Torch")
	p.fill("Quantity", "3")
	p.sees("3 sp")
	p.tap("Buy")
	p.pick("Belt pouch")
	p.fill("Price each", "1gp 2sp")
	p.tap("Buy")
	p.pick("Lesser ward")
	p.fill("The level", "2")
	p.tap("Buy")
	p.pick("Buckler")
	p.tap("Second-hand", "Buy")
	p.owns(180*gp-30-120-90*gp-750, "Torch 3/0/0", "Belt pouch 1/0/0", "Lesser ward, level 2 1/0/0", "Buckler, second-hand 1/0/0")
}

func TestImprovementsHaveALivePrice(t *testing.T) {
	p := open(t)
	p.pick("Short sword")
	p.tap("Improve…", "Swordsmith")
	p.sees("55 gp", "3d6+1")
	p.tap("Dwarven smith", "Balanced")
	p.sees("75 gp", "3d6+4")
	p.tap("Done", "Buy")
	p.owns(5*gp, "Short sword (dwarven smith, balanced) 1/0/0")
}

func TestBadOrdersChangeNothing(t *testing.T) {
	p := open(t)
	p.pick("Torch")
	for _, bad := range []struct{ field, text, complaint string }{
		{"Quantity", "many", "whole number"}, {"Quantity", "-2", "-2"}, {"Quantity", "100001", "100"},
		{"Price each", "cheap", "not an amount of money"}, {"Price each", "-1", "must not be negative"}, {"Price each", "0.001", "whole coins"},
	} {
		p.fill("Quantity", "1")
		p.fill(bad.field, bad.text)
		p.sees(bad.complaint)
		uitest.Press(p.win, fyne.KeyReturn)
		p.sees("Nothing was changed", bad.complaint)
		p.tap("OK")
		p.owns(80 * gp)
	}
}

func TestARefusalGivesTheNumbersAndAFindIsFree(t *testing.T) {
	p := open(t)
	p.pick("Cuirass")
	p.tap("Buy")
	p.sees("Cuirass costs 210 gp; Feir has 80 gp")
	p.tap("OK")
	p.owns(80 * gp)
	p.tap("Add as a find")
	p.owns(80*gp, "Cuirass 1/0/0")
}

func TestTheWayToStartIsHinted(t *testing.T) {
	draft := desktest.Feir()
	draft.Start = "tinkers-folly"
	p := openFor(t, "deluxe", draft)
	p.sees("Tinker's folly")
	p.pick("Short sword")
	p.tap("Buy")
	p.owns(55*gp, "Short sword, second-hand 1/0/0")
	desktest.Must(t, p.d, rules.Award{AP: 10})
	uitest.WantNot(t, p.win, "Tinker's folly")
}

func TestTheShopFollowsTheCharacterIntoAnotherRuleset(t *testing.T) {
	p := open(t)
	p.pick("Short sword")
	desktest.Add(t, p.d, "7e-timinits", rules.Draft{Details: rules.Details{Name: "Kkt"}})
	p.sees("Pick an item")
	if p.row("Chainmail") == "" || p.row("Heroic great sword") != "" {
		t.Errorf("the rows are %q", p.rows())
	}
}

func TestOutfitMe(t *testing.T) {
	p := open(t)
	p.tap("Outfit me")
	p.sees("Balanced", "Basic delver's package")
	p.fill("80 gp", "15")
	p.pick("2d6+6")
	p.same("the preview", p.d.Previewed().Combat.String(), "2d6+6")
	p.tap("Take this outfit")
	p.owns(65*gp, "Basic delver's package 1/0/0", "Small dagger 1/1/0")
	p.sees("Wielded")
	p.tap("Undo")
	p.owns(80 * gp)
}

func TestOutfitMeWithABadBudgetOrNone(t *testing.T) {
	p := open(t)
	p.tap("Outfit me")
	p.fill("80 gp", "lots")
	p.sees("not an amount of money")
	uitest.WantNot(t, p.win, "Take this outfit")
	p.fill("80 gp", "0")
	p.sees("no money to spend", "Nothing to change")
}
