// Package tabletop holds what the screens of play share: the log with its dice,
// and the controls for wounds, effects, time and missiles.
package tabletop

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// Throw shows dice as they fell, with a plus before each roll over.
func Throw(throw dice.Throw, side float32) fyne.CanvasObject {
	const most, six = 36, 6
	flow, shown := kit.Flow(), 0
	for i, cast := range throw.Casts {
		if i > 0 {
			flow.Objects = append(flow.Objects, kit.Caption("+"))
		}
		for _, face := range cast {
			if shown++; shown > most || throw.Sides != six {
				return kit.SmallPrint(fmt.Sprintf("%dd%d came to %d", len(throw.Casts[0]), throw.Sides, throw.Total()))
			}
			flow.Objects = append(flow.Objects, kit.NewDie(face, side, look.Plain))
		}
	}
	return flow
}

// verdict is a result in a word or a number, for reading across the table.
func verdict(outcome rules.Outcome) fyne.CanvasObject {
	var stat kit.Stat
	switch {
	case outcome.Round != nil:
		return nil
	case outcome.Blow != nil:
		stat = BlowStat(*outcome.Blow)
	case outcome.Cast != nil:
		stat = desk.Stat(outcome.Cast.Spell.Name, outcome.Cast.Cost)
		stat.Value, stat.Tone = fmt.Sprintf("%d %s", outcome.Cast.Cost.Value, outcome.Cast.Attribute), look.Accent
		if !outcome.Cast.Success {
			stat.Note, stat.Tone = "and it failed", look.Bad
		}
	case outcome.Roll != nil:
		stat = rollStat(*outcome.Roll)
	case outcome.Damage != nil:
		stat = desk.Stat("Off "+outcome.Damage.Attribute, outcome.Damage.Taken)
		stat.Note, stat.Tone = fmt.Sprintf("%d left", outcome.Damage.Left), look.Bad
		if outcome.Damage.Taken.Value == 0 {
			stat.Tone = look.Good
		}
	default:
		return nil
	}
	return kit.NewTile(stat)
}

func rollStat(roll rules.RollOutcome) kit.Stat {
	stat := desk.Stat(fmt.Sprintf("Level %d roll on %s", roll.Terms.Level.Value, roll.Terms.Attribute), roll.Terms.Value)
	stat.Parts = append(stat.Parts, kit.Part{Label: "The dice", Value: desk.Signed(roll.Total - roll.Terms.Value.Value)})
	stat.Note = fmt.Sprintf("%d against %d", roll.Total, roll.Target)
	switch {
	case roll.Success:
		stat.Value, stat.Tone = "Made", look.Good
	case roll.Fumble:
		stat.Value, stat.Tone = "Fumble", look.Bad
	default:
		stat.Value, stat.Tone = "Missed", look.Bad
	}
	return stat
}

// BlowStat shows a combat total, and explains it.
func BlowStat(blow rules.Blow) kit.Stat {
	stat := kit.Stat{Label: "Combat total", Value: strconv.Itoa(blow.Total), Tone: look.Accent}
	stat.Parts = append([]kit.Part{{Label: fmt.Sprintf("%d dice", blow.Attack.Dice.Value), Value: desk.Signed(blow.Throw.Total())}}, desk.Parts(blow.Attack.Adds)...)
	if blow.Spite > 0 {
		stat.Note = fmt.Sprintf("%d spite", blow.Spite)
	}
	if blow.ToHit != nil && !blow.ToHit.Success {
		stat.Label, stat.Value, stat.Tone, stat.Parts = blow.Attack.With, "Missed", look.Bad, rollStat(*blow.ToHit).Parts
	}
	return stat
}
