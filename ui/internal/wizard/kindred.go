package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func (w *wizard) kindredStep() *step {
	return &step{
		title: "Kindred", icon: look.PartyIcon, open: w.openKindred,
		settles: func(v rules.Violation) bool { return v.Code == rules.CodeMultiplier },
		prepare: func() { w.draft.Kindred = w.sheet.Kindred.ID },
	}
}

// commonFirst keeps the ruleset's order otherwise.
func commonFirst[T any](rows []T, common func(T) bool) []T {
	rare := slices.DeleteFunc(slices.Clone(rows), common)
	return append(slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return !common(row) }), rare...)
}

func (p *plan) kindreds() []rules.Kindred {
	return commonFirst(p.ruleset.Kindreds(), func(k rules.Kindred) bool { return k.Common })
}

func (w *wizard) kindredSelect(chosen func()) *widget.Select {
	return selectAmong(w.kindreds(), func(k rules.Kindred) rules.Named { return rules.Named{ID: k.ID, Name: k.Name} },
		w.sheet.Kindred.ID, func(id string) {
			w.setKindred(id)
			chosen()
		})
}

func selectAmong[T any](rows []T, named func(T) rules.Named, current string, chosen func(id string)) *widget.Select {
	choice := widget.NewSelect(nil, nil)
	for _, row := range rows {
		if choice.Options = append(choice.Options, named(row).Name); named(row).ID == current {
			choice.Selected = named(row).Name
		}
	}
	choice.OnChanged = func(string) { chosen(named(rows[choice.SelectedIndex()]).ID) }
	return choice
}

func (w *wizard) openKindred() view {
	all, pane := w.kindreds(), kit.VStack()
	var chart *scalingChart
	show := func() {
		chart = w.newScalingChart()
		kit.Replace(pane, w.aboutKindred(chart.content))
	}
	table := kit.NewTable(kit.Column[rules.Kindred]{Flex: 1, Bold: true,
		Text: func(k rules.Kindred) string { return k.Name }, Detail: w.summariseKindred})
	table.HideHeader, table.EmptyText = true, "No kindred matches."
	table.Key = func(k rules.Kindred) string { return k.ID }
	table.OnSelected = func(k rules.Kindred) {
		w.setKindred(k.ID)
		w.resketch()
		show()
		w.changed()
	}
	table.SetRows(all)
	table.Mark(func(k rules.Kindred) bool { return k.ID == w.draft.Kindred })
	search := kit.NewSearch(fmt.Sprintf("Search %d kindreds", len(all)), func(query string) {
		table.SetRows(slices.DeleteFunc(slices.Clone(all), func(k rules.Kindred) bool {
			return !kit.Matches(query, slices.Concat([]string{k.Name, k.Group}, k.Aliases, k.Traits)...)
		}))
	})
	table.DriveFrom(search)
	show()
	return view{
		heading: "Kindred", hint: "A kindred multiplies the attributes. The common ones come first.", focus: search,
		content: kit.Beside(kit.Fill(search, kit.Frame(table), nil), kit.Scroll(pane), 390),
		update:  func() { chart.update() },
		check:   func() error { return chart.check() },
	}
}

func (w *wizard) summariseKindred(k rules.Kindred) string {
	var changes []string
	for _, attribute := range w.ruleset.Attributes() {
		switch times := k.Multipliers[attribute.ID]; {
		case times.IsZero() || slices.Contains(k.Doubtful, attribute.ID):
			changes = append(changes, attribute.ID+" ?")
		case times.Float() != 1:
			changes = append(changes, attribute.ID+" ×"+times.String())
		}
	}
	return cmp.Or(strings.Join(changes, "  "), "as rolled")
}

func (w *wizard) aboutKindred(chart fyne.CanvasObject) fyne.CanvasObject {
	k := w.kindred()
	group := kit.Chip("common", look.Good)
	if !k.Common {
		group = kit.Chip(cmp.Or(strings.ReplaceAll(k.Group, "-", " "), "uncommon"), look.Muted)
	}
	var lines []fyne.CanvasObject
	if len(k.Traits) > 0 {
		lines = append(lines, kit.Wrapped(choose.Capital(strings.Join(k.Traits, "; "))+"."))
	}
	if k.Note != "" {
		lines = append(lines, smallPrint(k.Note).In(look.Warn))
	}
	return kit.CardWith(k.Name, group, append(lines, chart)...)
}

// scalingChart shows each attribute before and after its multiplier.
type scalingChart struct {
	*wizard
	content *fyne.Container
	results map[string]*kit.Text
	// faults hold what is wrong with each multiplier typed.
	faults []error
}

func (w *wizard) newScalingChart() *scalingChart {
	c := &scalingChart{wizard: w, results: map[string]*kit.Text{}}
	right := func(text string) *kit.Text { return kit.Caption(text).Aligned(fyne.TextAlignTrailing) }
	c.content = kit.VStackGap(2, chartLine(kit.Caption(""), right("Before"), right("Multiplier"), right("After")), widget.NewSeparator())
	for _, s := range w.sketch.Scalings {
		c.results[s.Attribute] = figure("")
		before := kit.Label(strconv.Itoa(s.Before)).Aligned(fyne.TextAlignTrailing)
		c.add(kit.Strong(s.Attribute), before, c.multiplier(s.Attribute, s.Listed, s.Doubtful), c.results[s.Attribute])
	}
	k := w.kindred()
	for _, build := range []struct {
		id     string
		listed rules.Fraction
	}{{"height", k.Height}, {"weight", k.Weight}} {
		doubtful := build.listed.IsZero() || slices.Contains(k.Doubtful, build.id)
		c.add(kit.Muted(choose.Capital(build.id)), kit.Label(""), c.multiplier(build.id, build.listed, doubtful), kit.Label(""))
	}
	return c
}

func chartLine(name, before, multiplier, after fyne.CanvasObject) fyne.CanvasObject {
	return kit.Spread(nil, name, kit.Row(kit.Sized(50, 0, before), kit.Sized(12, 0, kit.Label("")), kit.Sized(104, 0, multiplier), kit.Sized(64, 0, after)))
}

func (c *scalingChart) add(name, before, multiplier, after fyne.CanvasObject) {
	c.content.Objects = append(c.content.Objects, kit.Sized(0, 24, chartLine(name, before, multiplier, after)))
}

// multiplier is the ruleset's figure, or an entry where that is missing or in doubt.
func (c *scalingChart) multiplier(id string, listed rules.Fraction, doubtful bool) fyne.CanvasObject {
	if !doubtful {
		return kit.Label("×" + listed.String()).In(look.Muted).Aligned(fyne.TextAlignTrailing)
	}
	entry, at := kit.NewEntry("unknown"), len(c.faults)
	c.faults = append(c.faults, nil)
	if !listed.IsZero() {
		entry.PlaceHolder = "perhaps " + listed.String()
	}
	if typed, ok := c.draft.Multipliers[id]; ok {
		entry.SetText(typed.String())
	}
	entry.OnChanged = func(text string) {
		delete(c.draft.Multipliers, id)
		if c.faults[at] = nil; !blank(text) {
			c.faults[at] = c.takeMultiplier(id, text)
		}
		c.rescale()
		c.changed()
	}
	return entry
}

func (c *scalingChart) takeMultiplier(id, text string) error {
	times, err := rules.ParseFraction(text)
	if err != nil {
		return fmt.Errorf("the multiplier for %s: %w", id, err)
	}
	return c.try(func(d *rules.Draft) { d.Multipliers[id] = times })
}

func (c *scalingChart) update() {
	for _, s := range c.sketch.Scalings {
		text, tone := strconv.Itoa(s.After), look.Plain
		switch {
		case s.Multiplier.IsZero():
			text, tone = "?", look.Warn
		case s.After > s.Before:
			tone = look.Good
		case s.After < s.Before:
			tone = look.Bad
		}
		if result := c.results[s.Attribute]; result != nil {
			result.Set(text, tone)
		}
	}
}

func (c *scalingChart) check() error { return cmp.Or(c.faults...) }
