package rules

import (
	"cmp"

	"github.com/delver-app/delver/rules/internal/spec"
)

// MissileAttack is a carried weapon as it would be shot or thrown.
type MissileAttack struct {
	Attack
	Instance string `json:"instance"`
	RangeYd  int    `json:"range_yd"`
	// ToHit changes the level of the saving roll to hit.
	ToHit Figure `json:"to_hit"`
	// Problems say why it cannot be used; a missile allows no shortfall.
	Problems []Violation `json:"problems,omitempty"`
}

func (o *owned) flies() bool {
	return o.Item.Missile == spec.OnlyMissile || o.Item.Missile == spec.Thrown
}

func (c *Character) missiles() []MissileAttack {
	var attacks []MissileAttack
	for _, weapon := range c.itemsWhere(func(o *owned) bool { return o.carried() > 0 && o.flies() }) {
		attacks = append(attacks, c.missile(weapon))
	}
	return attacks
}

func (c *Character) missile(weapon *owned) MissileAttack {
	item, now := &weapon.Item, situation{weapon: weapon}
	m := MissileAttack{Attack: Attack{Times: c.totalTimes(now), With: item.Name}, Instance: weapon.Instance, RangeYd: item.RangeYd}
	m.Dice, m.Adds = c.weaponFigures(weapon, item.Name)
	personal, withheld := c.personalAdds().Value, ""
	for _, e := range c.effects(spec.EffectNoPersonalAdds, now) {
		// A limit on melee weapons does not reach one that is thrown.
		if e.When.DiceOver == 0 || e.When.MissileDiceOver > 0 {
			withheld = e.Name
		}
	}
	if withheld != "" && personal > 0 {
		m.Adds.note(0, "Personal adds withheld (%s)", withheld)
	} else {
		m.Adds.note(personal, "Personal adds")
	}
	m.Adds.alter(c.effects(spec.EffectMissileAdds, now))
	m.ToHit.alter(c.effects(spec.EffectMissileLevel, now))

	var strength, dexterity Figure
	strength.add(cmp.Or(item.STRThrown, item.STR), "%s", item.Name)
	for _, worn := range c.equipped() {
		if worn.hands() == 0 {
			strength.add(worn.Item.STR*worn.Equipped, "%s", worn.Item.Name)
		}
	}
	dexterity.add(cmp.Or(item.DEXThrown, item.DEX), "%s as a missile", item.Name)
	roles := c.roles()
	for _, short := range []shortfall{
		{CodeStrength, roles.Strength, strength, c.current(roles.Strength)},
		{CodeDexterity, roles.Dexterity, dexterity, c.current(roles.Dexterity)},
	} {
		if short.attribute != "" && short.missing() > 0 {
			m.Problems = append(m.Problems, violation(short.code, "%s.", short.sentence(c.Name())))
		}
	}
	return m
}
