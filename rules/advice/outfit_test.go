package advice_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/advice"
	"github.com/delver-app/delver/rules/dice"
)

func outfit(t *testing.T, c *rules.Character, request advice.OutfitRequest) advice.Outfits {
	t.Helper()
	outfits := must(advice.Outfit(t.Context(), c, request))
	for _, offer := range outfits.Offers {
		checkOffer(t, c, offer)
	}
	return outfits
}

func fiercest(outfits advice.Outfits) advice.OutfitOffer {
	return outfits.Offers[len(outfits.Offers)-1]
}

func TestTenGoldBuysADaggerOrACapAndCloth(t *testing.T) {
	// By the book's tables: a small dagger is 2d6 for 10 gp; cloth takes 1 hit for 1 gp and,
	// being a suit, does not go with a cap. Nothing else for 10 gp beats a bare hand.
	outfits := outfit(t, feir(), advice.OutfitRequest{Budget: new(10 * gp)})
	equal(t, "the offers", len(outfits.Offers), 2)
	equal(t, "the safest", fmt.Sprint(outfits.Offers[0].Items), "[{Cloth armor 1 100 false}]")
	equal(t, "the fiercest", fmt.Sprint(fiercest(outfits).Items), "[{Small dagger 1 1000 false}]")
	equal(t, "its roll", fiercest(outfits).Attack.String(), "2d6+6")
}

func TestWhatIsOwnedCostsNothing(t *testing.T) {
	c := do(feir(), rules.AddItem{Item: "short-sword", Qty: 1, Name: "Biter", Stowed: true, Effects: []rules.Effect{{Kind: rules.EffectAdds, Amount: 20}}},
		rules.AddItem{Item: "pocket-sling", Qty: 1, Stowed: true}, rules.AddItem{Item: "throwing-stars", Qty: 1, Equipped: 1})
	best := fiercest(outfit(t, c, advice.OutfitRequest{Budget: new(0 * gp)}))
	equal(t, "the items", fmt.Sprint(best.Items), "[{Biter 1 0 true}]")
	equal(t, "the roll", best.Attack.String(), "3d6+26")
	equal(t, "what is put away", fmt.Sprint(best.PutAway), "[Throwing stars]")
}

func TestAWizardKeepsToTwoDiceAndToTheDEXForSpells(t *testing.T) {
	c := deluxe("human", "wizard", "STR=18 DEX=9 IQ=14", 600*gp)
	for _, offer := range outfit(t, c, advice.OutfitRequest{}).Offers {
		for _, item := range do(c, offer.Action).Sheet().Items {
			if item.Dice > 2 {
				t.Errorf("a wizard is offered %s", item.Name)
			}
		}
	}
}

func TestTheBasicKitComesFirstAndOnce(t *testing.T) {
	outfits := outfit(t, feir(), advice.OutfitRequest{Kit: true, Budget: new(15 * gp)})
	equal(t, "the fiercest", fmt.Sprint(fiercest(outfits).Items), "[{Small dagger 1 1000 false} {Basic delver's package 1 500 false}]")

	again := outfit(t, do(feir(), fiercest(outfits).Action), advice.OutfitRequest{Kit: true, Budget: new(0 * gp)})
	equal(t, "the second action", again.Offers[0].Action, nil)

	poor := outfit(t, feir(), advice.OutfitRequest{Kit: true, Budget: new(4 * gp)})
	says(t, strings.Join(poor.Notes, " "), "does not cover", "Basic delver's package")
}

func TestOutfitSaysPlainlyWhatHoldsItBack(t *testing.T) {
	for want, c := range map[string]*rules.Character{
		"Feir has no money to spend":                       deluxe("human", "warrior", "", 0),
		"Nothing that Feir can use is to be had for 5 sp.": deluxe("human", "warrior", "", gp/2),
		"What would be too heavy to carry is stowed.":      deluxe("human", "warrior", "", rules.MaxMoney),
	} {
		says(t, strings.Join(outfit(t, c, advice.OutfitRequest{}).Notes, " "), want)
	}
	capped := outfit(t, feir(), advice.OutfitRequest{Budget: new(rules.MaxMoney)})
	equal(t, "the budget", capped.Budget, 80*gp)
	says(t, capped.Notes[0], "only 80 gp")

	_, err := advice.Outfit(t.Context(), feir(), advice.OutfitRequest{Budget: new(-gp)})
	refuses(t, err, "must not be negative")
	_, err = advice.Outfit(t.Context(), do(feir(), rules.AddItem{Item: "large-chest", Qty: 6}), advice.OutfitRequest{})
	refuses(t, err, "Stow or drop something first")
}

func TestOutfitKeepsToTheCharactersOwnBudget(t *testing.T) {
	equal(t, "the budget", outfit(t, do(feir(), rules.SetBudget{Amount: new(20 * gp)}), advice.OutfitRequest{Kit: true}).Budget, 20*gp)
}

func TestOutfitCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := advice.Outfit(ctx, feir(), advice.OutfitRequest{})
	equal(t, "cancelled", errors.Is(err, context.Canceled), true)
}

func TestEveryKindredAndTypeGetsLegalOutfits(t *testing.T) {
	for _, info := range library.List() {
		ruleset := must(library.Ruleset(info.ID))
		kindreds, types := ruleset.Kindreds(), ruleset.Types()
		for i := range max(len(kindreds), len(types)) {
			kindred, typ := kindreds[i%len(kindreds)].ID, types[i%len(types)].ID
			roles := ruleset.Roles()
			attributes := fmt.Sprintf("%s=%d %s=%d", roles.Strength, 4+i*7%30, roles.Dexterity, 10+i*5%14)
			c := enter(ruleset, kindred, typ, attributes, ruleset.Coins().Main(30+i*i*37%1500))
			t.Run(info.ID+"/"+kindred+"/"+typ, func(t *testing.T) { outfit(t, c, advice.OutfitRequest{Kit: true}) })
		}
	}
}

func TestReadyCharactersAreArmedLegalAndRepeatable(t *testing.T) {
	for _, info := range library.List() {
		ruleset, armed := must(library.Ruleset(info.ID)), 0
		const count = 12
		for seed := range uint64(count) {
			ready := func() rules.Sheet {
				return must(advice.Ready(t.Context(), ruleset, rules.Draft{}, rules.Env{Dice: dice.Seeded(seed)})).Character().Sheet()
			}
			sheet := ready()
			equal(t, info.ID+"'s problems", fmt.Sprint(sheet.Problems), "[]")
			equal(t, "the same seed's roll", ready().Combat.String(), sheet.Combat.String())
			if sheet.HandsInUse > 0 {
				armed++
			}
		}
		if armed < count*2/3 {
			t.Errorf("only %d of %d characters of %s hold a weapon or shield", armed, count, info.ID)
		}
	}
}

func TestAPoorboyStartsWithoutShopping(t *testing.T) {
	made := must(advice.Ready(t.Context(), feir().Ruleset(), rules.Draft{Start: "poorboy"}, rules.Env{Dice: dice.Seeded(3)}))
	equal(t, "the items", len(made.Character().Sheet().Items), 0)
}
