package load

import (
	"slices"
	"strings"
	"unicode"
)

type nodeKind int

const (
	scalarNode nodeKind = iota
	// cellNode is text from a table, which may stand for a value of any shape.
	cellNode
	listNode
	tableNode
)

// node is a value as it was written, in TOML or in a table, with its place.
type node struct {
	kind nodeKind
	at   Place
	// key is its name in the table that holds it.
	key      string
	text     string
	children []*node
	// headerLine is where a cell's column is named.
	headerLine int
	// decimalComma is set in a table with semicolons, where 1,250 is a decimal.
	decimalComma bool
	// whole makes overlay replace a table, not merge it.
	whole bool
}

// keyAt is where the node's key is written.
func (n *node) keyAt() Place {
	if n.kind == cellNode {
		return Place{n.at.File, n.headerLine}
	}
	return n.at
}

// child returns the value under a key, in any spelling, or nil.
func (n *node) child(key string) *node {
	for _, child := range n.children {
		if keyName(child.key) == key {
			return child
		}
	}
	return nil
}

// adopt adds a child, unless it is nil.
func (n *node) adopt(child *node) {
	if child != nil {
		n.children = append(n.children, child)
	}
}

// put sets a key, in place of what it held.
func (n *node) put(child *node) {
	if old := n.child(keyName(child.key)); old != nil {
		*old = *child
	} else {
		n.adopt(child)
	}
}

// overlay puts each of another table's keys, merging the tables among them.
func (n *node) overlay(other *node) {
	for _, child := range other.children {
		old := n.child(keyName(child.key))
		if old != nil && old.kind == tableNode && child.kind == tableNode && !child.whole {
			old.overlay(child)
		} else {
			n.put(child)
		}
	}
}

func (n *node) drop(keys ...string) {
	n.children = slices.DeleteFunc(n.children, func(child *node) bool { return slices.Contains(keys, keyName(child.key)) })
}

func byKey(a, b *node) int { return strings.Compare(a.key, b.key) }

// textOf returns the text under a key, or "".
func (n *node) textOf(key string) string {
	if child := n.child(key); child != nil {
		return strings.TrimSpace(child.text)
	}
	return ""
}

// keyName spells a key, a column or a file's name as the format does:
// "Cost CP" is cost_cp.
func keyName(written string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsSpace(r) {
			return '_'
		}
		return unicode.ToLower(r)
	}, strings.TrimSpace(written))
}
