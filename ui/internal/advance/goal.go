package advance

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// goal is the card that finds the cheapest way to something wanted.
type goal struct {
	desk *desk.Desk
	card fyne.CanvasObject
	path *fyne.Container
	// aim is the next level while it is nil.
	aim *aim
}

type aim struct {
	advice.Goal
	title string
}

func levelAim(level int) *aim {
	return &aim{advice.Goal{Level: level}, fmt.Sprintf("Reach level %d", level)}
}

func newGoal(d *desk.Desk) *goal {
	g := &goal{desk: d, path: kit.VStack()}
	g.card = kit.Card("Work towards a goal", kit.Flow(
		kit.Button("A level…", look.StairsIcon, g.askLevel),
		kit.Button("Arms…", look.SwordIcon, g.askItem),
		kit.Button("A spell…", look.SparkIcon, g.askSpell)), g.path)
	return g
}

func (g *goal) set(aim *aim) {
	g.aim = aim
	g.refresh()
	g.card.Refresh()
}

func (g *goal) refresh() {
	aim := g.aim
	if aim == nil {
		aim = levelAim(g.desk.Sheet().Level.Value + 1)
	}
	g.path.Objects = []fyne.CanvasObject{kit.Strong(aim.title).Fitted(kit.Wrap)}
	path, err := advice.PathTo(g.desk.Character(), aim.Goal)
	if err != nil {
		g.path.Add(kit.Banner(look.Warn, kit.Sentence(err)))
		return
	}
	for i, step := range path.Steps {
		g.path.Add(kit.Spread(kit.Chip(fmt.Sprint(i+1), look.Accent), kit.Wrapped(step), nil))
	}
	g.path.Add(kit.Muted(path.Reason))
	if path.Action != nil {
		g.path.Add(kit.Row(kit.Primary("Do it all", nil, func() { g.desk.Do(path.Action) })))
	}
}

func (g *goal) askLevel() {
	level := kit.NewNumberEntry("The level", 1, advice.MaxGoalLevel).With(min(g.desk.Sheet().Level.Value+1, advice.MaxGoalLevel))
	kit.ShowForm(g.desk.Window, "Reach a level", "Show the way", func() error {
		value, err := level.Value()
		if err == nil {
			g.set(levelAim(value))
		}
		return err
	}, kit.Field{Label: "Level", Control: level})
}

func (g *goal) askItem() {
	ruleset := g.desk.Character().Ruleset()
	need := func(attribute string, least int) string {
		if least == 0 {
			return ""
		}
		return fmt.Sprintf("%s %d", attribute, least)
	}
	kit.Picker[rules.Item]{
		Title: "Wield or wear", Confirm: "Show the way",
		Items: slices.DeleteFunc(ruleset.Items(), func(item rules.Item) bool { return item.Kind == rules.Gear }),
		Label: func(item rules.Item) string { return item.Name },
		Detail: func(item rules.Item) string {
			return choose.Facts(choose.Might(item), need(ruleset.Roles().Strength, item.STR), need(ruleset.Roles().Dexterity, max(item.DEX, item.DEXReq)), item.Group)
		},
		OnPick: func(item rules.Item) { g.set(&aim{advice.Goal{Item: item.ID}, "Use " + item.Name}) },
	}.Show(g.desk.Window)
}

func (g *goal) askSpell() {
	known := g.desk.Sheet().Spells
	kit.Picker[rules.Spell]{
		Title: "Learn a spell", Confirm: "Show the way",
		Items: slices.DeleteFunc(g.desk.Character().Ruleset().Spells(), func(spell rules.Spell) bool {
			return slices.ContainsFunc(known, func(k rules.KnownSpell) bool { return k.ID == spell.ID })
		}),
		Label: func(spell rules.Spell) string { return spell.Name },
		Detail: func(spell rules.Spell) string {
			return choose.Facts(fmt.Sprintf("level %d", spell.Level), spell.Effect)
		},
		OnPick: func(spell rules.Spell) { g.set(&aim{advice.Goal{Spell: spell.ID}, "Learn " + spell.Name}) },
	}.Show(g.desk.Window)
}
