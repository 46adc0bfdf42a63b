// Package play is the tab for the table: saving rolls, combat, wounds and time, beside a log.
package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	sheetview "github.com/delver-app/delver/ui/internal/sheet"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

type screen struct {
	desk          *desk.Desk
	content       fyne.CanvasObject
	status, cards *fyne.Container
	log           *tabletop.Log
	saving        *saving
	wounds        *tabletop.Wounds
}

// New returns the Play tab.
func New(d *desk.Desk) desk.Screen {
	s := &screen{desk: d, log: tabletop.NewLog(d), status: kit.VStack(), cards: kit.Masonry(490)}
	s.saving, s.wounds = newSaving(d, s.log), tabletop.NewWounds(s.log)
	s.content = kit.InsetXY(kit.Wide, kit.Gap, kit.Beside(kit.Scroll(kit.VStack(s.status, s.cards)), s.log.Content, tabletop.LogWidth))
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	s.saving.refresh()
	s.wounds.Refresh()
	s.log.Refresh()
	s.status.Objects = s.banners()
	s.status.Hidden = len(s.status.Objects) == 0
	s.cards.Objects = kit.Present(
		s.saving.card, s.combatCard(), s.wounds.Content, tabletop.Conditions(s.log),
		sheetview.OddsCard(s.desk.Character()), sheetview.TraitsCard(s.desk.Sheet()),
	)
	s.content.Refresh()
}

func (s *screen) banners() []fyne.CanvasObject {
	sheet := s.desk.Sheet()
	condition, health := sheet.Condition, s.desk.Character().Ruleset().Roles().Health
	var controls []fyne.CanvasObject
	text := ""
	switch condition.Status {
	case "":
		return nil
	case rules.StatusBerserk:
		text = fmt.Sprintf("%s is berserk, and has %d points of exhaustion coming.", sheet.Name, condition.Fatigue)
		controls = append(controls, s.button("End the rage", rules.Berserk{Stop: true}))
	case rules.StatusDying:
		text = fmt.Sprintf("%s is dying, and is dead at %s %d.", sheet.Name, health, condition.DeadAt)
		if condition.RescueByRoll {
			controls = append(controls, s.button("Trust to luck", rules.Rescue{}), s.button("With a blessing", rules.Rescue{Blessed: true}))
		} else {
			controls = append(controls, s.button("First aid", rules.Rescue{}))
		}
	case rules.StatusDead:
		text = sheet.Name + " is dead, and stays in the roster."
	default:
		text = sheet.Name + " is unconscious."
	}
	return []fyne.CanvasObject{kit.Banner(tabletop.StatusTone(condition), text, controls...)}
}

func (s *screen) button(text string, action rules.Action) fyne.CanvasObject {
	return kit.Button(text, nil, func() { s.log.Do(action) })
}
