package rules_test

import (
	"errors"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// feir is the book's example of section 3.
func feir(t testing.TB) *rules.Character {
	t.Helper()
	rs := ruleset(t, "deluxe")
	return create(t, rs, rules.Draft{
		Kindred: "human", Type: "rogue", Money: new(80 * gp),
		Scores: scores(t, rs, "STR=13 CON=13 DEX=10 SPD=7 IQ=12 WIZ=8 LK=17 CHR=12"),
	})
}

func TestFeir(t *testing.T) {
	c := feir(t)
	sheet := c.Sheet()
	equal(t, "adds", sheet.Adds.String(), "6 = STR 13 gives +1, LK 17 gives +5")
	equal(t, "level", sheet.Level.Value, 1)
	equal(t, "weight possible", sheet.Load.Possible.Value, 1300)
	equal(t, "weight carried", sheet.Load.Carried.Value, 80)
	equal(t, "talents due", due(c, rules.DueTalent), 2)
	wantProblems(t, c)

	c = do(t, c, rules.Award{AP: 123}, rules.Raise{Attribute: "speed", By: 1})
	equal(t, "AP", c.Sheet().AP, rules.AP{Earned: 123, Unspent: 53})
	equal(t, "SPD", full(c, "SPD"), 8)
}

func TestFeirsRollsForGoldAndBuild(t *testing.T) {
	rs := ruleset(t, "deluxe")
	money, _, err := rs.RollMoney(rules.Draft{}, rules.Env{Faces: []int{1, 3, 4}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "gold", money, 80*gp)
	details, _, err := rs.RollBuild(rules.Draft{}, rules.Env{Faces: []int{3, 4, 5}})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "build", details.Height()+" "+details.Weight(), `5'10" 165 lb`)
}

func TestMultipliersRoundTowardsTheMiddle(t *testing.T) {
	rs := ruleset(t, "deluxe")
	for _, test := range []struct {
		kindred, attribute, rolled string
		want                       int
	}{
		{"elf", "DEX", "DEX=12", 16}, {"elf", "CON", "CON=12", 8}, {"elf", "CON", "CON=13", 9}, {"elf", "IQ", "IQ=11", 16},
		{"fairy", "STR", "STR=13", 4}, {"fairy", "DEX", "DEX=13", 22}, {"leprechaun", "STR", "STR=9", 3}, {"dwarf", "LK", "LK=10", 8},
	} {
		c := create(t, rs, rules.Draft{Kindred: test.kindred, Type: "rogue", Scores: scores(t, rs, test.rolled)})
		equal(t, test.kindred+" with "+test.rolled, full(c, test.attribute), test.want)
	}
}

func TestTriplesAddAndRollOver(t *testing.T) {
	rs := ruleset(t, "deluxe")
	env := rules.Env{Faces: []int{3, 3, 3}}
	_, err := rs.RollScore("DEX", env)
	var need *rules.Need
	if !errors.As(err, &need) || need.Roll.Count != 3 {
		t.Fatalf("a triple gave %v, want a need for three more dice", err)
	}
	rathgar, err := rs.RollScore("DEX", need.WithFaces(env, []int{4, 2, 1}))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "Rathgar's DEX", rathgar.Value, 16)

	draft := rules.Draft{Type: "ranger", Scores: scores(t, rs, "")}
	draft.Scores["DEX"] = rathgar
	equal(t, "the specialist's mark", create(t, rs, draft).Sheet().Attribute("DEX").Specialist, true)
	draft.Type = "citizen"
	equal(t, "a citizen's DEX", full(create(t, rs, draft), "DEX"), 9)

	_, err = rs.RollScore("DEX", rules.Env{Faces: []int{1, 2, 7}})
	wantRefusal(t, err, rules.CodeOutOfRange, "7")
	_, err = rs.RollScore("DEX", rules.Env{Faces: []int{1, 2, 3, 4}})
	wantRefusal(t, err, rules.CodeInvalid, "4 dice")
}

func TestCreationRefusals(t *testing.T) {
	rs := ruleset(t, "deluxe")
	for name, test := range map[string]struct {
		draft       rules.Draft
		code        rules.Code
		word        string
		overridable bool
	}{
		"leprechaun warrior": {rules.Draft{Kindred: "leprechaun", Type: "warrior"}, rules.CodeKindredType, "cannot be a warrior", true},
		"85 points":          {rules.Draft{Method: rules.Points, Scores: scores(t, rs, "STR=15")}, rules.CodePointPool, "85", true},
		"plain paragon":      {rules.Draft{Type: "paragon", Scores: scores(t, rs, "IQ=12 LK=12 DEX=12 WIZ=12 STR=12")}, rules.CodeTypeRequirement, "has 5", true},
		"born warrior-rogue": {rules.Draft{Type: "warrior-rogue"}, rules.CodeTypeRequirement, "later choice", true},
		"two talents":        {rules.Draft{Scores: scores(t, rs, ""), Talents: []rules.TakeTalent{{Name: "Cook"}, {Name: "Mason"}}}, rules.CodeNotDue, "Mason", true},
		"unknown multiplier": {rules.Draft{Kindred: "goblin"}, rules.CodeMultiplier, "IQ", false},
		"misspelt kindred":   {rules.Draft{Kindred: "dwraf"}, rules.CodeUnknown, "Dwarf", false},
		"negative score":     {rules.Draft{Scores: scores(t, rs, "STR=-3")}, rules.CodeOutOfRange, "STR", false},
		"negative gold":      {rules.Draft{Money: new(-gp)}, rules.CodeOutOfRange, "negative", false},
	} {
		t.Run(name, func(t *testing.T) {
			test.draft.Details.Name = "Feir"
			_, err := rs.Create(test.draft, rules.Env{Dice: dice.Seeded(1)})
			equal(t, "overridable", wantRefusal(t, err, test.code, test.word), test.overridable)
			forced, err := rs.Create(test.draft, rules.Env{Dice: dice.Seeded(1), Force: true})
			equal(t, "created by force", err == nil, test.overridable)
			if err == nil {
				wantProblems(t, forced.Character(), test.code)
			}
		})
	}
	_, err := rs.Create(rules.Draft{Details: rules.Details{Name: "  "}}, rules.Env{Dice: dice.Seeded(1)})
	wantRefusal(t, err, rules.CodeInvalid, "name")
}

func TestPointBuyComesBeforeMultipliers(t *testing.T) {
	rs := ruleset(t, "deluxe")
	draft := rules.Draft{Method: rules.Points, Kindred: "dwarf", Scores: scores(t, rs, "STR=12")}
	equal(t, "points left", rs.Sketch(draft).PointsLeft, 2)
	draft.Scores = scores(t, rs, "STR=14")
	c := create(t, rs, draft)
	equal(t, "STR", full(c, "STR"), 28)
	equal(t, "talents due at level 2", due(c, rules.DueTalent), 2)
}

func TestTypedMultipliersStandInForUnknownOnes(t *testing.T) {
	rs := ruleset(t, "deluxe")
	half, _ := rules.ParseFraction("1/2")
	c := create(t, rs, rules.Draft{Kindred: "goblin", Scores: scores(t, rs, "IQ=11"), Multipliers: map[string]rules.Fraction{"int": half, "WIZ": half, "CHR": half}})
	equal(t, "IQ", full(c, "IQ"), 6)
	equal(t, "height, whose multiplier is unknown", c.Details().HeightIn, 0)
}

func TestExistingCharacterIsTakenAsItStands(t *testing.T) {
	rs := ruleset(t, "deluxe")
	c := create(t, rs, rules.Draft{
		Method: rules.Existing, Kindred: "leprechaun", Type: "warrior", Scores: scores(t, rs, "STR=9 CON=30"),
		Unspent: 40, Earned: 900, Current: map[string]int{"con": 21},
		Items: []rules.AddItem{{Item: "heroic-great-sword", Qty: 1, Equipped: 1}},
	})
	sheet := c.Sheet()
	equal(t, "STR", full(c, "STR"), 9)
	equal(t, "current CON", sheet.Attribute("CON").Current.Value, 21)
	equal(t, "AP", sheet.AP, rules.AP{Earned: 900, Unspent: 40})
	equal(t, "purse", sheet.Money.Purse, 0)
	wantProblems(t, c, rules.CodeKindredType, rules.CodeUnwieldy)
}

func TestWaysToStart(t *testing.T) {
	rs := ruleset(t, "deluxe")
	equal(t, "ways", len(rs.Starts()), 7)
	loan := create(t, rs, rules.Draft{Start: "payday loan", Money: new(50 * gp), Extra: 200 * gp})
	equal(t, "purse", loan.Sheet().Money.Purse, 250*gp)
	equal(t, "debt", do(t, loan, rules.Repay{Amount: 120 * gp}).Sheet().Money.Debt, 80*gp)
	equal(t, "a patron's debt", create(t, rs, rules.Draft{Start: "wealthy-patron", Extra: 200 * gp}).Sheet().Money.Debt, 0)
	equal(t, "an issued kit", len(create(t, rs, rules.Draft{Start: "experienced-hero"}).Sheet().Items), 1)
}

func TestRandomCharactersAreLegal(t *testing.T) {
	for _, info := range library.List() {
		rs := ruleset(t, info.ID)
		for seed := range uint64(12) {
			src := dice.Seeded(seed)
			result, err := rs.Create(rs.Complete(rules.Draft{}, src), rules.Env{Dice: src})
			if err != nil {
				t.Fatalf("%s, seed %d: %v", info.ID, seed, err)
			}
			c := result.Character()
			for _, problem := range c.Sheet().Problems {
				// A heavy purse is mended by spending it.
				if problem.Code != rules.CodeOverloaded && problem.Code != rules.CodeFlight {
					t.Errorf("%s, seed %d: %s", info.ID, seed, problem.Message)
				}
			}
			equal(t, info.ID+": talents left to choose", due(c, rules.DueTalent)+due(c, rules.DueRogueTalent)+due(c, rules.DueSlots), 0)
			equal(t, info.ID+": languages left to choose", due(c, rules.DueLanguage), 0)
		}
	}
}
