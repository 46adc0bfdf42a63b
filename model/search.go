package model

import (
	"maps"
	"slices"
	"strings"
)

// trail holds what was found for each beginning of the text last searched for.
// A further letter then looks only among those, and one rubbed out looks nowhere.
type trail struct {
	kind    Kind
	deleted bool
	steps   []found
}

// found is the places, among the sorted rows, of those that match a text.
type found struct {
	text   string
	places []int32
}

func (x *index) search(query Query) []*Row {
	if x.sorted == nil || x.order != query.Order {
		x.sort(slices.Collect(maps.Values(x.rows)), query.Order)
	}
	t, text := &x.trail, fold(query.Search)
	if t.steps == nil || t.kind != query.Kind || t.deleted != query.Deleted {
		*t = trail{query.Kind, query.Deleted, []found{x.everyone(query)}}
	}
	t.steps = slices.DeleteFunc(t.steps, func(f found) bool { return !strings.HasPrefix(text, f.text) })
	last := t.steps[len(t.steps)-1]
	if last.text != text {
		last = x.narrow(last, text)
		t.steps = append(t.steps, last)
	}
	rows := make([]*Row, len(last.places))
	for i, at := range last.places {
		rows[i] = x.sorted[at].row
	}
	if query.Descending {
		slices.Reverse(rows)
	}
	return rows
}

func (x *index) everyone(query Query) found {
	places := make([]int32, 0, len(x.sorted))
	for at, l := range x.sorted {
		if l.row.Deleted == query.Deleted && (query.Kind == "" || l.row.Kind == query.Kind) {
			places = append(places, int32(at))
		}
	}
	return found{places: places}
}

// narrow takes a text that begins with the earlier one.
func (x *index) narrow(earlier found, text string) found {
	want, proven := signatureOf(text), strings.Fields(earlier.text)
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return provenBySignature(word) || slices.Contains(proven, word)
	})
	places := make([]int32, 0, len(earlier.places))
	for _, at := range earlier.places {
		if l := &x.sorted[at]; l.signature.covers(want) && l.containsAll(words) {
			places = append(places, at)
		}
	}
	return found{text, places}
}

// listed is a row with what a search looks in.
type listed struct {
	signature signature
	name      string
	row       *Row
	labels    *labelText
}

func (l *listed) containsAll(words []string) bool {
	for _, word := range words {
		if !strings.Contains(l.name, word) && !strings.Contains(l.labels.text, word) {
			return false
		}
	}
	return true
}

// labelText is a kindred, a type, a ruleset and a status, folded.
type labelText struct {
	text      string
	signature signature
}

// labelTexts folds each set of labels once, as few rows differ in more than the name.
type labelTexts map[[4]string]*labelText

func (t labelTexts) list(row *Row) listed {
	key := [...]string{row.Kindred.Name, row.Type.Name, row.Ruleset.ID, row.Status}
	if row.Kind == KindMonster {
		key[0] = string(row.Kind)
	}
	labels := t[key]
	if labels == nil {
		text := fold(strings.Join(key[:], " "))
		labels = &labelText{text, signatureOf(text)}
		t[key] = labels
	}
	both := signatureOf(row.folded)
	for i, bits := range labels.signature {
		both[i] |= bits
	}
	return listed{both, row.folded, row, labels}
}
