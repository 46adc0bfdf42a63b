package sheet

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

const oddsLevels = 5

// OddsCard is the grid of saving rolls, or nil if there are none.
func OddsCard(c *rules.Character) fyne.CanvasObject {
	odds := advice.OddsGrid(c, oddsLevels)
	if len(odds.Rows) == 0 {
		return nil
	}
	heads := []fyne.CanvasObject{kit.Label("")}
	for _, level := range odds.Levels {
		heads = append(heads, kit.Caption(fmt.Sprintf("Level %d", level)).Fitted(kit.Ellipsis).Aligned(fyne.TextAlignCenter))
	}
	grid := kit.VStackGap(0, container.NewGridWithColumns(len(heads), heads...))
	for _, row := range odds.Rows {
		cells := []fyne.CanvasObject{kit.Strong(row.Attribute)}
		stat := kit.Stat{Label: "Saving rolls on " + row.Attribute, Help: odds.Note}
		for i, chance := range row.Chances {
			cells = append(cells, oddsCell(chance))
			stat.Parts = append(stat.Parts, kit.Part{Value: chance.String(),
				Label: fmt.Sprintf("Level %d: roll %d or more, to reach %d", odds.Levels[i], chance.Need, chance.Target)})
		}
		grid.Objects = append(grid.Objects, explained(kit.NewFlatPressable, kit.InsetXY(0, 1.5, container.NewGridWithColumns(len(cells), cells...)), stat))
	}
	note := kit.SmallPrint(odds.Note)
	note.Hidden = odds.Note == ""
	return kit.Card("Saving roll odds", grid, note)
}

func oddsCell(chance advice.Chance) fyne.CanvasObject {
	const likely, fair = 0.6, 0.25
	text := kit.Label(chance.String()).Aligned(fyne.TextAlignCenter)
	cell := kit.NewPanel("", kit.InsetXY(0, 1, text))
	cell.Radius = 4
	switch {
	case chance.Probability >= likely:
		text.Tone, cell.Fill = look.Good, look.Good.Wash()
	case chance.Probability >= fair:
		text.Tone, cell.Fill = look.Warn, look.Warn.Wash()
	default:
		text.Tone = look.Muted
	}
	return cell
}
