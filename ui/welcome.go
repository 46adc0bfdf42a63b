package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/assets"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/transfer"
	"github.com/delver-app/delver/ui/internal/wizard"
)

// welcome invites the first character.
func welcome(d *desk.Desk) fyne.CanvasObject {
	way := func(icon fyne.Resource, title, about string, open func(*desk.Desk)) fyne.CanvasObject {
		mark := kit.Sized(32, 32, widget.NewIcon(look.Tinted(icon, look.Accent)))
		words := kit.VStackGap(1, kit.Heading(title), kit.Muted(about))
		return kit.NewPressable(kit.Inset(14, kit.Spread(kit.InsetXY(kit.Tight, 0, mark), words, nil)), func() { open(d) })
	}
	return kit.Scroll(kit.Centered(660, kit.Inset(20, kit.VStackGap(22,
		kit.VStackGap(kit.Tight, logo(128),
			kit.Title("The tunnels are waiting").Aligned(fyne.TextAlignCenter),
			kit.Muted("Make your first character. Every step is saved as you go, and can be undone.").Aligned(fyne.TextAlignCenter)),
		kit.Grid(260,
			way(look.ScrollIcon, "Create a character", "Roll or buy attributes, then choose a kindred and a type.", wizard.Open),
			way(look.DiceIcon, "Roll me one", "A whole character in one click, equipped and ready to play.", wizard.RollOne),
			way(theme.DocumentCreateIcon(), "Enter an existing character", "Copy an index card just as it stands.", wizard.OpenExisting),
			way(theme.DownloadIcon(), "Import", "Paste a stat block, or drop a file on this window.", transfer.OpenImport)),
	))))
}

func logo(side float32) fyne.CanvasObject {
	picture := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon))
	picture.ScaleMode = canvas.ImageScaleFastest
	return container.NewCenter(kit.Sized(side, side, picture))
}
