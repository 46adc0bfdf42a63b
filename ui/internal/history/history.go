// Package history is the tab that lists every change to a character, and undoes them.
package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// recent is how many steps are read until the player asks for all, or searches.
const recent = 300

type screen struct {
	desk       *desk.Desk
	content    fyne.CanvasObject
	table      *kit.Table[model.Step]
	search     *kit.Entry
	undo, redo *widget.Button
	more       *widget.Button
	count      *kit.Text
	detail     *fyne.Container

	id string
	// steps have the latest first.
	steps []model.Step
	all   bool
	// folded has the words of each of steps, ready to search, once there was a search.
	folded []string
	// reads numbers the requests, so that a late answer is dropped.
	reads int
}

// New returns the History tab.
func New(d *desk.Desk) desk.Screen {
	s := &screen{desk: d, table: newTable(), count: kit.Caption(""), detail: kit.VStack()}
	s.search = kit.NewSearch("Search the history", func(query string) {
		if s.list(); query != "" && !s.all {
			s.readAll()
		}
	})
	s.table.DriveFrom(s.search)
	s.table.OnSelected = s.describe
	s.undo, s.redo = kit.Button("Undo", theme.ContentUndoIcon(), d.Undo), kit.Button("Redo", theme.ContentRedoIcon(), d.Redo)
	s.more = kit.Quiet("Show all", nil, s.readAll)
	list := kit.Fill(kit.Spread(nil, s.search, kit.Row(s.undo, s.redo)), kit.Frame(s.table), kit.Row(s.count, s.more))
	s.content = kit.InsetXY(kit.Wide, kit.Gap, kit.Beside(list, kit.Scroll(kit.Inset(1, s.detail)), 250))
	return s
}

func newTable() *kit.Table[model.Step] {
	byNumber := kit.By(func(step model.Step) int { return step.Number })
	table := kit.NewTable(
		kit.Column[model.Step]{Title: "Step", Width: 52, Compare: byNumber,
			Text: func(step model.Step) string { return strconv.Itoa(step.Number) },
			Tone: func(model.Step) look.Tone { return look.Muted }},
		kit.Column[model.Step]{Title: "Change", Width: 160, Flex: 1, Tone: toneOf, Detail: aside,
			Text: func(step model.Step) string { return step.Summary }},
		kit.Column[model.Step]{Title: "When", Width: 92, Align: fyne.TextAlignTrailing, Compare: byNumber,
			Text:   func(step model.Step) string { return step.At.Local().Format("15:04") },
			Detail: func(step model.Step) string { return day(step.At, time.Now()) }},
	)
	table.EmptyText = "No change matches."
	table.Key = func(step model.Step) string { return strconv.Itoa(step.Number) }
	table.Dimmed = func(step model.Step) bool { return step.Undone }
	return table
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Refresh() {
	entry := s.desk.Entry()
	if entry.ID != s.id {
		s.id, s.all, s.steps, s.folded = entry.ID, false, nil, nil
		s.search.SetText("")
	}
	kit.SetEnabled(s.undo, entry.Undo != "")
	kit.SetEnabled(s.redo, entry.Redo != "")
	if s.id != "" {
		s.read()
	}
}

func (s *screen) readAll() {
	s.all = true
	s.read()
}

// read takes the recent steps at once, and a whole history off the UI thread.
func (s *screen) read() {
	s.reads++
	id, turn := s.id, s.reads
	var steps []model.Step
	var err error
	show := func() {
		switch {
		case turn != s.reads:
		case err != nil:
			s.table.SetRows(nil)
			kit.Replace(s.detail, kit.Banner(look.Bad, kit.Sentence(err)))
		default:
			slices.Reverse(steps)
			s.steps, s.folded = steps, nil
			s.list()
		}
	}
	if s.all {
		s.desk.Background(func() { steps, err = s.desk.Roster.History(id, 0) }, show)
		return
	}
	steps, err = s.desk.Roster.History(id, recent)
	show()
}

func (s *screen) matching(query string) (found []model.Step) {
	if s.folded == nil {
		for _, step := range s.steps {
			s.folded = append(s.folded, kit.Fold(strings.Join(words(step), " ")))
		}
	}
	terms := strings.Fields(kit.Fold(query))
	for i, text := range s.folded {
		if !slices.ContainsFunc(terms, func(term string) bool { return !strings.Contains(text, term) }) {
			found = append(found, s.steps[i])
		}
	}
	return found
}

// list shows the steps that match, with the latest one that stands selected.
func (s *screen) list() {
	shown := s.steps
	if query := s.search.Text; query != "" {
		shown = s.matching(query)
	}
	s.table.SetRows(shown)
	total := 0
	if len(s.steps) > 0 {
		total = s.steps[0].Number
	}
	s.count.SetText(fmt.Sprintf("%d of %d shown", len(shown), total))
	kit.SetVisible(s.more, len(s.steps) < total)
	kit.Replace(s.detail)
	at := max(0, slices.IndexFunc(shown, func(step model.Step) bool { return !step.Undone }))
	if s.table.Mark(func(step model.Step) bool { return step.Number == shown[at].Number }) {
		s.describe(shown[at])
	}
	s.content.Refresh()
}

// present is the number of the step that made the character as it stands.
func (s *screen) present() int {
	if at := slices.IndexFunc(s.steps, func(step model.Step) bool { return !step.Undone }); at >= 0 {
		return s.steps[at].Number
	}
	return 0
}
