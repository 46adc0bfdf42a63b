package advice

import (
	"fmt"
	"sync"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// Percent writes a chance as "42%", and never rounds it to none or to a certainty.
func Percent(chance float64) string {
	switch percent := chance * 100; {
	case chance <= 0:
		return "0%"
	case chance >= 1:
		return "100%"
	case percent < 0.1:
		return "<0.1%"
	case percent > 99.9:
		return ">99.9%"
	case percent < 0.95 || percent >= 99:
		return fmt.Sprintf("%.1f%%", percent)
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Roll names a saving roll. Talent may be empty.
type Roll struct {
	Attribute string
	Level     int
	Talent    string
}

// Chance is the exact chance to make a saving roll.
type Chance struct {
	// Probability is from 0 to 1. It counts a second chance, and FirstTry does not.
	Probability float64 `json:"probability"`
	FirstTry    float64 `json:"first_try"`
	Target      int     `json:"target"`
	// Need is the least total of the dice that makes it.
	Need   int    `json:"need"`
	Reason string `json:"reason"`
}

// String reads "42%".
func (c Chance) String() string { return Percent(c.Probability) }

// Odds is the chance that a character makes a saving roll as things stand.
func Odds(c *rules.Character, roll Roll) (Chance, error) {
	attribute, err := c.Ruleset().Attribute(roll.Attribute)
	if err != nil {
		return Chance{}, err
	}
	return BareOdds(c.Ruleset(), c.Sheet().Attribute(attribute.ID).Current.Value, roll.Level)
}

// BareOdds is the chance for an attribute of that value, with no talent or second chance.
func BareOdds(ruleset *rules.Ruleset, attribute, level int) (Chance, error) {
	rule := ruleset.Sketch(rules.Draft{}).Character.Workings().Rules.Rolls
	target := rule.Base + rule.PerLevel*level
	p := savingDice().AtLeast(max(target-attribute, 4))
	return Chance{Probability: p, FirstTry: p, Target: target, Need: max(target-attribute, 4)}, nil
}

var savingDice = sync.OnceValue(func() dice.Distribution { return dice.RollingOver(2, 6) })

// Grid has a character's chances for each attribute at several levels.
type Grid struct {
	Levels []int     `json:"levels"`
	Rows   []GridRow `json:"rows"`
	// Note says what the chances count.
	Note string `json:"note"`
}

// GridRow has a chance for each of the Grid's Levels.
type GridRow struct {
	Attribute string   `json:"attribute"`
	Chances   []Chance `json:"chances"`
}

// OddsGrid works out that many levels. They are 1, 2, 3 and so on, unless the
// character has outgrown the lowest. A monster has no rows.
func OddsGrid(c *rules.Character, levels int) Grid {
	var grid Grid
	for level := 1; level <= levels; level++ {
		grid.Levels = append(grid.Levels, level)
	}
	for _, attribute := range c.Sheet().Attributes {
		row := GridRow{Attribute: attribute.ID}
		for _, level := range grid.Levels {
			chance, _ := Odds(c, Roll{Attribute: attribute.ID, Level: level})
			row.Chances = append(row.Chances, chance)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}
