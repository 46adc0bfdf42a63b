// Package sheet is the tab that shows a whole character at a glance.
package sheet

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

type screen struct {
	desk                      *desk.Desk
	content                   fyne.CanvasObject
	page                      *fyne.Container
	banners, attributes, rest *fyne.Container
	person                    *person
	// shown is the state on show, so that a change to anything else redraws nothing.
	shown *rules.Character
}

// New returns the Sheet tab.
func New(d *desk.Desk) desk.Screen {
	s := &screen{desk: d, banners: kit.VStackGap(kit.Tight + 1), attributes: kit.VStack(), rest: kit.Masonry(350), person: newPerson(d)}
	s.page = kit.VStack(s.banners, s.attributes, s.rest)
	s.content = kit.Scroll(kit.InsetXY(kit.Wide, kit.Gap, s.page))
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	c := s.desk.Character()
	if c == s.shown && s.person.id == s.desk.ID() {
		return
	}
	s.shown = c
	sheet := c.Sheet()
	s.person.load()
	s.banners.Objects = s.notices(sheet)
	s.banners.Hidden = len(s.banners.Objects) == 0
	s.attributes.Objects = []fyne.CanvasObject{attributeStrip(sheet.Attributes)}
	s.rest.Objects = kit.Present(
		combatCard(sheet), s.equipmentCard(sheet), s.talentsCard(sheet), s.spellsCard(sheet), s.person.card,
		OddsCard(c), TraitsCard(sheet), s.person.notes, s.rulesCard(c.Ruleset(), sheet),
	)
	s.content.Refresh()
}

func (s *screen) notices(sheet rules.Sheet) (banners []fyne.CanvasObject) {
	if state := condition(sheet.Condition); state != "" {
		tone := look.Warn
		if sheet.Condition.Down {
			tone = look.Bad
		}
		banners = append(banners, kit.Banner(tone, state, kit.Button("To the table", nil, func() { s.desk.GoTo(desk.PlayTab) })))
	}
	if len(sheet.Problems) > 0 {
		var controls []fyne.CanvasObject
		if sheet.Pardonable {
			controls = append(controls, kit.Button("The game master accepts it", nil, func() { s.desk.Do(rules.Pardon{}) }))
		}
		sentences := make([]string, len(sheet.Problems))
		for i, problem := range sheet.Problems {
			sentences[i] = problem.Message
		}
		banners = append(banners, kit.Banner(look.Warn, strings.Join(sentences, "\n"), controls...))
	}
	if len(sheet.Due) > 0 {
		texts, tab := make([]string, len(sheet.Due)), desk.MagicTab
		for i, due := range sheet.Due {
			if texts[i] = due.Text; due.Kind != rules.DueSpell {
				tab = desk.AdvanceTab
			}
		}
		banners = append(banners, kit.Banner(look.Accent, strings.Join(texts, " · "), kit.Button("Choose now", nil, func() { s.desk.GoTo(tab) })))
	}
	return banners
}

func condition(c rules.ConditionSheet) string {
	states := []string{choose.Capital(c.Status)}
	for _, effect := range c.Effects {
		states = append(states, effect.String())
	}
	return choose.Facts(states...)
}
