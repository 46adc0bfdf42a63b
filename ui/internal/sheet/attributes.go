package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// attributeStrip has the attributes on one line, or on lines of even length where they are many.
func attributeStrip(attributes []rules.AttributeSheet) fyne.CanvasObject {
	const mostOnALine = 10
	lines := max(1, (len(attributes)+mostOnALine-1)/mostOnALine)
	strip := container.NewGridWithColumns(max(1, (len(attributes)+lines-1)/lines))
	for _, attribute := range attributes {
		strip.Objects = append(strip.Objects, attributeTile(attribute))
	}
	return strip
}

func attributeTile(a rules.AttributeSheet) fyne.CanvasObject {
	current, full := a.Current.Value, a.Full.Value
	tone := desk.PoolTone(current, full)
	label, note := kit.Strong(a.ID).In(look.Muted), kit.Caption(a.Name)
	if a.Primary {
		label.In(look.Accent)
	}
	switch {
	case current != full:
		note = kit.Caption(fmt.Sprintf("of %d", full)).In(tone)
	case a.Specialist:
		note = kit.Caption("specialist").In(look.Good)
	}
	value := kit.Strong(strconv.Itoa(current)).In(tone).Sized(theme.SizeNameHeadingText)
	if len(value.Text) > 4 {
		value.Sized(theme.SizeNameText)
	}
	lines := kit.VStackGap(-1)
	for _, text := range []*kit.Text{label, value, note} {
		lines.Objects = append(lines.Objects, text.Fitted(kit.Ellipsis).Aligned(fyne.TextAlignCenter))
	}
	if a.Vital {
		meterTone := tone
		if tone == look.Plain {
			meterTone = look.Good
		}
		lines.Objects = append(lines.Objects, kit.InsetXY(5, 3, kit.NewMeter(float64(current), float64(full), meterTone)))
	}
	face := container.NewStack(kit.InsetXY(2, 6, lines))
	if a.Specialist {
		mark := container.NewGridWrap(fyne.NewSquareSize(look.Px(13)), widget.NewIcon(look.Tinted(look.SparkIcon, look.Good)))
		face.Add(kit.Inset(4, kit.VStack(kit.Spread(nil, nil, mark))))
	}
	return explained(kit.NewPressable, face, explainAttribute(a))
}

// explainAttribute goes from creation to the value now, in one list.
func explainAttribute(a rules.AttributeSheet) kit.Stat {
	since := a.Current.Parts[min(1, len(a.Current.Parts)):] // the first is the full value
	stat := desk.Stat(a.Name, rules.Figure{Value: a.Current.Value, Parts: slices.Concat(a.Full.Parts, since)})
	var help []string
	if a.Specialist {
		help = append(help, "A specialist: the dice matched at creation.")
	}
	if a.Primary {
		help = append(help, "The type relies on it.")
	}
	if a.Raisable {
		help = append(help, fmt.Sprintf("The next point costs %d AP.", a.RaiseCost))
	}
	stat.Help = strings.Join(help, " ")
	return stat
}
