package rules

import "github.com/delver-app/delver/rules/internal/spec"

// Together is the melee roll of all who are still standing, with a part for each.
func Together(side ...*Character) Attack {
	total := Attack{Times: spec.Whole(1)}
	var names []string
	for _, c := range side {
		if fighter := c.Fighter(); fighter.Health > 0 {
			label := fighter.Name
			if fighter.Attack.Times != total.Times {
				label += ", before a penalty of ×" + fighter.Attack.Times.String()
			}
			total.Dice.note(fighter.Attack.Dice.Value, "%s", label)
			total.Adds.note(fighter.Attack.Adds.Value, "%s", label)
			names = append(names, fighter.Name)
		}
	}
	total.With = listAnd(names)
	return total
}
