package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/uitest"
)

func TestWheelOverAFieldScrollsThePage(t *testing.T) {
	win, field := uitest.NewWindow(t), kit.NewEntry("Name")
	page := kit.Scroll(kit.Card("", field, kit.Sized(0, 3000, kit.VStack())))
	uitest.Show(win, page)
	over := fyne.CurrentApp().Driver().AbsolutePositionForObject(field).AddXY(40, 12)
	test.Scroll(win.Canvas(), over, 0, -50)
	if got := uitest.All[*container.Scroll](page)[0].Offset.Y; got != 50 {
		t.Errorf("the page moved by %v, want 50", got)
	}
}
