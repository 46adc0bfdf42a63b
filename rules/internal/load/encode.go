package load

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delver-app/delver/rules/internal/spec"
)

// encode is the reverse of decoding. It leaves out the fields that are zero.
func encode(key string, v reflect.Value) *node {
	n := &node{kind: tableNode, key: key}
	switch t := v.Type(); {
	case t == partialType:
		rules, set := unpackRules(v.Bytes())
		return encodeShape(key, reflect.ValueOf(rules).Elem(), set)
	case t.Kind() == reflect.Pointer:
		return encode(key, v.Elem())
	case t.Kind() == reflect.Slice:
		n.kind = listNode
		for i := range v.Len() {
			n.children = append(n.children, encode(key, v.Index(i)))
		}
	case t.Kind() == reflect.Map:
		for name, value := range v.Seq2() {
			n.children = append(n.children, encode(name.String(), value))
		}
		slices.SortFunc(n.children, byKey)
	case isRecord(t) && t != diceType:
		for _, f := range fieldsOf(t) {
			if value := v.FieldByIndex(f.index); !value.IsZero() && f.name != itemKindField {
				n.children = append(n.children, encode(f.key, value))
			}
		}
	default:
		n.kind, n.text = scalarNode, scalarText(v)
	}
	return n
}

// encodeShape writes the keys that an option sets, zeros too.
func encodeShape(key string, v reflect.Value, set shape) *node {
	switch {
	case v.Kind() == reflect.Pointer && v.IsNil():
		return &node{key: key, text: cleared}
	case !isRecord(v.Type()) || v.Type() == diceType:
		return encode(key, v)
	}
	n := &node{kind: tableNode, key: key}
	for _, f := range fieldsOf(v.Type()) {
		if below, ok := set[f.key]; ok {
			n.children = append(n.children, encodeShape(f.key, v.FieldByIndex(f.index), below))
		}
	}
	return n
}

func scalarText(v reflect.Value) string {
	dice, isDice := reflect.TypeAssert[spec.Dice](v)
	switch {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.Kind() == reflect.String:
		return v.String()
	case !isDice:
		return fmt.Sprint(v)
	case dice == spec.Dice{}:
		return cleared
	}
	text := fmt.Sprintf("%dd%d", dice.Count, cmp.Or(dice.Sides, 6))
	if dice.Times != 0 {
		text += fmt.Sprintf("x%d", dice.Times)
	}
	if dice.Plus != 0 {
		text += fmt.Sprintf("%+d", dice.Plus)
	}
	if dice.RollOver {
		text += " roll over"
	}
	return text
}

var (
	bareKey   = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)
	bareValue = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d{0,15})(\.\d+)?)$`)
)

// writeTOML writes a file's nodes: values first, then [sections] and [[rows]].
func writeTOML(comment string, root *node) []byte {
	var out strings.Builder
	out.WriteString("# " + comment + "\n")
	writeSection(&out, "", root)
	return []byte(out.String())
}

func writeSection(out *strings.Builder, name string, section *node) {
	var later []*node
	headed := name == ""
	for _, n := range section.children {
		_, isTable := findTable(n.key)
		if n.kind == tableNode || (name == "" && isTable && n.kind == listNode) {
			later = append(later, n)
			continue
		}
		if !headed {
			fmt.Fprintf(out, "\n[%s]\n", name)
		}
		headed = true
		out.WriteString(pair(n) + "\n")
	}
	for _, n := range later {
		if n.kind == tableNode {
			writeSection(out, strings.TrimPrefix(name+"."+keyText(n.key), "."), n)
			continue
		}
		for _, row := range n.children {
			fmt.Fprintf(out, "\n[[%s]]\n", n.key)
			for _, value := range row.children {
				out.WriteString(pair(value) + "\n")
			}
		}
	}
}

func pair(n *node) string { return keyText(n.key) + " = " + inlineTOML(n) }

func keyText(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quote(key)
}

func inlineTOML(n *node) string {
	parts := make([]string, len(n.children))
	switch n.kind {
	case listNode:
		for i, child := range n.children {
			parts[i] = inlineTOML(child)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case tableNode:
		for i, child := range n.children {
			parts[i] = pair(child)
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case scalarNode, cellNode:
	}
	if bareValue.MatchString(n.text) {
		return n.text
	}
	return quote(n.text)
}

// quote writes a TOML string, whose escapes are fewer than Go's.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7F:
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
