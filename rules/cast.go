package rules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/delver-app/delver/rules/internal/spec"
)

// AmountKey is the Key of the Need for a spell's amount.
const AmountKey = "amount"

// Cast spends the points for a spell, credits its AP, and does what the rules can
// work out of it. Its target is the second character of the step; without one, a
// helpful spell is cast on the caster.
type Cast struct {
	Spell string
	// Level is the spell's own unless given.
	Level int
	// Focus casts through a staff or wand, which the caster must carry.
	Focus bool
	// Practice earns no AP.
	Practice bool
	// Amount is what the spell Asks for. Without it, such a spell returns a Need.
	Amount int
	// Alt takes the spell's other cost, for the case that its AltWhen names.
	Alt bool
}

// CastOutcome is a spell as it was cast.
type CastOutcome struct {
	Spell     Named  `json:"spell"`
	Level     int    `json:"level"`
	Cost      Figure `json:"cost"`
	Attribute string `json:"attribute"`
	// Amount is the one chosen or rolled.
	Amount int `json:"amount,omitempty"`
	// Success is false if a roll failed or the target resisted.
	Success bool `json:"success"`
	// Damage is what a harmful spell does.
	Damage Hits `json:"damage"`
	// AP leaves out those of any saving roll.
	AP int `json:"ap"`
	// quick marks an enchantment that leaves its caster time to fight.
	quick bool
}

// String reads "Cast Take That You Fiend at level 2 for 12 WIZ, doing 32 damage (+12 AP)".
func (o CastOutcome) String() string {
	verb, damage := "Cast", ""
	if !o.Success {
		verb = "Failed with"
	}
	if o.Damage.Total() > 0 {
		damage = fmt.Sprintf(", doing %d damage", o.Damage.Total())
	}
	return fmt.Sprintf("%s %s at level %d for %d %s%s%s", verb, o.Spell.Name, o.Level, o.Cost.Value, o.Attribute, damage, forAP(o.AP))
}

func (a Cast) apply(s *step) error {
	friend, enemy := s.target(), s.target()
	if enemy == s.c {
		enemy = nil
	} else {
		defer s.watch(enemy)()
	}
	defer s.watch(s.c)()
	outcome, err := a.at(s, friend, enemy)
	if err != nil {
		return err
	}
	s.result.Outcome.Cast = &outcome
	s.summarise("%s", outcome)
	if enemy == nil || outcome.Damage.Total() == 0 {
		return nil
	}
	return s.as(enemy, func() error {
		wound, err := s.wound(outcome.Damage, false, false)
		s.result.Outcome.Damage = &wound
		s.event("%s takes %s.", enemy.Name(), wound)
		return err
	})
}

// at casts a helpful spell on the friend and any other at the enemy, who may be
// nil. It leaves the damage for the caller to land.
func (a Cast) at(s *step, friend, enemy *Character) (CastOutcome, error) {
	c := s.c
	k, err := c.plan(a)
	if err != nil {
		return CastOutcome{}, err
	}
	k.judge(s)
	out := CastOutcome{Spell: Named{k.spell.ID, k.spell.Name}, Level: k.Level, Attribute: c.roles().Magic}
	if out.Amount, err = k.amount(s); err != nil {
		return out, err
	}
	out.Cost = k.cost(out.Amount)
	k.judgeCost(s, out.Cost.Value)
	resisted := enemy != nil && !helpful(k.spell) && !k.bottled() && c.rules().Magic.Resistance && enemy.magicPoints() > c.magicPoints()
	if out.Success, err = k.roll(s); err != nil {
		return out, err
	}
	if err := k.pay(s, &out); err != nil || !out.Success {
		return out, err
	}
	if resisted {
		s.event("%s has the greater %s, and resists at the cost of %d.", enemy.Name(), out.Attribute, out.Cost.Value)
		enemy.lose(enemy.roles().Magic, min(out.Cost.Value, enemy.magicPoints()))
		out.Success = false
		return out, nil
	}
	return out, k.work(s, &out, friend)
}

func (c *Character) magicPoints() int {
	if c.IsMonster() {
		return c.monsterWIZ().Value
	}
	return max(c.current(c.roles().Magic), 0)
}

func (k casting) amount(s *step) (int, error) {
	spell := k.spell
	if spell.DicePerLevel > 0 {
		_, rolled, err := s.throw("the strength of "+spell.Name, spec.Dice{Count: spell.DicePerLevel * max(k.Level, 1)})
		return rolled, err
	}
	if spell.Asks == "" || k.Amount > 0 {
		return k.Amount, nil
	}
	answer, err := s.choose(ChoiceNeed{Key: AmountKey, Question: fmt.Sprintf("%s needs an amount: the %s.", spell.Name, spell.Asks)})
	if err != nil {
		return 0, err
	}
	amount, err := strconv.Atoi(strings.TrimSpace(answer))
	if err != nil {
		return 0, invalid(CodeInvalid, "The %s must be a whole number, not %q.", spell.Asks, clip(answer))
	}
	// Nothing more is a fair answer only where the spell has a cost of its own.
	return amount, within("the "+spell.Asks, amount, 1-min(spell.WIZ, 1), maxFigure)
}

// roll makes the roll to cast, if there is one, and suffers its backlash.
func (k casting) roll(s *step) (bool, error) {
	terms := k.rollToCast()
	if terms == nil {
		return true, nil
	}
	roll, err := s.saveFor("to cast "+k.spell.Name, *terms, k.Practice)
	if err != nil || roll.Success || k.way.art == nil || !k.way.art.Backlash {
		return roll.Success, err
	}
	c := k.c
	lost := min(k.Level, max(c.current(terms.Attribute), 0))
	c.lose(terms.Attribute, lost)
	s.event("%s loses %d %s.", c.Name(), lost, terms.Attribute)
	if roll.Fumble {
		c.lay(PassingEffect{Name: "Unanswered prayers", Rounds: c.roundsPerTurn(), Effects: []Effect{{Kind: spec.EffectNoCasting}}})
		s.event("%s has no %s before a turn of prayer.", c.Name(), k.way.art.Name)
	}
	return false, nil
}
