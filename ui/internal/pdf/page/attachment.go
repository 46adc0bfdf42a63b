package page

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

// gofpdf packs an attachment before it cuts the fonts, which takes an eighth of a sheet's time.
// So it gets an empty one, and the real one is packed meanwhile and put in its place.

// packed is the body of the object that holds a file.
func packed(file []byte) []byte {
	var stream bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&stream, zlib.BestSpeed) // the level is valid, and a buffer takes every write
	_, _ = packer.Write(file)
	_ = packer.Close()
	return fmt.Appendf(nil, "<< /Type /EmbeddedFile /Length %d /Filter /FlateDecode /Params << /Size %d >> >>\nstream\n%s\nendstream",
		stream.Len(), len(file), stream.Bytes())
}

// withAttachment swaps body for that of the empty attachment, and moves the offsets of all that follows it.
func withAttachment(pdf, body []byte) ([]byte, error) {
	const entry, digits = len("0000000000 00000 n \n"), 10
	start, end := bytes.Index(pdf, []byte("<< /Type /EmbeddedFile")), bytes.Index(pdf, []byte("\nendobj"))
	table, trailer := bytes.LastIndex(pdf, []byte("\nxref\n"))+1, bytes.LastIndex(pdf, []byte("trailer\n"))
	last := bytes.LastIndex(pdf, []byte("startxref\n"))
	if !slices.IsSorted([]int{0, start, end, table, trailer, last}) {
		return nil, errors.New("cannot make the PDF: it has no place for the characters")
	}
	grown := len(body) - (end - start)
	for at := trailer - entry; at > table; at -= entry {
		if offset, err := strconv.Atoi(string(pdf[at : at+digits])); err == nil && offset > start {
			copy(pdf[at:], fmt.Sprintf("%0*d", digits, offset+grown))
		}
	}
	return slices.Concat(pdf[:start], body, pdf[end:last], fmt.Appendf(nil, "startxref\n%d\n%%%%EOF\n", table+grown)), nil
}
