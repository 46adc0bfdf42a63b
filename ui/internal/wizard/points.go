package wizard

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// startPoints shares the pool out evenly, and leaves the remainder to spend.
func (p *plan) startPoints() {
	if p.points != nil {
		return
	}
	pool, least := p.ruleset.PointPool()
	attributes := p.ruleset.Attributes()
	p.points = map[string]rules.Score{}
	for _, attribute := range attributes {
		p.points[attribute.ID] = rules.Score{Value: max(pool/len(attributes), least, 1)}
	}
}

// pointRow is one attribute of a point buy.
type pointRow struct {
	id    string
	entry *kit.NumberEntry
	meter *kit.Meter
	after *kit.Text
}

func (w *wizard) openPoints(ways fyne.CanvasObject) view {
	pool, _ := w.ruleset.PointPool()
	var rows []pointRow
	var lines []fyne.CanvasObject
	for _, attribute := range w.ruleset.Attributes() {
		if _, had := w.scaling(attribute.ID); had {
			row, line := w.newPointRow(attribute)
			rows, lines = append(rows, row), append(lines, line)
		}
	}
	left, spent := kit.Strong("").Sized(look.SizeFigure), kit.NewMeter(0, 1, look.Accent)
	return view{
		heading: "Attributes", hint: "Points are spent before the kindred's multipliers.",
		content: kit.Fill(kit.VStack(ways, kit.Spread(kit.Sized(170, 0, left), spent, nil)), scrolled(kit.VStack(ruled(lines...))), w.suggester()),
		update: func() {
			text, tone := pointsLeft(w.sketch.PointsLeft)
			left.Set(text, tone)
			spent.Set(float64(pool-w.sketch.PointsLeft), float64(pool), tone)
			for _, row := range rows {
				// A bar is full at three times an even share.
				row.meter.Set(float64(w.points[row.id].Value), 3*float64(pool)/float64(len(rows)), look.Accent)
				row.after.SetText(w.afterKindred(row.id))
			}
		},
		check: func() (first error) {
			for _, row := range rows {
				_, err := row.entry.Value()
				first = cmp.Or(first, err)
			}
			return first
		},
	}
}

func pointsLeft(left int) (string, look.Tone) {
	switch {
	case left < 0:
		return fmt.Sprintf("%d too many", -left), look.Bad
	case left == 0:
		return "All points spent", look.Good
	}
	return fmt.Sprintf("%d left to spend", left), look.Accent
}

func (w *wizard) newPointRow(attribute rules.Attribute) (pointRow, fyne.CanvasObject) {
	id, problem := attribute.ID, newNotice()
	_, least := w.ruleset.PointPool()
	row := pointRow{id: id, entry: kit.NewNumberEntry(id, 1, rules.MaxAttribute).With(w.points[id].Value),
		meter: kit.NewMeter(0, 1, look.Accent), after: kit.Caption("").Aligned(fyne.TextAlignTrailing)}
	row.entry.OnChanged = func(string) {
		value, err := row.entry.Value()
		if problem.show(err); err == nil {
			w.points[id] = rules.Score{Value: value}
			w.changed()
		}
	}
	nudge := func(icon fyne.Resource, by int) *widget.Button {
		return kit.Button("", icon, func() { row.entry.SetValue(max(w.points[id].Value+by, least, 1)) })
	}
	controls := kit.Row(w.attributeName(attribute), nudge(theme.ContentRemoveIcon(), -1), row.entry, nudge(theme.ContentAddIcon(), 1))
	return row, kit.VStackGap(kit.Tight, kit.Spread(controls, row.meter, kit.Sized(70, 0, row.after)), problem.Text)
}

// suggester asks whom the points are for, and spreads them to suit.
func (w *wizard) suggester() fyne.CanvasObject {
	kindreds := w.kindredSelect(w.reopen)
	types := w.typeSelect(w.reopen)
	suggest := kit.Button("Suggest a spread", look.SparkIcon, w.suggestSpread)
	return kit.Spread(kit.Label("For a"), kit.Grid(120, kindreds, types), suggest)
}
