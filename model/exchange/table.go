package exchange

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/delver-app/delver/model/exchange/internal/card"
	"github.com/delver-app/delver/rules/sheetfile"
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
var formula = regexp.MustCompile(`^'*\s*[=+\-@]|^'*[\t\r]`)

// guarded keeps text from being taken for a formula. Text that looks guarded
// is guarded again, so that unguarded is exact.
func guarded(text string) string {
	if formula.MatchString(text) {
		return "'" + text
	}
	return text
}

func unguarded(cell string) string {
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// column is what a table's column holds.
type column struct {
	card.Label
	name                 string
	current, specialists bool
}

func (c column) known() bool { return c.Label != card.Label{} || c.specialists }

// figure names the attribute or the rating that the column holds, if any.
func (c column) figure() string {
	if c.Field == card.Rating {
		return string(card.Rating)
	}
	return c.Attribute
}

var columnQualifier = regexp.MustCompile(`(?i)^(cur|current|full|max)[\s._-]+|[\s._(-]+(cur|current|now|full|max)\)?$|\s*\([^)]*\)$`)

func columnOf(name string, shelf *card.Shelf) column {
	c := column{name: name, specialists: strings.EqualFold(name, specialistsColumn)}
	if c.Label, _ = shelf.Label(name); c.known() {
		return c
	}
	if m := columnQualifier.FindStringSubmatch(name); m != nil {
		base := strings.Replace(name, m[0], "", 1)
		if label, _ := shelf.Label(base); label.Attribute != "" || label.Field == card.Rating {
			qualifier := strings.ToLower(m[1] + m[2])
			c.Label, c.name, c.current = label, base, strings.HasPrefix(qualifier, "cur") || qualifier == "now"
		}
	}
	return c
}

var errNoTable = errors.New("the text is no table of characters")

// readTable reads one character a row. A table names each in a column, which a
// stat block with its attributes above their values does not.
func readTable(text string, shelf *card.Shelf) ([]*card.Card, error) {
	known := func(name string) bool { return columnOf(name, shelf).known() }
	sheet, err := sheetfile.Read([]byte(text), known)
	if fault := (*sheetfile.LineError)(nil); errors.As(err, &fault) {
		// The fault counts only if the lines above it are a table.
		above := strings.SplitAfterN(text, "\n", fault.Line)
		sheet, _ = sheetfile.Read([]byte(strings.Join(above[:len(above)-1], "")), known)
	}
	columns := make([]column, len(sheet.Header.Cells))
	for i, name := range sheet.Header.Cells {
		columns[i] = columnOf(name, shelf)
		if speed, ok := shelf.Speed(name); ok && i > 0 && columns[i-1].Attribute != "" {
			columns[i].Label = speed
		}
	}
	switch {
	case !isTable(columns) || sheet.Separator == '|' && strings.HasPrefix(sheet.Header.Cells[0]+"|", "|"):
		return nil, errNoTable
	case err != nil:
		return nil, fmt.Errorf("the table is damaged or truncated: %w", err)
	case len(sheet.Rows) == 0:
		return nil, errors.New("the table has column names and no character")
	}
	var cards []*card.Card
	for _, row := range sheet.Rows {
		if slices.Equal(row.Cells, sheet.Header.Cells) {
			continue
		}
		c, err := cardOf(row, columns)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.Line, err)
		}
		cards = append(cards, c)
	}
	return cards, nil
}

func isTable(columns []column) bool {
	named, figures := false, 0
	for _, c := range columns {
		if named = named || c.Field == card.Name; c.Field == card.Rating {
			figures += card.MinScores
		} else if c.Attribute != "" {
			figures++
		}
	}
	return named && figures >= card.MinScores
}

func cardOf(row sheetfile.Row, columns []column) (*card.Card, error) {
	c := &card.Card{Line: row.Line}
	currents, specialists := map[string]card.Score{}, ""
	var fulls []column
	for i, cell := range row.Cells {
		col := column{name: fmt.Sprintf("Column %d", i+1)}
		if i < len(columns) && columns[i].name != "" {
			col = columns[i]
		}
		score, rest, isScore := card.CutScore(strings.TrimLeft(cell, "'+"))
		score.Name = col.name
		switch cell = unguarded(cell); {
		case cell == "", col.figure() != "" && (card.Fold(cell) == "" || card.Fold(cell) == "na"):
		case col.figure() != "" && (!isScore || rest != ""):
			return nil, fmt.Errorf("%s is %.40q, which is no whole number; if a spreadsheet made a date of 12/15, put the 12 in a column %q", col.name, cell, col.name+currentColumn)
		case col.current:
			currents[col.figure()] = score
		case col.figure() != "":
			c.Scores, fulls = append(c.Scores, score), append(fulls, col)
		case col.specialists:
			specialists = cell
		case col.Coin != "":
			c.AddCoins(col.Coin, cell)
		case col.Field != "":
			c.Add(col.Field, cell)
		default:
			c.Stray = append(c.Stray, col.name+": "+cell)
		}
	}
	joinScores(c, fulls, currents, strings.Fields(strings.ToUpper(specialists)))
	return c, nil
}

// joinScores brings the columns of each attribute together, and moves a rating to its field.
func joinScores(c *card.Card, columns []column, currents map[string]card.Score, specialists []string) {
	scores := c.Scores
	c.Scores = nil
	for i, score := range scores {
		if current, given := currents[columns[i].figure()]; given {
			score.Current = current.Full
			delete(currents, columns[i].figure())
		}
		score.Specialist = score.Specialist || slices.Contains(specialists, strings.ToUpper(score.Name))
		if columns[i].Field == card.Rating {
			c.Add(card.Rating, score.Value())
		} else {
			c.Scores = append(c.Scores, score)
		}
	}
	for _, score := range currents {
		c.Stray = append(c.Stray, score.Name+currentColumn+": "+score.Value())
	}
	slices.SortStableFunc(c.Stray[len(c.Stray)-len(currents):], cmp.Compare)
}
