package pdf_test

import (
	"io"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/jung-kurt/gofpdf"

	"github.com/delver-app/delver/assets/fonts"
	"github.com/delver-app/delver/model/exchange"
	"github.com/delver-app/delver/ui/internal/pdf"
)

// compare runs the work and its baseline by turns, and reports the ratios of their time and of the memory they allocate.
func compare(b *testing.B, work, baseline func()) {
	var spent [2]time.Duration
	var allocated [2]uint64
	for b.Loop() {
		for i, run := range []func(){work, baseline} {
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			run()
			spent[i] += time.Since(start)
			runtime.ReadMemStats(&after)
			allocated[i] += after.TotalAlloc - before.TotalAlloc
		}
	}
	b.ReportMetric(float64(spent[0].Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(spent[0])/float64(spent[1]), "time-ratio")
	b.ReportMetric(float64(allocated[0])/float64(allocated[1]), "memory-ratio")
}

// sheets makes all that an export makes, from the roster to the bytes of the file with its attachment.
func sheets(b *testing.B, portrait []byte, count int) func() {
	roster, ids := rosterOf(b, portrait, slices.Repeat([]pdf.Character{feir(b)}, count)...)
	return func() {
		document := must(pdf.ComposeEntries(b.Context(), roster, ids, pdf.Options{Paper: pdf.A4}))(b)
		must(document.PDF(b.Context(), must(exchange.Export(roster, exchange.JSON, ids...))(b)))(b)
	}
}

// barePage has one line in each of the sheet's fonts.
func barePage(b *testing.B) func() {
	files := map[string][]byte{"regular": fonts.Regular(), "bold": fonts.Bold(), "display": fonts.Display()}
	return func() {
		file := gofpdf.New("P", "pt", "A4", "")
		file.AddPage()
		for name, data := range files {
			file.AddUTF8FontFromBytes(name, "", data)
			file.SetFont(name, "", 10)
			file.Text(36, 36, "Feir")
		}
		if err := file.Output(io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSheetAgainstBarePage(b *testing.B) {
	for _, test := range []struct {
		name     string
		portrait []byte
	}{{"no portrait", nil}, {"photograph", photograph(b)}, {"transparent portrait", medallion(b)}} {
		b.Run(test.name, func(b *testing.B) { compare(b, sheets(b, test.portrait, 1), barePage(b)) })
	}
}

func BenchmarkThousandSheetsAgainstHundred(b *testing.B) {
	compare(b, sheets(b, photograph(b), 1000), sheets(b, photograph(b), 100))
}
