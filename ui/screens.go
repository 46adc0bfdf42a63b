package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/ui/internal/advance"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/history"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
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
		{kit.Tab{Title: "Magic", Icon: look.SparkIcon}, desk.MagicTab, pendingScreen},
		{kit.Tab{Title: "Advance", Icon: look.StairsIcon}, desk.AdvanceTab, advance.New},
		{kit.Tab{Title: "Play", Icon: look.DiceIcon}, desk.PlayTab, pendingScreen},
		historyTab(),
	}
}

func monsterTabs() []tab {
	return []tab{{kit.Tab{Title: "Monster", Icon: look.SkullIcon}, desk.SheetTab, pendingScreen}, historyTab()}
}

func historyTab() tab {
	return tab{kit.Tab{Title: "History", Icon: theme.HistoryIcon()}, desk.HistoryTab, history.New}
}

// Until a screen lands, its entry points here. Replace the uses, and delete the line.
var (
	openParty  = pending // party.Open
	newMonster = pending // monster.OpenNew
)

func pending(d *desk.Desk) { d.Say("Not wired in yet.") }

type blank struct{}

func (blank) Content() fyne.CanvasObject   { return kit.Empty(nil, "Not wired in yet", "") }
func (blank) Refresh()                     {}
func pendingScreen(*desk.Desk) desk.Screen { return blank{} }
