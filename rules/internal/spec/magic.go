package spec

// Spell is a row of the spell book, or a player's own.
type Spell struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	Level   int      `json:"level"`
	Schools []string `json:"schools,omitempty"`
	// WIZ is the fixed cost, whichever attribute pays it.
	WIZ int `json:"wiz"`
	// WIZRule says in words how a cost of its own is worked out.
	WIZRule  string `json:"wiz_rule,omitempty"`
	Range    string `json:"range,omitempty"`
	Duration string `json:"duration,omitempty"`
	Area     string `json:"area,omitempty"`
	PowerUp  string `json:"power_up,omitempty"`
	Effect   string `json:"effect,omitempty"`
}

// SpellLevel holds the gates and the guild's price for spells of one level.
type SpellLevel struct {
	Level  int `json:"level"`
	MinIQ  int `json:"min_iq"`
	MinDEX int `json:"min_dex"`
	// GuildCost is in main coins.
	GuildCost int `json:"guild_cost_gp"`
}

// TypeMagic is a type's way with spells.
type TypeMagic struct {
	Casts  bool `json:"casts,omitempty"`
	Learns bool `json:"learns,omitempty"`
	// KnowsLevel gives every spell of level 1 up to it at the start.
	KnowsLevel int `json:"knows_level,omitempty"`
	// Picks is how many spells it chooses at the start, of PickLevel at most (0 is any).
	Picks     int `json:"picks,omitempty"`
	PickLevel int `json:"pick_level,omitempty"`
	// OneSchool types choose a school and have no magic outside it.
	OneSchool bool `json:"one_school,omitempty"`
}

// MagicRules govern learning and casting.
type MagicRules struct{}
