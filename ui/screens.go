package ui

import (
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/ui/internal/advance"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/history"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/magic"
	"github.com/delver-app/delver/ui/internal/monster"
	"github.com/delver-app/delver/ui/internal/play"
	"github.com/delver-app/delver/ui/internal/sheet"
	"github.com/delver-app/delver/ui/internal/shop"
)

// tab is a screen about the selected entry, and how to build it.
type tab struct {
	kit.Tab
	id    desk.Tab
	build func(*desk.Desk) desk.Screen
}

func characterTabs() []tab {
	return []tab{
		{kit.Tab{Title: "Sheet", Icon: look.ScrollIcon}, desk.SheetTab, sheet.New},
		{kit.Tab{Title: "Equipment", Icon: look.SwordIcon}, desk.EquipmentTab, shop.New},
		{kit.Tab{Title: "Magic", Icon: look.SparkIcon}, desk.MagicTab, magic.New},
		{kit.Tab{Title: "Advance", Icon: look.StairsIcon}, desk.AdvanceTab, advance.New},
		{kit.Tab{Title: "Play", Icon: look.DiceIcon}, desk.PlayTab, play.New},
		historyTab(),
	}
}

func monsterTabs() []tab {
	return []tab{{kit.Tab{Title: "Monster", Icon: look.SkullIcon}, desk.SheetTab, monster.New}, historyTab()}
}

func historyTab() tab {
	return tab{kit.Tab{Title: "History", Icon: theme.HistoryIcon()}, desk.HistoryTab, history.New}
}
