package sheet

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/ui/internal/kit"
)

// explained makes content show the parts of a number when it is tapped.
func explained(surface func(fyne.CanvasObject, func()) *kit.Pressable, content fyne.CanvasObject, stat kit.Stat) fyne.CanvasObject {
	button := surface(content, nil)
	button.OnTapped = func() { kit.Explain(button, stat) }
	return button
}

// figureLine is a name, small print and a value, with the value's parts a tap away.
func figureLine(stat kit.Stat) fyne.CanvasObject {
	name := kit.Label(stat.Label)
	const fitsALine = 34
	line := kit.Spread(name, kit.Caption(stat.Note).Fitted(kit.Ellipsis), kit.Strong(stat.Value).In(stat.Tone))
	if len(stat.Label) > fitsALine {
		line = kit.Spread(nil, name.Fitted(kit.Wrap), kit.Strong(stat.Value).In(stat.Tone))
	}
	if len(stat.Parts) == 0 && stat.Help == "" {
		return kit.InsetXY(lineMargin, 2, line)
	}
	return explained(kit.NewFlatPressable, kit.InsetXY(lineMargin, 2, line), stat)
}

// lineMargin leaves room for a line's highlight, outside the text of its card.
const lineMargin = 5

// lines sets figures close together, their text flush with the card's heading.
func lines(stats ...kit.Stat) *fyne.Container {
	stack := kit.VStackGap(0)
	for _, stat := range stats {
		stack.Objects = append(stack.Objects, figureLine(stat))
	}
	return kit.InsetXY(-lineMargin, 0, stack)
}

// shortened cuts a list that has a tab of its own, to keep the sheet a glance.
func shortened(stats []kit.Stat, tab string) fyne.CanvasObject {
	const most = 24
	if len(stats) <= most {
		return lines(stats...)
	}
	return kit.VStackGap(kit.Tight, lines(stats[:most]...), kit.Muted(fmt.Sprintf("And %d more, on the %s tab.", len(stats)-most, tab)))
}

func noted(stat kit.Stat, note string) kit.Stat {
	stat.Note = note
	return stat
}
