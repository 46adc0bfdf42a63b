package advance

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// ruledButton is grey while the rules bar its action. It still answers then,
// with the reason and the game master's override.
type ruledButton struct {
	*kit.Pressable
	label *kit.Text
}

func newRuledButton(text string, allowed bool, tapped func()) ruledButton {
	b := ruledButton{label: kit.Label(text).Aligned(fyne.TextAlignCenter)}
	b.Pressable = kit.NewPressable(kit.InsetXY(10, 4, b.label), tapped)
	b.allow(allowed)
	return b
}

func (b ruledButton) allow(allowed bool) {
	b.label.Bold, b.label.Tone = allowed, look.Muted
	if allowed {
		b.label.Tone = look.Accent
	}
	b.SetSelected(allowed)
}

// menuLine is something learned, with a menu of what can be done about it.
func menuLine(name string, right fyne.CanvasObject, items func() []*fyne.MenuItem) fyne.CanvasObject {
	content := kit.Spread(nil, kit.Wrapped(name), kit.Row(right, widget.NewIcon(theme.MenuDropDownIcon())))
	line := kit.NewFlatPressable(kit.InsetXY(5, 3, content), nil)
	line.OnTapped = func() {
		canvas := fyne.CurrentApp().Driver().CanvasForObject(line)
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items()...), canvas, fyne.NewPos(line.Size().Width/3, line.Size().Height), line)
	}
	return kit.InsetXY(-5, 0, line)
}
