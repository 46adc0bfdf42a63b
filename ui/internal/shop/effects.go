package shop

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
)

// target is what an effect can change.
type target struct {
	name      string
	kind      rules.EffectKind
	attribute string
}

var generalTargets = []target{
	{name: "Combat dice", kind: rules.EffectDice}, {name: "Combat adds", kind: rules.EffectAdds},
	{name: "Armour", kind: rules.EffectProtection}, {name: "Saving rolls", kind: rules.EffectRoll},
	{name: "Weight possible", kind: rules.EffectLoad},
}

func (t target) matches(effect rules.Effect) bool {
	return t.kind == effect.Kind && t.attribute == effect.Attribute
}

func targetName(effect rules.Effect) string {
	if at := slices.IndexFunc(generalTargets, func(t target) bool { return t.matches(effect) }); at >= 0 {
		return generalTargets[at].name
	}
	if effect.Attribute != "" {
		return effect.Attribute
	}
	return label(string(effect.Kind))
}

func effectText(effect rules.Effect) string {
	text := targetName(effect) + number(" %+d", effect.Amount)
	if effect.Per != "" {
		text += " a " + string(effect.Per)
	}
	if !effect.Times.IsZero() {
		text += " ×" + effect.Times.String()
	}
	return text + " while equipped"
}

// effectList edits an item's effects. What it has no control for stays as it is.
type effectList struct {
	content *fyne.Container
	rows    *fyne.Container
	targets []target
	lines   []*effectLine
	resized func()
}

type effectLine struct {
	effect rules.Effect
	amount *kit.NumberEntry
}

func newEffectList(attributes []rules.AttributeSheet, effects []rules.Effect, resized func()) *effectList {
	l := &effectList{rows: kit.VStackGap(kit.Tight), targets: slices.Clone(generalTargets), resized: resized}
	for _, attribute := range attributes {
		l.targets = append(l.targets, target{attribute.ID, rules.EffectAttribute, attribute.ID})
	}
	for _, effect := range effects {
		l.add(effect)
	}
	l.content = kit.VStackGap(kit.Tight, l.rows, kit.Row(kit.Button("Add an effect", theme.ContentAddIcon(), func() {
		l.add(rules.Effect{Kind: rules.EffectAdds, Amount: 1})
		resized()
	})))
	return l
}

func (l *effectList) add(effect rules.Effect) {
	line := &effectLine{effect, kit.NewNumberEntry("The effect's amount", -rules.MaxAttribute, rules.MaxAttribute).With(effect.Amount)}
	names := make([]string, len(l.targets))
	for i, t := range l.targets {
		names[i] = t.name
	}
	what := widget.NewSelect(names, func(name string) {
		chosen := l.targets[slices.Index(names, name)]
		line.effect.Kind, line.effect.Attribute = chosen.kind, chosen.attribute
	})
	what.Selected = targetName(effect)
	var row *fyne.Container
	remove := kit.Quiet("Remove", nil, func() {
		l.lines = slices.DeleteFunc(l.lines, func(other *effectLine) bool { return other == line })
		l.rows.Remove(row)
		l.resized()
	})
	row = kit.Spread(nil, what, kit.Row(line.amount, remove))
	l.lines = append(l.lines, line)
	l.rows.Add(row)
}

func (l *effectList) effects() ([]rules.Effect, error) {
	var effects []rules.Effect
	for _, line := range l.lines {
		amount, err := line.amount.Value()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", targetName(line.effect), err)
		}
		line.effect.Amount = amount
		effects = append(effects, line.effect)
	}
	return effects, nil
}
