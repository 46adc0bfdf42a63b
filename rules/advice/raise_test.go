package advice_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
)

func raiseOf(raises []advice.Raise, attribute string) advice.Raise {
	return raises[slices.IndexFunc(raises, func(r advice.Raise) bool { return r.Attribute == attribute })]
}

func TestWhatEachRaiseBuys(t *testing.T) {
	raises := advice.Raises(do(feir(), rules.Award{AP: 130}))
	strength := raiseOf(raises, "STR")
	equal(t, "the cost", strength.Cost, 130)
	says(t, strength.Reason(), "+1 personal adds", "can use Medium bludgeon", "carries 100 more")
	equal(t, "STR is the best", strength.Best, true)
	equal(t, "LK 17 is affordable", raiseOf(raises, "LK").Affordable, false)
	says(t, raiseOf(raises, "CON").Reason(), "damage")
	says(t, raiseOf(raises, "SPD").Reason(), "1 SPD roll")
	says(t, raiseOf(advice.Raises(deluxe("human", "warrior", "CHR=19", 0)), "CHR").Reason(), "Level 2", "combat roll 2d6 to 3d6")
}

func TestLevelBonusesAreRaisesToo(t *testing.T) {
	c := enter(must(library.Ruleset("5e")), "human", "warrior", "STR=14", 0)
	equal(t, "the raises at level 1", len(advice.Raises(c)), 0)
	c = do(c, rules.Award{AP: c.Sheet().AP.NextLevel})
	raises := advice.Raises(c)
	equal(t, "the choices", len(raises), len(c.BonusOffers()))
	best := raises[slices.IndexFunc(raises, func(r advice.Raise) bool { return r.Best })]
	says(t, best.Reason(), "personal adds")
	equal(t, "the choices once it is taken", len(advice.Raises(do(c, best.Action))), 0)
}

func TestThePathToAWeapon(t *testing.T) {
	// A long sword needs STR 16 and DEX 18: 130+140+150, and 100+110+...+170.
	path := must(advice.PathTo(feir(), advice.Goal{Item: "long sword"}))
	equal(t, "the steps", strings.Join(path.Steps, "; "),
		"Raise STR from 13 to 16 for 420 AP; Raise DEX from 10 to 18 for 1080 AP; Buy and equip Long sword for 70 gp")
	says(t, path.Reason, "1500 AP and 70 gp", "1500 AP short")
	equal(t, "the action", path.Action, nil)

	rich := do(feir(), rules.Award{AP: 1500})
	sheet := do(rich, must(advice.PathTo(rich, advice.Goal{Item: "long sword"})).Action).Sheet()
	equal(t, "the outcome", fmt.Sprint(sheet.Combat, sheet.Problems, sheet.AP.Unspent), "5d6+15 [] 0")
}

func TestThePathCountsArmourAndWhatIsOwned(t *testing.T) {
	c := do(feir(), rules.AddItem{Item: "great-helm", Qty: 1, Equipped: 1}, rules.AddItem{Item: "medium-sword", Qty: 1, Stowed: true})
	path := must(advice.PathTo(c, advice.Goal{Item: "medium-sword"}))
	equal(t, "the steps", strings.Join(path.Steps, "; "), "Raise STR from 13 to 15 for 270 AP; Raise DEX from 10 to 13 for 330 AP; Equip Medium sword")
	says(t, must(advice.PathTo(c, advice.Goal{Item: "great helm"})).Reason, "already")
	says(t, must(advice.PathTo(c, advice.Goal{Item: "gigantic ax"})).Reason, "not for sale")
}

func TestThePathToALevel(t *testing.T) {
	path := must(advice.PathTo(feir(), advice.Goal{Level: 3}))
	equal(t, "the steps", fmt.Sprint(path.Steps), "[Raise LK from 17 to 30 for 2990 AP]")
	says(t, must(advice.PathTo(feir(), advice.Goal{Level: 1})).Reason, "already")

	// In the 7th edition only a primary attribute counts, and CHR is none of a warrior's.
	seventh := enter(must(library.Ruleset("7e")), "human", "warrior", "CHR=19 STR=15", 0)
	says(t, must(advice.PathTo(seventh, advice.Goal{Level: 2})).Steps[0], "STR from 15 to 20")
}

func TestPathsByExperience(t *testing.T) {
	c := enter(must(library.Ruleset("5e-skills")), "human", "warrior", "STR=10 DEX=12", 500*gp)
	second := c.Sheet().AP.NextLevel
	equal(t, "the AP for level 2", must(advice.PathTo(c, advice.Goal{Level: 2})).APShort, second)

	// A tower shield needs STR 12, which the bonus of level 2 gives.
	path := must(advice.PathTo(c, advice.Goal{Item: "tower shield"}))
	equal(t, "the AP", path.APShort, second)
	says(t, strings.Join(path.Steps, "; "), "STR +2 as the bonus for level 2")

	c = do(c, rules.Award{AP: second})
	equal(t, "the problems", len(do(c, must(advice.PathTo(c, advice.Goal{Item: "tower shield"})).Action).Sheet().Problems), 0)
	_, err := advice.PathTo(c, advice.Goal{Level: 500})
	refuses(t, err, "limit")
}

func TestGoalsThatCannotBeReached(t *testing.T) {
	wizard := deluxe("human", "wizard", "", 100*gp)
	for phrase, goal := range map[string]advice.Goal{
		"a wizard gets no personal adds": {Item: "short sword"},
		"Nearest: Long sword":            {Item: "long swrod"},
		"from 1 to 10000":                {Level: advice.MaxGoalLevel + 1},
		"not -1":                         {Level: -1},
		"Name a goal":                    {},
		"one goal at a time":             {Item: "ax", Level: 2},
	} {
		_, err := advice.PathTo(wizard, goal)
		refuses(t, err, phrase)
	}
}
