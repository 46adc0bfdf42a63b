package wizard

import (
	"cmp"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/details"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

func (w *wizard) detailsStep() *step {
	return &step{title: "Details", icon: theme.AccountIcon(), open: w.openDetails, prepare: func() {
		if len(w.buildThrow.Casts) == 0 && !w.measured && !w.existing() {
			_, err := w.rollBuild(w.rolling())
			w.complain(err)
		}
	}}
}

func (w *wizard) openDetails() view {
	form, avatar := details.NewForm(), kit.NewAvatar(112)
	notes := form.Notes.InParts()
	form.Load(w.draft.Details)
	faults := map[*kit.Entry]error{}
	for _, entry := range form.Entries() {
		entry.OnChanged = func(string) {
			typed := w.draft.Details
			if _, faults[entry] = form.Read(entry, &typed); faults[entry] == nil {
				faults[entry] = w.try(func(d *rules.Draft) { d.Details = typed })
			}
			w.measured = w.measured || entry == form.Height || entry == form.Weight
			w.changed()
		}
	}
	form.Name.OnSubmitted = func(string) { w.finish() }
	invent := kit.Button("Make one up", look.DiceIcon, func() { form.Name.SetText(rules.RandomName(w.desk.Dice)) })
	fields := kit.VStack(kit.Labelled("Name", kit.Spread(nil, form.Name, invent)), form.Looks())
	build := w.newRoller("height and weight", w.buildThrow, func(env rules.Env) (dice.Throw, error) {
		throw, err := w.rollBuild(env)
		if err == nil {
			rolled := w.draft.Details
			form.Height.SetText(rolled.Height())
			form.Weight.SetText(rolled.Weight())
			w.measured = false
		}
		return throw, err
	})
	build.content.Hidden = len(w.buildThrow.Casts) == 0
	fields.Add(build.content)
	remove := kit.Quiet("Remove", nil, func() { w.setPortrait("") })
	return view{
		heading: "Who is it?", hint: "Only the name is needed. All of this can be changed later, on the sheet.", focus: form.Name,
		content: kit.Fill(kit.Card("", kit.Spread(nil, fields, w.portraitPicker(avatar, remove))), kit.Fill(kit.Caption("Notes"), notes, nil), nil),
		update: func() {
			avatar.Set(cmp.Or(w.draft.Details.Name, "?"), w.desk.Portrait(w.draft.Details.Portrait))
			kit.SetVisible(remove, w.draft.Details.Portrait != "")
		},
		check: func() (first error) {
			for _, entry := range form.Entries() {
				first = cmp.Or(first, faults[entry])
			}
			if blank(form.Name.Text) {
				return errors.New("the name is empty; type one, or have one made up")
			}
			return cmp.Or(first, build.err)
		},
	}
}

func (w *wizard) portraitPicker(avatar *kit.Avatar, remove fyne.CanvasObject) fyne.CanvasObject {
	pick := kit.Button("Portrait…", nil, func() {
		w.desk.PickPortrait(func(key string) error {
			w.setPortrait(key)
			return nil
		})
	})
	return kit.InsetXY(4, 0, kit.VStackGap(kit.Tight+1, avatar, pick, remove))
}

func (w *wizard) setPortrait(key string) {
	w.draft.Details.Portrait = key
	w.changed()
}
