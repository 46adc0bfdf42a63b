package load

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/delver-app/delver/rules/internal/spec"
)

const exportComment = "A ruleset for delver. Import this file in the window, or put it in your rulesets folder."

// Export writes a ruleset as one file: all of it, or with a base only what
// differs from the base, which the file then extends.
func Export(def, base *spec.Ruleset) []byte {
	head := Head{ID: def.ID, Name: def.Name, About: def.About}
	if base == nil {
		base = &spec.Ruleset{}
	}
	head.Extends = base.ID
	root := headNode(head)
	replace := &node{kind: listNode, key: replaceKey}
	for _, f := range fieldsOf(rulesetType) {
		mine, theirs := reflect.ValueOf(def).Elem().FieldByIndex(f.index), reflect.ValueOf(base).Elem().FieldByIndex(f.index)
		if t, isTable := findTable(f.key); isTable {
			if !keepsOrder(t.ids(mine), t.ids(theirs)) {
				replace.children = append(replace.children, &node{text: t.key})
				theirs = reflect.Zero(t.typ)
			}
			root.adopt(diffRows(def, t, mine, theirs))
		} else if !slices.Contains(headKeys, f.key) {
			root.adopt(diff(def, f, mine, theirs))
		}
	}
	if len(replace.children) > 0 {
		root.adopt(replace)
	}
	return writeTOML(exportComment, root)
}

// NewFile is the main file of a ruleset that changes nothing yet.
func NewFile(head Head) []byte {
	return writeTOML("A ruleset for delver. Tables such as weapons.csv go beside this file.", headNode(head))
}

func headNode(head Head) *node {
	root := &node{kind: tableNode}
	for i, text := range []string{strconv.Itoa(Format), head.ID, head.Name, head.About, head.Extends} {
		if text != "" {
			root.adopt(&node{key: headKeys[i], text: text})
		}
	}
	return root
}

// keepsOrder reports whether merging can give ids their order: some inherited
// rows first, as they were, and then the new ones.
func keepsOrder(ids, inherited []string) bool {
	kept := slices.DeleteFunc(slices.Clone(inherited), func(id string) bool { return !slices.Contains(ids, id) })
	return slices.Equal(ids[:len(kept)], kept) && (len(kept) > 0 || len(inherited) == 0)
}

func diffRows(def *spec.Ruleset, t table, mine, theirs reflect.Value) *node {
	list := &node{kind: listNode, key: t.key}
	ids, inherited := t.ids(mine), t.ids(theirs)
	for _, id := range inherited {
		if !slices.Contains(ids, id) {
			list.adopt(removal(t, id))
		}
	}
	for i, id := range ids {
		j := slices.Index(inherited, id)
		if j < 0 {
			row := encode("", mine.Index(i))
			row.put(&node{key: t.id.key, text: id})
			list.adopt(row)
		} else if row := diff(def, field{}, mine.Index(i), theirs.Index(j)); row != nil {
			row.children = slices.Insert(row.children, 0, &node{key: t.id.key, text: id})
			list.adopt(row)
		}
	}
	return list
}

func removal(t table, id string) *node {
	return &node{kind: tableNode, children: []*node{{key: t.id.key, text: id}, {key: removeKey, text: "true"}}}
}

// diff returns what turns theirs into mine when merged, or nil if they are alike.
func diff(def *spec.Ruleset, f field, mine, theirs reflect.Value) *node {
	n := &node{kind: tableNode, key: f.key}
	switch t := mine.Type(); {
	case reflect.DeepEqual(mine.Interface(), theirs.Interface()):
		return nil
	case t.Kind() == reflect.Map:
		n = encode(f.key, mine)
		for key := range theirs.Seq() {
			// The figure of an attribute that is gone drops out by itself.
			id, _ := attributeID(def, key.String())
			if !mine.MapIndex(key).IsValid() && (id == key.String() || !f.byAttribute()) {
				n.adopt(&node{key: key.String(), text: cleared})
			}
		}
		slices.SortFunc(n.children, byKey)
	case isRecord(t) && t != diceType:
		for _, part := range fieldsOf(t) {
			n.adopt(diff(def, part, mine.FieldByIndex(part.index), theirs.FieldByIndex(part.index)))
		}
	case mine.IsZero() && (hasParts(t) || t.Kind() == reflect.Pointer):
		return &node{key: f.key, text: cleared}
	case t.Kind() == reflect.Pointer && !theirs.IsNil():
		return diff(def, f, mine.Elem(), theirs.Elem())
	default:
		return encode(f.key, mine)
	}
	return n
}
