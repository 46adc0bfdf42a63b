package load

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delver-app/delver/rules/internal/spec"
)

var update = flag.Bool("update", false, "rewrite the reference at the end of docs/rulesets.md")

const manual = "../../../docs/rulesets.md"

// The manual ends with every key of the format, as the window's forms explain it.
func TestReferenceIsComplete(t *testing.T) {
	data, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	guide, written, _ := strings.Cut(strings.ReplaceAll(string(data), "\r\n", "\n"), "-update -->\n")
	for _, kind := range spec.EffectKind("").Values() {
		if !strings.Contains(guide, "`"+kind+"`") {
			t.Errorf("the manual does not explain the effect %s", kind)
		}
	}
	r := reference{t: t, queue: []reflect.Type{rulesetType}}
	for i := 0; i < len(r.queue); i++ {
		r.section(r.queue[i])
	}
	if *update {
		if err := os.WriteFile(manual, []byte(guide+"-update -->\n"+r.text.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(written, r.text.String()); diff != "" {
		t.Errorf("run this test with -update:\n%s", diff)
	}
}

type reference struct {
	t     *testing.T
	text  strings.Builder
	queue []reflect.Type
}

func (r *reference) section(record reflect.Type) {
	fmt.Fprintf(&r.text, "\n### %s\n\n| Key | Value | Meaning |\n|---|---|---|\n", heading(record))
	for _, f := range fieldsOf(record) {
		if f.name == itemKindField || (record == rulesetType && slices.Contains(headKeys, f.key)) {
			continue
		}
		_, help := describe(f)
		if help == "" {
			r.t.Errorf("help.tsv has no line for %s (%s)", f.name, f.typ)
		}
		fmt.Fprintf(&r.text, "| `%s` | %s | %s |\n", f.key, r.kind(f, f.typ), help)
	}
}

var innerCapital = regexp.MustCompile(`\B[A-Z]`)

func heading(record reflect.Type) string {
	return innerCapital.ReplaceAllStringFunc(record.Name(), func(letter string) string { return " " + strings.ToLower(letter) })
}

func (r *reference) link(record reflect.Type) string {
	if !slices.Contains(r.queue, record) {
		r.queue = append(r.queue, record)
	}
	words := strings.ToLower(heading(record))
	return fmt.Sprintf("[%s](#%s)", words, strings.ReplaceAll(words, " ", "-"))
}

func (r *reference) kind(f field, t reflect.Type) string {
	choices, isEnum := reflect.TypeAssert[enum](reflect.Zero(t))
	limits := ""
	if f.span != anyNumber {
		limits = fmt.Sprintf(", %d to %d", f.span.least, f.span.most)
	}
	switch {
	case t == partialType:
		return "part of " + r.link(reflect.TypeFor[spec.Rules]())
	case t.Kind() == reflect.Pointer:
		return r.kind(f, t.Elem())
	case t.Kind() == reflect.Slice:
		return "list: " + r.kind(f, t.Elem())
	case t.Kind() == reflect.Map && f.byAttribute():
		return "by attribute: " + r.kind(f, t.Elem())
	case t.Kind() == reflect.Map:
		return "by name: " + r.kind(f, t.Elem())
	case t == diceType:
		return "roll"
	case t == fractionType:
		return "fraction" + limits
	case isRecord(t):
		return r.link(t)
	case t == reflect.TypeFor[spec.EffectKind]():
		return "see [Effects](#effects)"
	case isEnum:
		return "`" + strings.Join(choices.Values(), "`, `") + "`"
	case t.Kind() == reflect.Bool:
		return "yes or no"
	case f.ref.target != "":
		return f.ref.noun()
	case t.Kind() == reflect.String:
		return "text"
	}
	return "number" + limits
}
