package model

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/delver-app/delver/model/internal/db"
)

// Occasion is why a backup was made.
type Occasion string

// The occasions for a backup. Only the automatic ones rotate.
const (
	Automatic     Occasion = "automatic"
	Manual        Occasion = "manual"
	BeforeUpgrade Occasion = "before-upgrade"
	BeforeRestore Occasion = "before-restore"
)

const (
	backupInterval = time.Hour
	// The latest few automatic backups stay, and so does the last of each of
	// the latest days and months that have one.
	keepLatest, keepDays, keepMonths = 3, 7, 3

	stampLayout = "2006-01-02T150405.000Z"
)

// Backup is a copy of a roster, and a roster itself.
type Backup struct {
	Path     string    `json:"path"`
	At       time.Time `json:"at"`
	Occasion Occasion  `json:"occasion"`
	Size     int64     `json:"size"`
}

func backupFolder(path string) string { return path + ".backups" }

// Backups lists those of the roster at path, the latest first. The roster need not open.
func Backups(path string) ([]Backup, error) {
	files, err := os.ReadDir(backupFolder(path))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list the backups: %w", err)
	}
	backups := []Backup{}
	for _, file := range slices.Backward(files) {
		name, isRoster := strings.CutSuffix(file.Name(), ".db")
		stamp, occasion, _ := strings.Cut(name, "_")
		at, err := time.Parse(stampLayout, stamp)
		if err != nil || !isRoster {
			continue
		}
		if info, err := file.Info(); err == nil {
			backups = append(backups, Backup{filepath.Join(backupFolder(path), file.Name()), at.Local(), Occasion(occasion), info.Size()})
		}
	}
	return backups, nil
}

// BackUp copies the roster to a file or, if that is empty, among its Backups.
func (r *Roster) BackUp(file string) (Backup, error) {
	if file == "" {
		return backUp(r.path, Manual, r.now())
	}
	if r.IsOwnFile(file) {
		return Backup{}, fmt.Errorf("%s is the roster itself", file)
	}
	return copyRoster(r.path, Backup{Path: file, At: r.now(), Occasion: Manual})
}

// IsOwnFile reports whether writing to path would overwrite the roster or its log.
func (r *Roster) IsOwnFile(path string) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc([]string{"", "-wal", "-shm"}, func(suffix string) bool {
		own, err := os.Stat(r.path + suffix)
		return err == nil && os.SameFile(own, target)
	})
}

func backUp(path string, occasion Occasion, at time.Time) (Backup, error) {
	folder := backupFolder(path)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return Backup{}, backupError(folder, err)
	}
	name := fmt.Sprintf("%s_%s.db", at.UTC().Format(stampLayout), occasion)
	return copyRoster(path, Backup{Path: filepath.Join(folder, name), At: at, Occasion: occasion})
}

func copyRoster(path string, backup Backup) (Backup, error) {
	target, err := filepath.Abs(backup.Path)
	if err == nil {
		err = db.Copy(path, target)
	}
	if err != nil {
		return Backup{}, backupError(backup.Path, err)
	}
	if info, err := os.Stat(target); err == nil { // another process may have rotated it away
		backup.Size = info.Size()
	}
	return backup, nil
}

func backupError(target string, err error) error {
	return fmt.Errorf("cannot back up the roster to %s: %w", target, causeOf(err))
}

// tidy does what can wait until after a change: it moves the log into the
// file, and makes an automatic backup if one is due.
func (r *Roster) tidy() error {
	r.mu.Lock()
	usable := r.conn != nil && r.broken == nil
	changed := usable && r.unsettled
	var err error
	if changed {
		err = r.explain("tidy", r.conn.Settle())
		r.unsettled = false
	}
	r.mu.Unlock()
	if !changed || err != nil {
		return err
	}
	err = backUpIfDue(r.path, r.now())
	if unsound(err) {
		r.mu.Lock()
		defer r.mu.Unlock()
		return r.explain("back up", errors.Unwrap(err))
	}
	return err
}

func backUpIfDue(path string, now time.Time) error {
	backups, err := Backups(path)
	if err != nil {
		return err
	}
	backups = slices.DeleteFunc(backups, func(b Backup) bool { return b.Occasion != Automatic })
	if slices.ContainsFunc(backups, func(b Backup) bool { return now.Sub(b.At).Abs() < backupInterval }) {
		return nil
	}
	latest, err := backUp(path, Automatic, now)
	if err != nil {
		return err
	}
	db.Sweep(backupFolder(path))
	for _, old := range expired(append([]Backup{latest}, backups...)) {
		if err := os.Remove(old.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot remove an old backup: %w", err)
		}
	}
	return nil
}

// expired returns those of the backups, the latest first, that rotation drops.
func expired(backups []Backup) (old []Backup) {
	days, months := map[string]bool{}, map[string]bool{}
	firstOf := func(periods map[string]bool, period string, most int) bool {
		first := !periods[period]
		periods[period] = true
		return first && len(periods) <= most
	}
	for i, b := range backups {
		daily := firstOf(days, b.At.Local().Format(time.DateOnly), keepDays)
		monthly := firstOf(months, b.At.Local().Format("2006-01"), keepMonths)
		if i >= keepLatest && !daily && !monthly {
			old = append(old, b)
		}
	}
	return old
}
