package shop

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/effects"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// label makes a heading of an id: "pole-arm" gives "Pole arm".
func label(id string) string {
	if id == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(id)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(id[size:], "-", " ")
}

func kindName(kind rules.ItemKind) string {
	return map[rules.ItemKind]string{rules.Weapon: "Weapons", rules.Armor: "Armour", rules.Gear: "Gear"}[kind]
}

// groupOf is a weapon's or gear's group, or the slot of armour.
func groupOf(item *rules.Item) string {
	if item.Group == "" {
		return label(item.Slot)
	}
	return label(item.Group)
}

// number writes a figure into a phrase, and gives nothing for 0.
func number(format string, n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(format, n)
}

func several(name string, qty int) string {
	if qty == 1 {
		return name
	}
	return name + " ×" + strconv.Itoa(qty)
}

func diceOf(item *rules.Item) string {
	if item.Dice == 0 {
		return ""
	}
	return fmt.Sprintf("%dd6", item.Dice) + number("%+d", item.Adds)
}

// ratings are an item's main figure and any second one: a spiked shield has hits and dice.
func ratings(item *rules.Item) (first, second string) {
	if item.Hits > 0 {
		return kit.Count(item.Hits, "hit"), diceOf(item)
	}
	return diceOf(item), ""
}

// compareRatings orders gear, then armour by its hits, then weapons by their average.
func compareRatings(a, b *rules.Item) int {
	key := func(item *rules.Item) []int {
		if item.Hits > 0 {
			return []int{0, item.Hits}
		}
		return []int{7*item.Dice + 2*item.Adds, 0}
	}
	return slices.Compare(key(a), key(b))
}

func dexterityFor(item *rules.Item) int { return max(item.DEX, item.DEXReq) }

// weightText is short: a fraction of a unit is rounded.
func weightText(weight rules.Fraction) string {
	if weight.Floor() == weight.Ceil() {
		return weight.String()
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", max(weight.Float(), 0.1)), ".0")
}

// describe is the head of a pane: an item's name, figures, effects and note.
func describe(item *rules.Item, roles rules.Roles) []fyne.CanvasObject {
	first, second := ratings(item)
	hands := ""
	if item.Hands != "" && item.Hands != "0" {
		hands = string(item.Hands) + " hands"
		if item.Hands == "1" {
			hands = "1 hand"
		}
	}
	unit := ""
	if item.Unit != "" && item.Unit != "each" {
		unit = "per " + item.Unit
	}
	figures := choose.Facts(groupOf(item), first, second, hands, number("%d yd", item.RangeYd),
		number(roles.Strength+" %d", item.STR), number(roles.Dexterity+" %d", dexterityFor(item)),
		number("%+d "+roles.Dexterity+" while worn", item.DEXPenalty), number("heals %d", item.Heals), "weight "+weightText(item.Weight), unit)
	lines := []fyne.CanvasObject{kit.Heading(item.Name).Fitted(kit.Wrap), kit.SmallPrint(figures)}
	for _, effect := range item.Effects {
		lines = append(lines, kit.SmallPrint(effects.Text(effect)+" while equipped").In(look.Accent))
	}
	if item.Note != "" {
		lines = append(lines, kit.SmallPrint(sentence(item.Note)).In(look.Plain))
	}
	return lines
}

func sentence(text string) string { return kit.Sentence(fmt.Errorf("%s", text)) }

// change is a line of a pane that shows a number before and after. More is better unless it is a burden.
func change(name, before, after string, gain float64) fyne.CanvasObject {
	if before == after {
		return kit.Spread(kit.Label(name).In(look.Muted), nil, kit.Label(after))
	}
	return kit.Spread(kit.Label(name).In(look.Muted), nil, kit.Row(kit.Caption(before+" to"), kit.Strong(after).In(gainTone(gain))))
}

func gainTone(gain float64) look.Tone {
	switch {
	case gain > 0:
		return look.Good
	case gain < 0:
		return look.Warn
	}
	return look.Plain
}

// changes compares the numbers that equipment bears on.
func changes(now *rules.Sheet, combat rules.Attack, protection, carried int) *fyne.Container {
	return kit.VStackGap(kit.Tight,
		change("Combat", now.Combat.String(), combat.String(), combat.Mean()-now.Combat.Mean()),
		change("Armour", strconv.Itoa(now.Protection.Value), strconv.Itoa(protection), float64(protection-now.Protection.Value)),
		change("Load", strconv.Itoa(now.Load.Carried.Value), strconv.Itoa(carried), 0))
}
