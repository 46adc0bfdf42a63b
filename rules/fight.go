package rules

import (
	"fmt"
	"slices"

	"github.com/delver-app/delver/rules/dice"
)

// CombatRoll is one character's or monster's roll for a round: by default the
// melee with what is wielded. It takes the round, so effects run on.
type CombatRoll struct {
	// Unarmed leaves the weapons out.
	Unarmed bool
	// Missile names a carried weapon to shoot or throw, with a dexterity roll at
	// Level to hit. Talent, Bonus and Plain are as in a SavingRoll.
	Missile      string
	Level, Bonus int
	Talent       string
	Plain        bool
	Practice     bool
}

// Blow is one fighter's part in a round.
type Blow struct {
	Who    string     `json:"who"`
	Attack Attack     `json:"attack"`
	Throw  dice.Throw `json:"throw"`
	Total  int        `json:"total"`
	Spite  int        `json:"spite"`
	// ToHit is set for a missile, and Cast for a spell.
	ToHit *RollOutcome `json:"to_hit,omitempty"`
	Cast  *CastOutcome `json:"cast,omitempty"`
	// Aimed is what lands on the chosen target whoever wins.
	Aimed Hits `json:"aimed"`
	// Triggers are the special damage that a monster's sixes set off: "Call Flame ×2".
	Triggers []string `json:"triggers,omitempty"`
}

// String reads "27 with Broadsword (4d6+6), 2 spite".
func (b Blow) String() string {
	text := fmt.Sprint(b.Total)
	if b.Cast != nil && !b.Cast.quick {
		return b.Cast.String()
	} else if b.Cast != nil {
		text = fmt.Sprintf("%s, then rolled %d", b.Cast, b.Total)
	}
	if b.Attack.With != "" {
		text += fmt.Sprintf(" with %s (%s)", b.Attack.With, b.Attack)
	}
	if b.Spite > 0 {
		text += fmt.Sprintf(", %d spite", b.Spite)
	}
	if b.ToHit != nil && b.ToHit.Success {
		text += ", a hit"
	} else if b.ToHit != nil {
		text += ", a miss"
	}
	if len(b.Triggers) > 0 {
		text += ", setting off " + listAnd(b.Triggers)
	}
	return text
}

func (a CombatRoll) apply(s *step) error {
	s.needFit()
	defer s.watch(s.c)()
	blow, err := a.strike(s, s.c.Combat())
	if err != nil {
		return err
	}
	s.runOut(s.c, 1)
	s.result.Outcome.Blow = &blow
	s.summarise("Rolled %s", blow)
	return s.tire()
}

func (a CombatRoll) strike(s *step, rule Combat) (Blow, error) {
	c := s.c
	if a.Missile != "" {
		return a.shoot(s, rule)
	}
	fighter := c
	if a.Unarmed {
		fighter = c.clone()
		for _, weapon := range fighter.itemsWhere((*owned).isWeapon) {
			weapon.Equipped = 0
		}
	}
	return s.blow(fighter.melee(), rule)
}

// blow throws an attack's dice for the acting character.
func (s *step) blow(attack Attack, rule Combat) (Blow, error) {
	c := s.c
	b := Blow{Who: c.Name(), Attack: attack, Throw: dice.Throw{Why: c.Name() + "'s combat roll", Sides: 6}}
	casts, err := rule.casts(attack.Dice.Value, c.berserk(), func(count int, over []int) ([]int, error) {
		return s.cast(RollNeed{Why: b.Throw.Why, Count: count, Sides: 6, Over: over})
	})
	if err != nil {
		return b, err
	}
	b.Throw.Casts = casts
	s.result.Throws = append(s.result.Throws, b.Throw)
	var specials []SpecialDamage
	if c.IsMonster() {
		specials = c.st.Monster.specials()
	}
	sixes := sixesIn(casts)
	b.Total, b.Spite = attack.Total(b.Throw.Total()), rule.Spite(sixes, specials)
	for _, special := range specials {
		if special.Damage == 0 && sixes >= special.Sixes {
			b.Triggers = append(b.Triggers, several(special.What, sixes/special.Sixes))
		}
	}
	return b, nil
}

// ShotTerms describe the roll to hit of a CombatRoll with a Missile.
func (c *Character) ShotTerms(roll CombatRoll) (RollTerms, error) {
	terms, _, err := c.shot(roll)
	return terms, err
}

func (c *Character) shot(roll CombatRoll) (RollTerms, *owned, error) {
	weapon, err := c.findOwned(roll.Missile, func(o *owned) bool { return o.flies() && o.carried() > 0 })
	if err != nil {
		return RollTerms{}, nil, err
	}
	if !weapon.flies() || weapon.carried() == 0 {
		return RollTerms{}, nil, invalid(CodeInvalid, "%s is no missile weapon that %s carries.", weapon.Item.Name, c.Name())
	}
	terms, err := c.RollTerms(SavingRoll{Attribute: c.roles().Dexterity, Level: roll.Level, Talent: roll.Talent, Bonus: roll.Bonus, Plain: roll.Plain})
	if err != nil {
		return terms, nil, err
	}
	if talent, _ := c.findTalent(roll.Talent); talent != nil && weapon.among(talent.Talent.Weapons) {
		terms.Level = Figure{} // the weapon's own skill counts below, and only once
		terms.Level.note(roll.Level, "Level asked for")
	}
	for _, part := range c.missile(weapon).ToHit.Parts {
		terms.Level.add(max(part.Value, min(1-terms.Level.Value, 0)), "%s", part.Label)
	}
	terms.settle(&c.rules().Rolls)
	return terms, weapon, nil
}

func (a CombatRoll) shoot(s *step, rule Combat) (Blow, error) {
	c := s.c
	terms, weapon, err := c.shot(a)
	if err != nil {
		return Blow{}, err
	}
	if c.berserk() {
		s.refuse(CodeBerserk, "%s is berserk, and fights only hand to hand.", c.Name())
	}
	missile := c.missile(weapon)
	s.refused = append(s.refused, missile.Problems...)
	s.reload(weapon)
	s.spendAmmo(weapon.Item)
	toHit, err := s.saveFor("to hit", terms, a.Practice)
	if err != nil {
		return Blow{}, err
	}
	blow, err := s.blow(missile.Attack, rule)
	if blow.ToHit = &toHit; toHit.Success {
		blow.Aimed = rule.hits(blow.Total, blow.Spite)
	}
	return blow, err
}

// reload keeps a slow weapon out of the round after the one in which it is shot.
func (s *step) reload(weapon *owned) {
	c := s.c
	if !weapon.among(c.rules().Combat.Reload) {
		return
	}
	for i := range min(weapon.carried(), maxEffectCopies) {
		name := "Reloading " + weapon.Item.Name
		if i > 0 {
			name += fmt.Sprintf(" no. %d", i+1)
		}
		if !slices.ContainsFunc(c.st.Condition.Effects, func(e PassingEffect) bool { return e.Name == name }) {
			c.lay(PassingEffect{Name: name, Rounds: 2})
			return
		}
	}
	s.refuse(CodeReloading, "%s takes a round to reload.", weapon.Item.Name)
}

func (s *step) spendAmmo(weapon Item) {
	c := s.c
	if len(weapon.Ammo) == 0 {
		return
	}
	ammo := c.itemsWhere(func(o *owned) bool { return o.carried() > 0 && slices.Contains(weapon.Ammo, o.Item.ID) })
	if len(ammo) == 0 {
		name := weapon.Ammo[0]
		if listed, err := c.rs.Item(name); err == nil {
			name = listed.Name
		}
		s.refuse(CodeNoAmmo, "%s shoots %s, and %s carries none.", weapon.Name, name, c.Name())
		return
	}
	name := ammo[0].Item.Name
	s.event("%s: %d left.", name, c.consume(ammo[0], 1))
}
