package report

import (
	"fmt"

	"github.com/delver-app/delver/rules"
)

// monster is what a monster has in place of attributes.
type monster struct {
	Rating     int      `json:"rating"`
	FullRating int      `json:"full_rating"`
	Dice       int      `json:"dice"`
	Adds       int      `json:"adds"`
	WIZ        int      `json:"wiz"`
	Armor      int      `json:"armor"`
	Party      int      `json:"party"`
	Special    []string `json:"special"`
	Abilities  []string `json:"abilities"`
}

func newMonster(s rules.Sheet) *monster {
	m := s.Monster
	if m == nil {
		return nil
	}
	return &monster{
		m.Rating.Value, m.FullRating, s.Combat.Dice.Value, s.Combat.Adds.Value, m.WIZ.Value, s.Protection.Value,
		m.Written.Party, m.Special, m.Abilities,
	}
}

// Monster is a monster's figures alone.
type Monster struct {
	ID      string `json:"id,omitempty"`
	Name    string `json:"name"`
	Ruleset string `json:"ruleset"`
	monster
}

// AsMonster is for the sheet of a monster.
func (s Sheet) AsMonster() Monster { return Monster{s.ID, s.Name, s.Ruleset, *s.Monster} }

func (p *page) rating(table *Table) {
	m := p.Monster
	line := phrases{fmt.Sprint(m.FullRating)}
	line.addIf(m.Rating.Value != m.FullRating, "now %d", m.Rating.Value)
	line.addIf(m.Written.Party > 0, "scaled from %d to a party of %d", m.Written.Rating, m.Written.Party)
	table.Add("Rating", line)
	p.explain(table, "", m.Rating)
	if m.WIZ.Value > 0 {
		table.Add("WIZ", m.WIZ.Value)
		p.explain(table, "", m.WIZ)
	}
}
