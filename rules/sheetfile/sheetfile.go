// Package sheetfile reads tables as spreadsheets really save them: in any
// common encoding and separator, with blank rows and title rows.
package sheetfile

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// maxTitleRows is how far down the column names are looked for.
const maxTitleRows = 20

// ErrNoHeader means that no row near the top names a known column.
var ErrNoHeader = errors.New("no row near the top names the columns")

// LineError is a fault at one line of the file.
type LineError struct {
	Line  int
	Cause string
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Row is a row that is not blank. Its cells are trimmed, and empty ones at its
// end are dropped, so it may be shorter or longer than the header.
type Row struct {
	Line  int
	Cells []string
}

// Sheet is a table's column names and the rows below them.
type Sheet struct {
	Header    Row
	Rows      []Row
	Separator rune
}

// Read finds the separator and the header by the row with the most cells that
// known accepts as column names. Rows above it are titles, and are dropped.
func Read(data []byte, known func(column string) bool) (Sheet, error) {
	text, err := Text(data)
	if err != nil {
		return Sheet{}, err
	}
	var best Sheet
	most := 0
	for _, separator := range "\t;,|" {
		// A row that cannot be split is reported below, if this separator wins.
		top, _ := split(text, separator, true, maxTitleRows)
		for _, row := range top {
			if count := countKnown(row, known); count > most {
				best, most = Sheet{Header: row, Separator: separator}, count
			}
		}
	}
	if most == 0 {
		return Sheet{}, ErrNoHeader
	}
	rows, err := splitAll(text, best.Separator)
	if err != nil {
		return Sheet{}, err
	}
	best.Rows = slices.DeleteFunc(rows, func(row Row) bool { return row.Line <= best.Header.Line })
	return best, nil
}

func countKnown(row Row, known func(string) bool) int {
	names := map[string]bool{}
	for _, cell := range row.Cells {
		if cell != "" && known(cell) {
			names[cell] = true
		}
	}
	return len(names)
}

// splitAll forgives a quote inside a cell, as in 6" nail, but not one that is
// never closed, which would swallow the rows after it.
func splitAll(text string, separator rune) ([]Row, error) {
	rows, err := split(text, separator, false, -1)
	if errors.Is(err, csv.ErrBareQuote) {
		rows, err = split(quoteBareCells(text, separator), separator, false, -1)
	}
	var fault *csv.ParseError
	switch {
	case !errors.As(err, &fault):
		return rows, err
	case separator == '\t':
		return splitUnquoted(text), nil
	}
	return nil, &LineError{fault.StartLine, "a quotation mark opens a cell and none closes it"}
}

// quoteBareCells puts quotes round each cell that has one inside but none in
// front. The reader's own lenience would also accept a quote never closed.
func quoteBareCells(text string, separator rune) string {
	sep := regexp.QuoteMeta(string(separator))
	cells := regexp.MustCompile(` *"(?:[^"]|"")*"|[^\n` + sep + `]+`)
	return cells.ReplaceAllStringFunc(text, func(cell string) string {
		if strings.HasPrefix(strings.TrimLeft(cell, " "), `"`) || !strings.Contains(cell, `"`) {
			return cell
		}
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	})
}

// split reads at most limit rows, or all when limit is negative.
func split(text string, separator rune, lazyQuotes bool, limit int) ([]Row, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, lazyQuotes
	reader.TrimLeadingSpace = separator != '\t'
	var rows []Row
	for len(rows) != limit {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return rows, err
		}
		line, _ := reader.FieldPos(0)
		rows = appendRow(rows, line, cells)
	}
	return rows, nil
}

// splitUnquoted reads tab-separated text in which quotes mean nothing.
func splitUnquoted(text string) []Row {
	var rows []Row
	for i, line := range strings.Split(text, "\n") {
		rows = appendRow(rows, i+1, strings.Split(line, "\t"))
	}
	return rows
}

func appendRow(rows []Row, line int, cells []string) []Row {
	filled := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			filled = i + 1
		}
	}
	if filled == 0 {
		return rows
	}
	return append(rows, Row{Line: line, Cells: cells[:filled]})
}
