package load

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/delver-app/delver/rules/internal/spec"
)

// The format is whatever package spec declares: a field's JSON name is its key.

var (
	rulesetType  = reflect.TypeFor[spec.Ruleset]()
	diceType     = reflect.TypeFor[spec.Dice]()
	fractionType = reflect.TypeFor[spec.Fraction]()
	handsType    = reflect.TypeFor[spec.Hands]()
	partialType  = reflect.TypeFor[json.RawMessage]()
	textType     = reflect.TypeFor[encoding.TextUnmarshaler]()
)

type enum interface{ Values() []string }

// field is a keyed field of a struct.
type field struct {
	key   string
	index []int
	typ   reflect.Type
	// name is "Struct.key".
	name string
	ref  ref
	span span
}

var fieldCache sync.Map

func fieldsOf(t reflect.Type) []field {
	if cached, ok := fieldCache.Load(t); ok {
		fields, _ := cached.([]field)
		return fields
	}
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" {
			keyed := field{key: key, index: f.Index, typ: f.Type, name: t.Name() + "." + key}
			keyed.ref, keyed.span = refOf(t.Name(), keyed), spanOf(t.Name(), keyed)
			fields = append(fields, keyed)
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func findField(t reflect.Type, key string) (field, bool) {
	fields := fieldsOf(t)
	for i := range fields {
		if fields[i].key == key {
			return fields[i], true
		}
	}
	return field{}, false
}

func keysOf(t reflect.Type) []string { return keysIn(fieldsOf(t)) }

func keysIn(fields []field) []string {
	var keys []string
	for _, f := range fields {
		keys = append(keys, f.key)
	}
	return keys
}

// isRecord tells a struct with keys from one written as text, as a fraction is.
func isRecord(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !reflect.PointerTo(t).Implements(textType)
}

var attributeMaps = []string{"multipliers", "requires"}

// byAttribute reports whether a field is a map keyed by attribute ids.
func (f field) byAttribute() bool {
	return f.typ.Kind() == reflect.Map && slices.Contains(attributeMaps, f.key)
}

// attributeField returns the map that a row's attribute columns go into.
func attributeField(t reflect.Type) (field, bool) {
	fields := fieldsOf(t)
	if i := slices.IndexFunc(fields, field.byAttribute); i >= 0 {
		return fields[i], true
	}
	return field{}, false
}

// table is a list of the ruleset whose rows merge by their first field.
type table struct {
	field
	row reflect.Type
	id  field
}

var tables = sync.OnceValue(func() []table {
	var all []table
	for _, f := range fieldsOf(rulesetType) {
		if f.typ.Kind() == reflect.Slice && isRecord(f.typ.Elem()) {
			all = append(all, table{f, f.typ.Elem(), fieldsOf(f.typ.Elem())[0]})
		}
	}
	return all
})

var tableSynonyms = map[string]string{"weapon_mods": "mods", "armour": "armor", "skills": "talents"}

func findTable(written string) (table, bool) {
	key := keyName(written)
	if usual, ok := tableSynonyms[key]; ok {
		key = usual
	}
	for _, t := range tables() {
		if t.key == key {
			return t, true
		}
	}
	return table{}, false
}

func tableKeys() []string {
	var keys []string
	for _, t := range tables() {
		keys = append(keys, t.key)
	}
	return keys
}

func (t table) rows(def *spec.Ruleset) reflect.Value {
	return reflect.ValueOf(def).Elem().FieldByIndex(t.index)
}

// itemKindField is never written, as its table decides it.
const itemKindField = "Item.kind"

// itemKinds gives the kind of every row of an item table.
var itemKinds = map[string]spec.ItemKind{"weapons": spec.Weapon, "armor": spec.Armor, "gear": spec.Gear}
