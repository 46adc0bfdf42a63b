package rules

import "github.com/delver-app/delver/rules/internal/workings"

// Workings serves package advice, and is no part of the stable API.
func (c *Character) Workings() workings.Of[Attack] {
	return workings.Of[Attack]{
		Rules:         c.rules(),
		AttributeRoll: (&builder{step: &step{c: c}}).attributeRoll(),
		FittingRoom:   c.fittingRoom,
		AddsWith: func(attribute string, full int) int {
			changed := c.clone()
			changed.setFull(attribute, full)
			return changed.personalAdds().Value
		},
		Gates: func(spellLevel int) map[string]int {
			for _, row := range c.rs.def.SpellLevels {
				if row.Level == spellLevel {
					return map[string]int{c.roles().Intellect: row.MinIQ, c.roles().Dexterity: row.MinDEX}
				}
			}
			return nil
		},
	}
}
