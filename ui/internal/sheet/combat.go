package sheet

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func combatCard(sheet rules.Sheet) fyne.CanvasObject {
	stats := []kit.Stat{desk.AttackStat("Melee", sheet.Combat)}
	for _, missile := range sheet.Missiles {
		stats = append(stats, missileStat(missile))
	}
	armour := noted(desk.Stat("Armour", sheet.Protection), "hits taken")
	if sheet.MayDouble && sheet.Protection.Value > 0 {
		armour.Note = "hits taken; may be doubled"
		if sheet.Condition.AlwaysDoubles {
			armour.Note = "hits taken; counts twice"
		}
	}
	stats = append(stats, desk.BonusStat("Personal adds", sheet.Adds), armour)
	for _, need := range []kit.Stat{desk.Stat("Strength needed", sheet.StrengthNeeded), desk.Stat("Dexterity needed", sheet.DexterityNeeded)} {
		if len(need.Parts) > 0 {
			stats = append(stats, noted(need, "for what is in use"))
		}
	}
	stats = append(stats, kit.Stat{Label: "Hands in use", Value: fmt.Sprintf("%d of %d", sheet.HandsInUse, sheet.Hands)})
	return kit.Card("Combat", lines(stats...))
}

func missileStat(missile rules.MissileAttack) kit.Stat {
	stat := noted(desk.AttackStat(missile.With, missile.Attack), "missile")
	if missile.RangeYd > 0 {
		stat.Note = fmt.Sprintf("missile, %d yards", missile.RangeYd)
	}
	if missile.ToHit.Value != 0 {
		stat.Help += fmt.Sprintf(" The level of the roll to hit changes by %s.", missile.ToHit)
	}
	if len(missile.Problems) > 0 {
		stat.Note, stat.Tone, stat.Help = "no use as a missile", look.Warn, choose.Reasons(missile.Problems)
	}
	return stat
}
