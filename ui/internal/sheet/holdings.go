package sheet

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// link leads to the tab on which a card's contents are changed.
func (s *screen) link(text string, tab desk.Tab) fyne.CanvasObject {
	mark := kit.Row(kit.Caption(text).In(look.Accent), kit.Sized(12, 12, widget.NewIcon(look.Tinted(theme.NavigateNextIcon(), look.Accent))))
	return kit.NewFlatPressable(kit.InsetXY(4, 1, mark), func() { s.desk.GoTo(tab) })
}

func (s *screen) equipmentCard(sheet rules.Sheet) fyne.CanvasObject {
	items := slices.Clone(sheet.Items)
	slices.SortStableFunc(items, func(a, b rules.OwnedItem) int { return min(b.Equipped, 1) - min(a.Equipped, 1) })
	stats := make([]kit.Stat, len(items))
	for i, item := range items {
		stats[i] = itemStat(item)
	}
	list := shortened(stats, "Equipment")
	if len(items) == 0 {
		list = kit.Muted("Nothing yet.")
	}
	money, coins := sheet.Money, sheet.Money.Coins
	totals := []kit.Stat{{Label: "Purse", Value: coins.Format(money.Purse)}}
	if money.Stowed > 0 {
		totals = append(totals, kit.Stat{Label: "Money stowed", Value: coins.Format(money.Stowed)})
	}
	if money.Debt > 0 {
		totals = append(totals, kit.Stat{Label: "Debt", Value: coins.Format(money.Debt), Tone: look.Warn})
	}
	carried, possible, tone := desk.Stat("Weight carried", sheet.Load.Carried), desk.Stat("Weight possible", sheet.Load.Possible), look.Accent
	if sheet.Load.Carried.Value > sheet.Load.Possible.Value {
		carried.Tone, tone = look.Bad, look.Bad
	}
	if sheet.Load.Flying > 0 {
		possible.Note = fmt.Sprintf("%d in flight", sheet.Load.Flying)
	}
	return kit.CardWith("Equipment", s.link("Shop and equip", desk.EquipmentTab), list, widget.NewSeparator(),
		lines(append(totals, carried, possible)...), kit.NewMeter(float64(sheet.Load.Carried.Value), float64(sheet.Load.Possible.Value), tone))
}

func itemStat(item rules.OwnedItem) kit.Stat {
	stat := kit.Stat{Label: item.Name, Help: item.Note, Tone: look.Muted}
	if item.Qty > 1 {
		stat.Label += fmt.Sprintf(" ×%d", item.Qty)
	}
	item.Hits -= item.Wear
	if stat.Value = choose.Might(item.Item); item.Uses > 0 {
		stat.Value = fmt.Sprintf("%d left", item.UsesLeft)
	}
	switch {
	case item.Equipped > 0:
		stat.Note, stat.Tone = "in use", look.Plain
	case item.Stowed == item.Qty:
		stat.Note = "stowed"
	case item.Stowed > 0:
		stat.Note = fmt.Sprintf("%d stowed", item.Stowed)
	}
	return stat
}

func (s *screen) talentsCard(sheet rules.Sheet) fyne.CanvasObject {
	stats := make([]kit.Stat, len(sheet.Talents))
	for i, talent := range sheet.Talents {
		stats[i] = kit.Stat{Label: talent.Name, Value: talent.Rating, Parts: desk.Parts(talent.Value), Help: talent.Note}
		if talent.Tallies > 0 {
			stats[i].Note = fmt.Sprintf("%d tallied", talent.Tallies)
		}
	}
	var list fyne.CanvasObject = lines(stats...)
	if len(stats) == 0 {
		list = kit.Muted("None yet.")
	}
	return kit.CardWith(choose.Capital(sheet.TalentRules.Noun)+"s", s.link("Learn more", desk.AdvanceTab), list)
}

func (s *screen) spellsCard(sheet rules.Sheet) fyne.CanvasObject {
	if len(sheet.Spells) == 0 && !sheet.Magic.Casts {
		return nil
	}
	stats := make([]kit.Stat, len(sheet.Spells))
	for i, spell := range sheet.Spells {
		stats[i] = kit.Stat{Label: spell.Name, Note: choose.SpellRank(spell), Parts: desk.Parts(spell.Cost),
			Value: fmt.Sprintf("%d %s", spell.Cost.Value, sheet.Magic.Attribute), Help: choose.Facts(spell.Effect, spell.WIZRule, spell.Range, spell.Duration)}
		if spell.Asks != "" {
			stats[i].Value = "from " + stats[i].Value
		}
	}
	list := shortened(stats, "Magic")
	if len(stats) == 0 {
		list = kit.Muted("None yet.")
	}
	marks := kit.Flow()
	mark := func(prefix string, names ...string) {
		for _, name := range names {
			if name != "" {
				marks.Add(kit.Chip(prefix+name, look.Accent))
			}
		}
	}
	mark("School: ", sheet.Magic.School)
	mark("Adept: ", sheet.Magic.Adept...)
	mark("Focus: ", sheet.Magic.Focus)
	marks.Hidden = len(marks.Objects) == 0
	return kit.CardWith("Spells", s.link("Cast and learn", desk.MagicTab), marks, list)
}
