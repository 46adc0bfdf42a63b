package desk

import (
	"fmt"
	"strconv"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// Signed writes a bonus: "+6", "-1", "+0".
func Signed(value int) string { return fmt.Sprintf("%+d", value) }

// Parts are the lines that explain a figure.
func Parts(figure rules.Figure) []kit.Part {
	parts := make([]kit.Part, len(figure.Parts))
	for i, part := range figure.Parts {
		parts[i] = kit.Part{Label: part.Label, Value: Signed(part.Value)}
	}
	return parts
}

// Stat shows a figure on a kit.Tile, or in kit.Explain.
func Stat(label string, figure rules.Figure) kit.Stat {
	stat := kit.Stat{Label: label, Value: strconv.Itoa(figure.Value), Parts: Parts(figure)}
	if len(stat.Parts) == 0 {
		stat.Help = "Nothing counts towards this yet."
	}
	return stat
}

// BonusStat is a Stat with a sign.
func BonusStat(label string, figure rules.Figure) kit.Stat {
	stat := Stat(label, figure)
	stat.Value = Signed(figure.Value)
	return stat
}

// AttackStat explains the dice and the adds of a combat roll.
func AttackStat(label string, attack rules.Attack) kit.Stat {
	parts := Parts(attack.Dice)
	for i := range parts {
		parts[i].Value += "d6"
	}
	return kit.Stat{Label: label, Value: attack.String(), Note: attack.With, Parts: append(parts, Parts(attack.Adds)...),
		Help: fmt.Sprintf("The average total is %.1f.", attack.Mean())}
}

// AttributeStat shows an attribute's current value, and notes the full one when they differ.
func AttributeStat(attribute rules.AttributeSheet) kit.Stat {
	current, full := attribute.Current.Value, attribute.Full.Value
	if current == full && len(attribute.Current.Parts) <= 1 {
		return Stat(attribute.ID, attribute.Full)
	}
	stat := Stat(attribute.ID, attribute.Current)
	stat.Note, stat.Tone = fmt.Sprintf("of %d", full), PoolTone(current, full)
	return stat
}

// PoolTone colours what is left of a whole.
func PoolTone(current, full int) look.Tone {
	switch {
	case current > full:
		return look.Good
	case current == full:
		return look.Plain
	case current*3 <= full:
		return look.Bad
	}
	return look.Warn
}
