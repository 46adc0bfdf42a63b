package exchange

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/model/exchange/internal/card"
	"github.com/delver-app/delver/model/exchange/internal/lazy"
)

// currentColumn ends the name of the column for an attribute that is not at
// full. One cell with "10/13" would turn into a date in a spreadsheet.
const (
	currentColumn     = " current"
	specialistsColumn = "Triples"
)

// writeTable writes UTF-8 with the mark that Excel needs, and only the columns in use.
func writeTable(cards []*card.Card) ([]byte, error) {
	var columns []string
	rows := make([]map[string]string, len(cards))
	for i, c := range cards {
		rows[i] = cellsOf(c)
		for _, score := range c.Scores {
			if !slices.Contains(columns, score.Name) {
				columns = append(columns, score.Name)
			}
		}
	}
	columns = append(columns, string(card.Rating))
	for _, name := range slices.Clone(columns) {
		columns = append(columns, name+currentColumn)
	}
	figures := slices.DeleteFunc(slices.Clone(card.Figures), func(f card.Field) bool { return f == card.Rating })
	columns = slices.Concat(labels(card.Identity), columns, []string{specialistsColumn}, labels(figures), labels(card.Lists), []string{string(card.Notes)})
	columns = slices.DeleteFunc(columns, func(name string) bool {
		return !slices.ContainsFunc(rows, func(row map[string]string) bool { return row[name] != "" })
	})
	records := [][]string{columns}
	for _, row := range rows {
		record := make([]string, len(columns))
		for i, name := range columns {
			record[i] = row[name]
		}
		records = append(records, record)
	}
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	err := writer.WriteAll(records)
	return out.Bytes(), err
}

func labels(fields []card.Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = string(field)
	}
	return names
}

func cellsOf(c *card.Card) map[string]string {
	cells := map[string]string{}
	for field, values := range c.Facts {
		cells[string(field)] = guarded(strings.Join(values, ", "))
	}
	cells[string(card.Adds)] = strings.TrimPrefix(c.Get(card.Adds), "+")
	scores := c.Scores
	if rating, _, ok := card.CutScore(c.Get(card.Rating)); ok {
		rating.Name = string(card.Rating)
		scores = append(slices.Clip(scores), rating)
	}
	var specialists []string
	for _, score := range scores {
		if cells[score.Name] = fmt.Sprint(score.Full); score.Current != score.Full {
			cells[score.Name+currentColumn] = fmt.Sprint(score.Current)
		}
		if score.Specialist {
			specialists = append(specialists, score.Name)
		}
	}
	cells[specialistsColumn] = strings.Join(specialists, " ")
	return cells
}

// formula matches text that a spreadsheet would work out, with any guards before it.
var formula = lazy.Regexp(`^'*\s*[=+\-@]|^'*[\t\r]`)

// guarded keeps text from being taken for a formula. Text that looks guarded
// is guarded again, so that unguarded is exact.
func guarded(text string) string {
	if formula().MatchString(text) {
		return "'" + text
	}
	return text
}

func unguarded(cell string) string {
	if formula().MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
