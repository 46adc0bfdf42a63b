package rules_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

var library = rules.NewLibrary(rules.BuiltIn())

const gp rules.Money = 100

func ruleset(t testing.TB, id string) *rules.Ruleset {
	t.Helper()
	rs, err := library.Ruleset(id)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

// scores reads "STR=13 CON=9", and gives every other attribute 10.
func scores(t testing.TB, rs *rules.Ruleset, text string) map[string]rules.Score {
	t.Helper()
	all := map[string]rules.Score{}
	for _, attribute := range rs.Attributes() {
		all[attribute.ID] = rules.Score{Value: 10}
	}
	for pair := range strings.FieldsSeq(text) {
		id, digits, _ := strings.Cut(pair, "=")
		value, err := strconv.Atoi(digits)
		if err != nil {
			t.Fatal(err)
		}
		all[id] = rules.Score{Value: value}
	}
	return all
}

func create(t testing.TB, rs *rules.Ruleset, draft rules.Draft) *rules.Character {
	t.Helper()
	if draft.Details.Name == "" {
		draft.Details.Name = "Feir"
	}
	result, err := rs.Create(draft, rules.Env{Dice: dice.Seeded(1)})
	if err != nil {
		t.Fatal(err)
	}
	return result.Character()
}

// existing enters a character with final attributes and no money.
func existing(t testing.TB, id, kindred, typ, attributes string) *rules.Character {
	t.Helper()
	rs := ruleset(t, id)
	return create(t, rs, rules.Draft{Method: rules.Existing, Kindred: kindred, Type: typ, Scores: scores(t, rs, attributes)})
}

func do(t testing.TB, c *rules.Character, actions ...rules.Action) *rules.Character {
	t.Helper()
	for _, action := range actions {
		result, err := rules.Apply(action, rules.Env{Dice: dice.Seeded(1)}, c)
		if err != nil {
			t.Fatalf("%T: %v", action, err)
		}
		c = result.Character()
	}
	return c
}

// holding gives the character the items for nothing, equipped.
func holding(t testing.TB, c *rules.Character, items ...string) *rules.Character {
	t.Helper()
	for _, item := range items {
		c = do(t, c, rules.AddItem{Item: item, Qty: 1, Equipped: 1})
	}
	return c
}

func wantRefusal(t testing.TB, err error, code rules.Code, words ...string) (overridable bool) {
	t.Helper()
	var refusal *rules.Refusal
	if !errors.As(err, &refusal) || !refusal.Has(code) {
		t.Fatalf("got %v, want a refusal with the code %s", err, code)
	}
	for _, word := range words {
		if !strings.Contains(refusal.Error(), word) {
			t.Errorf("%q does not say %q", refusal, word)
		}
	}
	return refusal.Overridable
}

func refused(t testing.TB, c *rules.Character, action rules.Action, code rules.Code, words ...string) (overridable bool) {
	t.Helper()
	_, err := rules.Apply(action, rules.Env{Dice: dice.Seeded(1)}, c)
	return wantRefusal(t, err, code, words...)
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func wantProblems(t testing.TB, c *rules.Character, want ...rules.Code) {
	t.Helper()
	var got []rules.Code
	for _, problem := range c.Sheet().Problems {
		got = append(got, problem.Code)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the problems are %v, want %v", c.Sheet().Problems, want)
	}
}

func due(c *rules.Character, kind rules.DueKind) int {
	for _, d := range c.Sheet().Due {
		if d.Kind == kind {
			return d.Count
		}
	}
	return 0
}

func full(c *rules.Character, attribute string) int { return c.Sheet().Attribute(attribute).Full.Value }
