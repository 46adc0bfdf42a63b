package advice_test

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
)

const smallRuleset = `format = 1
id = "small"
name = "Small"
rules.roles = { strength = "STR", dexterity = "DEX", intellect = "DEX", health = "STR", magic = "STR", luck = "DEX" }
rules.creation.roll = "3d6"
rules.adds = { attributes = ["STR", "DEX"], over = 12, under = 9 }
rules.level = { kind = "highest-attribute", divisor = 10, raise_cost = 10 }
rules.load.per_strength = %d
rules.gear = { hands = 2, max_shortfall = 5, sell_at = "1/2", second_hand = "1/2" }
rules.melee = { unarmed_dice = 1, %s }
rules.talents = { kind = "bonus", noun = "talent", per_level = 1, bonus = 3 }
rules.rolls = { base = 15, per_level = 5 }
attributes = [{ id = "STR", name = "Strength" }, { id = "DEX", name = "Dexterity" }]
coins = [{ id = "gp", name = "gold", value = 10, weight = 1 }, { id = "sp", name = "silver", value = 1, weight = "%s" }]
kindreds = [{ name = "Folk", multipliers = { STR = 1, DEX = 1 }, effects = [%s] }]
types = [{ name = "Delver" }]
talents = [{ name = "Two weapons" }]
`

// quirks are effects by which a set is more, or less, than the sum of its pieces.
var quirks = []string{
	`{ kind = "weapon-dice", amount = 1, per = "level" }`,
	`{ kind = "weapon-dice", amount = 3, at_most_double = true }`,
	`{ kind = "no-personal-adds", when.dice_over = 3 }`,
	`{ kind = "total", times = "1/2", when.dice_over = 3 }`,
	`{ kind = "weapon-limit", amount = 2, when.dice_over = 2 }`,
	`{ kind = "adds", amount = 4, when.weapons = ["sword"] }`,
	`{ kind = "dice", amount = 2, when.unarmed = true }`,
	`{ kind = "dice", amount = -3 }`,
	`{ kind = "attribute", attribute = "DEX", times = "1/2", when.armor_over = 5 }`,
	`{ kind = "attribute", attribute = "STR", amount = 4 }`,
	`{ kind = "protection", amount = 2, when.weapons = ["shield"] }`,
	`{ kind = "armor-limit", amount = 5 }`,
	`{ kind = "flight", times = "2/3" }`,
	`{ kind = "hands", amount = 1 }`,
}

func smallCatalog(t *rapid.T) *rules.Ruleset {
	n := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
	one := func(choices ...string) string { return choices[n(0, len(choices)-1)] }
	var text strings.Builder
	effects := rapid.SliceOfNDistinct(rapid.SampledFrom(quirks), 0, 3, rapid.ID).Draw(t, "quirks")
	fmt.Fprintf(&text, smallRuleset, n(3, 12), one("", "", `two_weapon_skill = "two-weapons"`), one("1", "1/3", "0"), strings.Join(effects, ", "))
	goods := func() string {
		enchantment := ""
		if n(0, 7) == 7 {
			enchantment = one(quirks[5], quirks[9], `{ kind = "protection", amount = 1 }`)
		}
		return fmt.Sprintf("str = %d\ncost_cp = %d\nweight = \"%d/2\"\neffects = [%s]\n", n(0, 9), n(1, 150), n(0, 70), enchantment)
	}
	for i := range n(2, 4) {
		fmt.Fprintf(&text, "[[weapons]]\nname = \"Weapon %d\"\ngroup = %q\ndice = %d\nadds = %d\ndex = %d\nhands = %s\n%s",
			i, []string{"sword", "ax"}[i%2], n(1, 5), n(0, 4), n(0, 9), one("1", "1", "2"), goods())
	}
	for i := range n(3, 6) {
		slot := one("suit", "head", "torso", "hands", "shield")
		if i == 0 {
			slot = "shield"
		}
		fmt.Fprintf(&text, "[[armor]]\nname = \"Armour %d\"\nslot = %q\nhits = %d\ndice = %s\ndex_req = %d\ndex_penalty = %d\nfly_str = %d\n%s",
			i, slot, n(1, 7), one("0", "0", "2"), n(0, 10), -n(0, 3), n(0, 8), goods())
	}
	folder := fstest.MapFS{"small/ruleset.toml": {Data: []byte(text.String())}}
	ruleset, err := rules.NewLibrary(rules.Root{Name: "test", FS: folder}).Ruleset("small")
	if err != nil {
		t.Fatalf("%v\n%s", err, &text)
	}
	return ruleset
}

func forced(c *rules.Character, action rules.Action) *rules.Character {
	return must(rules.Apply(action, rules.Env{Force: true}, c)).Character()
}

// point is how an outfit fares.
type point struct {
	attack     float64
	protection int
	cost       rules.Money
}

// everyOutfit tries each set through the public actions, and keeps those with no problem.
type everyOutfit struct {
	request advice.OutfitRequest
	purse   rules.Money
	legal   []point
}

func (e *everyOutfit) try(c *rules.Character, items []rules.Item) {
	sheet := c.Sheet()
	cost := e.purse - sheet.Money.Purse
	if cost > *e.request.Budget || sheet.HandsInUse > sheet.Hands {
		return
	}
	if len(items) == 0 {
		if e.request.Stow {
			sheet = stowSpares(c).Sheet()
		}
		if len(sheet.Problems) == 0 {
			e.legal = append(e.legal, point{sheet.Combat.Mean(), sheet.Protection.Value, cost})
		}
		return
	}
	e.try(c, items[1:])
	item := items[0]
	if item.Slot != "" {
		items = items[1:]
	}
	// A copy that is owned may be the better choice, or, if it is stowed, the lighter.
	for _, owned := range sheet.Items {
		if owned.ID == item.ID && owned.Equipped < owned.Qty {
			with := c
			if owned.Equipped+owned.Stowed == owned.Qty {
				with = forced(c, rules.Stow{Item: owned.Instance, Qty: 1, Back: true})
			}
			e.try(forced(with, rules.Equip{Item: owned.Instance}), items)
		}
	}
	price := must(c.Offer(rules.Buy{Item: item.ID, Qty: 1, SecondHand: e.request.SecondHand})).Price
	e.try(forced(forced(c, rules.Pay{Amount: price}), rules.AddItem{Item: item.ID, Qty: 1, Equipped: 1}), items)
}

func stowSpares(c *rules.Character) *rules.Character {
	sheet := c.Sheet()
	for _, item := range sheet.Items {
		if spare := item.Qty - item.Equipped - item.Stowed; spare > 0 {
			c = forced(c, rules.Stow{Item: item.Instance, Qty: spare})
		}
	}
	return forced(c, rules.AdjustMoney{})
}

func (e *everyOutfit) front() (front []point) {
	slices.SortFunc(e.legal, func(a, b point) int {
		return cmp.Or(b.protection-a.protection, cmp.Compare(b.attack, a.attack), cmp.Compare(a.cost, b.cost))
	})
	for _, p := range e.legal {
		if len(front) == 0 || p.attack > front[len(front)-1].attack {
			front = append(front, p)
		}
	}
	return front
}

func TestOutfitAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ruleset := smallCatalog(t)
		n := func(label string, least, most int) int { return rapid.IntRange(least, most).Draw(t, label) }
		purse := rules.Money(600 - n("purse", 0, 600))
		bare := enter(ruleset, "", "", fmt.Sprintf("STR=%d DEX=%d", 22-n("STR", 0, 16), 20-n("DEX", 0, 14)), purse)
		var wear []rules.Action
		for _, item := range rapid.SliceOfNDistinct(rapid.SampledFrom(ruleset.Items()), 0, 2, func(i rules.Item) string { return i.ID }).Draw(t, "owned") {
			where := n("where", 0, 2)
			bare = forced(bare, rules.AddItem{Item: item.ID, Qty: 1, Stowed: where == 2})
			if where == 1 {
				wear = append(wear, rules.Equip{Item: item.ID})
			}
		}
		c := bare
		for _, action := range wear {
			c = forced(c, action)
		}
		request := advice.OutfitRequest{Budget: new(purse - rules.Money(n("unspent", 0, int(purse)))), SecondHand: rapid.Bool().Draw(t, "used"), Stow: n("stow", 0, 3) == 3}
		outfits, err := advice.Outfit(context.Background(), c, request)
		if err != nil {
			t.Fatalf("%v", err)
		}

		load := c.Sheet().Load
		request.Stow = request.Stow || load.Carried.Value > cmp.Or(load.Flying, load.Possible.Value)
		oracle := everyOutfit{request: request, purse: purse}
		oracle.try(bare, ruleset.Items())
		var offered []point
		for _, offer := range outfits.Offers {
			offered = append(offered, point{offer.Attack.Mean(), offer.Protection, offer.Cost})
			checkOffer(t, c, offer)
		}
		if want := oracle.front(); !slices.Equal(offered, want) {
			t.Fatalf("offered %v, but trying every set gives %v", offered, want)
		}
	})
}

// checkOffer applies an offer, which must need no override, keep its promises and add no problem.
func checkOffer(t reporter, c *rules.Character, offer advice.OutfitOffer) {
	t.Helper()
	was := c.Sheet()
	if offer.Action != nil {
		result, err := rules.Apply(offer.Action, rules.Env{}, c)
		if err != nil || len(result.Warnings) > 0 {
			t.Fatalf("applying %v: %v %v", offer.Items, err, result.Warnings)
		}
		c = result.Character()
	}
	sheet := c.Sheet()
	for _, problem := range sheet.Problems {
		if !slices.Contains(was.Problems, problem) || problem.Code == rules.CodeOverloaded {
			t.Fatalf("%v leaves the problem %v", offer.Items, problem)
		}
	}
	equal(t, "the combat roll", sheet.Combat.String(), offer.Attack.String())
	equal(t, "the protection", sheet.Protection.Value, offer.Protection)
	equal(t, "the money spent", was.Money.Purse+was.Money.Stowed-sheet.Money.Purse-sheet.Money.Stowed, offer.Cost)
}
