package rules

import (
	"slices"

	"github.com/delver-app/delver/rules/dice"
)

// magicState is the stored part of a character's magic.
type magicState struct {
	Spells []Spell `json:"spells,omitempty"`
	School string  `json:"school,omitempty"`
}

func (m magicState) clone() magicState {
	m.Spells = slices.Clone(m.Spells)
	return m
}

// KnownSpell is a spell on the sheet.
type KnownSpell struct {
	Spell
	// Cost is for casting it at its own level.
	Cost Figure
}

// MagicSheet is the character's way with spells.
type MagicSheet struct {
	// Casts holds if the character can cast any spell; Attribute pays for it.
	Casts     bool
	Attribute string
	School    string
}

func (c *Character) validateMagic() error { return nil }

func (c *Character) spellSheet() []KnownSpell {
	spells := make([]KnownSpell, len(c.st.Magic.Spells))
	for i, spell := range c.st.Magic.Spells {
		spells[i].Spell = spell
		spells[i].Cost.note(spell.WIZ, "%s", spell.Name)
	}
	return spells
}

func (c *Character) magicSheet() MagicSheet {
	return MagicSheet{Casts: c.mainType().Magic.Casts, Attribute: c.roles().Magic, School: c.st.Magic.School}
}

func (c *Character) spellProblems() []Violation { return nil }

// spellsDue counts the spells that the character may still take for nothing.
func (c *Character) spellsDue() int { return 0 }

// spellPicks is how many more starting spells a draft may name.
func (c *Character) spellPicks(named int) int { return max(c.mainType().Magic.Picks-named, 0) }

func (c *Character) randomSpells(school string, _ dice.Source) (string, []string) { return school, nil }

func (s *step) spellsOnNewType(*Type) error { return nil }

func (s *step) startingSpells(draft Draft) error {
	magic := &s.c.st.Magic
	for _, spell := range s.c.rs.def.Spells {
		if spell.Level >= 1 && spell.Level <= s.c.mainType().Magic.KnowsLevel {
			magic.Spells = append(magic.Spells, spell)
		}
	}
	for _, ref := range draft.Spells {
		spell, err := s.c.rs.Spell(ref)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(magic.Spells, func(known Spell) bool { return known.ID == spell.ID }) {
			magic.Spells = append(magic.Spells, spell)
		}
	}
	return nil
}
