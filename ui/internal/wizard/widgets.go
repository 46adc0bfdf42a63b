package wizard

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// ruled puts rows on a card, with a line between each two.
func ruled(rows ...fyne.CanvasObject) fyne.CanvasObject {
	lines := kit.VStackGap(0)
	for i, row := range rows {
		if i > 0 {
			lines.Objects = append(lines.Objects, widget.NewSeparator())
		}
		lines.Objects = append(lines.Objects, kit.InsetXY(kit.Wide, 3.5, row))
	}
	return kit.Frame(kit.InsetXY(0, 2, lines))
}

func figure(text string) *kit.Text {
	return kit.Strong(text).Sized(look.SizeFigure).Aligned(fyne.TextAlignTrailing)
}

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// scrolled keeps content clear of the scroll bar.
func scrolled(content fyne.CanvasObject) fyne.CanvasObject {
	const bar = 6
	return kit.InsetXY(-bar, -2, kit.Scroll(kit.InsetXY(bar, 2, content)))
}

// choiceCard is one of several things of which the player picks one.
func choiceCard(title string, tapped func(), lines ...fyne.CanvasObject) *kit.Pressable {
	lines = append([]fyne.CanvasObject{kit.Strong(title).Fitted(kit.Wrap)}, lines...)
	return kit.NewPressable(kit.InsetXY(kit.Wide, 9, kit.VStackGap(kit.Tight, lines...)), tapped)
}

// capped keeps content from stretching across a very wide window.
func capped(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(cappedLayout(width), content)
}

type cappedLayout float32

func (cappedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (most cappedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := min(size.Width, look.Px(float32(most)))
	objects[0].Move(fyne.NewPos((size.Width-width)/2, 0))
	objects[0].Resize(fyne.NewSize(width, size.Height))
}

// notice is a line that shows only while something is wrong.
type notice struct{ *kit.Text }

func newNotice() notice {
	n := notice{kit.SmallPrint("").In(look.Bad)}
	n.Hide()
	return n
}

func (n notice) show(err error) {
	if err != nil {
		n.SetText(kit.Sentence(err))
	}
	kit.SetVisible(n.Text, err != nil)
}

func selectAmong[T any](rows []T, named func(T) rules.Named, current string, chosen func(id string)) *widget.Select {
	choice := widget.NewSelect(nil, nil)
	for _, row := range rows {
		if choice.Options = append(choice.Options, named(row).Name); named(row).ID == current {
			choice.Selected = named(row).Name
		}
	}
	choice.OnChanged = func(string) { chosen(named(rows[choice.SelectedIndex()]).ID) }
	return choice
}
