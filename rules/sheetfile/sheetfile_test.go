package sheetfile_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/delver-app/delver/rules/sheetfile"
)

func known(column string) bool { return column == "name" || column == "note" }

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	const tabs = "name\tnote\r\nÉpée\t6\" long, thin\r\n"
	for name, text := range map[string]string{
		"commas":          "name,note\nÉpée,\"6\"\" long, thin\"\n",
		"semicolons":      "sep=;\nname;note\nÉpée;6\" long, thin",
		"bare returns":    "name\tnote\rÉpée\t6\" long, thin\r",
		"mark":            "\uFEFF" + tabs,
		"Windows-1252":    "name\tnote\n\xC9p\xE9e\t6\" long, thin",
		"UTF-16":          utf16(t, unicode.LittleEndian, unicode.UseBOM, tabs),
		"UTF-16 big":      utf16(t, unicode.BigEndian, unicode.UseBOM, tabs),
		"UTF-16, no mark": utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, tabs),
		"title, padding":  "Arms, new; and old;;\n;;\n name ; note ;\n\n Épée ; \"6\"\" long, thin\";\n;;\n",
	} {
		sheet, err := sheetfile.Read([]byte(text), known)
		if err != nil || len(sheet.Rows) != 1 {
			t.Errorf("%s: %+v, %v", name, sheet, err)
			continue
		}
		want := [][]string{{"name", "note"}, {"Épée", `6" long, thin`}}
		if diff := cmp.Diff(want, [][]string{sheet.Header.Cells, sheet.Rows[0].Cells}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestRowsKnowTheirLines(t *testing.T) {
	sheet, err := sheetfile.Read([]byte("Title\nname,note\n\na,\"two\nlines\"\nb,\n"), known)
	want := []sheetfile.Row{{Line: 4, Cells: []string{"a", "two\nlines"}}, {Line: 6, Cells: []string{"b"}}}
	if diff := cmp.Diff(want, sheet.Rows); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"PK\x03\x04rest":                         "save the sheet as CSV",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\x0d":      "not a text file",
		"name,note\na,\"open\nb,c\n":             "line 2: a quotation mark",
		"name,note\n6\" nail,x\na,\"open\nb,c\n": "line 3: a quotation mark",
	} {
		if _, err := sheetfile.Read([]byte(text), known); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := sheetfile.Read([]byte("a,b\n1,2\n"), known); !errors.Is(err, sheetfile.ErrNoHeader) {
		t.Errorf("a table with no known column gave %v", err)
	}
}
