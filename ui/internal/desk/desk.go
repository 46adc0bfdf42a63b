// Package desk is what every screen works at: the window, the open roster, the
// selected entry, and the one way to change it. Use it on the UI thread only.
package desk

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/kit"
)

// Desk joins a window to a roster. Changes made straight through Roster, from any
// goroutine or program, reach the screens too.
type Desk struct {
	Window  fyne.Window
	Roster  *model.Roster
	Library *rules.Library
	// Dice rolls for the player. It is not for background work: see ForkDice.
	Dice dice.Source
	// Background runs work off the UI thread, then done on it. Tests run both at once.
	Background func(work, done func())
	// OpenRoster closes this desk and opens another roster file, or the same one afresh.
	OpenRoster func(path string)

	id          string
	entry       model.Entry
	sheet       rules.Sheet
	unreadable  error
	preview     *rules.Sheet
	justDeleted string
	pageActor   string // who took the last step on the open page
	tab         Tab
	portrait    cachedPortrait

	content *fyne.Container
	home    fyne.CanvasObject
	page    *Page
	toaster *kit.Toaster

	listeners     []func()
	onPreview     func()
	changes       atomic.Int64 // how many the roster has told of
	shown         int64        // how many of them are on show
	stopListening func()
	closing       bool
}

// Option changes how a desk works.
type Option func(*Desk)

// Repeatable is for tests: seeded dice, no goroutines, and messages that stay.
func Repeatable(seed uint64) Option {
	return func(d *Desk) {
		d.Dice, d.toaster.Linger = dice.Seeded(seed), 0
		d.Background = func(work, done func()) { work(); done() }
	}
}

// New returns a desk with nothing selected. Give its Content to the window.
func New(win fyne.Window, roster *model.Roster, options ...Option) *Desk {
	d := &Desk{
		Window: win, Roster: roster, Library: roster.Library(), Dice: dice.Seeded(rand.Uint64()),
		OpenRoster: func(string) {}, home: container.NewWithoutLayout(), toaster: kit.NewToaster(4 * time.Second),
	}
	d.Background = func(work, done func()) {
		go func() {
			work()
			fyne.Do(func() {
				if !d.closing {
					done()
				}
			})
		}()
	}
	for _, option := range options {
		option(d)
	}
	d.content = container.NewStack(d.home, d.toaster.Layer())
	d.stopListening = roster.Listen(func(model.Change) {
		d.changes.Add(1)
		fyne.Do(d.catchUp)
	})
	return d
}

// Close commits any typing, and stops following the roster, which stays open.
// It draws nothing, so it also works after the window has gone.
func (d *Desk) Close() {
	d.closing = true
	d.stopListening()
	kit.Flush()
	if d.page != nil && d.page.OnClosed != nil {
		d.page.OnClosed()
	}
	d.page = nil
}

// ForkDice returns dice of its own for one piece of background work.
func (d *Desk) ForkDice() dice.Source {
	const half = 1 << 30
	return dice.Seeded(uint64(d.Dice.Roll(half))*half + uint64(d.Dice.Roll(half)))
}

// ID is the selected entry's, or empty.
func (d *Desk) ID() string { return d.id }

// Entry is the selected entry.
func (d *Desk) Entry() model.Entry { return d.entry }

// Character is the selected one. It is never nil while a Screen is built or refreshed.
func (d *Desk) Character() *rules.Character { return d.entry.Character }

// Sheet is the selected character's.
func (d *Desk) Sheet() rules.Sheet { return d.sheet }

// Unreadable says why the selected entry has no Character, if it has none.
func (d *Desk) Unreadable() error { return d.unreadable }

// Select commits any typing, then turns to another entry, or with "" to none.
func (d *Desk) Select(id string) {
	kit.Flush()
	if id != d.id {
		d.id, d.justDeleted = id, ""
		d.Reload()
	}
}

// Reload reads the selected entry again and refreshes what is on show.
// Call it after changing the Library; changes to the roster need no call.
func (d *Desk) Reload() {
	d.shown = d.changes.Load()
	entry, err := model.Entry{}, error(nil)
	if d.id != "" {
		entry, err = d.Roster.Load(d.id)
	}
	if entry.Deleted || errors.Is(err, model.ErrNotFound) {
		kit.Flush() // so that no typing lands on whoever is selected next
		d.id, entry, err = "", model.Entry{}, nil
	}
	d.entry, d.unreadable, d.sheet, d.preview = entry, err, rules.Sheet{}, nil
	if entry.Character != nil {
		d.sheet = entry.Character.Sheet()
	}
	d.notify()
}

func (d *Desk) catchUp() {
	if !d.closing && d.shown != d.changes.Load() {
		d.Reload()
	}
}

// OnChange calls listener after every change to the roster, the selection or the view.
// A Screen needs none, and a Page has its Refresh.
func (d *Desk) OnChange(listener func()) { d.listeners = append(d.listeners, listener) }

func (d *Desk) notify() {
	if d.page != nil && d.page.Refresh != nil && !d.closing {
		d.page.Refresh()
	}
	d.notifyListeners()
}

func (d *Desk) notifyListeners() {
	if d.closing {
		return
	}
	for _, listener := range d.listeners {
		listener()
	}
}

// Preview shows in the header what a choice would make of the numbers; nil shows
// them as they are. Any change, and a turn to another tab or entry, ends it.
func (d *Desk) Preview(after *rules.Sheet) {
	d.preview = after
	if d.onPreview != nil {
		d.onPreview()
	}
}

// PreviewAction previews an action on the selected character, refused or not.
func (d *Desk) PreviewAction(action rules.Action) {
	result, err := rules.Apply(action, rules.Env{Force: true}, d.Character())
	if err != nil {
		d.Preview(nil)
		return
	}
	d.Preview(new(result.Character().Sheet()))
}

// Previewed is the sheet on preview, or nil.
func (d *Desk) Previewed() *rules.Sheet { return d.preview }

// OnPreview sets who shows previews.
func (d *Desk) OnPreview(listener func()) { d.onPreview = listener }

func preferences() fyne.Preferences { return fyne.CurrentApp().Preferences() }
