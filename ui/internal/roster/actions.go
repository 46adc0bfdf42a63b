package roster

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// Rename asks for the selected entry's new name.
func Rename(d *desk.Desk) {
	id, name := d.ID(), kit.NewEntry("")
	name.SetText(d.Character().Name())
	kit.ShowForm(d.Window, "Rename "+name.Text, "Rename", func() error {
		return d.TryStep(desk.Step{Action: rules.Rename{Name: name.Text}, IDs: []string{id}})
	}, kit.Field{Label: "Name", Control: name})
}

// Duplicate copies the selected entry, and selects the copy.
func Duplicate(d *desk.Desk) {
	name := d.Character().Name()
	id, err := d.Roster.Duplicate(d.ID(), "")
	if err != nil {
		d.Report(err)
		return
	}
	d.Select(id)
	d.Toast(kit.Toast{Tone: look.Good, Text: "Copied " + name, Action: "Undo", OnAction: func() { d.Delete(id) }})
}

// ShowDeleted lists the deleted entries, to bring one back or remove it for good.
func ShowDeleted(d *desk.Desk) {
	table := newTable()
	table.HideHeader, table.EmptyText = true, "No one has been deleted."
	hint := kit.Muted("A deleted entry keeps its history, and waits here until you remove it for good.")
	dialog := kit.NewDialog(d.Window, "The deleted", kit.Fill(hint, kit.Frame(table), nil))
	dialog.Width, dialog.Height = 480, 440

	table.OnActivated = func(row *model.Row) {
		if err := d.Roster.Undelete(row.ID); err != nil {
			dialog.SetError(err)
			return
		}
		dialog.Close()
		d.Select(row.ID)
		d.Say("Brought back %s", row.Name)
	}
	back := kit.Primary("Bring back", nil, func() { table.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) })
	purge := kit.Button("Remove for good", nil, func() { table.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
	list := func(failure error) {
		rows, err := d.Roster.List(model.Query{Deleted: true, Order: model.ByChanged, Descending: true})
		dialog.SetError(cmp.Or(failure, err))
		table.SetRows(rows)
		table.SelectIndex(0)
		kit.SetEnabled(back, len(rows) > 0)
		kit.SetEnabled(purge, len(rows) > 0)
	}
	table.OnDelete = func(row *model.Row) {
		kit.Confirm(d.Window, "Remove "+row.Name+" for good?", "This cannot be undone. Only a backup can bring the entry back.", "Remove",
			func() { list(d.Roster.Purge(row.ID)) })
	}
	list(nil)
	dialog.AddClose("Close")
	dialog.AddButtons(purge, back)
	dialog.Show()
	dialog.Focus(table)
}
