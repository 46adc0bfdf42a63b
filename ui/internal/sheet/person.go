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
	// faults keep an entry's text on show until it is mended.
	faults   map[*kit.Entry]error
	problems *fyne.Container
}

func newPerson(d *desk.Desk) *person {
	p := &person{desk: d, form: details.NewForm(), avatar: kit.NewAvatar(84), faults: map[*kit.Entry]error{}, problems: kit.VStack()}
	for _, entry := range p.form.Entries() {
		entry.OnCommit = func(string) { p.save(entry) }
	}
	p.remove = kit.Quiet("Remove", nil, func() { d.Do(rules.Describe{Portrait: new("")}) })
	buttons := kit.Row(kit.Button("Portrait…", nil, d.ChangePortrait), p.remove)
	p.card = kit.Card("", kit.Spread(p.avatar, kit.VStackGap(kit.Tight+2, kit.Labelled("Name", p.form.Name), buttons), nil), p.form.Looks(), p.problems)
	p.notes = kit.Card("Notes", p.form.Notes)
	return p
}

func (p *person) load(d rules.Details) {
	if p.id != p.desk.ID() {
		p.id = p.desk.ID()
		clear(p.faults)
	}
	for _, entry := range p.form.Entries() {
		if p.faults[entry] == nil {
			entry.Load(p.form.Text(entry, d))
		}
	}
	p.avatar.Set(d.Name, p.desk.Portrait(d.Portrait))
	kit.SetVisible(p.remove, d.Portrait != "")
	p.showFaults()
}

func (p *person) save(entry *kit.Entry) {
	delete(p.faults, entry)
	change, err := p.form.Read(entry, new(rules.Details))
	if err == nil {
		err = p.desk.TryStep(desk.Step{Action: change, IDs: []string{p.id}, Quiet: true})
	}
	if err != nil {
		p.faults[entry] = err
		// The sheet may be on its way out of view.
		p.desk.Toast(kit.Toast{Tone: look.Bad, Text: "Not saved. " + kit.Sentence(err)})
	}
	p.showFaults()
}

func (p *person) showFaults() {
	p.problems.Objects = nil
	for _, entry := range p.form.Entries() {
		if err := p.faults[entry]; err != nil {
			p.problems.Add(kit.Banner(look.Bad, kit.Sentence(err)))
		}
	}
	kit.SetVisible(p.problems, len(p.problems.Objects) > 0)
}
