package pdf_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/model/exchange"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/pdf"
)

// rosterOf holds the characters, all with this portrait if there is one.
func rosterOf(t testing.TB, portrait []byte, characters ...pdf.Character) (*model.Roster, []string) {
	t.Helper()
	roster := must(model.Open(filepath.Join(t.TempDir(), "roster.db"), library))(t)
	t.Cleanup(func() { _ = roster.Close() })
	key := ""
	if portrait != nil {
		key = must(roster.AddPortrait(portrait))(t)
	}
	created := make([]rules.Result, len(characters))
	for i, character := range characters {
		created[i] = must(rules.Apply(rules.Describe{Portrait: &key}, rules.Env{}, character.Character))(t)
	}
	return roster, must(roster.Add(created...))(t)
}

func TestImportingThePDFRestoresItsCharacters(t *testing.T) {
	roster, ids := rosterOf(t, photograph(t), feir(t), wizard(t))
	for _, layout := range []pdf.Layout{pdf.FullSheet, pdf.IndexCards, pdf.Party, pdf.SpellCards} {
		path := filepath.Join(t.TempDir(), "out.pdf")
		must(pdf.Export(t.Context(), roster, ids, path, pdf.Options{Layout: layout}))(t)
		read(t, path).want(t, "Feir", "Laiyan")
		arrivals := must(exchange.Reader{Library: library}.ReadFiles(path))(t)
		if len(arrivals) != len(ids) {
			t.Fatalf("%s: %d characters came back", layout, len(arrivals))
		}
		for i, arrival := range arrivals {
			want := must(must(roster.Load(ids[i]))(t).Character.MarshalJSON())(t)
			if got := must(arrival.Character.MarshalJSON())(t); !bytes.Equal(got, want) {
				t.Errorf("%s: got %s, want %s", layout, got, want)
			}
			if !bytes.Equal(arrival.Bundle.Portraits[arrival.Character.Details().Portrait], photograph(t)) {
				t.Errorf("%s: %s lost the portrait", layout, arrival.Character.Name())
			}
		}
	}
}

func TestAFailedExportLeavesTheFileAsItWas(t *testing.T) {
	roster, ids := rosterOf(t, nil, feir(t))
	path := filepath.Join(t.TempDir(), "old.pdf")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelLate := func(share float64) {
		if share > 0.8 {
			cancel()
		}
	}
	_, cancelled := pdf.Export(ctx, roster, ids, path, pdf.Options{Progress: cancelLate})
	_, noFont := pdf.Export(t.Context(), roster, ids, path, pdf.Options{FontFile: path})
	_, nobody := pdf.Export(t.Context(), roster, []string{"nobody"}, path, pdf.Options{})
	_, overRoster := pdf.Export(t.Context(), roster, ids, roster.Path(), pdf.Options{})
	for want, err := range map[string]error{"canceled": cancelled, "not a TrueType font": noFont, "nobody": nobody, "it is the roster": overRoster} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if data := must(os.ReadFile(path))(t); string(data) != "old" {
		t.Errorf("the file now has %d bytes", len(data))
	}
}

func TestAnUnreadableEntryHidesNoOther(t *testing.T) {
	roster, ids := rosterOf(t, nil, feir(t))
	path := filepath.Join(t.TempDir(), "out.pdf")
	warnings := must(pdf.Export(t.Context(), roster, []string{"nobody", ids[0]}, path, pdf.Options{}))(t)
	if len(warnings) != 1 || !strings.Contains(warnings[0], "nobody") {
		t.Errorf("the warnings are %q", warnings)
	}
	read(t, path).wantBookmarks(t, bookmark{"Feir", 1})
}
