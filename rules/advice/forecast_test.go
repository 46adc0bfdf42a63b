package advice_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/rules/dice"
)

func against(rating int, party ...*rules.Character) advice.Fight {
	return advice.Fight{Party: party, Foes: []rules.Foe{{Rating: rating}}}
}

func armed(c *rules.Character, dice, hits int) *rules.Character {
	return do(c,
		rules.AddItem{Custom: &rules.Item{Name: "Blade", Kind: rules.Weapon, Dice: dice}, Qty: 1, Equipped: 1},
		rules.AddItem{Custom: &rules.Item{Name: "Coat", Kind: rules.Armor, Hits: hits, Slot: "suit"}, Qty: 1, Equipped: 1})
}

func TestTheFirstRoundAgreesWithAnEnumeration(t *testing.T) {
	// Feir's 3d6+6 against rating 19, which rolls 2d6+9 in Deluxe.
	var win, tie float64
	const throws = 6 * 6 * 6 * 6 * 6
	for throw := range throws {
		lead := 6 - 9
		for _, sign := range []int{1, 1, 1, -1, -1} {
			lead, throw = lead+sign*(throw%6+1), throw/6
		}
		if lead > 0 {
			win++
		} else if lead == 0 {
			tie++
		}
	}
	round := must(advice.Forecast(t.Context(), against(19, armed(feir(), 3, 1)))).FirstRound
	near(t, "the win", round.Win, win/throws, 1e-9)
	near(t, "the tie", round.Tie, tie/throws, 1e-9)
	near(t, "the loss", round.Lose, 1-(win+tie)/throws, 1e-9)
}

// playOut is the share of fights won when each round is played as at the table.
func playOut(fight advice.Fight, fights int) float64 {
	env, won := rules.Env{Dice: dice.Seeded(7)}, 0
	for range fights {
		all, foes := slices.Concat(fight.Party, fight.Monsters), fight.Foes
		for range 200 {
			result := must(rules.Apply(rules.Round{Foes: foes}, env, all...))
			round := result.Outcome.Round
			if round.Won && !round.Lost {
				won++
			}
			if all, foes = result.Characters, round.Foes; round.Won || round.Lost {
				break
			}
		}
	}
	return float64(won) / float64(fights)
}

func agreesWithPlay(t *testing.T, fight advice.Fight) {
	t.Helper()
	const fights = 300
	got := must(advice.Forecast(t.Context(), fight)).Fight
	if got.Win < 0.1 || got.Win > 0.9 {
		t.Fatalf("a chance of %v is too one-sided to compare", got)
	}
	near(t, "the chance to win", got.Win, playOut(fight, fights), got.Margin+3*math.Sqrt(0.25/fights))
}

func TestTheEvenFightIsEvenInPlay(t *testing.T) {
	for _, id := range editions {
		t.Run(id, func(t *testing.T) {
			ruleset := must(library.Ruleset(id))
			c := armed(enter(ruleset, ruleset.Kindreds()[0].ID, ruleset.Types()[0].ID, "STR=15", 0), 3, 2)
			party := []*rules.Character{c, do(c, rules.Damage{Amount: 4})}
			even := must(advice.Forecast(t.Context(), advice.Fight{Party: party})).EvenRating
			agreesWithPlay(t, against(even, party...))
			at, above := must(advice.Forecast(t.Context(), against(even, party...))), must(advice.Forecast(t.Context(), against(even+1, party...)))
			if at.Fight.Win < 0.47 || above.Fight.Win > 0.53 {
				t.Errorf("rating %d gives %v, and the next %v", even, at.Fight, above.Fight)
			}
		})
	}
}

func TestTheForecastFollowsPlay(t *testing.T) {
	c := armed(feir(), 4, 3)
	for name, fight := range map[string]advice.Fight{
		"special damage": {Party: []*rules.Character{c}, Monsters: []*rules.Character{monster("deluxe", rules.Monster{Rating: 20, Armor: 2, Special: []string{"1/3"}})}},
		"several foes":   {Party: []*rules.Character{c}, Foes: []rules.Foe{{Rating: 11}, {Rating: 14, Damage: 2}}},
		"shrinking dice": against(26, do(c, rules.SetOption{Option: "shrinking-dice", On: true})),
		"a berserker":    against(24, do(c, rules.Berserk{})),
		"a passing spell": against(30, do(c, rules.AddEffect{Effect: rules.PassingEffect{
			Name: "Might", Rounds: 1, Effects: []rules.Effect{{Kind: "adds", Amount: 18}},
		}})),
	} {
		t.Run(name, func(t *testing.T) { agreesWithPlay(t, fight) })
	}
}

func TestTheMarginAndTheSeed(t *testing.T) {
	fight := against(24, armed(feir(), 4, 3))
	first := must(advice.Forecast(t.Context(), fight)).Fight
	near(t, "the margin", first.Margin, 1.96*math.Sqrt(first.Win*(1-first.Win)/10_000), 3e-4)
	equal(t, "the same seed's answer", must(advice.Forecast(t.Context(), fight)).Fight, first)
	fight.Seed++
	other := must(advice.Forecast(t.Context(), fight)).Fight
	equal(t, "another seed's answer is the same", other == first, false)
	near(t, "another seed's chance", other.Win, first.Win, 2*first.Margin)
}

func TestOneSidedFights(t *testing.T) {
	hopeless := must(advice.Forecast(t.Context(), against(20_000, feir())))
	says(t, hopeless.Reason, "0% to win the first round", "under 0.1% to win the fight")

	// Without spite, neither side gets through the other's armour.
	stalemate := advice.Fight{Party: []*rules.Character{armed(enter(must(library.Ruleset("5e")), "human", "rogue", "", 0), 1, 50)}, Foes: []rules.Foe{{Rating: 5, Armor: 50}}}
	outlook := must(advice.Forecast(t.Context(), stalemate))
	equal(t, "the undecided", outlook.Fight.Undecided, 1)
	says(t, fmt.Sprint(outlook.Notes), "undecided after 200 rounds")

	says(t, must(advice.Forecast(t.Context(), against(10, deluxe("human", "rogue", "STR=900000 CON=9000", 0)))).Reason, "over 99.9%", "past 20009, the limit")
}

func TestFightsThatCannotBeForecast(t *testing.T) {
	ogre, down := monster("deluxe", rules.Monster{Rating: 30}), do(feir(), rules.Damage{Amount: 13})
	for phrase, fight := range map[string]advice.Fight{
		"the limit of a forecast is 2001": against(rules.MaxRating, feir()),
		"from 1 to 1000000, not 0":        against(0, feir()),
		"from 1 to 100 characters":        against(10),
		"belongs among the foes":          against(10, ogre),
		"No one of the party":             against(10, down),
		"a foe must be a monster":         {Party: []*rules.Character{feir()}, Monsters: []*rules.Character{feir()}},
		"No foe is left":                  {Party: []*rules.Character{feir()}, Foes: []rules.Foe{{Rating: 10, Damage: 10}}},
		"not its total":                   {Party: []*rules.Character{feir()}, Foes: []rules.Foe{{Total: new(20)}}},
	} {
		_, err := advice.Forecast(t.Context(), fight)
		refuses(t, err, phrase)
	}
	says(t, fmt.Sprint(must(advice.Forecast(t.Context(), against(10, feir(), down))).Notes), "left out: Feir")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := advice.Forecast(ctx, against(10, feir()))
	equal(t, "the error once cancelled", err, context.Canceled)
}
