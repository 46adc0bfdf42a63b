package rules

// monsterState is the stored part of a monster.
type monsterState struct {
	Rating int `json:"rating"`
}

func (m *monsterState) clone() *monsterState {
	if m == nil {
		return nil
	}
	return new(*m)
}

// MonsterSheet is what a monster has in place of attributes.
type MonsterSheet struct {
	FullRating int
	Rating     Figure
	WIZ        Figure
	// Special lists special damage, such as "3/Call Flame".
	Special   []string
	Abilities []string
}

func (c *Character) validateMonster() error    { return nil }
func (c *Character) monsterAttack() Attack     { return Attack{} }
func (c *Character) monsterProtection() Figure { return Figure{} }
func (c *Character) fillMonster(sheet *Sheet)  { sheet.Monster = &MonsterSheet{} }
