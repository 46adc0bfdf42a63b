package load

import (
	"reflect"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules/internal/spec"
)

// FieldKind says what a form shows for a field.
type FieldKind string

// The kinds of field.
const (
	Text   FieldKind = "text"
	Lines  FieldKind = "lines"
	YesNo  FieldKind = "yes-no"
	Choice FieldKind = "choice"
	// A Group has Fields, and the Fields of Records are groups like Blank.
	Group   FieldKind = "group"
	Records FieldKind = "records"
)

// Field is a value as text for a form to edit, or a group of such.
type Field struct {
	Key, Label, Help string
	Kind             FieldKind
	// Value is "yes" or "" for YesNo, and has one entry a line for Lines.
	Value   string
	Choices []string
	// Fixed fields cannot change, as the id of a row cannot.
	Fixed bool
	// Rare fields are empty here and in nearly all the other rows of the table.
	Rare   bool
	Fields []Field

	blank *Field
	// optional groups are absent, not merely zero, when nothing is filled in.
	optional bool
	// toml fields hold an inline table.
	toml bool
}

// Clone copies a field with all below it.
func (f Field) Clone() Field {
	f.Fields = slices.Clone(f.Fields)
	for i := range f.Fields {
		f.Fields[i] = f.Fields[i].Clone()
	}
	return f
}

// Blank is an empty entry to append to the Fields of Records.
func (f Field) Blank() Field {
	if f.blank == nil {
		return Field{}
	}
	return f.blank.Clone()
}

// Empty reports whether nothing is filled in.
func (f Field) Empty() bool {
	return strings.TrimSpace(f.Value) == "" && !slices.ContainsFunc(f.Fields, func(part Field) bool { return !part.Empty() })
}

// Equal reports whether two forms say the same.
func (f Field) Equal(other Field) bool {
	return strings.TrimSpace(f.Value) == strings.TrimSpace(other.Value) && slices.EqualFunc(f.Fields, other.Fields, Field.Equal)
}

// maxChoices is the most that a drop-down list shows well.
const maxChoices = 60

func formOf(def *spec.Ruleset, f field, v reflect.Value) Field {
	out := Field{Key: f.key, Kind: Text}
	out.Label, out.Help = describe(f)
	switch t := v.Type(); {
	case t.Kind() == reflect.Pointer && v.IsNil():
		out = formOf(def, f, reflect.Zero(t.Elem()))
		out.optional = true
	case t.Kind() == reflect.Pointer:
		out = formOf(def, f, v.Elem())
		if out.optional = true; out.Kind == Text {
			out.Value = scalarText(v.Elem())
		}
	case t.Kind() == reflect.Map && f.byAttribute():
		out.Kind, out.Fields = Group, attributeFields(def, v)
	case isRecord(t) && t != diceType:
		out.Kind = Group
		for _, part := range fieldsOf(t) {
			if part.name != itemKindField {
				out.Fields = append(out.Fields, formOf(def, part, v.FieldByIndex(part.index)))
			}
		}
	case t.Kind() == reflect.Slice && isRecord(t.Elem()) && t.Elem() != diceType:
		blank := formOf(def, f, reflect.Zero(t.Elem()))
		out.Kind, out.blank = Records, &blank
		for i := range v.Len() {
			out.Fields = append(out.Fields, formOf(def, f, v.Index(i)))
		}
	default:
		out.fillValue(def, f, v)
	}
	return out
}

func attributeFields(def *spec.Ruleset, figures reflect.Value) []Field {
	fields := make([]Field, len(def.Attributes))
	for i, attribute := range def.Attributes {
		fields[i] = Field{Key: attribute.ID, Label: attribute.ID, Kind: Text}
		if figure := figures.MapIndex(reflect.ValueOf(attribute.ID)); figure.IsValid() {
			fields[i].Value = scalarText(figure)
		}
	}
	return fields
}

func (f *Field) fillValue(def *spec.Ruleset, of field, v reflect.Value) {
	f.Value = cellText(v)
	choices, isEnum := reflect.TypeAssert[enum](v)
	switch {
	case isEnum:
		f.Kind, f.Choices = Choice, choices.Values()
	case v.Kind() == reflect.Bool:
		f.Kind = YesNo
	case v.Type() == partialType || v.Kind() == reflect.Map:
		f.toml = true
	case v.Kind() == reflect.Slice:
		if entries := entriesOf(v); of.key == "notes" || of.key == "traits" || strings.Contains(strings.Join(entries, ""), ";") {
			f.Kind, f.Value = Lines, strings.Join(entries, "\n")
		}
	case of.ref.target != "":
		if ids := targetsOf(def, of.ref.target).ids; len(ids) <= maxChoices && (f.Value == "" || slices.Contains(ids, f.Value)) {
			f.Kind, f.Choices = Choice, ids
		}
	}
}

func entriesOf(list reflect.Value) []string {
	entries := make([]string, list.Len())
	for i := range entries {
		entries[i] = scalarText(list.Index(i))
	}
	return entries
}

// cellText is a value as a table's cell would have it.
func cellText(v reflect.Value) string {
	switch t := v.Type(); {
	case v.IsZero():
		return ""
	case t.Kind() == reflect.Pointer && !hasParts(t):
		return scalarText(v.Elem())
	case t.Kind() == reflect.Bool:
		return yesNo(true)
	case t.Kind() == reflect.Slice && t != partialType && (!hasParts(t.Elem()) || t.Elem() == diceType):
		return strings.Join(entriesOf(v), "; ")
	case hasParts(t) && t != diceType:
		return inlineTOML(encode("", v))
	}
	return scalarText(v)
}

// changes returns what must be written to turn the old form into f, or nil.
func (f Field) changes(old Field, found *faults) *node {
	switch {
	case f.Equal(old) || old.Fixed:
		return nil
	case f.Kind != Group || f.optional || len(f.Fields) != len(old.Fields):
		return f.written(found)
	}
	n := &node{kind: tableNode, key: f.Key}
	for i, part := range f.Fields {
		n.adopt(part.changes(old.Fields[i], found))
	}
	return n
}

// written is the whole of a field, which replaces what was there.
func (f Field) written(found *faults) *node {
	n := &node{key: f.Key, text: strings.TrimSpace(f.Value), whole: true}
	switch {
	case f.Empty():
		n.text = cleared
	case f.Kind == Group:
		n.kind = tableNode
		for _, part := range f.Fields {
			n.adopt(part.written(found))
		}
	case f.Kind == Records:
		n.kind = listNode
		for _, record := range f.Fields {
			n.adopt(record.changes(f.Blank(), found))
		}
	case f.Kind == Lines:
		n.kind = listNode
		for line := range strings.Lines(n.text) {
			if line = strings.TrimSpace(line); line != "" {
				n.adopt(&node{text: line})
			}
		}
	case f.Kind == YesNo:
		n.text = "true"
	case f.toml:
		if root, ok := parseTOML("value = "+n.text, Place{}, false, found); ok {
			n = root.children[0]
			n.key, n.whole = f.Key, true
		}
	}
	return n
}
