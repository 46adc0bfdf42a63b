package advice_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/rules/dice"
)

func TestASpreadSpendsThePoolAndWastesNothing(t *testing.T) {
	ruleset := must(library.Ruleset("deluxe"))
	for _, kindred := range ruleset.Kindreds() {
		for _, typ := range []string{"warrior", "wizard", "rogue"} {
			draft := rules.Draft{Details: rules.Details{Name: "Feir"}, Method: rules.Points, Kindred: kindred.ID, Type: typ}
			if !kindred.Common || (kindred.ID == "leprechaun" && typ != "wizard") {
				continue
			}
			draft.Scores = must(advice.SuggestSpread(ruleset, draft)).Scores
			sketch, who := ruleset.Sketch(draft), kindred.ID+" "+typ
			equal(t, who+"'s points left", sketch.PointsLeft, 0)
			equal(t, who+"'s objections", fmt.Sprint(sketch.Objections, sketch.Character.Sheet().Problems), "[] []")
			for _, s := range sketch.Scalings {
				exact, fewer := s.Multiplier.Times(s.Before).Float(), s.Multiplier.Times(s.Before-1).Float()
				if float64(s.After) < exact || (s.Before > 3 && int(math.Ceil(fewer)) == s.After) {
					t.Errorf("%s wastes a part of %s: %d ×%s gives %d", who, s.Attribute, s.Before, s.Multiplier, s.After)
				}
			}
		}
	}
}

func TestASpreadSuitsTheType(t *testing.T) {
	ruleset := must(library.Ruleset("deluxe"))
	warrior := must(advice.SuggestSpread(ruleset, rules.Draft{Kindred: "human", Type: "warrior"})).Scores
	wizard := must(advice.SuggestSpread(ruleset, rules.Draft{Kindred: "human", Type: "wizard"})).Scores
	if warrior["STR"].Value <= wizard["STR"].Value || wizard["WIZ"].Value <= warrior["WIZ"].Value || wizard["IQ"].Value < 10 {
		t.Errorf("the warrior gets %v, and the wizard %v", warrior, wizard)
	}
}

func TestASpreadForOtherRulesets(t *testing.T) {
	total := 0
	for _, score := range must(advice.SuggestSpread(must(library.Ruleset("five")), rules.Draft{Kindred: "jotun"})).Scores {
		total += score.Value
	}
	equal(t, "the points spent", total, 50)
	_, err := advice.SuggestSpread(must(library.Ruleset("5e")), rules.Draft{})
	refuses(t, err, "no point buy")
	_, err = advice.SuggestSpread(must(library.Ruleset("deluxe")), rules.Draft{Kindred: "dwraf"})
	refuses(t, err, "Dwarf")
}

func rolled(ruleset *rules.Ruleset, value int) rules.Draft {
	draft := rules.Draft{Scores: map[string]rules.Score{}}
	for _, attribute := range ruleset.Attributes() {
		draft.Scores[attribute.ID] = rules.Score{Value: value}
	}
	return draft
}

func TestRankOfPlainDice(t *testing.T) {
	five := must(library.Ruleset("five")) // five attributes of 2d6+3
	middling := must(advice.RankRoll(five, rolled(five, 10)))
	near(t, "the average", middling.Average, 50, 1e-9)
	// Ten dice total 35 in 4,395,456 of their 6^10 ways, and are symmetric about it.
	near(t, "the share below", middling.Below, (1-4395456/math.Pow(6, 10))/2, 1e-9)
	near(t, "the share above", middling.Above, middling.Below, 1e-9)
	equal(t, "the share below the worst", must(advice.RankRoll(five, rolled(five, 5))).Below, 0)

	_, err := advice.RankRoll(five, rules.Draft{})
	refuses(t, err, "Roll every attribute")
}

func TestRankAgreesWithRollingTriplesOver(t *testing.T) {
	ruleset, env := must(library.Ruleset("deluxe")), rules.Env{Dice: dice.Seeded(2)}
	const characters = 4000
	below := 0.0
	for range characters {
		total := 0
		for range 8 {
			total += must(ruleset.RollScore("", env)).Value
		}
		if total < 96 {
			below++
		}
	}
	rank := must(advice.RankRoll(ruleset, rolled(ruleset, 12)))
	near(t, "the share below 96", rank.Below, below/characters, 0.02)
	near(t, "the average", rank.Average, 8*10.5*36/35, 1e-9)
}
