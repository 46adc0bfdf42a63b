package wizard

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func (w *wizard) spellsStep() *step {
	return &step{
		title: "Spells", icon: look.SparkIcon, open: w.openSpells, waits: []rules.DueKind{rules.DueSpell},
		applies: func() bool {
			return w.existing() || w.sketch.SpellPicks+len(w.draft.Spells) > 0 || w.characterType().Magic.OneSchool
		},
		prepare: func() {
			if schools := w.schools(); len(schools) > 0 && w.draft.School == "" {
				w.draft.School = schools[0]
			}
		},
	}
}

// schools are those to choose from, and none for a type that is not bound to one.
func (p *plan) schools() (schools []string) {
	if !p.characterType().Magic.OneSchool {
		return nil
	}
	for _, spell := range p.ruleset.Spells() {
		schools = append(schools, spell.Schools...)
	}
	slices.Sort(schools)
	return slices.Compact(schools)
}

func (w *wizard) openSpells() view {
	s := shelf{
		heading: "Spells", hint: "More can be learned later, on the Magic tab.", plural: "spells",
		offers: w.spellOffers, taken: w.takenSpells,
	}
	if w.existing() {
		s.hint = "Take those on the card. A spell of the player's own can be added later, on the Magic tab."
	}
	if schools := w.schools(); len(schools) > 0 {
		school := kit.NewSegments(namesOf(schools, choose.Capital), func(chosen int) {
			w.draft.School = schools[chosen]
			if !w.existing() {
				w.draft.Spells = nil
			}
			w.changed()
		})
		school.SetChosen(slices.Index(schools, w.draft.School))
		s.above = kit.Labelled("School of magic", school)
	}
	return w.openShelf(s)
}

func (w *wizard) spellOffers() choose.List {
	var offers []choose.Offer
	for _, spell := range w.ruleset.Spells() {
		if slices.ContainsFunc(w.sheet.Spells, func(known rules.KnownSpell) bool { return known.ID == spell.ID }) {
			continue
		}
		add := func(d *rules.Draft) { d.Spells = append(d.Spells, spell.ID) }
		cost := fmt.Sprintf("%d %s", spell.WIZ, w.ruleset.Roles().Magic)
		if spell.WIZ == 0 {
			cost = ""
		}
		offer := choose.Offer{Name: spell.Name, Take: func() { w.edit(add) },
			Detail: choose.Facts(fmt.Sprintf("level %d", spell.Level), cost, spell.Effect, strings.Join(spell.Schools, ", "))}
		if !w.existing() {
			offer.Blocked = choose.Reasons(w.objectionsAfter(add))
		}
		offers = append(offers, offer)
	}
	return choose.List{Offers: commonFirst(offers, func(o choose.Offer) bool { return o.Blocked == "" })}
}

func (w *wizard) takenSpells() (lines []fyne.CanvasObject) {
	for _, spell := range w.sheet.Spells {
		var drop func()
		if at := slices.Index(w.draft.Spells, spell.ID); at >= 0 {
			drop = func() { w.edit(func(d *rules.Draft) { d.Spells = slices.Delete(d.Spells, at, at+1) }) }
		}
		lines = append(lines, takenLine(spell.Name, fmt.Sprintf("level %d", spell.Level), drop))
	}
	return lines
}
