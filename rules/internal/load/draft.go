package load

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules/internal/spec"
	"github.com/delver-app/delver/rules/sheetfile"
)

// Parameters is listed as a table, whose rows are the sections of [rules].
const Parameters = "rules"

// aboutRow is the row of Parameters for the ruleset's name and notes.
const aboutRow = "about"

const editsComment = "Changes made in delver's window, laid over the ruleset's other files. The window rewrites this file."

// Draft is a loaded ruleset, as tables and forms, and the edits laid over it.
// Its methods return a new file of edits and change nothing themselves.
type Draft struct {
	def, parent *spec.Ruleset
	edits       []byte
}

// NewDraft takes a ruleset, the one it extends or nil, and its file of edits.
func NewDraft(def, parent *spec.Ruleset, edits []byte) *Draft { return &Draft{def, parent, edits} }

// ReadEdits returns the file of edits, which is empty if there is none.
func (s Source) ReadEdits() ([]byte, error) {
	if !s.hasEdits() {
		return []byte{}, nil
	}
	return s.read(s.EditsPath())
}

func (d *Draft) editsRoot() *node {
	// These edits were loaded, so they are text and they parse.
	text, _ := sheetfile.Text(d.edits)
	root, _ := parseTOML(text, Place{}, false, &faults{})
	return root
}

// Form returns a row as a group of fields; with no id, an empty row.
func (d *Draft) Form(tableKey, id string) (Field, error) {
	if tableKey == Parameters {
		return parameterForm(d.def, id)
	}
	t, ok := findTable(tableKey)
	if !ok {
		return Field{}, fmt.Errorf("there is no table named %q", tableKey)
	}
	row := reflect.Zero(t.row)
	if id != "" {
		if row = t.find(d.def, id); !row.IsValid() {
			return Field{}, fmt.Errorf("%s has no row %q", t.key, id)
		}
	}
	form := formOf(d.def, t.field, row)
	form.Fields = slices.DeleteFunc(form.Fields, func(f Field) bool { return f.Empty() && !t.suits(f.Key) })
	form.Fields[0].Fixed = id != ""
	for i := range form.Fields {
		f := &form.Fields[i]
		of, _ := findField(t.row, f.Key)
		filled, _ := t.usage(d.def, of)
		f.Rare = f.Empty() && filled*10 < t.rows(d.def).Len() && of.key != "effects"
		f.Label = priceLabel(d.def, of, f.Label)
	}
	return form, nil
}

func parameterForm(def *spec.Ruleset, id string) (Field, error) {
	if id == aboutRow {
		form := Field{Key: aboutRow, Label: "Name and notes", Help: "What the players are told.", Kind: Group}
		for _, key := range []string{"name", "about", "notes"} {
			f, _ := findField(rulesetType, key)
			form.Fields = append(form.Fields, formOf(def, f, reflect.ValueOf(def).Elem().FieldByIndex(f.index)))
		}
		return form, nil
	}
	rules := reflect.ValueOf(def.Rules)
	f, ok := findField(rules.Type(), id)
	if !ok {
		return Field{}, fmt.Errorf("rules has no section %q", id)
	}
	return formOf(def, f, rules.FieldByIndex(f.index)), nil
}

// find returns the row with an id, or the zero Value.
func (t table) find(def *spec.Ruleset, id string) reflect.Value {
	rows := t.rows(def)
	for i := range rows.Len() {
		if t.idOf(rows.Index(i)) == strings.ToLower(id) {
			return rows.Index(i)
		}
	}
	return reflect.Value{}
}

// Save writes what a form changed in a row, or with no id adds the row. It
// returns the row's id.
func (d *Draft) Save(tableKey, id string, form Field) (edits []byte, savedID string, err error) {
	old, err := d.Form(tableKey, id)
	if err != nil {
		return nil, "", err
	}
	var found faults
	change := form.changes(old, &found)
	switch {
	case len(found) > 0:
		return nil, "", errors.New(found[0].Cause)
	case change == nil && id != "":
		return d.edits, id, nil
	case change == nil:
		change = &node{kind: tableNode}
	}
	root := d.editsRoot()
	switch t, isTable := findTable(tableKey); {
	case isTable && id == "":
		if id, err = d.addRow(root, t, change); err != nil {
			return nil, "", err
		}
	case isTable:
		editedRow(root, t, id).overlay(change)
	case id == aboutRow:
		if form.Fields[0].Empty() {
			return nil, "", errors.New("a ruleset needs a name")
		}
		root.overlay(change)
	default:
		root.overlay(wrap("", wrap(Parameters, change)))
	}
	return writeTOML(editsComment, root), id, nil
}

func wrap(key string, child *node) *node {
	return &node{kind: tableNode, key: key, children: []*node{child}}
}

func (d *Draft) addRow(root *node, t table, row *node) (id string, err error) {
	id = t.spell(t.writtenID(row))
	switch {
	case id == "" && t.id.key == "id":
		return "", errors.New("a new row needs a name")
	case id == "":
		return "", fmt.Errorf("a new row needs its %s", t.id.key)
	case t.find(d.def, id).IsValid():
		return "", fmt.Errorf("%s already has a row with the %s %s", t.key, t.id.key, id)
	case findEdited(root, t, id) != nil:
		return "", fmt.Errorf("%s was removed from %s: restore it, or give this row another %s", id, t.key, t.id.key)
	}
	row.put(&node{key: t.id.key, text: id})
	editedRow(root, t, id).overlay(row)
	if t.key == "attributes" {
		root.overlay(wrap("", wrap(defaultsKey, &node{key: id, text: "1"})))
	}
	return id, nil
}

func findEdited(root *node, t table, id string) *node {
	if list := root.child(t.key); list != nil {
		for _, row := range list.children {
			if t.writtenID(row) == strings.ToLower(id) {
				return row
			}
		}
	}
	return nil
}

// editedRow returns the row of the edits for an id, and makes it if need be.
func editedRow(root *node, t table, id string) *node {
	if row := findEdited(root, t, id); row != nil {
		return row
	}
	if root.child(t.key) == nil {
		root.adopt(&node{kind: listNode, key: t.key})
	}
	row := wrap("", &node{key: t.id.key, text: id})
	root.child(t.key).adopt(row)
	return row
}

// Revert drops the window's edits of a row: its changes, its adding or its removal.
// An added row is one that the ruleset's other files lack.
func (d *Draft) Revert(tableKey, id string, added bool) []byte {
	root := d.editsRoot()
	switch t, isTable := findTable(tableKey); {
	case isTable:
		if row := findEdited(root, t, id); row != nil {
			list := root.child(t.key)
			list.children = slices.DeleteFunc(list.children, func(n *node) bool { return n == row })
		}
		if added && t.key == "attributes" {
			forgetAttribute(root, id)
		}
	case id == aboutRow:
		root.drop("name", "about", "notes")
	case root.child(Parameters) != nil:
		root.child(Parameters).drop(id)
	}
	return writeTOML(editsComment, root)
}

// forgetAttribute drops the figures given for an attribute.
func forgetAttribute(n *node, id string) {
	if n.key == defaultsKey || slices.Contains(attributeMaps, n.key) {
		n.drop(keyName(id))
	}
	for _, child := range n.children {
		forgetAttribute(child, id)
	}
}

// Remove takes out a row that the ruleset's other files have.
func (d *Draft) Remove(tableKey, id string) ([]byte, error) {
	t, ok := findTable(tableKey)
	if !ok || !t.find(d.def, id).IsValid() {
		return nil, fmt.Errorf("%s has no row %q to remove", tableKey, id)
	}
	root := d.editsRoot()
	*editedRow(root, t, id) = *removal(t, id)
	return writeTOML(editsComment, root), nil
}
