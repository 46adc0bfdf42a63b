// Package workings carries the figures that package advice needs and a Sheet
// lacks. Being internal, they are free to change.
package workings

import (
	"github.com/delver-app/delver/rules/internal/fitting"
	"github.com/delver-app/delver/rules/internal/spec"
)

// Of answers questions about one character. Attack is rules.Attack.
type Of[Attack any] struct {
	// Rules are the parameters under the character's optional rules. Read them only.
	Rules *spec.Rules
	// AttributeRoll is what the character's type throws for an attribute.
	AttributeRoll spec.Dice
	// AddsWith is the personal adds if one attribute had another full value.
	AddsWith func(attribute string, full int) int
	// Gates is the least of each attribute that a spell of some level needs.
	Gates       func(spellLevel int) map[string]int
	FittingRoom func(fitting.Terms) fitting.Room[Attack]
}
