package load

import (
	"encoding/json"
	"reflect"

	"github.com/delver-app/delver/rules/internal/spec"
)

// An option's rules are kept as JSON with only the keys that it sets, since a
// struct cannot tell a zero from a key left out.

// shape is the keys that are set, as a tree.
type shape map[string]shape

func (d *decoder) partialRules(v reflect.Value, n *node) {
	if n.kind != tableNode {
		d.faults.add(n.at, "%s takes keys and values, such as {talents.bonus = 5}", n.key)
		return
	}
	rules, set := unpackRules(v.Bytes())
	d.record(reflect.ValueOf(rules).Elem(), n)
	set.addNode(n)
	v.SetBytes(packRules(rules, set))
}

func (s shape) addNode(n *node) {
	if n.kind != tableNode {
		return
	}
	for _, child := range n.children {
		key := keyName(child.key)
		if s[key] == nil {
			s[key] = shape{}
		}
		s[key].addNode(child)
	}
}

func shapeOf(data []byte) shape {
	var object map[string]json.RawMessage
	set := shape{}
	if json.Unmarshal(data, &object) == nil {
		for key, value := range object {
			set[key] = shapeOf(value)
		}
	}
	return set
}

// unpackRules reads what packRules wrote, or nothing.
func unpackRules(data []byte) (*spec.Rules, shape) {
	rules := &spec.Rules{}
	_ = json.Unmarshal(data, rules)
	return rules, shapeOf(data)
}

func packRules(rules *spec.Rules, set shape) json.RawMessage {
	return project(reflect.ValueOf(rules).Elem(), set)
}

// project writes the keys of set. A roll is written whole, zeros too, so that
// it replaces the one it is laid over. Marshalling plain data cannot fail.
func project(v reflect.Value, set shape) json.RawMessage {
	if !isRecord(v.Type()) {
		data, _ := json.Marshal(v.Interface())
		return data
	}
	object := map[string]json.RawMessage{}
	for _, f := range fieldsOf(v.Type()) {
		if below, ok := set[f.key]; ok || v.Type() == diceType {
			object[f.key] = project(v.FieldByIndex(f.index), below)
		}
	}
	data, _ := json.Marshal(object)
	return data
}
