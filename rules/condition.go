package rules

import "maps"

// conditionState is the stored part of what passes: wounds, spent points, effects.
type conditionState struct {
	Lost map[string]int `json:"lost,omitempty"`
}

func (s conditionState) clone() conditionState {
	s.Lost = maps.Clone(s.Lost)
	return s
}

// ConditionSheet is how the character fares.
type ConditionSheet struct {
	// Status is empty for one who is up and about.
	Status string
}

// Outcome holds the figures of a roll, a spell or a round of combat.
type Outcome struct{}

func (c *Character) validateCondition() error       { return nil }
func (c *Character) conditionSheet() ConditionSheet { return ConditionSheet{} }
func (c *Character) conditionEffects() []Effect     { return nil }
func (c *Character) berserk() bool                  { return false }

// lost is how far an attribute is below full through wounds or spending.
func (c *Character) lost(id string) int { return c.st.Condition.Lost[id] }

func (c *Character) setLost(id string, points int) {
	if points == 0 {
		delete(c.st.Condition.Lost, id)
		if len(c.st.Condition.Lost) == 0 {
			c.st.Condition.Lost = nil
		}
		return
	}
	if c.st.Condition.Lost == nil {
		c.st.Condition.Lost = map[string]int{}
	}
	c.st.Condition.Lost[id] = points
}
