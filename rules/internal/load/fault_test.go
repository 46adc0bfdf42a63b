package load_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/delver-app/delver/rules/internal/load"
)

func TestFaultNamesFileLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                `1: a ruleset begins with the line: format = 1`,
		"format = 2":                      `1: format 2 needs a newer release`,
		"format = 1\nid = \"My Rules\"":   `2: the id "My Rules" may have only`,
		"format = 1\nid = \"deluxe\"":     `2: the id deluxe belongs to`,
		"format = 1\nextends = \"delux\"": `2: extends: there is no ruleset "delux": did you mean deluxe?`,
		"format = 1\nextends = \"house\"": `2: extends goes round in a cycle: house extends house`,
		"\x00\x00\x00\x00":                `0: this is not a text file`,

		head + "name = \"open":                                               `3: this is not valid TOML`,
		head + "name = \"a\"\nname = \"b\"":                                  `4: name is already set on line 3`,
		head + "[rules.adds]\novre = 10":                                     `4: unknown key "ovre": did you mean over?`,
		head + "[rules.gear]\nsell_at = \"1/0\"":                             `4: sell_at: "1/0" has a zero denominator`,
		head + "[rules.level]\ndivisor = 0":                                  `4: rules.level.divisor is a zero denominator`,
		head + "[rules.level]\nkind = \"experiense\"":                        `4: kind: "experiense" is not a choice: did you mean experience?`,
		head + "[rules.level]\nkind = \"experience\"":                        `3: rules.level.experience must list`,
		head + "[rules.roles]\nmagic = \"MANA\"":                             `4: rules.roles.magic names the unknown attribute "MANA"`,
		head + "[rules.creation]\nroll = \"1d6 roll over\"":                  `4: rules.creation.roll would roll over for ever`,
		head + "[rules.creation]\nroll = \"500d6\"":                          `4: rules.creation.roll.count is 500, and must be from 0 to 100`,
		head + "[rules.load]\nper_strength = [1]":                            `4: per_strength takes a single value`,
		head + "replace = [\"wepons\"]":                                      `3: replace: there is no table named "wepons"`,
		head + "replace = [\"coins\"]":                                       `1: the ruleset has no coins`,
		head + "[rules.load]\nper_strength = 1.000":                          `4: per_strength: 1.000 can be read in two ways: write 1000`,
		head + "[rules.monsters]\nper_die = 0":                               `4: rules.monsters.per_die is a zero denominator`,
		head + "[rules.combat]\ntargets = [{name = \"Barn\", levels = [1]}]": `4: rules.combat.targets needs one level for each of the 5 ranges`,
		head + "[weapons]\nid = \"x\"":                                       `3: weapons is a list of rows`,

		head + "[[attributes]]\nid = \"WIZ\"\nremove = true":           `1: rules.roles.magic must name one of this ruleset's attributes`,
		head + "[[coins]]\nid = \"cp\"\nvalue = 0":                     `5: value of cp must be 1 or more`,
		head + "[[weapons]]\nid = \"shortsword\"\ndice = 4":            `3: weapons shortsword is a new row with no name: did you mean to change short-sword`,
		head + "[[weapons]]\nid = \"whip\"\ndice = 99999999999":        `5: dice: 99999999999 is past the limit`,
		head + "[[weapons]]\nid = \"whip\"\nweight = -1":               `5: weight of whip is -1, and must be from 0`,
		head + "[[weapons]]\nid = \"whup\"\nremove = true":             `3: weapons has no "whup" to remove: did you mean whip?`,
		head + "[[kindreds]]\nid = \"elf\"\ntypes = [\"wizzard\"]":     `5: types of elf names the unknown type "wizzard": did you mean wizard?`,
		head + "[[kindreds]]\nid = \"elf\"\ninnate = [\"zap-zap\"]":    `5: innate.spell of elf names the unknown spell "zap-zap"`,
		head + "[[options]]\nname = \"Flat\"\nrules.level.divisor = 0": `5: rules.level.divisor of flat is a zero denominator`,

		head + "[[types]]\nid = \"rogue\"\neffects = [\n{kind = \"dice\"},\n{kind = \"dice\", when.option = \"nope\"},\n]": `7: effects.when.option of rogue names the unknown option "nope"`,
	} {
		_, faults := try(t, files{"house.toml": text})
		if !slices.ContainsFunc(faults, func(f string) bool { return strings.HasPrefix(f, "house.toml:"+want) }) {
			t.Errorf("%q\ngave %q\nwant %s", text, faults, want)
		}
	}
}

func TestEveryFaultIsReported(t *testing.T) {
	_, faults := try(t, files{
		"house/ruleset.toml": head + "colour = \"red\"\n",
		"house/kindreds.csv": "Our peoples\nname,str,mana,types\nOoze,1/0,2,\nImp,5000,3,bard\nOoze,1,,\n,2,,\nSlug,1,,,7\n",
	})
	want := []string{
		`house/kindreds.csv:2: unknown column "mana"`,
		`house/kindreds.csv:3: str: "1/0" has a zero denominator`,
		`house/kindreds.csv:4: types of imp names the unknown type "bard"`,
		`house/kindreds.csv:4: multipliers.STR of imp is 5000`,
		`house/kindreds.csv:5: kindreds already has id ooze, on line 3`,
		`house/kindreds.csv:6: a row of kindreds has no id`,
		`house/kindreds.csv:7: "7" is in column 5, which has no name`,
		`house/ruleset.toml:3: unknown key "colour"`,
	}
	if !slices.EqualFunc(faults, want, strings.HasPrefix) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(faults, "\n"), strings.Join(want, "\n"))
	}
}

func TestFaultsOfWholeFiles(t *testing.T) {
	for want, written := range map[string]files{
		"house:0: the folder has no ruleset.toml":                     {"house/gear.csv": "name\nRope\n"},
		`house/wepons.csv:0: there is no table named "wepons"`:        {"house/ruleset.toml": head, "house/wepons.csv": "name\n"},
		"house/gear.csv:1: no row near the top names the columns":     {"house/ruleset.toml": head, "house/gear.csv": "Rope,5\n"},
		"house/gear.csv:2: a quotation mark opens a cell":             {"house/ruleset.toml": head, "house/gear.csv": "name,weight\n\"Rope,5\nPot,2\n"},
		"house/gear.csv:1: there are two columns named Name":          {"house/ruleset.toml": head, "house/gear.csv": "name,Name\n"},
		"house/gear.csv:0: the file is larger than the limit of 4 MB": {"house/ruleset.toml": head, "house/gear.csv": strings.Repeat("x", load.MaxFileBytes+1)},
		"house/more.toml:1: extends belongs in ruleset.toml":          {"house/ruleset.toml": head, "house/more.toml": `extends = "5e"`},
		"house.toml:2: extends goes round in a cycle: house extends a extends house": {
			"house.toml": "format = 1\nextends = \"a\"", "a.toml": "format = 1\nextends = \"house\"",
		},
		`a.toml:5: types of elf names the unknown type "bard"`: {
			"house.toml": "format = 1\nextends = \"a\"", "a.toml": head + "[[kindreds]]\nid = \"elf\"\ntypes = \"bard\"",
		},
	} {
		if _, faults := try(t, written); len(faults) != 1 || !strings.HasPrefix(faults[0], want) {
			t.Errorf("got %q\nwant %s", faults, want)
		}
	}
}

// Whatever the files hold, they load or have faults, and what loads can be exported.
func FuzzLoad(f *testing.F) {
	f.Add(otherAttributes[len(head):], "name;dice;effects\nPike;4;\"{kind=\"\"adds\"\"}\"\n")
	f.Add("[[options]]\nname = \"x\"\nrules.talents.tiers = [{name = \"a\"}]\n[rules.creation]\nage = \"2d6+3\"", "id,remove\nwhip,x")
	f.Fuzz(func(t *testing.T, toml, table string) {
		def, faults := try(t, files{"house/ruleset.toml": head + toml, "house/weapons.csv": table})
		if (def == nil) == (len(faults) == 0) {
			t.Fatalf("a ruleset %t, and the faults %q", def != nil, faults)
		}
		if def != nil {
			sound(t, files{"house.toml": string(load.Export(def, nil))})
		}
	})
}
