package party

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

const cardWidth = 212

func describeRow(row *model.Row) string {
	if row.Kind == model.KindMonster {
		return fmt.Sprintf("Rating %d %s", row.Level, row.Status)
	}
	return strings.TrimSpace(fmt.Sprintf("Level %d %s %s %s", row.Level, row.Kindred.Name, strings.ToLower(row.Type.Name), row.Status))
}

func (p *page) membersSection() fyne.CanvasObject {
	add := kit.Button("Add a character…", theme.ContentAddIcon(), func() { p.enlist(model.KindCharacter, "Add to the party") })
	if len(p.members) == 0 {
		return kit.Card("", kit.Empty(look.PartyIcon, "No party yet", "Bring characters together to fight, rest and share treasure as one.", add))
	}
	grid := kit.Grid(cardWidth)
	for _, member := range p.members {
		grid.Add(p.memberCard(member))
	}
	return kit.VStack(kit.Spread(kit.Row(kit.Heading("The party").Fitted(kit.Whole), totalChip(characters(p.members))), nil, add), grid)
}

// totalChip is one side's melee roll, and explains it fighter by fighter.
func totalChip(side []*rules.Character) fyne.CanvasObject {
	total := rules.Together(side...)
	stat := desk.AttackStat("Together", total)
	var chip *kit.Pressable
	chip = kit.NewFlatPressable(kit.Inset(kit.Tight, kit.Chip("Together "+total.String(), look.Accent)), func() { kit.Explain(chip, stat) })
	return chip
}

func cardHead(name string, remove func()) fyne.CanvasObject {
	return kit.Spread(nil, kit.Strong(name).Fitted(kit.Ellipsis), kit.Quiet("", theme.CancelIcon(), remove))
}

func pool(name string, current, full int) fyne.CanvasObject {
	tone := desk.PoolTone(current, full)
	return kit.Spread(kit.Sized(38, 0, kit.Caption(name)), kit.NewMeter(float64(current), float64(full), tone),
		kit.Sized(48, 0, kit.Label(fmt.Sprintf("%d/%d", current, full)).In(tone).Aligned(fyne.TextAlignTrailing)))
}

func arms(sheet rules.Sheet) fyne.CanvasObject {
	return kit.Spread(nil, kit.NewTile(desk.AttackStat("Combat", sheet.Combat)), kit.NewTile(desk.Stat("Armour", sheet.Protection)))
}

func conditionChips(condition rules.ConditionSheet) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	if condition.Status != "" {
		lines = append(lines, kit.Row(kit.Chip(condition.Status, tabletop.StatusTone(condition))))
	}
	for _, effect := range condition.Effects {
		lines = append(lines, kit.SmallPrint(effect.String()).In(look.Accent))
	}
	return lines
}

func card(lines ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Frame(kit.Inset(kit.Gap, kit.VStackGap(kit.Tight+1, lines...)))
}

func (p *page) memberCard(member fighter) fyne.CanvasObject {
	sheet := member.sheet
	lines := []fyne.CanvasObject{cardHead(sheet.Name, func() { p.dismiss(member.id) })}
	health := member.character.Ruleset().Roles().Health
	for _, attribute := range sheet.Attributes {
		if attribute.ID == health || (attribute.Vital && sheet.Magic.Casts) {
			lines = append(lines, pool(attribute.ID, attribute.Current.Value, attribute.Full.Value))
		}
	}
	lines = append(append(lines, arms(sheet)), conditionChips(sheet.Condition)...)
	switch {
	case sheet.Condition.Status == rules.StatusDying:
		lines = append(lines, kit.MenuButton("First aid from", look.HeartIcon, func() []*fyne.MenuItem { return p.aidMenu(member) }))
	case !sheet.Condition.Down:
		lines = append(lines, kit.MenuButton(p.moveOf(member.id).name, nil, func() []*fyne.MenuItem { return p.moveMenu(member) }))
	}
	if sheet.MayDouble && !sheet.Condition.AlwaysDoubles && sheet.Protection.Value > 0 && !sheet.Condition.Down {
		double := widget.NewCheck("Double armour", func(on bool) {
			chosen := p.moveOf(member.id)
			chosen.Double = on
			p.moves[member.id] = chosen
		})
		double.Checked = p.moves[member.id].Double
		lines = append(lines, double)
	}
	return card(lines...)
}

func (p *page) aidMenu(patient fighter) []*fyne.MenuItem {
	items := []*fyne.MenuItem{fyne.NewMenuItem("No one of the party", func() { p.desk.DoMany(rules.Rescue{}, patient.id) })}
	for _, helper := range p.members {
		if !helper.sheet.Condition.Down {
			items = append(items, fyne.NewMenuItem(helper.sheet.Name, func() { p.desk.DoMany(rules.Rescue{}, helper.id, patient.id) }))
		}
	}
	return items
}
