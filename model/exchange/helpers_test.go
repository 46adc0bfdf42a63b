package exchange_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/model/exchange"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

var (
	library = rules.NewLibrary(rules.BuiltIn())
	reader  = exchange.Reader{Library: library}
)

// feirScores are those of the Deluxe book's example.
const feirScores = "STR 13 CON 13 DEX 10 SPD 7 LK 17 IQ 12 WIZ 8 CHR 12"

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func read(t testing.TB, text string) []exchange.Arrival {
	t.Helper()
	return must(reader.Read(strings.NewReader(text)))(t)
}

func readOne(t testing.TB, text string) exchange.Arrival {
	t.Helper()
	arrivals := read(t, text)
	if len(arrivals) != 1 {
		t.Fatalf("read %d characters, want 1", len(arrivals))
	}
	return arrivals[0]
}

func wantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, want one with %q", err, part)
		}
	}
}

func scores(c *rules.Character) string {
	var parts []string
	for _, a := range c.Sheet().Attributes {
		if a.Current.Value == a.Full.Value {
			parts = append(parts, fmt.Sprintf("%s %d", a.ID, a.Full.Value))
		} else {
			parts = append(parts, fmt.Sprintf("%s %d/%d", a.ID, a.Current.Value, a.Full.Value))
		}
	}
	return strings.Join(parts, " ")
}

func who(c *rules.Character) string {
	sheet := c.Sheet()
	return fmt.Sprintf("%s: %s %s %s", sheet.Name, sheet.Ruleset.ID, sheet.Kindred.ID, sheet.Type.ID)
}

// items lists id×quantity, with a star for each one equipped.
func items(c *rules.Character) []string {
	var list []string
	for _, item := range c.Sheet().Items {
		list = append(list, fmt.Sprintf("%s×%d%s", item.ID, item.Qty, strings.Repeat("*", item.Equipped)))
	}
	return list
}

func newRoster(t testing.TB, library *rules.Library) *model.Roster {
	t.Helper()
	roster := must(model.Open(filepath.Join(t.TempDir(), "roster.db"), library))(t)
	t.Cleanup(func() { _ = roster.Close() })
	return roster
}

func add(t testing.TB, roster *model.Roster, ruleset *rules.Ruleset, draft rules.Draft, actions ...rules.Action) string {
	t.Helper()
	env := rules.Env{Dice: dice.Seeded(1), Force: true}
	id := must(roster.Add(must(ruleset.Create(draft, env))(t)))(t)[0]
	for _, action := range actions {
		must(roster.Apply(action, env, id))(t)
	}
	return id
}

func deluxe(t testing.TB) *rules.Ruleset { return must(library.Ruleset("deluxe"))(t) }

func feir() rules.Draft {
	draft := rules.Draft{
		Details: rules.Details{Name: "Feir"}, Kindred: "human", Type: "rogue", Method: rules.Existing,
		Scores: map[string]rules.Score{}, Money: new(rules.Money(8000)),
	}
	for id, value := range map[string]int{"STR": 13, "CON": 13, "DEX": 10, "SPD": 7, "IQ": 12, "WIZ": 8, "LK": 17, "CHR": 12} {
		draft.Scores[id] = rules.Score{Value: value}
	}
	return draft
}

func export(t testing.TB, roster *model.Roster, format exchange.Format, ids ...string) string {
	t.Helper()
	return string(must(exchange.Export(roster, format, ids...))(t))
}
