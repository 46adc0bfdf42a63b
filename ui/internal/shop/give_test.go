package shop_test

import (
	"fmt"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk/desktest"
)

func TestAGiftIsOneStepOnBoth(t *testing.T) {
	p := open(t, rules.AddItem{Item: "torch", Qty: 5})
	p.pick("Torch")
	p.tap("Give…")
	p.sees("no other character")
	p.tap("OK")

	feir, draft := p.d.ID(), desktest.Feir()
	draft.Details.Name = "Olin"
	olin := desktest.Add(t, p.d, "deluxe", draft)
	p.d.Select(feir)
	p.tap("Pack")
	p.pick("Torch")
	p.tap("Give…")
	p.pick("Olin")
	p.tap("Choose")
	p.fill("How many", "2")
	p.tap("Give", "Money", "Give coins…")
	p.pick("Olin")
	p.tap("Choose")
	p.fill("Amount", "30")
	p.tap("Give")
	p.owns(50*gp, "Torch 3/0/0")

	p.d.Select(olin)
	p.owns(110*gp, "Torch 2/0/0")
	p.d.Undo()
	p.d.Select(feir)
	p.owns(80*gp, "Torch 3/0/0")
}

func TestUseUpDoses(t *testing.T) {
	salve := rules.Item{Name: "Salve", Kind: rules.Gear, Uses: 3, Heals: 2}
	p := open(t, rules.AddItem{Custom: &salve, Qty: 1}, rules.Damage{Amount: 5})
	p.pick("Salve")
	p.tap("Use up…")
	p.fill("How many", "2")
	p.tap("Use up")
	p.same("CON", fmt.Sprint(p.d.Sheet().Attribute("CON").Current.Value), "12")
	p.tap("Use up")
	p.owns(80 * gp)
}

func TestRepairInTheFieldOrByAnArmourer(t *testing.T) {
	draft := desktest.Feir()
	draft.Type = "warrior"
	mail := rules.Item{Name: "Mail", Kind: rules.Armor, Slot: "suit", Hits: 4}
	p := openFor(t, "deluxe", draft, rules.AddItem{Custom: &mail, Qty: 1, Equipped: 1})
	wear := func(times int) {
		for range times {
			// A fumbled Luck roll costs doubled armour a hit.
			if _, err := p.d.Roster.Apply(rules.Damage{Amount: 5, Double: true}, rules.Env{Faces: []int{1, 2}}, p.d.ID()); err != nil {
				t.Fatal(err)
			}
		}
		p.pick("Mail")
		p.tap("Repair…")
	}
	wear(1)
	p.tap("Mend it in the field, for nothing")
	p.same("the armour", fmt.Sprint(p.d.Sheet().Protection.Value), "4")

	wear(2)
	p.sees("needs an armourer")
	p.tap("Pay the armourer")
	p.sees("Type the armourer's price")
	p.fill("Armourer's price", "12")
	p.tap("Pay the armourer")
	p.same("the armour", fmt.Sprint(p.d.Sheet().Protection.Value), "4")
	p.owns(68*gp, "Mail 1/1/0")
}
