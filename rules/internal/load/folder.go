package load

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/delver-app/delver/rules/sheetfile"
)

const (
	// Format is the newest version of the files that this release reads.
	Format = 1
	// MainFile makes a folder a ruleset.
	MainFile = "ruleset.toml"
	// EditsFile holds what was changed in the window, and is merged last.
	EditsFile = "edits.toml"

	// MaxFileBytes is the limit on each file.
	MaxFileBytes = 4 << 20
	maxFiles     = 64
	maxRows      = 5000
	maxColumns   = 200
)

// Source is one ruleset as written: a folder, or a single TOML file.
type Source struct {
	FS fs.FS
	// Path is within FS, and Root is what faults call FS.
	Path, Root string
	OneFile    bool
}

// Head is what the top of a ruleset's main file says.
type Head struct {
	ID, Name, About, Extends string
	// At is the place of the id, and ExtendsAt that of extends.
	At, ExtendsAt Place
}

// Find lists the rulesets in a folder, or the folder itself if it is one.
func Find(fsys fs.FS, root string) ([]Source, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), MainFile) }) {
		return []Source{{FS: fsys, Path: ".", Root: root}}, nil
	}
	var sources []Source
	for _, entry := range entries {
		if hidden(entry.Name()) {
			continue
		}
		// Stat follows a link to a folder.
		if info, err := fs.Stat(fsys, entry.Name()); err == nil && info.IsDir() {
			sources = append(sources, Source{FS: fsys, Path: entry.Name(), Root: root})
		} else if extension(entry.Name()) == ".toml" {
			sources = append(sources, Source{FS: fsys, Path: entry.Name(), Root: root, OneFile: true})
		}
	}
	return sources, nil
}

// hidden covers the lock files of editors and spreadsheets too.
func hidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.HasPrefix(name, "_")
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// Where is the path that faults show.
func (s Source) Where() string { return s.shown(s.Path) }

func (s Source) shown(name string) string { return filepath.Join(s.Root, filepath.FromSlash(name)) }

// files returns the main file, and all files in the order of merging: tables,
// the main file, other TOML files by name, the window's edits.
func (s Source) files(found *faults) (main string, all []string) {
	if s.OneFile {
		return s.Path, []string{s.Path}
	}
	entries, err := fs.ReadDir(s.FS, s.Path)
	if err != nil {
		found.add(Place{File: s.Where()}, "the folder cannot be read: %v", bare(err))
		return "", nil
	}
	var sheets, further, edits []string
	for _, entry := range entries {
		name := path.Join(s.Path, entry.Name())
		switch ext := extension(name); {
		case hidden(entry.Name()) || entry.IsDir():
		case strings.EqualFold(entry.Name(), MainFile):
			main = name
		case entry.Name() == EditsFile:
			edits = append(edits, name)
		case ext == ".toml":
			further = append(further, name)
		case ext == ".tsv" || ext == ".csv":
			sheets = append(sheets, name)
		}
	}
	all = slices.Concat(sheets, []string{main}, further, edits)
	switch {
	case main == "":
		found.add(Place{File: s.Where()}, "the folder has no %s", MainFile)
		return "", nil
	case len(all) > maxFiles:
		found.add(Place{File: s.Where()}, "the folder has %d files, and the limit is %d", len(all), maxFiles)
		return main, []string{main}
	}
	return main, all
}

// bare drops the path from an error, as the fault has it already.
func bare(err error) error {
	var withPath *fs.PathError
	if errors.As(err, &withPath) {
		return withPath.Err
	}
	return err
}

func (s Source) read(name string) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(s.FS, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("this is not a plain file")
	}
	file, err := s.FS.Open(name)
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read: %w", bare(err))
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read: %w", bare(err))
	}
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxFileBytes>>20)
	}
	return data, nil
}

func (s Source) readTOML(name string, headOnly bool, found *faults) (root *node, ok bool) {
	data, err := s.read(name)
	text := ""
	if err == nil {
		text, err = sheetfile.Text(data)
	}
	if err != nil {
		found.add(Place{File: s.shown(name)}, "%v", err)
		return &node{kind: tableNode}, false
	}
	return parseTOML(text, Place{s.shown(name), 1}, headOnly, found)
}

// Head reads only the top of the main file. Even with faults it has an id and
// a name, so that a broken ruleset can be listed.
func (s Source) Head() (Head, []Fault) {
	var found faults
	top := &node{}
	head := Head{At: Place{File: s.Where()}}
	if main, _ := s.files(&found); main != "" {
		var ok bool
		head.At = Place{s.shown(main), 1}
		if top, ok = s.readTOML(main, true, &found); ok {
			checkFormat(top, head.At, &found)
		}
	}
	if id := top.child("id"); id != nil {
		head.At = id.at
		if text := strings.ToLower(top.textOf("id")); text != Slug(text) || text == "" {
			found.add(id.at, "the id %q may have only letters, digits and single hyphens", id.text)
		}
	}
	if extends := top.child("extends"); extends != nil {
		head.Extends, head.ExtendsAt = strings.ToLower(top.textOf("extends")), extends.at
	}
	folder := filepath.Base(s.Where())
	if s.OneFile {
		folder = stem(s.Path)
	}
	head.ID = cmp.Or(Slug(top.textOf("id")), Slug(folder), "unnamed")
	head.Name, head.About = cmp.Or(top.textOf("name"), head.ID), top.textOf("about")
	return head, found
}

func checkFormat(top *node, start Place, found *faults) {
	format := top.child("format")
	if format == nil {
		found.add(start, "a ruleset begins with the line: format = %d", Format)
		return
	}
	switch version, err := strconv.Atoi(format.text); {
	case err != nil || version < 1:
		found.add(format.at, "format must be %d, not %q", Format, format.text)
	case version > Format:
		found.add(format.at, "format %d needs a newer release of delver: this one reads format %d", version, Format)
	}
}
