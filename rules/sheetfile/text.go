package sheetfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Text decodes UTF-8, UTF-16 or Windows-1252, drops a byte order mark and ends
// every line with "\n". It refuses data that is not text.
func Text(data []byte) (string, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if enc := encodingOf(data); enc != nil {
		var err error
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return "", errors.New("this is a workbook or an archive, not text: save the sheet as CSV")
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("this is not a text file")
	}
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n"), nil
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	// UTF-16 without a mark shows by its zero bytes, which fall on one side.
	var zeros [2]int
	sample := data[:min(len(data), 512)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	lopsided := func(side int) bool { return zeros[side] > len(sample)/8 && zeros[1-side] <= zeros[side]/8 }
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}), lopsided(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case lopsided(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}
