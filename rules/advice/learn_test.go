package advice_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/rules/dice"
)

func TestThePathToASpell(t *testing.T) {
	// Poor Baby is of level 2, which needs IQ 12 and DEX 12, and costs 2000 gp.
	c := deluxe("human", "wizard", "IQ=10 DEX=8", 100*gp)
	path := must(advice.PathTo(c, advice.Goal{Spell: "poor baby"}))
	equal(t, "the steps", strings.Join(path.Steps, "; "), "Raise DEX from 8 to 12 for 380 AP; Raise IQ from 10 to 12 for 210 AP; Learn Poor Baby for 2000 gp")
	says(t, path.Reason, "590 AP and 1900 gp short")

	c = do(c, rules.Award{AP: 590, Money: 1900 * gp})
	c = do(c, must(advice.PathTo(c, advice.Goal{Spell: "poor baby"})).Action)
	says(t, must(advice.PathTo(c, advice.Goal{Spell: "poor baby"})).Reason, "already")

	_, err := advice.PathTo(deluxe("human", "warrior", "", 0), advice.Goal{Spell: "poor baby"})
	refuses(t, err, "A warrior casts no spells")
	_, err = advice.PathTo(c, advice.Goal{Spell: "poor bady"})
	refuses(t, err, "Poor Baby")
}

func TestARaiseBringsSpellsWithinReach(t *testing.T) {
	raises := advice.Raises(deluxe("human", "wizard", "IQ=11 DEX=12", 0))
	says(t, raiseOf(raises, "IQ").Reason(), "an learn")
	equal(t, "DEX opens a spell", strings.Contains(raiseOf(raises, "DEX").Reason(), "learn"), false)
}

// With the AP and money that a path names, its action goes through and reaches the goal.
func TestEveryPathToASpellArrives(t *testing.T) {
	for _, id := range editions {
		ruleset, arrived := must(library.Ruleset(id)), 0
		spells := ruleset.Spells()
		for i, typ := range ruleset.Types() {
			c := ruleset.Sketch(rules.Draft{Type: typ.ID}).Character
			scores := map[string]rules.Score{}
			for _, attribute := range c.Sheet().Attributes {
				scores[attribute.ID] = rules.Score{Value: 10}
			}
			draft := rules.Draft{Details: rules.Details{Name: "Feir"}, Method: rules.Existing, Kindred: ruleset.Kindreds()[0].ID, Type: typ.ID, Scores: scores}
			created, err := ruleset.Create(draft, rules.Env{Force: true, Dice: dice.Seeded(1)})
			if err != nil {
				continue // a type that comes later in life
			}
			for at := i % 19; at < len(spells); at += 19 {
				c, goal := created.Character(), advice.Goal{Spell: spells[at].ID}
				path, err := advice.PathTo(c, goal)
				if err != nil || len(path.Steps) == 0 || strings.Contains(path.Reason, "not for sale") {
					continue
				}
				if path.APShort > 0 || path.MoneyShort > 0 {
					c = do(c, rules.Award{AP: path.APShort, Money: path.MoneyShort})
				}
				if action := must(advice.PathTo(c, goal)).Action; action != nil {
					c = do(c, action)
				}
				arrived++
				equal(t, id+" "+typ.ID+" knows "+goal.Spell, slices.ContainsFunc(c.Sheet().Spells, func(s rules.KnownSpell) bool { return s.ID == goal.Spell }), true)
			}
		}
		equal(t, id+" has a path", arrived > 0, true)
	}
}
