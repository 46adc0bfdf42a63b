package cli

import (
	"cmp"
	"fmt"
	"math"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/cli/report"
)

// points is the arguments of damage and heal.
type points struct {
	who
	Amount int    `arg:"" name:"n" help:"How many points."`
	Attr   string `placeholder:"ATTR" predictor:"attribute" help:"Another attribute than CON."`
	reason
}

type damageCmd struct {
	points
	Hits   bool `help:"Armour stops what it can."`
	Double bool `help:"As --hits, and a warrior pushes the armour to twice that."`
	Spite  int  `placeholder:"N" help:"Further damage that no armour stops."`
	Stun   bool `help:"It knocks out, but never kills."`
	typedDice
}

func (c *damageCmd) Run(a *app) error {
	damage := rules.Damage{
		Amount: c.Amount, Hits: c.Hits || c.Double, Double: c.Double, Spite: c.Spite, Stun: c.Stun, Attribute: c.Attr, Why: c.Why,
	}
	done, outcome, err := a.apply(just(damage), c.typedDice, c.Who)
	if err != nil {
		return err
	}
	return a.print(struct {
		report.Change
		report.Wound
	}{done, report.NewWound(*outcome.Damage)}, done.String())
}

type healCmd struct{ points }

func (c *healCmd) Run(a *app) error {
	return a.change(just(rules.Heal{Amount: c.Amount, Attribute: c.Attr, Why: c.Why}), c.Who)
}

type rescueCmd struct {
	who
	By      string `placeholder:"WHO" predictor:"who" help:"The one who gives first aid."`
	Blessed bool   `help:"A healing spell was cast in time."`
	typedDice
}

func (c *rescueCmd) Run(a *app) error {
	done, _, err := a.applyOn(just(rules.Rescue{Blessed: c.Blessed}), c.typedDice, cmp.Or(c.By, c.Who), c.Who)
	if err != nil {
		return err
	}
	return a.print(done, done.String())
}

type effectCmd struct {
	who
	Name     string `arg:"" help:"A spell, a poison or a curse."`
	Rounds   *int   `xor:"lasts" placeholder:"N" help:"It lasts this many combat rounds; without a time it is a curse."`
	Turns    *int   `xor:"lasts" placeholder:"N" help:"It lasts this many turns."`
	Lift     bool   `xor:"lasts" help:"End it."`
	Level    int    `placeholder:"N" help:"The level of the magic behind it."`
	Helpless bool   `help:"It leaves the character unable to act."`
	effects
}

func (c *effectCmd) Run(a *app) error {
	if c.Lift {
		return a.change(just(rules.LiftEffect{Name: c.Name}), c.Who)
	}
	if lasts := cmp.Or(c.Rounds, c.Turns); lasts != nil && *lasts < 1 {
		return fmt.Errorf("an effect lasts 1 round or turn at least, not %d; without a time it is a curse", *lasts)
	}
	return a.change(func(actor *rules.Character) (_ rules.Action, err error) {
		effect := rules.PassingEffect{Name: c.Name, Rounds: valueOf(c.Rounds), Level: c.Level, Helpless: c.Helpless}
		if c.Turns != nil {
			// The bound keeps the product from wrapping round; the rules refuse far less.
			effect.Rounds = min(*c.Turns, math.MaxInt32) * actor.Sheet().Condition.RoundsPerTurn
		}
		effect.Effects, err = c.parse(actor.Ruleset())
		return rules.AddEffect{Effect: effect}, err
	}, c.Who)
}

type restCmd struct {
	several
	Turns *int `placeholder:"N" help:"Turns of ten minutes."`
	Days  *int `placeholder:"N" help:"Days."`
	typedDice
}

func (c *restCmd) Run(a *app) error {
	if c.Turns == nil && c.Days == nil {
		return usageError("say how long, with --turns or --days")
	}
	return a.roll(just(forEach(rules.Rest{Turns: valueOf(c.Turns), Days: valueOf(c.Days)}, c.Who)), c.typedDice, c.Who...)
}

type waitCmd struct {
	several
	Rounds *int `placeholder:"N" help:"Combat rounds."`
	Turns  *int `placeholder:"N" help:"Turns of ten minutes."`
	typedDice
}

func (c *waitCmd) Run(a *app) error {
	if c.Rounds == nil && c.Turns == nil {
		return usageError("say how long, with --rounds or --turns")
	}
	return a.roll(just(forEach(rules.PassTime{Rounds: valueOf(c.Rounds), Turns: valueOf(c.Turns)}, c.Who)), c.typedDice, c.Who...)
}

type endAdventureCmd struct{ several }

func (c *endAdventureCmd) Run(a *app) error {
	return a.change(just(forEach(rules.EndAdventure{}, c.Who)), c.Who...)
}
