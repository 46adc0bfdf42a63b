package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/cli/report"
)

type oddsCmd struct {
	Who    string  `arg:"" optional:"" predictor:"who" help:"A character, whose talents and second chance count. Alone, it gives a table."`
	Attr   *string `placeholder:"N" predictor:"attribute" help:"An attribute's value; with a character, its name."`
	Level  *int    `placeholder:"N" help:"The level of the saving roll."`
	Talent string  `placeholder:"T" predictor:"talent" help:"A talent of the character's that applies."`
	rulesetFlag
}

func (c *oddsCmd) Run(a *app) error {
	if c.Who != "" && c.Attr == nil && c.Level == nil {
		return c.grid(a)
	}
	if c.Attr == nil || c.Level == nil {
		return usageError("give --attr and --level")
	}
	chance, err := c.chance(a)
	if err != nil {
		return err
	}
	return a.print(chance, fmt.Sprintf("%.2f%%\n%s", 100*chance.Probability, chance.Reason))
}

func (c *oddsCmd) chance(a *app) (advice.Chance, error) {
	if c.Who != "" {
		entry, err := a.load(c.Who)
		if err != nil {
			return advice.Chance{}, err
		}
		return advice.Odds(entry.Character, advice.Roll{Attribute: *c.Attr, Level: *c.Level, Talent: c.Talent})
	}
	value, err := parseInt(*c.Attr)
	switch {
	case err != nil:
		return advice.Chance{}, usageError("--attr: " + err.Error())
	case c.Talent != "":
		return advice.Chance{}, usageError("--talent needs a character")
	}
	ruleset, err := a.ruleset(c.Ruleset)
	if err != nil {
		return advice.Chance{}, err
	}
	return advice.BareOdds(ruleset, value, *c.Level)
}

func (c *oddsCmd) grid(a *app) error {
	const levels = 6
	entry, err := a.load(c.Who)
	if err != nil {
		return err
	}
	grid := advice.OddsGrid(entry.Character, levels)
	if len(grid.Rows) == 0 {
		return fmt.Errorf("%s has no attributes to roll on", entry.Character.Name())
	}
	table := report.Table{{"LEVEL"}}
	for _, level := range grid.Levels {
		table[0] = append(table[0], fmt.Sprint(level))
	}
	for _, row := range grid.Rows {
		cells := []string{row.Attribute}
		for _, chance := range row.Chances {
			cells = append(cells, chance.String())
		}
		table = append(table, cells)
	}
	return a.print(grid, table.String()+grid.Note)
}

type adviseCmd struct {
	who
	Wield string `xor:"goal" placeholder:"ITEM" predictor:"item" help:"A goal: to use this without penalty."`
	Learn string `xor:"goal" placeholder:"SPELL" predictor:"spell" help:"A goal: to learn this."`
	Level *int   `xor:"goal" placeholder:"N" help:"A goal: to reach this level."`
	Apply bool   `help:"Take the path to the goal, or the best raise, as one step."`
}

func (c *adviseCmd) Run(a *app) error {
	goal := advice.Goal{Item: c.Wield, Spell: c.Learn, Level: valueOf(c.Level)}
	hasGoal := goal != advice.Goal{} || c.Level != nil
	if c.Apply && hasGoal {
		return a.change(func(actor *rules.Character) (rules.Action, error) {
			path, err := advice.PathTo(actor, goal)
			if err == nil && path.Action == nil {
				err = errors.New(path.Reason)
			}
			return path.Action, err
		}, c.Who)
	}
	if c.Apply {
		return a.change(bestRaise, c.Who)
	}
	entry, err := a.load(c.Who)
	if err != nil {
		return err
	}
	if !hasGoal {
		return a.printRaises(entry.Character)
	}
	path, err := advice.PathTo(entry.Character, goal)
	if err != nil {
		return err
	}
	return a.print(path, strings.Join(append([]string{path.Reason}, path.Steps...), "\n  "))
}

func bestRaise(c *rules.Character) (rules.Action, error) {
	for _, raise := range advice.Raises(c) {
		if raise.Best {
			return raise.Action, nil
		}
	}
	return nil, fmt.Errorf("%s can afford no raise", c.Name())
}

func (a *app) printRaises(c *rules.Character) error {
	raises := advice.Raises(c)
	if len(raises) == 0 {
		return a.print(raises, c.Name()+" has nothing to raise now.")
	}
	table := report.Table{{"RAISE", "AP", "", "BUYS"}}
	for _, raise := range raises {
		verdict := ""
		if raise.Best {
			verdict = "best"
		} else if !raise.Affordable {
			verdict = "too dear"
		}
		table.Add(raise.Name, raise.Cost, verdict, raise.Reason())
	}
	return a.print(raises, fmt.Sprintf("%s has %d AP to spend.\n%s", c.Name(), c.Sheet().AP.Unspent, table))
}
