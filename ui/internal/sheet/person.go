package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/details"
	"github.com/delver-app/delver/ui/internal/kit"
	"github.com/delver-app/delver/ui/internal/look"
)

// person is the part of the sheet that is typed in. Its entries outlive every
// refresh, and each saves itself when it is left.
type person struct {
	desk        *desk.Desk
	card, notes fyne.CanvasObject
	form        *details.Form
	avatar      *kit.Avatar
	remove      *widget.Button
	// id is whose details the entries hold.
	id string
	// unsaved keeps typing that was refused, for each character, until it is mended or given up.
	unsaved  map[field]refused
	problems *fyne.Container
}

type field struct {
	id    string
	entry *kit.Entry
}

type refused struct {
	text string
	err  error
}

func newPerson(d *desk.Desk) *person {
	p := &person{desk: d, form: details.NewForm(), avatar: kit.NewAvatar(104), unsaved: map[field]refused{}, problems: kit.VStack()}
	for _, entry := range p.form.Entries() {
		entry.OnCommit = func(string) { p.save(entry) }
	}
	p.remove = kit.Quiet("Remove", nil, func() { d.Do(rules.Describe{Portrait: new("")}) })
	buttons := kit.Row(kit.Button("Portrait…", nil, d.ChangePortrait), p.remove)
	p.card = kit.Card("", kit.Spread(p.avatar, kit.VStack(kit.Labelled("Name", p.form.Name), buttons), nil), p.form.Looks(), p.problems)
	p.notes = kit.Card("Notes", p.form.Notes.InParts())
	return p
}

func (p *person) load() {
	stored := p.desk.Sheet().Details
	p.id = p.desk.ID()
	for _, entry := range p.form.Entries() {
		if typed, kept := p.unsaved[field{p.id, entry}]; kept {
			entry.Load(typed.text)
		} else {
			entry.Load(p.form.Text(entry, stored))
		}
	}
	p.avatar.Set(stored.Name, p.desk.Portrait(stored.Portrait))
	kit.SetVisible(p.remove, stored.Portrait != "")
	p.showUnsaved()
}

func (p *person) save(entry *kit.Entry) {
	key := field{p.id, entry}
	delete(p.unsaved, key)
	change, err := p.form.Read(entry, new(rules.Details))
	if err == nil {
		err = p.desk.TryStep(desk.Step{Action: change, IDs: []string{p.id}, Quiet: true})
	}
	if err != nil {
		p.unsaved[key] = refused{entry.Whole(), err}
		// The sheet may be on its way out of view.
		p.desk.Toast(kit.Toast{Tone: look.Bad, Text: "Not saved. " + kit.Sentence(err)})
	}
	p.showUnsaved()
}

func (p *person) showUnsaved() {
	p.problems.Objects = nil
	for _, entry := range p.form.Entries() {
		key := field{p.id, entry}
		if typed, kept := p.unsaved[key]; kept {
			p.problems.Add(kit.Banner(look.Bad, kit.Sentence(typed.err)))
			p.problems.Add(kit.Row(kit.Button("Try again", nil, func() { p.save(entry) }), kit.Button("Put back what it was", nil, func() {
				delete(p.unsaved, key)
				p.load()
			})))
		}
	}
	kit.SetVisible(p.problems, len(p.problems.Objects) > 0)
}
