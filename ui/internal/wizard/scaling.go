package wizard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/choose"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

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
