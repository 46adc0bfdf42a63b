// Package backups is the window's page of backups, and its offer of one when a roster cannot be opened.
package backups

import (
	"cmp"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

const rosterExtension = ".db"

type page struct {
	desk     *desk.Desk
	table    *kit.Table[model.Backup]
	contents *contents
	content  *fyne.Container
}

// Open shows the roster's backups, to make one or go back to one.
func Open(d *desk.Desk) {
	kit.Flush()
	p := &page{desk: d, table: newTable()}
	p.contents = newContents(d, p.confirmRestore)
	p.table.OnSelected, p.table.OnActivated = p.contents.show, p.confirmRestore
	about := kit.Muted("While you play, a backup is made by itself about once an hour. The latest are kept, and some from earlier days and months; " +
		"those that you make stay until you delete them. They lie beside " + d.Roster.Path() + ", so keep a copy on another disk too.")
	elsewhere := kit.Flow(
		kit.Button("Save a copy…", theme.DocumentSaveIcon(), p.askWhereToCopy),
		kit.Button("Restore from a file…", theme.FolderOpenIcon(), func() { askForBackup(d.Window, p.confirmRestore) }))
	p.content = kit.Inset(kit.Wide, kit.Beside(kit.Fill(about, kit.Frame(p.table), elsewhere), p.contents.content, 340))
	d.ShowPage(desk.Page{Title: "Backups", Content: p.content, Controls: kit.Primary("Back up now", theme.ContentAddIcon(), func() { p.backUp("") })})
	p.reload()
	kit.Focus(p.table)
}

func newTable() *kit.Table[model.Backup] {
	table := kit.NewTable(
		kit.Column[model.Backup]{Title: "Made", Width: 190, Flex: 1, Text: when, Compare: func(a, b model.Backup) int { return a.At.Compare(b.At) }},
		kit.Column[model.Backup]{Title: "Why", Width: 140, Text: why},
		kit.Column[model.Backup]{Title: "Size", Width: 80, Align: fyne.TextAlignTrailing, Text: size, Compare: kit.By(func(b model.Backup) int64 { return b.Size })},
	)
	table.Key, table.EmptyText = func(b model.Backup) string { return b.Path }, "There is no backup yet."
	return table
}

func when(b model.Backup) string { return b.At.Format("Mon 2 Jan 2006, 15:04:05") }

func why(b model.Backup) string {
	return cmp.Or(map[model.Occasion]string{
		model.Automatic: "Automatic", model.Manual: "Made by you", model.BeforeUpgrade: "Before an upgrade", model.BeforeRestore: "Before a restore",
	}[b.Occasion], string(b.Occasion))
}

func size(b model.Backup) string {
	if b.Size < 1<<20 {
		return fmt.Sprintf("%d kB", (b.Size+1023)>>10)
	}
	return fmt.Sprintf("%.1f MB", float64(b.Size)/(1<<20))
}

// called names a backup in a sentence. One that the player picked as a file has no date.
func called(b model.Backup) string {
	if b.At.IsZero() {
		return filepath.Base(b.Path)
	}
	return "the backup of " + when(b)
}

func askForBackup(win fyne.Window, chosen func(model.Backup)) {
	kit.ShowOpen(win, kit.FileRequest{Title: "Restore from a file", Extensions: []string{rosterExtension}, OnChosen: func(path string) error {
		chosen(model.Backup{Path: path})
		return nil
	}})
}

// reload lists the backups, and selects the latest.
func (p *page) reload() {
	backups, err := model.Backups(p.desk.Roster.Path())
	p.desk.Report(err)
	p.table.SetRows(backups)
	if len(backups) > 0 {
		p.table.Mark(func(b model.Backup) bool { return b.Path == backups[0].Path })
		p.contents.show(backups[0])
	}
}

// work runs off the UI thread, behind a dialog that keeps the roster from being changed meanwhile.
func (p *page) work(title, failure string, work func() error, done func()) {
	busy := kit.NewDialog(p.desk.Window, title, kit.Muted("One moment…"))
	busy.Show()
	var err error
	p.desk.Background(func() { err = work() }, func() {
		if busy.Close(); err != nil {
			kit.ShowError(p.desk.Window, failure, err)
		} else {
			done()
		}
	})
}

func (p *page) backUp(file string) {
	var made model.Backup
	p.work("Backing up", "No backup was made", func() (err error) {
		made, err = p.desk.Roster.BackUp(file)
		return err
	}, func() {
		p.reload()
		p.desk.Toast(kit.Toast{Tone: look.Good, Text: "Backed up to " + made.Path})
	})
}

func (p *page) askWhereToCopy() {
	kit.ShowSave(p.desk.Window, kit.FileRequest{Title: "Save a copy of the roster", Name: "Roster copy" + rosterExtension, Extensions: []string{rosterExtension},
		OnChosen: func(path string) error {
			p.backUp(path)
			return nil
		}})
}

func (p *page) confirmRestore(backup model.Backup) {
	kit.Confirm(p.desk.Window, "Restore this backup?",
		fmt.Sprintf("The whole roster goes back to %s. What it holds now is backed up first, so you can return to it.", called(backup)),
		"Restore", func() { p.restore(backup) })
}

func (p *page) restore(backup model.Backup) {
	d := p.desk
	var kept string
	reopen := false
	p.work("Restoring", "Nothing was restored", func() (err error) {
		path := d.Roster.Path()
		if kept, err = model.Restore(path, backup.Path); err == nil {
			// A sound roster is kept among its backups, and a damaged one is set aside where it lay.
			reopen = kept == "" || filepath.Dir(kept) == filepath.Dir(path) || d.Roster.Refresh() != nil
		}
		return err
	}, func() {
		if reopen {
			d.OpenRoster(d.Roster.Path())
			return
		}
		p.reload()
		d.Toast(kit.Toast{Tone: look.Good, Text: fmt.Sprintf("Restored %s.", called(backup)), Action: "Undo", OnAction: func() { p.restore(model.Backup{Path: kept}) }})
	})
}
