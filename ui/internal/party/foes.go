package party

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/monster"
)

const mostFoes = 50

// foeNames are in the order of a round: the roster's monsters, then those typed.
func (p *page) foeNames() []string {
	all := names(p.monsters)
	for _, foe := range p.Foes {
		all = append(all, foe.Name)
	}
	return all
}

func (p *page) foesSection() fyne.CanvasObject {
	if len(p.members) == 0 {
		return kit.VStack()
	}
	grid := kit.Grid(cardWidth)
	for _, foe := range p.monsters {
		sheet := foe.sheet
		grid.Add(card(append([]fyne.CanvasObject{
			cardHead(sheet.Name, func() { p.dismiss(foe.id) }), pool("MR", sheet.Monster.Rating.Value, sheet.Monster.FullRating), arms(sheet),
		}, conditionChips(sheet.Condition)...)...))
	}
	for i := range p.Foes {
		grid.Add(p.foeCard(i))
	}
	var body fyne.CanvasObject = grid
	title := kit.Row(kit.Heading("The foes").Fitted(kit.Whole))
	if standing := p.standingFoes(); len(standing) > 0 {
		title.Add(totalChip(standing))
	} else if len(grid.Objects) == 0 {
		body = kit.Muted("Type a foe's rating, or the total that the game master rolls, or bring a monster from the roster.")
	}
	return kit.VStack(kit.Spread(title, nil, kit.Row(
		kit.Button("Add a foe…", theme.ContentAddIcon(), p.askFoe),
		kit.Button("From the roster…", look.SkullIcon, func() { p.enlist(model.KindMonster, "Add a monster") }))), body)
}

// asMonster is a typed foe with its figures, under the party's ruleset.
func (p *page) asMonster(foe rules.Foe) (*rules.Character, error) {
	result, err := p.members[0].character.Ruleset().CreateMonster(rules.Details{Name: foe.Name}, rules.Monster{Rating: foe.Rating, Armor: foe.Armor, Special: foe.Special})
	if err == nil && foe.Damage > 0 {
		result, err = rules.Apply(rules.Damage{Amount: foe.Damage}, rules.Env{}, result.Character())
	}
	if err != nil {
		return nil, err
	}
	return result.Character(), nil
}

// standingFoes are those with a rating who are still in the fight.
func (p *page) standingFoes() []*rules.Character {
	foes := characters(p.monsters)
	for _, foe := range p.Foes {
		if c, err := p.asMonster(foe); err == nil && !foe.Fled {
			foes = append(foes, c)
		}
	}
	return slices.DeleteFunc(foes, func(c *rules.Character) bool { return c.Fighter().Health <= 0 })
}

// anyFoeStands counts a foe who is only a typed total too.
func (p *page) anyFoeStands() bool {
	return len(p.standingFoes()) > 0 || slices.ContainsFunc(p.Foes, func(foe rules.Foe) bool { return foe.Rating == 0 && !foe.Fled })
}

func (p *page) foeCard(i int) fyne.CanvasObject {
	foe := p.Foes[i]
	head := cardHead(foe.Name, func() {
		p.Foes = slices.Delete(slices.Clone(p.Foes), i, i+1)
		p.regroup()
	})
	c, err := p.asMonster(foe)
	if err != nil {
		return card(head, kit.SmallPrint("You are asked for its total each round."))
	}
	sheet := c.Sheet()
	lines := append([]fyne.CanvasObject{head, pool("MR", sheet.Monster.Rating.Value, foe.Rating), arms(sheet)}, conditionChips(sheet.Condition)...)
	if !sheet.Condition.Down {
		fled := widget.NewCheck("Has fled", nil)
		fled.Checked = foe.Fled
		fled.OnChanged = func(on bool) {
			p.Foes = slices.Clone(p.Foes)
			p.Foes[i].Fled = on
			p.refresh()
		}
		lines = append(lines, fled)
	}
	return card(lines...)
}

func (p *page) askFoe() {
	name, special := kit.NewEntry("Foe"), kit.NewEntry("3/Call Flame")
	rating, armor := kit.NewNumberEntry("The rating", 1, rules.MaxRating), kit.NewNumberEntry("The armour", 0, rules.MaxRating)
	count := kit.NewNumberEntry("The number of foes", 1, mostFoes).With(1)
	kit.ShowForm(p.desk.Window, "Add a foe", "Add", func() error {
		foe := rules.Foe{Name: cmp.Or(strings.TrimSpace(name.Text), "Foe"), Special: monster.Split(special.Text, ";")}
		var errs [4]error
		foe.Rating, errs[0] = rating.ValueOr(0)
		foe.Armor, errs[1] = armor.ValueOr(0)
		many, err := count.Value()
		if errs[2] = err; foe.Rating > 0 {
			_, errs[3] = p.asMonster(foe)
		}
		if err := cmp.Or(errs[:]...); err != nil {
			return err
		}
		for i := range many {
			one := foe
			if many > 1 {
				one.Name = fmt.Sprintf("%s %d", foe.Name, i+1)
			}
			p.Foes = append(slices.Clip(p.Foes), one)
		}
		p.refresh()
		return nil
	},
		kit.Field{Label: "Name", Control: name},
		kit.Field{
			Control: kit.Grid(90, kit.Labelled("Rating", rating), kit.Labelled("Armour", armor), kit.Labelled("How many", count)),
			Hint:    "With no rating, you type the total that the game master rolls.",
		},
		kit.Field{Label: "Special damage", Control: special})
}
