package magic

import (
	"cmp"

	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
)

// askOwnSpell asks for a spell that is in no book.
func askOwnSpell(d *desk.Desk) {
	magic := d.Sheet().Magic
	name, effect := kit.NewEntry("Its name"), kit.NewEntry("What it does")
	reach, lasts, higher := kit.NewEntry("touch"), kit.NewEntry("1 turn"), kit.NewEntry("none")
	level := kit.NewNumberEntry("The level", 0, rules.MaxRollLevel).With(1)
	cost := kit.NewNumberEntry("The cost", 0, rules.MaxAttribute)
	school := widget.NewSelect(d.Character().Ruleset().Schools(), nil)
	school.PlaceHolder = "No school"
	origins := originsFor(magic)
	origin := widget.NewSelect(nil, nil)
	for _, o := range origins {
		origin.Options = append(origin.Options, o.name)
	}
	origin.SetSelectedIndex(0)
	kit.ShowForm(d.Window, "My own spell", "Learn", func() error {
		spell := rules.Spell{Name: name.Text, Effect: effect.Text, Range: reach.Text, Duration: lasts.Text, PowerUp: higher.Text}
		var levelErr, costErr error
		spell.Level, levelErr = level.Value()
		spell.WIZ, costErr = cost.Value()
		if err := cmp.Or(levelErr, costErr); err != nil {
			return err
		}
		if school.Selected != "" {
			spell.Schools = []string{school.Selected}
		}
		from := origins[origin.SelectedIndex()]
		spell.Arts = from.arts
		return d.Try(rules.Learn{Custom: &spell, Free: from.free})
	},
		kit.Field{Label: "Name", Control: name},
		kit.Field{Control: kit.Spread(kit.Row(kit.Labelled("Level", level), kit.Labelled("Cost in "+magic.Attribute, cost)), kit.Labelled("School", school), nil)},
		kit.Field{Label: "Effect", Control: effect},
		kit.Field{Control: kit.Grid(110, kit.Labelled("Range", reach), kit.Labelled("Lasts", lasts), kit.Labelled("Higher levels give", higher))},
		kit.Field{Label: "Where it comes from", Control: origin})
}

type origin struct {
	name string
	free bool
	arts []string
}

func originsFor(magic rules.MagicSheet) []origin {
	var origins []origin
	if magic.Invents {
		origins = append(origins, origin{name: "I invented it"})
	}
	if magic.Learns {
		origins = append(origins, origin{name: "I found it, or was taught it", free: true})
	}
	for _, art := range magic.Arts {
		origins = append(origins, origin{name: art.Name, arts: []string{art.ID}})
	}
	return origins
}
