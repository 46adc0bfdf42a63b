// Package advance is the tab on which a character grows: awards, raises,
// talents, level bonuses and changes of type.
package advance

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

type screen struct {
	desk          *desk.Desk
	content       fyne.CanvasObject
	urgent, cards *fyne.Container
	award         *award
	raises        *raises
	goal          *goal
	id            string
	// shown is the state on show, so that a change to anything else redraws nothing.
	shown *rules.Character
}

// New returns the Advance tab.
func New(d *desk.Desk) desk.Screen {
	s := &screen{desk: d, urgent: kit.VStack(), cards: kit.Masonry(330), award: newAward(d), raises: newRaises(d), goal: newGoal(d)}
	s.content = kit.Scroll(kit.InsetXY(kit.Wide, kit.Gap, kit.VStack(s.award.card, s.urgent, s.raises.card, s.cards)))
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	if s.shown == s.desk.Character() && s.id == s.desk.ID() {
		return
	}
	s.shown = s.desk.Character()
	if s.id != s.desk.ID() {
		s.id = s.desk.ID()
		s.award.clear()
		s.raises.reset()
		s.goal.aim = nil
	}
	s.award.refresh()
	s.raises.refresh()
	s.goal.refresh()
	types, typeDue := s.typeCard(), s.isDue(rules.DueType)
	urgent := []fyne.CanvasObject{s.dueBanner(), s.bonusCard()}
	cards := []fyne.CanvasObject{s.talentsCard(), s.goal.card, s.languagesCard(), s.weaponsCard()}
	if typeDue {
		urgent = append(urgent, types)
	} else {
		cards = append(cards, types)
	}
	s.urgent.Objects, s.cards.Objects = kit.Present(urgent...), kit.Present(cards...)
	s.urgent.Hidden = len(s.urgent.Objects) == 0
	s.content.Refresh()
}

func (s *screen) isDue(kinds ...rules.DueKind) bool {
	return slices.ContainsFunc(s.desk.Sheet().Due, func(due rules.Due) bool { return slices.Contains(kinds, due.Kind) })
}

// dueBanner has a button for each choice that has no card at the top.
func (s *screen) dueBanner() fyne.CanvasObject {
	talents := func() { s.pickTalent(rules.PayDue) }
	choices := map[rules.DueKind]func(){
		rules.DueTalent: talents, rules.DueRogueTalent: talents, rules.DueSlots: talents,
		rules.DueLanguage: s.pickLanguage, rules.DueWeaponGroup: s.pickWeaponGroup,
		rules.DueSpell: func() { s.desk.GoTo(desk.MagicTab) },
	}
	buttons := kit.Flow(kit.Strong("Waiting:").In(look.Accent))
	for _, due := range s.desk.Sheet().Due {
		if choose := choices[due.Kind]; choose != nil {
			buttons.Objects = append(buttons.Objects, kit.Button(due.Text, nil, choose))
		}
	}
	if len(buttons.Objects) == 1 {
		return nil
	}
	banner := kit.NewPanel(look.Accent.Wash(), kit.InsetXY(kit.Wide, 6, buttons))
	banner.Radius = 8
	return banner
}
