package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/backups"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
	"github.com/delver-app/delver/ui/internal/rulebook"
	"github.com/delver-app/delver/ui/internal/transfer"
)

const rosterExtension = ".db"

// opening is a roster that has been read far enough to show, or the reason why not.
type opening struct {
	path     string
	roster   *model.Roster
	selected string
	err      error
}

// openRoster touches no widget. It selects the entry with the id preferred, or else the first.
func openRoster(path string, library *rules.Library, preferred string) opening {
	o := opening{path: path}
	if o.roster, o.err = model.Open(path, library); o.err != nil {
		return o
	}
	rows, err := o.roster.List(model.Query{})
	if err != nil {
		o.discard()
		return opening{path: path, err: err}
	}
	for i, row := range rows {
		if i == 0 || row.ID == preferred {
			o.selected = row.ID
		}
	}
	if o.selected != "" {
		_, _ = o.roster.Load(o.selected) // loads its ruleset now; the desk reports any failure
	}
	return o
}

func (o opening) discard() {
	if o.roster != nil {
		_ = o.roster.Close() // nothing was written
	}
}

// open turns to another roster. If that fails, the present one stays.
func (w *window) open(path string) {
	w.leave(func() {
		w.remember()
		if w.desk != nil && w.desk.Roster.Path() == path {
			w.reportClosing(w.closeRoster()) // the file itself may have been replaced
		}
		w.adopt(openRoster(path, w.library, w.prefs.selected()))
	})
}

func (w *window) adopt(o opening) {
	if o.err != nil {
		w.showFailure(o)
		return
	}
	closing := w.closeRoster()
	d := desk.New(w.Window, o.roster, w.deskOptions...)
	d.OpenRoster = w.open
	d.Select(o.selected)
	w.desk, w.home = d, newHome(d)
	w.prefs.addRecentRoster(o.roster.Path())
	d.OnChange(w.refresh)
	w.refresh()
	d.SetHome(w.home.content)
	w.show(d.Content())
	w.reportClosing(closing)
	if w.watches {
		w.watch(d)
	}
	checkOwnRulesets(d)
}

func (w *window) show(content fyne.CanvasObject) {
	w.root.Objects = []fyne.CanvasObject{content}
	content.Resize(w.root.Size())
	w.Canvas().Refresh(w.root)
}

// watch follows outside changes, and makes the automatic backups.
func (w *window) watch(d *desk.Desk) {
	ctx, cancel := context.WithCancel(context.Background())
	w.stopWatching = cancel
	go d.Roster.Watch(ctx, func(err error) {
		fyne.Do(func() {
			if w.desk == d {
				w.reportFile(d.Roster.Path(), err)
			}
		})
	})
}

// leave calls then once the open page and any typing agree.
func (w *window) leave(then func()) {
	if w.desk == nil {
		then()
		return
	}
	before := w.Canvas().Overlays().Top()
	kit.Flush()
	if w.Canvas().Overlays().Top() == before { // else the typing was refused, and a dialog says why
		w.desk.LeavePage(then)
	}
}

func (w *window) closeRoster() error {
	d := w.desk
	if d == nil {
		return nil
	}
	if w.stopWatching != nil {
		w.stopWatching()
	}
	d.Close()
	w.desk, w.home = nil, nil
	return d.Roster.Close()
}

func (w *window) reportClosing(err error) {
	if err != nil {
		kit.ShowError(w.Window, "The last roster did not close cleanly", err)
	}
}

func (w *window) showFailure(o opening) {
	if w.desk == nil {
		w.show(kit.Empty(theme.ErrorIcon(), "This roster cannot be opened", kit.Sentence(o.err)+" The file has not been changed.",
			kit.Button("Try again", theme.ViewRefreshIcon(), func() { w.open(o.path) }),
			kit.Button("Open another…", theme.FolderOpenIcon(), w.chooseRoster),
			kit.Button("Start a new one…", theme.ContentAddIcon(), w.newRoster)))
		w.SetTitle("delver")
		w.refreshMenus()
		if !unsound(o.err) {
			return
		}
	}
	w.reportFile(o.path, o.err)
}

// reportFile offers the latest backup for a file that is unsound, and else only names the cause.
func (w *window) reportFile(path string, err error) {
	if failure, ok := errors.AsType[*model.FileError](err); ok && unsound(err) {
		backups.OfferRecovery(w.Window, failure, func() { w.open(path) })
		return
	}
	kit.ShowError(w.Window, "There is trouble with the roster", err)
}

func unsound(err error) bool {
	return errors.Is(err, model.ErrDamaged) || errors.Is(err, model.ErrNotRoster) || errors.Is(err, model.ErrNewer)
}

func (w *window) rosterRequest(title string, chosen func(path string) error) kit.FileRequest {
	request := kit.FileRequest{Title: title, Extensions: []string{rosterExtension}, OnChosen: chosen}
	if w.desk != nil {
		request.Folder = filepath.Dir(w.desk.Roster.Path())
	}
	return request
}

func (w *window) chooseRoster() {
	kit.ShowOpen(w.Window, w.rosterRequest("Open a roster", func(path string) error {
		w.open(path)
		return nil
	}))
}

func (w *window) newRoster() {
	request := w.rosterRequest("Start a new roster", func(path string) error {
		w.open(path)
		return nil
	})
	request.Name, request.NeverReplace = "campaign"+rosterExtension, true
	kit.ShowSave(w.Window, request)
}

// openRecent does not create a roster in place of one that has gone.
func (w *window) openRecent(path string) {
	if _, err := os.Stat(path); err != nil {
		kit.ShowError(w.Window, "The roster is not there", fmt.Errorf("there is no file at %s any more", path))
		return
	}
	w.open(path)
}

// drop takes a roster, a ruleset, a portrait, or files to import.
func (w *window) drop(files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, filepath.FromSlash(file.Path()))
	}
	if len(paths) == 0 || w.Canvas().Overlays().Top() != nil {
		return
	}
	only := ""
	if len(paths) == 1 {
		only = strings.ToLower(filepath.Ext(paths[0]))
	}
	switch {
	case only == rosterExtension:
		w.open(paths[0])
	case w.desk == nil:
	case only == ".toml":
		rulebook.ImportFile(w.desk, paths[0])
	case slices.Contains(desk.PictureExtensions, only) && w.desk.Character() != nil && !w.desk.PageOpen():
		w.desk.Report(w.desk.SetPortraitFile(paths[0]))
	default:
		transfer.ImportFiles(w.desk, paths)
	}
}

// checkOwnRulesets tells of a group's ruleset that has faults, before a player misses it.
func checkOwnRulesets(d *desk.Desk) {
	var broken []string
	d.Background(func() {
		for _, info := range d.Library.List() {
			if info.Own && d.Library.Faults(info) != nil {
				broken = append(broken, cmp.Or(info.Name, info.ID, info.Path))
			}
		}
	}, func() {
		if len(broken) > 0 {
			d.Toast(kit.Toast{Tone: look.Warn, Text: "These house rules have faults and cannot be used: " + strings.Join(broken, ", "),
				Action: "Show", OnAction: func() { rulebook.Open(d) }})
		}
	})
}
