package spec

// RollRules govern saving rolls, whose target is Base + PerLevel × level.
type RollRules struct {
	Base     int `json:"base"`
	PerLevel int `json:"per_level"`
}

// CombatRules govern a round of combat.
type CombatRules struct{}

// HealthRules govern dying and recovery.
type HealthRules struct{}

// MonsterRules turn a rating into dice and adds.
type MonsterRules struct{}
