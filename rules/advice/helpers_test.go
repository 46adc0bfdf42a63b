package advice_test

import (
	"flag"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

const gp rules.Money = 100

var library = rules.NewLibrary(rules.BuiltIn(), rules.Folder("../testdata/rulesets/five"))

// TestMain seeds the property tests, unless the command line does.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1975"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// reporter is a test, a benchmark or a property's case.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// must is for calls that set a scene.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// enter makes a character with attributes such as "STR=13 DEX=9", and 10 in the rest.
func enter(ruleset *rules.Ruleset, kindred, typ, attributes string, purse rules.Money) *rules.Character {
	draft := rules.Draft{Details: rules.Details{Name: "Feir"}, Method: rules.Existing, Kindred: kindred, Type: typ, Money: &purse, Scores: map[string]rules.Score{}}
	for _, attribute := range ruleset.Attributes() {
		draft.Scores[attribute.ID] = rules.Score{Value: 10}
	}
	for pair := range strings.FieldsSeq(attributes) {
		id, digits, _ := strings.Cut(pair, "=")
		draft.Scores[id] = rules.Score{Value: must(strconv.Atoi(digits))}
	}
	return must(ruleset.Create(draft, rules.Env{Dice: dice.Seeded(1)})).Character()
}

func deluxe(kindred, typ, attributes string, purse rules.Money) *rules.Character {
	return enter(must(library.Ruleset("deluxe")), kindred, typ, attributes, purse)
}

// feir is the Deluxe book's human rogue.
func feir() *rules.Character {
	return deluxe("human", "rogue", "STR=13 CON=13 DEX=10 SPD=7 IQ=12 WIZ=8 LK=17 CHR=12", 80*gp)
}

func do(c *rules.Character, actions ...rules.Action) *rules.Character {
	for _, action := range actions {
		c = must(rules.Apply(action, rules.Env{Dice: dice.Seeded(1)}, c)).Character()
	}
	return c
}

func equal[T comparable](t reporter, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func near(t reporter, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %.12g, want %.12g", what, got, want)
	}
}

func says(t reporter, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q does not say %q", text, phrase)
		}
	}
}

func refuses(t reporter, err error, phrases ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one that says %q", phrases)
	}
	says(t, err.Error(), phrases...)
}

var editions = []string{"deluxe", "5e", "5e-mana", "5e-skills", "7e", "7e-timinits"}

func monster(ruleset string, figures rules.Monster) *rules.Character {
	return must(must(library.Ruleset(ruleset)).CreateMonster(rules.Details{Name: "Ogre"}, figures)).Character()
}
