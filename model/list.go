package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/delver-app/delver/model/internal/db"
)

// Order is a column to sort by. Ties go by name.
type Order int

// The orders of the list.
const (
	ByName Order = iota
	ByLevel
	ByKindred
	ByType
	ByRuleset
	ByStatus
	ByChanged
)

// Query picks and sorts rows. The zero Query lists the roster by name.
type Query struct {
	// Search holds words that must all occur in the name, kindred, type, ruleset
	// id or status, whatever their letter case and accents.
	Search string
	// Kind, if set, leaves out the other.
	Kind Kind
	// Deleted lists the deleted entries instead.
	Deleted    bool
	Order      Order
	Descending bool
}

// List answers from memory, fast enough for every keystroke, and reads no
// character. The rows are shared and must not be changed.
func (r *Roster) List(query Query) (rows []*Row, err error) {
	err = r.read(func() error {
		if err := r.index.load(r.conn); err != nil {
			return err
		}
		rows = r.index.search(query)
		return nil
	})
	return rows, err
}

// index holds every row in memory, once any has been asked for.
type index struct {
	rows map[string]*Row
	// stale is set when another program has written.
	stale bool
	// untold are the ids of outside changes that no listener has heard of.
	untold []string
	// sorted is the rows in order, and nil after a change.
	sorted []listed
	order  Order
}

// listed is a row with the text that a search looks in.
type listed struct {
	row  *Row
	text string
}

func (x *index) load(conn *db.Conn) error {
	if x.rows != nil && !x.stale {
		return nil
	}
	all, err := db.Rows(conn, scanRow, `SELECT `+rowColumns+` FROM entries`)
	if err != nil {
		return err
	}
	old := x.rows
	x.rows, x.stale, x.sorted = make(map[string]*Row, len(all)), false, nil
	for _, row := range all {
		x.rows[row.ID] = row
		if was := old[row.ID]; old != nil && (was == nil || *was != *row) {
			x.untold = append(x.untold, row.ID)
		}
		delete(old, row.ID)
	}
	x.untold = slices.AppendSeq(x.untold, maps.Keys(old))
	return nil
}

// update takes in a committed edit, and returns the ids that it touched.
func (x *index) update(changed []*Row, purged []string) []string {
	var ids []string
	seen := make(map[string]bool, len(changed))
	for _, row := range changed {
		if !seen[row.ID] {
			ids, seen[row.ID] = append(ids, row.ID), true
		}
		if x.rows != nil {
			x.rows[row.ID] = row
		}
	}
	for _, id := range purged {
		delete(x.rows, id)
	}
	x.sorted = nil
	return append(ids, purged...)
}

func (x *index) search(query Query) []*Row {
	if x.sorted == nil || x.order != query.Order {
		x.sort(query.Order)
	}
	words := strings.Fields(fold(query.Search))
	rows := []*Row{}
	for _, l := range x.sorted {
		if containsAll(l.text, words) && l.row.Deleted == query.Deleted && (query.Kind == "" || l.row.Kind == query.Kind) {
			rows = append(rows, l.row)
		}
	}
	if query.Descending {
		slices.Reverse(rows)
	}
	return rows
}

func containsAll(text string, words []string) bool {
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

func (x *index) sort(order Order) {
	rows := slices.SortedFunc(maps.Values(x.rows), func(a, b *Row) int {
		if by := order.compare(a, b); by != 0 {
			return by
		}
		if by := strings.Compare(a.folded, b.folded); by != 0 {
			return by
		}
		return strings.Compare(a.ID, b.ID)
	})
	// Few rows differ in more than the name, so the rest is folded once for all.
	folded := map[[4]string]string{}
	x.sorted, x.order = make([]listed, len(rows)), order
	for i, row := range rows {
		labels := [...]string{row.Kindred.Name, row.Type.Name, row.Ruleset.ID, row.Status}
		if row.Kind == KindMonster {
			labels[0] = string(row.Kind)
		}
		text, ok := folded[labels]
		if !ok {
			text = fold(strings.Join(labels[:], " "))
			folded[labels] = text
		}
		x.sorted[i] = listed{row, row.folded + " " + text}
	}
}

func (o Order) compare(a, b *Row) int {
	switch o {
	case ByLevel:
		return cmp.Compare(a.Level, b.Level)
	case ByKindred:
		return strings.Compare(a.Kindred.Name, b.Kindred.Name)
	case ByType:
		return strings.Compare(a.Type.Name, b.Type.Name)
	case ByRuleset:
		return strings.Compare(a.Ruleset.Name, b.Ruleset.Name)
	case ByStatus:
		return strings.Compare(a.Status, b.Status)
	case ByChanged:
		return a.Changed.Compare(b.Changed)
	}
	return 0
}
