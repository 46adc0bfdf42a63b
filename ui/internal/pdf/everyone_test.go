package pdf_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/pdf"
)

func TestEveryRulesetKindredAndTypeFromCreationToPaper(t *testing.T) {
	all := rules.NewLibrary(rules.BuiltIn(), rules.Folder("../../../rules/testdata/rulesets/five"))
	must(all.Ruleset("five"))(t)
	for _, info := range all.List() {
		t.Run(info.ID, func(t *testing.T) {
			t.Parallel()
			ruleset := must(all.Ruleset(info.ID))(t)
			var characters []pdf.Character
			made := map[string]bool{}
			for _, kindred := range ruleset.Kindreds() {
				for _, kind := range ruleset.Types() {
					if c, allowed := born(t, ruleset, kindred, kind); allowed {
						characters = append(characters, pdf.Character{Character: levelled(t, armed(t, c))})
						made["kindred "+kindred.ID], made["type "+kind.ID] = true, true
					}
				}
			}
			if want := len(ruleset.Kindreds()) + len(ruleset.Types()); len(made) != want {
				t.Errorf("only %d of the %d kindreds and types can be played: %v", len(made), want, made)
			}
			wantSheets(t, characters)
		})
	}
}

func after(t *testing.T, c *rules.Character, actions ...rules.Action) *rules.Character {
	t.Helper()
	result, err := rules.Apply(rules.Sequence{Actions: actions}, rules.Env{Dice: dice.Seeded(1)}, c)
	if err != nil {
		t.Fatalf("%s: %v", c.Name(), err)
	}
	return result.Character()
}

// born creates a character with rolls that any type accepts. Only the kindred may rule a type out.
func born(t *testing.T, ruleset *rules.Ruleset, kindred rules.Kindred, kind rules.Type) (c *rules.Character, allowed bool) {
	t.Helper()
	var path []rules.Type
	for kind.Change != nil && !kind.Change.AtCreation {
		path, kind = slices.Insert(path, 0, kind), must(ruleset.Type(kind.Change.From[0]))(t)
	}
	one := must(rules.ParseFraction("1"))(t)
	draft := rules.Draft{
		Details: rules.Details{Name: kindred.Name + " the " + kind.Name}, Kindred: kindred.ID, Type: kind.ID,
		Scores: map[string]rules.Score{}, Multipliers: map[string]rules.Fraction{},
	}
	for _, attribute := range ruleset.Attributes() {
		draft.Scores[attribute.ID] = rules.Score{Value: 15}
		if slices.Contains(kind.NeedsTriple, attribute.ID) {
			draft.Scores[attribute.ID] = rules.Score{Value: 25, Triple: true}
		}
	}
	for _, scaling := range ruleset.Sketch(draft).Scalings {
		if scaling.Doubtful || scaling.Multiplier.IsZero() {
			draft.Multipliers[scaling.Attribute] = one
		}
		if need := kind.Requires[scaling.Attribute]; scaling.After < need && !scaling.Multiplier.IsZero() {
			draft.Scores[scaling.Attribute] = rules.Score{Value: int(float64(need)/scaling.Multiplier.Float()) + 1, Triple: true}
		}
	}
	result, err := ruleset.Create(draft, rules.Env{Dice: dice.Seeded(1)})
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Has(rules.CodeKindredType) {
		return nil, false
	} else if err != nil {
		t.Fatalf("%s: %v", draft.Details.Name, err)
	}
	c = result.Character()
	for _, later := range path {
		c = after(t, c, rules.Award{AP: later.Change.Cost + 1}, rules.Adjust{Attribute: ruleset.Roles().Magic, To: 70})
		if slices.Contains(kindred.NotTypes, later.ID) {
			return nil, false
		}
		c = after(t, c, rules.ChangeType{To: later.ID})
	}
	return c, true
}

// armed buys and wields the first weapon that suits, and for one too weak for any, just buys one.
func armed(t *testing.T, c *rules.Character) *rules.Character {
	t.Helper()
	c = after(t, c, rules.Award{Money: c.Ruleset().Coins().Main(200)})
	var buy rules.Buy
	var price rules.Money
	for _, item := range c.Ruleset().Items() {
		if item.Kind != rules.Weapon || item.Cost == nil {
			continue
		}
		if offer := must(c.Offer(rules.Buy{Item: item.ID, Qty: 1}))(t); offer.Affordable {
			if buy, price = (rules.Buy{Item: item.ID, Qty: 1, Equip: offer.Usable}), offer.Price; offer.Usable {
				break
			}
		}
	}
	bought := after(t, c, buy)
	if paid := c.Sheet().Money.Purse - bought.Sheet().Money.Purse; paid != price {
		t.Errorf("%s paid %d for a %s offered at %d", c.Name(), paid, buy.Item, price)
	}
	return bought
}

// levelled spends AP, in the ruleset's own way, until the level rises.
func levelled(t *testing.T, c *rules.Character) *rules.Character {
	t.Helper()
	was := c.Sheet()
	if was.AP.NextLevel > 0 {
		c = after(t, c, rules.Award{AP: was.AP.NextLevel})
		c = after(t, c, rules.TakeBonus{Bonus: c.BonusOffers()[0].ID})
	} else {
		kind, highest := must(c.Ruleset().Type(was.Type.ID))(t), 0
		for _, a := range was.Attributes {
			highest = max(highest, a.Full.Value)
		}
		attribute := was.Attribute(append(slices.Clone(kind.Primary), was.Attributes[0].ID)[0])
		c = after(t, c, rules.Award{AP: 100_000_000}, rules.Raise{Attribute: attribute.ID, By: highest + 10 - attribute.Full.Value})
	}
	if level := c.Sheet().Level.Value; level <= was.Level.Value {
		t.Errorf("%s went from level %d to %d", c.Name(), was.Level.Value, level)
	}
	return c
}

// wantSheets finds each character's own figures on the page that has its name.
func wantSheets(t *testing.T, characters []pdf.Character) {
	t.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	p := printed(t, pdf.Options{Paper: pdf.Letter}, characters...)
	pages := slices.DeleteFunc(strings.Split(string(run(t, "pdftotext", "-raw", p.path, "-")), "\f"), func(page string) bool {
		return !strings.Contains(page, "Page 1 of")
	})
	if len(pages) != len(characters) || p.warnings != nil {
		t.Fatalf("%d characters have %d sheets, with the warnings %q", len(characters), len(pages), p.warnings)
	}
	for i, c := range characters {
		s := c.Sheet()
		want := []string{s.Name, fmt.Sprint("LEVEL", s.Level.Value), s.Kindred.Name + s.Type.Name, s.Items[len(s.Items)-1].Name, s.Combat.String()}
		for _, a := range s.Attributes {
			want = append(want, fmt.Sprint(a.Name, a.Full.Value))
		}
		page := squeeze(pages[i])
		for _, phrase := range want {
			if !strings.Contains(page, squeeze(phrase)) {
				t.Errorf("%q is not on the sheet of %s", phrase, s.Name)
			}
		}
	}
}
