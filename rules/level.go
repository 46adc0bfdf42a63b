package rules

import (
	"slices"

	"github.com/delver-app/delver/rules/internal/names"
	"github.com/delver-app/delver/rules/internal/spec"
)

const maxLevel = MaxAttribute

func (c *Character) level() int {
	rule := &c.rules().Level
	if rule.Kind != spec.LevelByExperience {
		_, value := c.highest(c.levelAttributes())
		return max(value/max(rule.Divisor, 1), rule.Min)
	}
	if c.st.Progress.TypedLevel > 0 {
		return c.st.Progress.TypedLevel
	}
	level := 1
	for need := experienceFor(rule, 2); need > 0 && min(c.st.Earned, MaxAP) >= need; need = experienceFor(rule, level+1) {
		level++
	}
	return level
}

// levelOf is the level in one of the character's types: a second type has its own.
func (c *Character) levelOf(t *Type) int {
	if t == c.mainType() || t.Change == nil {
		return c.level()
	}
	_, value := c.highest(t.Primary)
	level := max(value/max(c.rules().Level.Divisor, 1), 1)
	if t.Change.MaxLevel > 0 {
		return min(level, t.Change.MaxLevel)
	}
	return level
}

// levelAttributes are the ones that can set the level; none means all.
func (c *Character) levelAttributes() []string {
	if c.rules().Level.Kind == spec.LevelByPrimary {
		return c.mainType().Primary
	}
	return nil
}

// highest returns the best full attribute among some, or among all.
func (c *Character) highest(among []string) (id string, value int) {
	for i := range c.rs.def.Attributes {
		a := &c.rs.def.Attributes[i]
		if (len(among) == 0 || slices.Contains(among, a.ID)) && c.isOneOf(a.Types) && (id == "" || c.full(a.ID) > value) {
			id, value = a.ID, c.full(a.ID)
		}
	}
	return id, value
}

// experienceFor is the AP that a level from 2 up needs, or 0 if there is no such level.
func experienceFor(rule *spec.LevelRules, level int) int {
	table := rule.Experience
	if len(table) == 0 {
		return 0
	}
	need := table[min(level-2, len(table)-1)]
	for past := level - 1 - len(table); past > 0 && need <= MaxAP; past-- {
		need *= 2
	}
	return need
}

func (c *Character) levelFigure() Figure {
	var f Figure
	switch rule := c.rules().Level; {
	case rule.Kind != spec.LevelByExperience:
		id, value := c.highest(c.levelAttributes())
		which := "attribute"
		if rule.Kind == spec.LevelByPrimary {
			which = "primary attribute"
		}
		f.note(value/max(rule.Divisor, 1), "Highest %s, %s %d, ÷ %d", which, id, value, rule.Divisor)
		f.add(c.level()-f.Value, "Never below level %d", rule.Min)
	case c.st.Progress.TypedLevel > 0:
		f.note(c.level(), "As typed")
	default:
		f.note(c.level(), "%d AP earned", c.st.Earned)
	}
	return f
}

// SetLevel types the level in a ruleset that goes by experience, for a group
// with a table of its own. Level 0 returns to the ruleset's table.
type SetLevel struct{ Level int }

func (a SetLevel) apply(s *step) error {
	const mostTyped = 1000
	if s.c.rules().Level.Kind != spec.LevelByExperience {
		return invalid(CodeInvalid, "In %s the level follows from the attributes; adjust one of those.", s.c.rs.Name())
	}
	s.c.st.Progress.TypedLevel = a.Level
	s.summarise("Set the level to %d", s.c.level())
	return within("the level", a.Level, 0, mostTyped)
}

func (c *Character) bonusesDue() int {
	if c.rules().Level.Kind != spec.LevelByExperience || len(c.rs.def.LevelBonuses) == 0 {
		return 0
	}
	return max(c.level()-1-len(c.st.Progress.Bonuses), 0)
}

// BonusOffer is a level bonus and what it would give.
type BonusOffer struct {
	LevelBonus
	// Level is the one that it is for.
	Level int
	// Gives has a part for each attribute or for skill slots.
	Gives []Part
}

// BonusOffers lists the choices for the next level bonus that is due, if any is.
func (c *Character) BonusOffers() []BonusOffer {
	if c.bonusesDue() == 0 {
		return nil
	}
	var offers []BonusOffer
	for _, bonus := range c.rs.def.LevelBonuses {
		if offer, err := c.bonusOffer(bonus); err == nil {
			offers = append(offers, offer)
		}
	}
	return offers
}

func (c *Character) bonusOffer(bonus LevelBonus) (BonusOffer, error) {
	offer := BonusOffer{LevelBonus: bonus, Level: len(c.st.Progress.Bonuses) + 2}
	for _, gain := range bonus.Gains {
		label, amount := "skill slots", gain.PerLevel.Times(offer.Level)
		if gain.Attribute != "" {
			attribute, err := c.attribute(gain.Attribute)
			if err != nil {
				return offer, err
			}
			label = attribute.ID
			if multiplier := c.st.Scores[attribute.ID].Multiplier; c.rules().Level.KindredBonuses && !multiplier.IsZero() {
				amount = amount.Mul(multiplier)
			}
		}
		offer.Gives = append(offer.Gives, Part{label, amount.Floor() + gain.Flat})
	}
	return offer, nil
}

// TakeBonus chooses the bonus for the lowest level that has none yet.
type TakeBonus struct{ Bonus string }

func (a TakeBonus) apply(s *step) error {
	c := s.c
	bonus, err := find("level bonus", a.Bonus, c.rs.def.LevelBonuses, func(b *LevelBonus) names.Entry { return called(b.ID, b.Name) })
	if err != nil {
		return err
	}
	offer, err := c.bonusOffer(*bonus)
	if err != nil {
		return err
	}
	if c.bonusesDue() == 0 {
		s.refuse(CodeNotDue, "%s is level %d; the next bonus comes at level %d.", c.Name(), c.level(), offer.Level)
	}
	var gained Figure
	for i, gain := range bonus.Gains {
		part := offer.Gives[i]
		gained.note(part.Value, "%s %+d", part.Label, part.Value)
		if gain.Attribute == "" {
			c.st.Progress.BonusSlots += part.Value
		} else {
			c.advance(part.Label, part.Value)
		}
	}
	c.st.Progress.Bonuses = append(c.st.Progress.Bonuses, bonus.ID)
	s.summarise("Took the bonus for level %d: %s", offer.Level, listAnd(labels(gained.Parts)))
	return nil
}

func labels(parts []Part) []string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.Label
	}
	return texts
}
