package transfer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/model/exchange"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func (im *importer) save() { im.saveAs(model.Refuse, exchange.Bundles(im.arrivals)) }

func (im *importer) saveAs(onConflict model.OnConflict, bundles []model.Bundle) {
	d := im.desk
	var imported []model.Imported
	var err error
	busy := showBusy(d, "Importing "+kit.Count(len(bundles), "character"))
	d.Background(func() { imported, err = d.Roster.Import(onConflict, bundles...) }, func() {
		busy.Close()
		if conflict, ok := errors.AsType[*model.ConflictError](err); ok {
			im.askAbout(conflict, bundles)
		} else if err != nil {
			kit.ShowError(d.Window, "Nothing was imported", err)
		} else {
			im.finish(imported)
		}
	})
}

func (im *importer) askAbout(conflict *model.ConflictError, bundles []model.Bundle) {
	dialog := kit.NewDialog(im.desk.Window, "Already in the roster", kit.VStack(
		kit.Wrapped(kit.Sentence(conflict)),
		kit.Muted("Keep both gives the newcomer a numbered name. Replace is a step in the character's history, so Undo takes it back. Skip imports only the others.")))
	choose := func(onConflict model.OnConflict) func() {
		return func() {
			dialog.Close()
			im.saveAs(onConflict, bundles)
		}
	}
	keepBoth := kit.NewDefaultButton("Keep both", choose(model.KeepBoth))
	dialog.AddClose("Cancel")
	dialog.AddButtons(kit.Button("Skip", nil, choose(model.Skip)), kit.Button("Replace", nil, choose(model.Replace)), keepBoth)
	dialog.Show()
	dialog.Focus(keepBoth)
}

func (im *importer) finish(imported []model.Imported) {
	d := im.desk
	var added []string
	verbs := map[model.OnConflict]string{model.Refuse: "Imported", model.KeepBoth: "Imported", model.Replace: "Replaced", model.Skip: "Skipped"}
	names := map[string][]string{}
	for _, entry := range imported {
		verb := verbs[entry.Settled]
		if names[verb] = append(names[verb], entry.Name); verb == "Imported" {
			added = append(added, entry.ID)
		}
	}
	var sentences []string
	for _, verb := range []string{"Imported", "Replaced", "Skipped"} {
		if who := names[verb]; len(who) == 1 {
			sentences = append(sentences, fmt.Sprintf("%s %s.", verb, who[0]))
		} else if len(who) > 1 {
			sentences = append(sentences, fmt.Sprintf("%s %s.", verb, kit.Count(len(who), "character")))
		}
	}
	toast := kit.Toast{Tone: look.Good, Text: strings.Join(sentences, " ")}
	if len(added) > 0 && names["Replaced"] == nil {
		toast.Action, toast.OnAction = "Undo", func() { d.Delete(added...) }
	}
	d.ClosePage()
	d.Select(imported[max(slices.IndexFunc(imported, func(entry model.Imported) bool { return entry.Settled != model.Skip }), 0)].ID)
	d.Toast(toast)
}

// showBusy keeps the page from being changed or left half way through work that cannot be stopped.
func showBusy(d *desk.Desk, title string) *kit.Dialog {
	dialog := kit.NewDialog(d.Window, title, kit.Muted("One moment…"))
	dialog.Show()
	return dialog
}
