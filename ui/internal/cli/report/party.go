package report

import (
	"fmt"

	"github.com/delver-app/delver/rules"
)

// Party is several sheets, with the melee roll of all who still stand.
type Party struct {
	Combat  Attack  `json:"combat"`
	Members []Sheet `json:"members"`

	together rules.Attack
}

// NewParty takes characters and their ids in the roster.
func NewParty(ids []string, characters []*rules.Character) Party {
	party := Party{together: rules.Together(characters...)}
	party.Combat = NewAttack(party.together)
	for i, c := range characters {
		party.Members = append(party.Members, NewSheet(ids[i], c))
	}
	return party
}

func (p Party) String() string {
	table := Table{{"NAME", "LEVEL", "COMBAT", "ARMOUR", "CONDITION"}}
	for _, member := range p.Members {
		s := member.sheet
		var condition phrases
		if m := s.Monster; m != nil {
			condition.addIf(true, "MR %d/%d", m.Rating.Value, m.FullRating)
		}
		for _, a := range s.Attributes {
			condition.addIf(a.Vital, "%s %d/%d", a.ID, a.Current.Value, a.Full.Value)
		}
		condition.addIf(member.Status != "", "%s", member.Status)
		table.Add(member.Name, member.Level, s.Combat, member.Protection, condition)
	}
	return fmt.Sprintf("%sTogether: %s", table, p.together)
}
