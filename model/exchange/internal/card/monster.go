package card

import (
	"errors"

	"github.com/delver-app/delver/rules"
)

func (k *clerk) enterMonster() error { return errors.New("a monster cannot be read from text") }

func (c *Card) writeMonster(monster *rules.MonsterSheet) {
	c.Add(Rating, Score{Current: monster.Rating.Value, Full: monster.FullRating}.Value())
	for _, special := range monster.Special {
		c.Add(Special, special)
	}
	for _, ability := range monster.Abilities {
		c.Add(Abilities, Quoted(ability))
	}
}
