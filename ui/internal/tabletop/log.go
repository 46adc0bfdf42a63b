package tabletop

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// LogWidth is the room that a Log needs beside a screen.
const LogWidth = 236

const logLength = 20

// Log shows the selected entry's last steps, the newest first and large. Steps
// taken through it show their result there, in place of a toast.
type Log struct {
	Content fyne.CanvasObject

	desk  *desk.Desk
	lines *fyne.Container
	// latest is the outcome of the step with this number of this entry.
	latest struct {
		id, summary string
		number      int
		outcome     rules.Outcome
	}
}

// NewLog returns an empty log; Refresh fills it.
func NewLog(d *desk.Desk) *Log {
	l := &Log{desk: d, lines: kit.VStack()}
	l.Content = kit.Frame(kit.Fill(kit.InsetXY(kit.Wide, kit.Gap, kit.Heading("Log")), kit.Scroll(kit.InsetXY(kit.Wide, 0, l.lines)), kit.Sized(0, 1, kit.VStack())))
	return l
}

// Do takes an action, and reports what stops it.
func (l *Log) Do(action rules.Action) { l.desk.Report(l.Try(desk.Step{Action: action})) }

// Try takes a step for a form, which shows the error.
func (l *Log) Try(step desk.Step) error {
	then := step.Then
	step.Quiet = true
	step.Then = func(result rules.Result) {
		if steps := l.steps(); len(steps) > 0 {
			l.latest.id, l.latest.number, l.latest.summary, l.latest.outcome = l.desk.ID(), steps[0].Number, result.Summary, result.Outcome
		}
		l.Refresh()
		if then != nil {
			then(result)
		}
	}
	return l.desk.TryStep(step)
}

func (l *Log) steps() []model.Step {
	steps, err := l.desk.Roster.History(l.desk.ID(), logLength)
	l.desk.Report(err)
	steps = slices.DeleteFunc(steps, func(step model.Step) bool { return step.Undone })
	slices.Reverse(steps)
	return steps
}

// Refresh reads the history again.
func (l *Log) Refresh() {
	var lines []fyne.CanvasObject
	for i, step := range l.steps() {
		if i == 1 {
			lines = append(lines, kit.Section("Before that"))
		}
		if i > 0 {
			lines = append(lines, kit.SmallPrint(step.Summary))
			continue
		}
		if l.latest.id == l.desk.ID() && l.latest.number == step.Number && l.latest.summary == step.Summary {
			if tile := verdict(l.latest.outcome); tile != nil {
				lines = append(lines, tile)
			}
		}
		lines = append(lines, newest(step))
	}
	kit.Replace(l.lines, lines...)
	l.Content.Refresh()
}

func newest(step model.Step) fyne.CanvasObject {
	const mostThrows, side = 4, 24
	view := kit.VStackGap(kit.Tight + 2)
	if len(step.Throws) <= mostThrows { // more, as at creation, are for the history
		for _, throw := range step.Throws {
			view.Objects = append(view.Objects, Throw(throw, side))
		}
	}
	view.Objects = append(view.Objects, kit.Wrapped(step.Summary))
	for _, event := range step.Events {
		view.Objects = append(view.Objects, kit.SmallPrint(event).In(look.Accent))
	}
	for _, warning := range slices.Concat(step.Warnings, step.Overridden) {
		view.Objects = append(view.Objects, kit.SmallPrint(warning.Message).In(look.Warn))
	}
	return view
}
