package load

import (
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxDepth is far more nesting than the format has.
const maxDepth = 16

// tomlReader builds nodes from the parser's expressions, because the library's
// decoder keeps no line numbers and stops at the first fault.
type tomlReader struct {
	parser   unstable.Parser
	start    Place
	newlines []int
	faults   *faults
}

// parseTOML reads text whose first line is at start. With headOnly it stops at
// the first [section].
func parseTOML(text string, start Place, headOnly bool, found *faults) (root *node, ok bool) {
	r := tomlReader{start: start, faults: found}
	for i := range len(text) {
		if text[i] == '\n' {
			r.newlines = append(r.newlines, i)
		}
	}
	r.parser.Reset([]byte(text))
	root = &node{kind: tableNode, at: start}
	section := root
	for r.parser.NextExpression() {
		expression := r.parser.Expression()
		switch {
		case expression.Kind == unstable.KeyValue:
			r.assign(section, expression, 0)
		case headOnly:
			return root, true
		default:
			section = r.open(root, expression)
		}
	}
	if err := r.parser.Error(); err != nil {
		found.add(r.placeOfError(err), "this is not valid TOML: %v", err)
		return root, false
	}
	return root, true
}

func (r *tomlReader) placeOfError(err error) Place {
	var syntax *unstable.ParserError
	if errors.As(err, &syntax) && len(syntax.Highlight) > 0 {
		return r.place(r.parser.Range(syntax.Highlight))
	}
	return Place{r.start.File, r.start.Line + max(len(r.newlines)-1, 0)}
}

func (r *tomlReader) place(raw unstable.Range) Place {
	above, _ := slices.BinarySearch(r.newlines, int(raw.Offset))
	return Place{r.start.File, r.start.Line + above}
}

// descend follows all but the last part of a dotted key, and returns the table
// reached and an empty node named by the last part.
func (r *tomlReader) descend(table *node, expression *unstable.Node) (parent, last *node) {
	for depth, parts := 0, expression.Key(); parts.Next(); depth++ {
		if depth > maxDepth {
			r.faults.add(last.at, "a key has more than %d parts", maxDepth)
			break
		}
		if last != nil {
			table = r.enter(table, last)
		}
		last = &node{kind: tableNode, key: string(parts.Node().Data), at: r.place(parts.Node().Raw)}
	}
	return table, last
}

// enter returns the table of that name, or the last row of the list.
func (r *tomlReader) enter(parent, named *node) *node {
	old := parent.child(keyName(named.key))
	switch {
	case old == nil:
		r.attach(parent, named)
		return named
	case old.kind == tableNode:
		return old
	case old.kind == listNode && len(old.children) > 0 && old.children[len(old.children)-1].kind == tableNode:
		return old.children[len(old.children)-1]
	}
	r.attach(parent, named)
	return named
}

func (r *tomlReader) attach(parent, child *node) {
	if len(parent.children) >= maxColumns {
		r.faults.add(parent.at, "a section can have %d keys at most", maxColumns)
	} else if old := parent.child(keyName(child.key)); old != nil {
		r.faults.add(child.at, "%s is already set on line %d", child.key, old.at.Line)
	} else {
		parent.children = append(parent.children, child)
	}
}

// open starts a [section] or a [[row]].
func (r *tomlReader) open(root *node, expression *unstable.Node) *node {
	parent, named := r.descend(root, expression)
	old := parent.child(keyName(named.key))
	if expression.Kind == unstable.Table {
		if old != nil && old.kind == tableNode {
			return old
		}
		r.attach(parent, named)
		return named
	}
	if old == nil || old.kind != listNode {
		old = &node{kind: listNode, key: named.key, at: named.at}
		r.attach(parent, old)
	}
	old.children = append(old.children, named)
	return named
}

func (r *tomlReader) assign(table *node, expression *unstable.Node, depth int) {
	parent, named := r.descend(table, expression)
	r.fill(named, expression.Value(), depth)
	r.attach(parent, named)
}

func (r *tomlReader) fill(n *node, value *unstable.Node, depth int) {
	if depth > maxDepth {
		r.faults.add(n.at, "values are nested more than %d deep", maxDepth)
		return
	}
	switch value.Kind {
	case unstable.InlineTable:
		n.kind = tableNode
		for pairs := value.Children(); pairs.Next(); {
			r.assign(n, pairs.Node(), depth+1)
		}
	case unstable.Array:
		n.kind = listNode
		for items := value.Children(); items.Next(); {
			item := &node{key: n.key, at: n.at}
			if items.Node().Raw.Length > 0 {
				item.at = r.place(items.Node().Raw)
			}
			r.fill(item, items.Node(), depth+1)
			n.children = append(n.children, item)
		}
	case unstable.Integer, unstable.Float:
		n.kind, n.text = scalarNode, strings.ReplaceAll(string(value.Data), "_", "")
	default:
		n.kind, n.text = scalarNode, string(value.Data)
	}
}
