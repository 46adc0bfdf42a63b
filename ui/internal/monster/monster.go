// Package monster is the game master's tab and forms for a monster in the roster.
package monster

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

type screen struct {
	desk      *desk.Desk
	content   fyne.CanvasObject
	cards     *fyne.Container
	log       *tabletop.Log
	wounds    *tabletop.Wounds
	notes     *kit.Entry
	notesCard fyne.CanvasObject
}

// New returns the Monster tab.
func New(d *desk.Desk) desk.Screen {
	s := &screen{desk: d, cards: kit.Masonry(420), log: tabletop.NewLog(d), notes: kit.NewTextArea("Its lair, its treasure, its habits", 3)}
	s.wounds = tabletop.NewWounds(s.log)
	s.notesCard = kit.Card("Notes", s.notes.InParts())
	s.notes.OnCommit = func(text string) { d.DoStep(desk.Step{Action: rules.Describe{Notes: &text}, Quiet: true}) }
	s.content = kit.InsetXY(kit.Wide, kit.Gap, kit.Beside(kit.Scroll(s.cards), s.log.Content, tabletop.LogWidth))
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	s.wounds.Refresh()
	s.log.Refresh()
	s.notes.Load(s.desk.Sheet().Notes)
	s.cards.Objects = []fyne.CanvasObject{s.figuresCard(), s.wounds.Content, s.scaleCard(), tabletop.Conditions(s.log), s.notesCard}
	s.content.Refresh()
}

func (s *screen) figuresCard() fyne.CanvasObject {
	sheet := s.desk.Sheet()
	monster := sheet.Monster
	attack := kit.Primary("Attack", look.SwordIcon, func() { s.log.Do(rules.CombatRoll{}) })
	combat := desk.AttackStat("Melee", sheet.Combat)
	combat.Note = fmt.Sprintf("at rating %d of %d", monster.Rating.Value, monster.FullRating)
	rows := []fyne.CanvasObject{
		kit.Spread(nil, kit.NewTile(combat), kit.Sized(130, 46, attack)),
		kit.NewMeter(float64(monster.Rating.Value), float64(monster.FullRating), desk.PoolTone(monster.Rating.Value, monster.FullRating)),
	}
	if len(monster.Special) > 0 {
		specials := kit.Flow(kit.Caption("Special damage"))
		for _, special := range monster.Special {
			specials.Add(kit.Chip(special, look.Warn))
		}
		rows = append(rows, specials)
	}
	for _, ability := range monster.Abilities {
		rows = append(rows, kit.Wrapped(ability))
	}
	return kit.CardWith("In a fight", kit.Quiet("Edit…", theme.DocumentCreateIcon(), func() { openEdit(s.desk) }), rows...)
}

func (s *screen) scaleCard() fyne.CanvasObject {
	monster := s.desk.Sheet().Monster
	size := kit.NewNumberEntry("The size of the party", 1, rules.MaxParty).With(cmp.Or(monster.Written.Party, monster.UsualParty))
	scale := func() {
		party, err := size.Value()
		if err != nil {
			s.desk.Report(err)
			return
		}
		s.log.Do(rules.ScaleMonster{Party: party})
	}
	size.OnSubmitted = func(string) { scale() }
	hint := fmt.Sprintf("Rating %d is for a party of %d.", monster.Written.Rating, monster.UsualParty)
	return kit.Card("Fit it to the party", kit.Spread(nil, kit.Muted(hint), kit.Row(size, kit.Button("Scale", nil, scale))))
}
