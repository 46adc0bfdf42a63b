package play

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/forecast"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/magic"
	"github.com/delver-app/delver/ui/internal/party"
	"github.com/delver-app/delver/ui/internal/tabletop"
)

func (s *screen) combatCard() fyne.CanvasObject {
	d, sheet := s.desk, s.desk.Sheet()
	moves := kit.Flow()
	add := func(offered bool, button fyne.CanvasObject) {
		if offered {
			moves.Objects = append(moves.Objects, button)
		}
	}
	add(len(sheet.Missiles) > 0, kit.MenuButton("Shoot", nil, s.missileMenu))
	add(len(sheet.Spells) > 0, kit.Button("Cast…", look.SparkIcon, func() { magic.AskCast(d, s.log.Try) }))
	add(sheet.HandsInUse > 0, s.button("Unarmed", rules.CombatRoll{Unarmed: true}))
	add(sheet.Condition.MayBerserk, s.button("Go berserk", rules.Berserk{}))
	add(sheet.Magic.Boosts, kit.Button("Boost…", nil, s.askBoost))
	add(len(s.usables()) > 0, kit.MenuButton("Use", look.FlaskIcon, s.usables))
	moves.Hidden = len(moves.Objects) == 0

	attack := kit.Primary("Attack", look.SwordIcon, func() { s.log.Do(rules.CombatRoll{}) })
	elsewhere := kit.Row(
		kit.Quiet("Can we win?", nil, func() { forecast.Show(d, []*rules.Character{d.Character()}, nil) }),
		kit.Quiet("Fight foes…", look.PartyIcon, func() { party.OpenWith(d, d.ID()) }))
	return kit.CardWith("Combat", elsewhere,
		kit.Spread(nil, kit.NewTile(combatStat(sheet.Combat)), kit.Sized(130, 46, attack)), moves)
}

func combatStat(attack rules.Attack) kit.Stat {
	stat := desk.AttackStat("Melee", attack)
	stat.Note = attack.With
	return stat
}

func (s *screen) missileMenu() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, missile := range s.desk.Sheet().Missiles {
		items = append(items, fyne.NewMenuItem(missile.With+", "+missile.String(), func() {
			tabletop.AskShot(s.desk, s.desk.Character(), missile, "Let fly", func(roll rules.CombatRoll) error {
				return s.log.Try(desk.Step{Action: roll})
			})
		}))
	}
	return items
}

// usables are the carried things that come in doses.
func (s *screen) usables() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, item := range s.desk.Sheet().Items {
		if item.Qty > item.Stowed && (item.Uses > 0 || item.Heals > 0) {
			items = append(items, fyne.NewMenuItem(fmt.Sprintf("%s (%d left)", item.Name, max(item.UsesLeft, item.Qty)), func() {
				s.log.Do(rules.Use{Item: item.Instance, Qty: 1})
			}))
		}
	}
	return items
}

func (s *screen) askBoost() {
	pool := s.desk.Sheet().Magic.Attribute
	points := kit.NewNumberEntry("The "+pool, 1, rules.MaxAttribute).With(1)
	kit.ShowForm(s.desk.Window, "Boost combat adds", "Boost", func() error {
		n, err := points.Value()
		if err != nil {
			return err
		}
		return s.log.Try(desk.Step{Action: rules.Boost{Points: n}})
	}, kit.Field{Label: pool + " to spend", Control: points, Hint: "Each point is one more add, for one round."})
}
