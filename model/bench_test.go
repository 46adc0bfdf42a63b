package model_test

import (
	"slices"
	"testing"
	"time"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// compare runs the work and its baseline by turns, and reports the ratio of
// their median times, which the disk's rare stalls do not sway.
func compare(b *testing.B, work, baseline func()) {
	var times [2][]time.Duration
	var totals [2]time.Duration
	for b.Loop() {
		for i, run := range []func(){work, baseline} {
			start := time.Now()
			run()
			spent := time.Since(start)
			times[i], totals[i] = append(times[i], spent), totals[i]+spent
		}
	}
	median := func(i int) float64 { return float64(slices.Sorted(slices.Values(times[i]))[b.N/2]) }
	b.ReportMetric(median(0), "ns/op")
	b.ReportMetric(median(1), "baseline-ns/op")
	b.ReportMetric(median(0)/median(1), "time-ratio")
	b.ReportMetric(float64(totals[0])/float64(totals[1]), "mean-ratio")
}

// veteran returns a roster with an equipped character who has that many steps, and an edit of it.
func veteran(b *testing.B, steps int) (edit, takeBack func(), state string) {
	source := open(b, rosterPath(b))
	id := add(b, source, "Feir")
	for _, item := range []string{"sax", "buckler", "torch", "simple-backpack", "sandals"} {
		apply(b, source, rules.Buy{Item: item, Qty: 1}, id)
	}
	bundle := must(source.Export(id))(b)[0]
	bundle.States = slices.Repeat(bundle.States[len(bundle.States)-1:], steps)
	r := open(b, rosterPath(b))
	must(r.Import(model.Refuse, bundle))(b)
	add(b, r, "Olin") // so that the edits go into the middle of the journal
	must(r.List(model.Query{}))(b)
	return func() { apply(b, r, rules.Award{AP: 1}, id) }, func() { must(r.Undo(id))(b) }, document(b, r, id)
}

// The baseline stores the same character as one row of one table: with a
// write-ahead log as the roster does, and with SQLite's default journal.
func BenchmarkEditAgainstOneSyncedCommit(b *testing.B) {
	for _, journal := range []string{"WAL", "DELETE"} {
		b.Run(journal, func(b *testing.B) {
			edit, _, state := veteran(b, 10)
			bare, done := tamper(b, rosterPath(b)+"?_sync=FULL&_journal_mode="+journal)
			defer done()
			must(bare.Exec(`CREATE TABLE log (state TEXT)`))(b)
			compare(b, edit, func() {
				transaction := must(bare.Begin())(b)
				must(transaction.Exec(`INSERT INTO log VALUES (?)`, state))(b)
				check(b, transaction.Commit())
			})
		})
	}
}

// Each edit is undone, so that the short journal stays short.
func BenchmarkEditWith10000StepsAgainst10(b *testing.B) {
	editLong, undoLong, _ := veteran(b, 10_000)
	editShort, undoShort, _ := veteran(b, 10)
	compare(b, func() { editLong(); undoLong() }, func() { editShort(); undoShort() })
}

func crowd(b *testing.B, size int) *model.Roster {
	r := open(b, rosterPath(b))
	feir := create(b, library, "deluxe", "Feir").Character()
	created, src := make([]rules.Result, size), dice.Seeded(7)
	for i := range created {
		created[i] = must(rules.Apply(rules.Rename{Name: rules.RandomName(src)}, rules.Env{}, feir))(b)
	}
	must(r.Add(created...))(b)
	return r
}

func BenchmarkOpenAndList10000(b *testing.B) {
	r := crowd(b, 10_000)
	check(b, r.Close())
	b.ReportAllocs()
	for b.Loop() {
		again := must(model.Open(r.Path(), library))(b)
		must(again.List(model.Query{}))(b)
		check(b, again.Close())
	}
}

func BenchmarkSearch10000(b *testing.B) {
	r := crowd(b, 10_000)
	must(r.List(model.Query{}))(b)
	for turn := 0; b.Loop(); turn++ { // by turns, so that neither search gains from the last
		must(r.List(model.Query{Search: []string{"tor ash", "el rogue"}[turn%2]}))(b)
	}
}
