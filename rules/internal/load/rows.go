package load

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/delver-app/delver/rules/internal/names"
)

// removeKey, set in a row, takes the row out of its table.
const removeKey = "remove"

// idOf is a row's id, or its level or roll, in lower case.
func (t table) idOf(row reflect.Value) string {
	id := row.FieldByIndex(t.id.index)
	if id.CanInt() {
		return strconv.FormatInt(id.Int(), 10)
	}
	return strings.ToLower(id.String())
}

// writtenID is what idOf will give for a row as written. A row without an id
// takes one from its name.
func (t table) writtenID(row *node) string {
	id := row.textOf(t.id.key)
	if t.id.typ.Kind() != reflect.String {
		if number, err := parseWhole(id); err == nil {
			return strconv.FormatInt(number, 10)
		}
		return id
	}
	if id == "" {
		return names.Slug(row.textOf("name"))
	}
	return strings.ToLower(id)
}

// spell gives an id its usual letter case.
func (t table) spell(id string) string {
	if t.key == "attributes" {
		return strings.ToUpper(id)
	}
	return id
}

// mergeRows lays a file's rows over the table, field by field.
func (d *decoder) mergeRows(t table, list *node) {
	if list.kind != listNode {
		d.faults.add(list.at, "%s is a list of rows: begin each with [[%s]]", list.key, list.key)
		return
	}
	rows := t.rows(d.def)
	rows.Grow(min(len(list.children), maxRows))
	index := make(map[string]int, rows.Len())
	for i := range rows.Len() {
		index[t.idOf(rows.Index(i))] = i
	}
	lines, removed := make(map[string]int, len(list.children)), map[int]bool{}
	for _, row := range list.children {
		if len(d.faults) > maxFaults {
			break
		}
		id := t.writtenID(row)
		i, exists := index[id]
		switch {
		case row.kind != tableNode || id == "":
			d.faults.add(row.at, "a row of %s has no %s", t.key, t.id.key)
		case lines[id] != 0:
			d.faults.add(row.at, "%s already has %s %s, on line %d", t.key, t.id.key, id, lines[id])
		case d.removes(row):
			if removed[i] = removed[i] || exists; !exists {
				d.faults.add(row.at, "%s has no %q to remove%s", t.key, id, d.suggest(id, t.ids(rows)))
			} else if t.key == "attributes" {
				d.removed.Attributes = append(d.removed.Attributes, d.def.Attributes[i])
			}
		case exists:
			d.fillRow(t, rows.Index(i), id, row)
		case rows.Len() >= maxRows:
			d.faults.add(list.at, "%s has more than the limit of %d rows", t.key, maxRows)
		default:
			rows.SetLen(rows.Len() + 1)
			rows.Index(rows.Len() - 1).SetZero()
			d.fillRow(t, rows.Index(rows.Len()-1), id, row)
		}
		lines[id] = row.at.Line
	}
	keepElements(rows, func(i int) bool { return !removed[i] })
}

func (t table) ids(rows reflect.Value) []string {
	ids := make([]string, rows.Len())
	for i := range ids {
		ids[i] = fmt.Sprint(rows.Index(i).FieldByIndex(t.id.index))
	}
	return ids
}

// keepElements drops the others from a slice.
func keepElements(list reflect.Value, keep func(i int) bool) {
	kept := 0
	for i := range list.Len() {
		if keep(i) {
			if kept != i {
				list.Index(kept).Set(list.Index(i))
			}
			kept++
		}
	}
	if list.SetLen(kept); kept == 0 {
		list.SetZero()
	}
}

func (d *decoder) removes(row *node) bool {
	remove := false
	if n := row.child(removeKey); n != nil {
		d.value(reflect.ValueOf(&remove).Elem(), n)
	}
	return remove
}

func (d *decoder) fillRow(t table, v reflect.Value, id string, row *node) {
	for _, child := range row.children {
		if keyName(child.key) != removeKey {
			d.field(v, child)
		}
	}
	if t.id.typ.Kind() == reflect.String {
		v.FieldByIndex(t.id.index).SetString(t.spell(id))
	}
	if kind, isItem := itemKinds[t.key]; isItem {
		v.FieldByName("Kind").SetString(string(kind))
	}
}
