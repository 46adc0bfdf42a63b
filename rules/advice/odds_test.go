package advice_test

import (
	"fmt"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
)

// enumerate walks every way that two dice can fall and roll over, and adds up
// the chances of the totals that pass. Doubles past the 16th weigh under 1e-12.
func enumerate(passes func(total int) bool) float64 {
	chance, rolling := 0.0, map[int]float64{0: 1}
	for range 16 {
		next := map[int]float64{}
		for before, p := range rolling {
			for a := 1; a <= 6; a++ {
				for b := 1; b <= 6; b++ {
					if a == b {
						next[before+a+b] += p / 36
					} else if passes(before + a + b) {
						chance += p / 36
					}
				}
			}
		}
		rolling = next
	}
	return chance
}

// byTheBook is the chance of a roll whose dice count some times over.
func byTheBook(value, level, times int, secondChance bool) float64 {
	makes := func(total int) bool { return total > 3 && value+times*total >= 15+5*level }
	first := enumerate(makes)
	if !secondChance {
		return first
	}
	return first + first*enumerate(func(total int) bool { return total > 3 && !makes(total) })
}

func TestBareOddsAgreeWithAnEnumeration(t *testing.T) {
	for _, id := range editions {
		ruleset := must(library.Ruleset(id))
		for value := -3; value <= 40; value += 1 + len(id)%3 {
			for _, level := range []int{1, 2, 5, 12} {
				near(t, fmt.Sprint(id, value, level), must(advice.BareOdds(ruleset, value, level)).Probability, byTheBook(value, level, 1, false), 1e-9)
			}
		}
	}
	near(t, "a sure thing, but for 1+2", must(advice.BareOdds(must(library.Ruleset("deluxe")), 500, 1)).Probability, 34.0/36, 1e-9)
}

func TestOddsCountWhatTheCharacterHas(t *testing.T) {
	talented := do(deluxe("elf", "warrior", "DEX=12", 0), rules.TakeTalent{Name: "Acrobatics"})
	for name, c := range map[string]struct {
		who  *rules.Character
		roll advice.Roll
		want float64
		says string
	}{
		"an elf":     {talented, advice.Roll{Attribute: "DEX", Level: 1}, byTheBook(12, 1, 1, false), "DEX 12 needs 8 or more"},
		"a talent":   {talented, advice.Roll{Attribute: "DEX", Level: 2, Talent: "acrobatics"}, byTheBook(15, 2, 1, false), "Acrobatics"},
		"a human":    {feir(), advice.Roll{Attribute: "LK", Level: 2}, byTheBook(17, 2, 1, true), "second chance"},
		"a wound":    {do(feir(), rules.Damage{Amount: 5}), advice.Roll{Attribute: "CON", Level: 1}, byTheBook(8, 1, 1, true), "CON 8"},
		"a gambler":  {deluxe("elf", "gambler", "LK=16", 0), advice.Roll{Attribute: "LK", Level: 3}, byTheBook(16, 3, 2, false), "×2"},
		"a sure one": {feir(), advice.Roll{Attribute: "LK", Level: 1}, 34.0 / 36, "unless the dice come to 3"},
	} {
		chance := must(advice.Odds(c.who, c.roll))
		near(t, name, chance.Probability, c.want, 1e-9)
		says(t, chance.Reason, c.says)
	}
}

func TestOddsOfBadRolls(t *testing.T) {
	_, err := advice.Odds(feir(), advice.Roll{Attribute: "LK", Level: -1})
	refuses(t, err, "level", "-1")
	_, err = advice.Odds(feir(), advice.Roll{Attribute: "LK", Level: 1, Talent: "Juggling"})
	refuses(t, err, "Juggling")
	near(t, "a hopeless roll", must(advice.Odds(feir(), advice.Roll{Attribute: "LK", Level: rules.MaxRollLevel})).Probability, 0, 1e-9)
}

func TestTheGrid(t *testing.T) {
	c := feir()
	grid := advice.OddsGrid(c, 4)
	equal(t, "the levels", fmt.Sprint(grid.Levels), "[1 2 3 4]")
	says(t, grid.Note, "a second chance")
	for i, attribute := range c.Sheet().Attributes {
		for j, chance := range grid.Rows[i].Chances {
			near(t, attribute.ID, chance.Probability, byTheBook(attribute.Current.Value, j+1, 1, true), 1e-9)
		}
	}
	// 50 and a 4 make level 7, whose target is 50, but not level 8.
	hero := deluxe("elf", "warrior", "STR=90 CON=50 DEX=60 SPD=60 IQ=60 WIZ=60 LK=60 CHR=60", 0)
	equal(t, "a hero's levels", fmt.Sprint(advice.OddsGrid(hero, 3).Levels), "[8 9 10]")
	equal(t, "a monster's rows", len(advice.OddsGrid(monster("deluxe", rules.Monster{Rating: 20}), 3).Rows), 0)
}

func TestTheGridHasTheRowsOfTheSheet(t *testing.T) {
	for _, id := range editions {
		ruleset := must(library.Ruleset(id))
		for _, typ := range ruleset.Types() {
			c := ruleset.Sketch(rules.Draft{Type: typ.ID}).Character
			equal(t, id+" "+typ.ID, len(advice.OddsGrid(c, 2).Rows), len(c.Sheet().Attributes))
		}
	}
}
