package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules"
)

// source is the way to put an item to use.
type source struct {
	name string
	// action is nil for an item in use.
	action rules.Action
	price  rules.Money
	// step is empty if the player can do nothing to get it.
	step string
}

func (p *planner) sourceOf(ref string) (source, error) {
	item, err := p.now.c.Ruleset().Item(ref)
	for _, owned := range p.now.sheet.Items {
		if !strings.EqualFold(owned.Instance, ref) && !strings.EqualFold(owned.Name, ref) && (err != nil || owned.ID != item.ID) {
			continue
		}
		found := source{name: owned.Name, action: rules.Equip{Item: owned.Instance, Swap: true}, step: "Equip " + owned.Name}
		if owned.Equipped > 0 {
			return source{name: owned.Name}, nil
		}
		if owned.Stowed == owned.Qty {
			found.action = rules.Sequence{Actions: []rules.Action{rules.Stow{Item: owned.Instance, Qty: 1, Back: true}, found.action}}
		}
		return found, nil
	}
	if err != nil {
		return source{}, err
	}
	buy := rules.Buy{Item: item.ID, Qty: 1, Equip: true}
	offer, err := p.now.c.Offer(buy)
	found := source{name: item.Name, action: buy, price: offer.Price}
	if item.Cost != nil {
		found.step = fmt.Sprintf("Buy and equip %s for %s", item.Name, p.now.sheet.Money.Coins.Format(offer.Price))
	}
	return found, err
}

// lasting are the objections to an item that no attribute removes.
var lasting = []rules.Code{rules.CodeHands, rules.CodeArmorLimit, rules.CodeWeaponLimit, rules.CodeWeaponSkill}

func (p *planner) wield(ref string) error {
	item, err := p.sourceOf(ref)
	if err != nil {
		return err
	}
	armed := p.now.c
	p.aim, p.Reason = "use "+item.name, fmt.Sprintf("%s uses %s already.", armed.Name(), item.name)
	if item.action != nil {
		p.Reason = fmt.Sprintf("%s could use %s, but it is not for sale.", armed.Name(), item.name)
		if armed, err = after(armed, item.action, true); err != nil {
			return err
		}
	}
	sheet, roles := armed.Sheet(), armed.Workings().Rules.Roles
	barred := slices.DeleteFunc(sheet.Problems, func(v rules.Violation) bool {
		return !slices.Contains(lasting, v.Code) || (slices.Contains(p.now.sheet.Problems, v) && !strings.Contains(v.Message, item.name))
	})
	if len(barred) > 0 {
		return &rules.Refusal{Violations: append(barred, rules.Violation{Code: barred[0].Code, Message: "No raise changes that."})}
	}
	needs := map[string]int{roles.Dexterity: sheet.DexterityNeeded.Value}
	needs[roles.Strength] = max(needs[roles.Strength], sheet.StrengthNeeded.Value)
	if err := p.meet(needs, armed); err != nil {
		return err
	}
	if item.step == "" {
		if item.action != nil {
			p.aim = "meet the needs of " + item.name + " (which is not for sale)"
		}
		return nil
	}
	p.Money += item.price
	return p.take(item.action, "%s", item.step)
}
