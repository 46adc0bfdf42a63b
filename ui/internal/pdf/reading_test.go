package pdf_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delver-app/delver/ui/internal/pdf"
)

// printout is a PDF as other programs read it.
type printout struct {
	path     string
	warnings []string
	Pages    []struct {
		Width  float64 `xml:"width,attr"`
		Height float64 `xml:"height,attr"`
		Words  []struct {
			Text   string  `xml:",chardata"`
			Left   float64 `xml:"xMin,attr"`
			Top    float64 `xml:"yMin,attr"`
			Right  float64 `xml:"xMax,attr"`
			Bottom float64 `xml:"yMax,attr"`
		} `xml:"word"`
	} `xml:"body>doc>page"`
}

func run(t *testing.T, program string, arguments ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("reading a PDF back needs poppler-utils and qpdf: %v", err)
	}
	var complaints bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

func printed(t *testing.T, options pdf.Options, characters ...pdf.Character) printout {
	t.Helper()
	return saved(t, must(pdf.Compose(t.Context(), characters, options))(t))
}

// saved writes the document, into the folder that DELVER_SHOTS names if it names one, and reads it back.
func saved(t *testing.T, document *pdf.Document) printout {
	t.Helper()
	folder := os.Getenv("DELVER_SHOTS")
	if folder == "" {
		folder = t.TempDir()
	}
	path := filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+".pdf")
	if err := os.WriteFile(path, must(document.PDF(t.Context(), []byte(`{"sample":1}`)))(t), 0o600); err != nil {
		t.Fatal(err)
	}
	p := read(t, path)
	p.warnings = document.Warnings
	return p
}

// read checks what holds for every file: it is sound, and no word is outside the printable part of its page.
func read(t *testing.T, path string) printout {
	t.Helper()
	const edge = 25
	p := printout{path: path}
	run(t, "qpdf", "--check", path)
	if err := xml.Unmarshal(run(t, "pdftotext", "-bbox", path, "-"), &p); err != nil {
		t.Fatal(err)
	}
	for i, page := range p.Pages {
		for _, word := range page.Words {
			if word.Left < edge || word.Top < edge || word.Right > page.Width-edge || word.Bottom > page.Height-edge {
				t.Errorf("%+v is outside page %d", word, i+1)
			}
		}
	}
	return p
}

// want finds the phrases in the order of drawing, wherever lines broke them.
func (p printout) want(t *testing.T, phrases ...string) {
	t.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	text := squeeze(string(run(t, "pdftotext", "-raw", p.path, "-")))
	for _, phrase := range phrases {
		if !strings.Contains(text, squeeze(phrase)) {
			t.Errorf("%q is not on the pages", phrase)
		}
	}
}

type bookmark struct {
	Title string `json:"title"`
	Page  int    `json:"destpageposfrom1"`
}

func (p printout) wantBookmarks(t *testing.T, want ...bookmark) {
	t.Helper()
	var file struct {
		Outlines []bookmark `json:"outlines"`
	}
	if err := json.Unmarshal(run(t, "qpdf", "--json", "--json-key=outlines", p.path), &file); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(file.Outlines, want) {
		t.Errorf("the bookmarks are %v, want %v", file.Outlines, want)
	}
}
