package play

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

// saving is the card for saving rolls. Its controls outlive a refresh, so that
// the focus stays where the player rolls.
type saving struct {
	desk *desk.Desk
	log  *tabletop.Log
	card fyne.CanvasObject

	attribute       string
	row             *fyne.Container
	choices         []attributeChoice
	level, bonus    *kit.NumberEntry
	talents         *tabletop.Talents
	practice, plain *widget.Check
	faces           *kit.Entry
	odds            *kit.Tile
	note            *kit.Text
}

type attributeChoice struct {
	id    string
	card  *kit.Pressable
	value *kit.Text
}

func newSaving(d *desk.Desk, log *tabletop.Log) *saving {
	s := &saving{
		desk: d, log: log, row: kit.Justified(), odds: kit.NewTile(kit.Stat{}), note: kit.SmallPrint("").In(look.Warn),
		level: kit.NewNumberEntry("The level", 0, rules.MaxRollLevel).With(1),
		bonus: kit.NewNumberEntry("The bonus", -rules.MaxAttribute, rules.MaxAttribute),
		faces: kit.NewEntry("4, 4, 2, 3"), practice: widget.NewCheck("Practice, no AP", nil),
	}
	s.talents = tabletop.NewTalents(s.update)
	s.plain = widget.NewCheck("Not my speciality", func(bool) { s.update() })
	s.level.OnChanged, s.bonus.OnChanged = func(string) { s.update() }, func(string) { s.update() }
	s.faces.OnSubmitted = func(string) { s.roll() }
	s.level.OnSubmitted = s.faces.OnSubmitted
	stepper := kit.Row(kit.Button("", theme.ContentRemoveIcon(), func() { s.step(-1) }), s.level, kit.Button("", theme.ContentAddIcon(), func() { s.step(1) }))
	s.card = kit.CardWith("Saving roll", kit.Row(s.plain, s.practice), s.row,
		kit.Spread(kit.Labelled("Level", stepper), kit.Labelled("Helped by", s.talents.Select), kit.Labelled("Bonus", s.bonus)),
		s.note,
		kit.Spread(kit.Sized(130, 0, s.odds), kit.Labelled("My own dice", s.faces), kit.Sized(130, 46, kit.Primary("Roll", look.DiceIcon, s.roll))))
	return s
}

func (s *saving) step(by int) {
	level, _ := s.level.Value()
	s.level.SetValue(min(max(level+by, 1), s.level.Max))
}

func (s *saving) refresh() {
	sheet := s.desk.Sheet()
	if !slices.EqualFunc(s.choices, sheet.Attributes, func(c attributeChoice, a rules.AttributeSheet) bool { return c.id == a.ID }) {
		s.choices, s.row.Objects = nil, nil
		for _, attribute := range sheet.Attributes {
			s.addChoice(attribute.ID)
		}
	}
	for i, attribute := range sheet.Attributes {
		s.choices[i].value.Set(strconv.Itoa(attribute.Current.Value), desk.AttributeStat(attribute).Tone)
	}
	if sheet.Attribute(s.attribute).ID == "" {
		s.attribute = cmp.Or(sheet.Attribute(s.desk.Character().Ruleset().Roles().Luck).ID, s.choices[0].id)
	}
	s.talents.Load(sheet)
	s.update()
}

func (s *saving) addChoice(id string) {
	value := kit.Strong("").Aligned(fyne.TextAlignCenter)
	card := kit.NewPressable(kit.InsetXY(4, kit.Tight, kit.VStackGap(0, kit.Caption(id).Aligned(fyne.TextAlignCenter), value)), func() {
		s.attribute = id
		s.update()
	})
	s.choices, s.row.Objects = append(s.choices, attributeChoice{id, card, value}), append(s.row.Objects, card)
}

func (s *saving) action() (rules.SavingRoll, error) {
	level, levelErr := s.level.Value()
	bonus, bonusErr := s.bonus.ValueOr(0)
	return rules.SavingRoll{
		Attribute: s.attribute, Level: level, Bonus: bonus, Talent: s.talents.ID(),
		Practice: s.practice.Checked, Plain: s.plain.Checked, AskAgain: true,
	}, cmp.Or(levelErr, bonusErr)
}

// update shows the odds of the roll as it is set up.
func (s *saving) update() {
	for _, choice := range s.choices {
		choice.card.SetSelected(choice.id == s.attribute)
	}
	c := s.desk.Character()
	roll, err := s.action()
	var terms rules.RollTerms
	if err == nil {
		terms, err = c.RollTerms(roll)
	}
	note := ""
	if err != nil {
		note = kit.Sentence(err)
		s.odds.Set(kit.Stat{Label: "Chance", Value: "?"})
	} else {
		s.odds.Set(tabletop.OddsStat(terms))
		for _, warning := range terms.Warnings {
			note += warning.Message + " "
		}
		kit.SetVisible(s.plain, s.plain.Checked || terms.Times.Ceil() > 1)
	}
	s.note.SetText(note)
	kit.SetVisible(s.note, note != "")
	s.card.Refresh()
}

func (s *saving) roll() {
	roll, err := s.action()
	faces, facesErr := dice.ParseFaces(s.faces.Text)
	if err = cmp.Or(err, facesErr); err == nil {
		err = s.log.Try(desk.Step{Action: roll, Faces: faces, Then: func(rules.Result) { s.faces.SetText("") }})
	}
	s.desk.Report(err)
}
