package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/model/exchange"
	"github.com/delver-app/delver/rules"
)

var forPeople = []exchange.Format{exchange.Text, exchange.Markdown, exchange.CSV}

// face is what a stat block or a row must bring back.
func face(c *rules.Character) []string {
	s := c.Sheet()
	lines := []string{
		who(c), scores(c), s.Notes, s.Combat.String(),
		fmt.Sprint(s.Gender, s.Age, s.Height(), s.Weight(), s.Hair),
		fmt.Sprint(s.Level.Value, s.Protection.Value, s.Load.Exact, s.AP, s.Money.Purse, s.Money.Stowed, s.Money.Debt, s.Options, s.Languages),
	}
	for _, a := range s.Attributes {
		lines = append(lines, fmt.Sprint(a.ID, a.Specialist))
	}
	for _, item := range s.Items {
		lines = append(lines, fmt.Sprint(item.Name, item.Qty, item.Equipped, item.Stowed, item.Dice, item.Adds, item.Hits, item.STR, item.UsesLeft))
	}
	for _, talent := range s.Talents {
		lines = append(lines, talent.Name+talent.Rating)
	}
	for _, spell := range s.Spells {
		lines = append(lines, spell.ID)
	}
	if m := s.Monster; m != nil {
		lines = append(lines, fmt.Sprint(m.Rating.Value, m.FullRating, m.WIZ.Value, m.Special, m.Abilities))
	}
	return lines
}

func checkReadsBack(t *testing.T, roster *model.Roster, ids ...string) {
	t.Helper()
	for _, format := range forPeople {
		text := export(t, roster, format, ids...)
		arrivals := read(t, text)
		if len(arrivals) != len(ids) {
			t.Fatalf("%s: %d characters came back, not %d:\n%s", format, len(arrivals), len(ids), text)
		}
		for i, a := range arrivals {
			what := fmt.Sprintf("%s of %s", format, who(a.Character))
			equal(t, what, face(a.Character), face(must(roster.Load(ids[i]))(t).Character))
			equal(t, what+": remarks", a.Remarks, nil)
		}
	}
}

// veteran has some of everything that a stat block can hold.
func veteran(t testing.TB, roster *model.Roster) string {
	draft := feir()
	draft.Details = rules.Details{
		Name: "Féir, Daughter of Terror", Gender: "female", Age: 19, HeightIn: 70, WeightLb: must(rules.ParseFraction("165.5"))(t), Hair: "long, black",
		Notes: "Name: not her real one\n\n  - STR 3 CON 3 DEX 3 SPD 3, once\n# \"quoted\", =sum",
	}
	draft.Scores["LK"] = rules.Score{Value: 27, Triple: true}
	draft.Current, draft.Earned, draft.Unspent = map[string]int{"CON": 9}, 123, 53
	draft.Options, draft.Spells = []string{"tiered-talents"}, []string{"take-that-you-fiend", "oh-go-away"}
	draft.Talents = []rules.TakeTalent{{Name: "Stealth", Rank: 2}, {Name: "Specific Anatomy (trolls)"}, {Name: "Eels, juggling"}}
	draft.Languages = []rules.LearnLanguage{{Name: "Elven", Literate: true}}
	draft.Items = []rules.AddItem{
		{Item: "poniard", Qty: 3, Equipped: 1},
		{Item: "short-sword", Qty: 1, Mods: []string{"balanced", "heavier", "heavier"}},
		{Item: "hatchet", Qty: 1, Name: "Orcbane"},
		{Custom: &rules.Item{Name: `The "Spoon", Mk 2`, Kind: rules.Weapon, Dice: 9, Adds: -1, STR: 4}, Qty: 1, Stowed: true},
		{Item: "hardened-leather", Qty: 1, Equipped: 1},
		{Item: "light-bow-arrows", Qty: 2}, {Item: "hemp-rope", Qty: 50}, {Item: "lesser-ward", Qty: 1, Grade: 2},
		{Custom: &rules.Item{Name: "Rope"}, Qty: 1}, {Custom: &rules.Item{Name: "Silver key"}, Qty: 2},
	}
	return add(t, roster, deluxe(t), draft, rules.Borrow{Amount: 505}, rules.StowMoney{Amount: 1000}, rules.Stow{Item: "hemp-rope", Qty: 20},
		rules.Use{Item: "light-bow-arrows", Qty: 3})
}

// troll is a wounded monster with a weapon.
func troll(t testing.TB, roster *model.Roster, ruleset *rules.Ruleset) string {
	id := must(roster.Add(must(ruleset.CreateMonster(rules.Details{Name: "Troll", Notes: "Under the bridge."}, rules.Monster{
		Rating: 40, Armor: 4, WeaponDice: 7, WeaponAdds: 2, Special: []string{"3/Call Flame", "1/2"}, Abilities: []string{"Regenerates, slowly", "Smells"},
	}))(t)))(t)[0]
	must(roster.Apply(rules.Damage{Amount: 11}, rules.Env{}, id))(t)
	return id
}

func TestOurTextReadsBack(t *testing.T) {
	roster := newRoster(t, library)
	ids := []string{veteran(t, roster)}
	for _, name := range []string{"Grim the Dwarf Warrior", "=1+1", "-", "Level 9 Bob", "Type: O | STR 3", "*Star* _x_", `"Lefty"`, "魔法使い", "Goblin", "13", "Max", "Magic"} {
		draft := feir()
		draft.Details.Name = name
		ids = append(ids, add(t, roster, deluxe(t), draft))
	}
	checkReadsBack(t, roster, ids...)
}

func TestEveryRulesetReadsBack(t *testing.T) {
	roster := newRoster(t, library)
	var ids []string
	for _, info := range library.List() {
		ruleset := must(library.Ruleset(info.ID))(t)
		ids = append(ids, troll(t, roster, ruleset))
		kindreds, goods, talents := ruleset.Kindreds(), ruleset.Items(), ruleset.Talents()
		for i, kind := range ruleset.Types() {
			draft := rules.Draft{Details: rules.Details{Name: kind.Name + " of " + info.ID}, Method: rules.Existing, Type: kind.ID, Kindred: kindreds[i%min(len(kindreds), 7)].ID}
			draft.Items = []rules.AddItem{{Item: goods[i].ID, Qty: 1, Equipped: 1}, {Item: goods[len(goods)-1-i].ID, Qty: 2}}
			if len(talents) > 0 {
				draft.Talents = []rules.TakeTalent{{Name: talents[i%len(talents)].ID}}
			}
			draft.Scores = map[string]rules.Score{}
			for j, a := range ruleset.Attributes() {
				draft.Scores[a.ID] = rules.Score{Value: 12 + j, Triple: strings.Contains(strings.Join(kind.NeedsTriple, " "), a.ID)}
			}
			ids = append(ids, add(t, roster, ruleset, draft))
		}
	}
	checkReadsBack(t, roster, ids...)
}

func TestEveryRowOfTheCatalogReadsBack(t *testing.T) {
	roster := newRoster(t, library)
	for _, info := range library.List() {
		ruleset := must(library.Ruleset(info.ID))(t)
		draft := rules.Draft{Details: rules.Details{Name: "Mule"}, Method: rules.Existing}
		for _, item := range ruleset.Items() {
			draft.Items = append(draft.Items, rules.AddItem{Item: item.ID, Qty: 1})
		}
		for _, spell := range ruleset.Spells() {
			draft.Spells = append(draft.Spells, spell.ID)
		}
		id := add(t, roster, ruleset, draft)
		back := readOne(t, export(t, roster, exchange.Text, id))
		equal(t, info.ID, face(back.Character), face(must(roster.Load(id))(t).Character))
	}
}

func TestTextIsFitForAForum(t *testing.T) {
	roster := newRoster(t, library)
	draft := feir()
	draft.Items = []rules.AddItem{{Item: "kris", Qty: 1, Equipped: 1}, {Item: "light-leather", Qty: 1, Equipped: 1}, {Item: "torch", Qty: 3}}
	equal(t, "text", export(t, roster, exchange.Text, add(t, roster, deluxe(t), draft)), `Name: Feir
Kindred: Human | Type: Rogue | Level: 1
Ruleset: Deluxe Tunnels & Trolls
STR 13  CON 13  DEX 10  SPD 7  LK 17  IQ 12  WIZ 8  CHR 12
Adds: +6 | Combat: 2d6+9 | Protection: 3
AP: 0 | Money: 80 gp
Weapons: Large combat dagger (2d6+3, equipped)
Armour: Light leather (3 hits, equipped)
Gear: Torch ×3
Languages: Common (Khaz'ni)
`)
}
