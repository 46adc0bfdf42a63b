package advance

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// bonusCard offers the choices for the lowest level that has no bonus yet.
func (s *screen) bonusCard() fyne.CanvasObject {
	offers := s.desk.Character().BonusOffers()
	if len(offers) == 0 {
		return nil
	}
	cards, advise := kit.Grid(220), map[string]func(advice.Raise){}
	for _, offer := range offers {
		card, show := s.bonusChoice(offer)
		cards.Objects, advise[offer.ID] = append(cards.Objects, card), show
	}
	var advised []advice.Raise
	c := s.desk.Character()
	s.desk.Background(func() { advised = advice.Raises(c) }, func() {
		for _, raise := range advised {
			if show := advise[raise.Bonus]; show != nil {
				show(raise)
			}
		}
		cards.Refresh()
	})
	return kit.Section(fmt.Sprintf("Choose the bonus for level %d", offers[0].Level), cards)
}

// bonusChoice returns a card, and what adds the adviser's word to it.
func (s *screen) bonusChoice(offer rules.BonusOffer) (fyne.CanvasObject, func(advice.Raise)) {
	gives := make([]string, len(offer.Gives))
	for i, part := range offer.Gives {
		gives[i] = fmt.Sprintf("%s %+d", part.Label, part.Value)
	}
	title := kit.Spread(nil, kit.Strong(choose.Capital(strings.Join(gives, ", "))).Fitted(kit.Wrap).In(look.Accent), nil)
	buys := kit.SmallPrint("").In(look.Plain)
	lines := kit.VStackGap(1, title, kit.SmallPrint(choose.Facts(offer.Name, offer.Note)), buys)
	return kit.NewPressable(kit.InsetXY(10, 7, lines), func() { s.desk.Do(rules.TakeBonus{Bonus: offer.ID}) }), func(raise advice.Raise) {
		const weightiest = 2
		buys.SetText(choose.Capital(choose.Facts(raise.Gains[:min(len(raise.Gains), weightiest)]...)))
		if raise.Best {
			title.Add(kit.Chip("best value", look.Good))
		}
	}
}

func (s *screen) typeCard() fyne.CanvasObject {
	offers, own := s.desk.Character().TypeOffers(), s.desk.Sheet().Type
	if len(offers) == 0 {
		return nil
	}
	ways := kit.Grid(220)
	for _, offer := range offers {
		lines := kit.VStackGap(kit.Tight, kit.Strong(offer.Name).Fitted(kit.Wrap), kit.SmallPrint(offer.About))
		label := "Become " + strings.ToLower(offer.Name)
		if offer.Change.Cost > 0 {
			label += fmt.Sprintf(" for %d AP", offer.Change.Cost)
		}
		become := newRuledButton(label, len(offer.Objections) == 0, func() { s.desk.Do(rules.ChangeType{To: offer.ID}) })
		if len(offer.Objections) > 0 {
			lines.Add(kit.SmallPrint(choose.Reasons(offer.Objections)).In(look.Warn))
		} else if len(offer.Traits) > 0 {
			lines.Add(kit.SmallPrint(choose.Capital(strings.Join(offer.Traits, "; ")) + "."))
		}
		ways.Add(kit.Fill(nil, lines, kit.Row(become.Pressable)))
	}
	if !s.isDue(rules.DueType) {
		return kit.Card("Other paths", ways)
	}
	stay := newRuledButton("Stay "+strings.ToLower(own.Name), true, func() { s.desk.Do(rules.ChangeType{To: own.ID}) })
	ways.Add(kit.Fill(nil, kit.VStackGap(kit.Tight, kit.Strong(own.Name), kit.SmallPrint("Carry on as before, for good.")), kit.Row(stay.Pressable)))
	return kit.Card("A choice that is made once", ways)
}

func (s *screen) languagesCard() fyne.CanvasObject {
	list := kit.VStackGap(1)
	for _, language := range s.desk.Sheet().Languages {
		list.Add(menuLine(language.Name, kit.Caption(choose.Fluency(language)), func() []*fyne.MenuItem {
			read := fyne.NewMenuItem("Learn to read and write it", func() { s.desk.Do(rules.LearnLanguage{Name: language.Name, Literate: true}) })
			read.Disabled = language.Literate
			return []*fyne.MenuItem{read, fyne.NewMenuItem("Strike off", func() { s.desk.Do(rules.ForgetLanguage{Name: language.Name}) })}
		}))
	}
	if len(list.Objects) == 0 {
		list.Add(kit.Muted("None is written down."))
	}
	buttons := kit.Flow(kit.Button("Learn a language…", theme.ContentAddIcon(), s.pickLanguage))
	if choose.HasLanguageChart(s.desk.Character().Ruleset()) {
		buttons.Add(kit.Button("Roll one", look.DiceIcon, func() { s.desk.Do(rules.LearnLanguage{}) }))
	}
	return kit.Card("Languages", list, buttons)
}

func (s *screen) pickLanguage() {
	choose.Languages(s.desk.Character(), func(learn rules.LearnLanguage) { s.desk.Do(learn) }).Show(s.desk.Window, "Learn a language", "")
}

func (s *screen) weaponsCard() fyne.CanvasObject {
	chosen, offers := s.desk.Sheet().WeaponGroups, s.desk.Character().WeaponGroupOffers()
	if len(chosen)+len(offers) == 0 {
		return nil
	}
	chips := kit.Flow()
	for _, group := range chosen {
		chips.Add(kit.Chip(group, look.Accent))
	}
	parts := []fyne.CanvasObject{kit.Muted("The type's bonus counts only with these."), chips}
	if len(offers) > 0 {
		label := "Choose a group…"
		if price := s.priceOf(rules.TrainWeapon{Group: offers[0]}); price > 0 {
			label = fmt.Sprintf("Train in another for %d AP…", price)
		}
		parts = append(parts, kit.Row(kit.Button(label, theme.ContentAddIcon(), s.pickWeaponGroup)))
	}
	return kit.Card("Weapons of choice", parts...)
}

func (s *screen) pickWeaponGroup() {
	kit.Picker[string]{
		Title: "Choose a weapon group", Items: s.desk.Character().WeaponGroupOffers(), Label: choose.Capital,
		OnPick: func(group string) { s.desk.Do(rules.TrainWeapon{Group: group}) },
	}.Show(s.desk.Window)
}
