package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delver-app/delver/ui/internal/pdf/page"
)

var portraitSize = Size{W: 100, H: 112}

// AddSheet adds a full character sheet, on as many pages as its lists need.
func (b *Book) AddSheet(s Sheet) {
	first := len(b.Pages)
	y := b.pourPages(slices.Concat(b.header(s), []strip{gap(10)}, b.numbers(s)))
	b.morePages(s.Name, b.firstColumns(s.Lists, y+listGap))
	title := cmp.Or(s.Name, s.Game)
	b.Pages[first].Bookmarks = []string{title}
	b.number(first, title)
}

func (b *Book) header(s Sheet) []strip {
	width := b.textWidth() - portraitSize.W - gutter
	game := row(9, b.wrap(0, width, labelStyle.At(7).Of(strings.ToUpper(s.Game))))
	name := underline(pad(b.title(s.Name, 28, 14, width), 3, 1), width, 1.4, black)
	if s.Name == "" {
		b.write(&name[0].Drawing, 0, name[0].Height-4, 0, page.Left, labelStyle.Of("NAME"))
	}
	strips := slices.Concat(game, name)
	for _, fields := range s.Fields {
		strips = append(strips, b.fields(fields, width)...)
	}
	return beside(strips, b.portrait(s.Name, s.Portrait, portraitSize), width+gutter)
}

// fields sets values on lines under their labels. A long value borrows width from the others.
func (b *Book) fields(fields []Field, width float64) []strip {
	const between, narrowest, widest = 10.0, 60.0, 220.0
	style := bodyStyle.At(11)
	wishes, total := make([]float64, len(fields)), 0.0
	for i, field := range fields {
		wishes[i] = min(widest, max(narrowest, b.text.Width(style.Of(field.Value))))
		total += wishes[i]
	}
	var labels, values []cell
	x := 0.0
	for i, field := range fields {
		share := (width - between*float64(len(fields)-1)) * wishes[i] / total
		labels = append(labels, b.fit(labelStyle.Of(strings.ToUpper(field.Label)), x, share, page.Left))
		values = append(values, b.fit(style.Of(field.Value), x, share, page.Left))
		x += share + between
	}
	strips := pad(slices.Concat(row(9, labels...), row(13, values...)), 7, 3.5)
	last := &strips[len(strips)-1]
	last.keep = false
	for _, value := range values {
		last.Rule(value.x, last.Height, value.width, hairline, muted)
	}
	return strips
}

// firstColumns puts the lists under y on the current page, and returns what did not fit.
func (b *Book) firstColumns(lists []List, y float64) (rest []strip) {
	width, height := (b.textWidth()-gutter)/2, b.textBottom()-y
	var sides [2][]*table
	for _, list := range lists {
		if len(list.Rows) == 0 && list.Pencil == 0 {
			continue
		}
		side := list.Side
		if side == Either {
			side = Left
			if heightOfTables(sides[Right]) <= heightOfTables(sides[Left]) {
				side = Right
			}
		}
		sides[side] = append(sides[side], b.table(list, width))
	}
	for side, tables := range sides {
		strips := withPencilLines(tables, height)
		count := fitting(strips, height)
		b.Pages[len(b.Pages)-1].Place(stack(strips[:count]), margin+float64(side)*(width+gutter), y)
		if over := skipSpare(strips[count:]); len(over) > 0 {
			rest = append(rest, resume(over, len(rest) > 0)...)
		}
	}
	return rest
}

// resume makes the heading of a list that was cut a strip of its own, for it may now fall in mid-column.
func resume(strips []strip, afterOthers bool) []strip {
	var lead []strip
	if afterOthers {
		lead = append(lead, gap(listGap))
	}
	if heading := strips[0].again; heading != nil {
		lead = append(lead, *heading)
	}
	return append(lead, strips...)
}

// morePages continues the lists in two columns, and rules what is left of the last page.
func (b *Book) morePages(name string, strips []strip) {
	const top = margin + 28
	width, height := (b.textWidth()-gutter)/2, b.textBottom()-top
	for len(strips) > 0 {
		sheet := b.newPage(b.paper)
		style := headingStyle.At(14)
		b.write(&sheet.Drawing, margin, margin+13, 0, page.Left, style.Of(b.abridge(name, style, b.textWidth())))
		sheet.Rule(margin, margin+19, b.textWidth(), 1.4, black)
		for _, x := range []float64{margin, margin + width + gutter} {
			var column page.Drawing
			if column, strips = pour(strips, height); len(strips) == 0 {
				column.Place(ruledLines(width, height-column.Height), 0, column.Height)
			}
			sheet.Place(column, x, top)
		}
	}
}
