package wizard_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/uitest"
	"github.com/delver-app/delver/ui/internal/wizard"
)

// feirsDice are in the order of the sheet: STR CON DEX SPD LK IQ WIZ CHR.
var feirsDice = []string{"4 4 5", "6,6,1", "10", "1+2+4", "6 6 5", "12", "8", "12"}

func TestFeirIsMadeStepByStep(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Level in saving rolls", "Next")
	p.throw(feirsDice...)
	p.previews("Personal adds", "+6")
	p.previews("Can carry", "1300")
	p.sees("These dice total 92")
	p.tap("Next", "Next", "Rogue", "Next")
	p.sees("2 talents to choose")
	p.take("Tracking")
	p.write("Search talents", "Juggling knives")
	p.tap("Take what I typed")
	p.sees("All chosen")
	p.tap("Next")
	p.sees("1 spell to choose")
	p.take("Knock Knock")
	p.sees("All chosen", "No choice is left")
	p.tap("Next")
	p.write("Your dice for money", "1 3 4")
	p.sees("80 gp")
	p.tap("Next")
	p.write("Age", "19")
	p.write("Height", "5 ft 4")
	p.write("Notes", "Owes Fang a drink.")
	sheet := p.finish("Feir")

	equal(t, "the tab", p.Tab(), desk.EquipmentTab)
	equal(t, "the type", sheet.Type.ID, "rogue")
	equal(t, "adds", sheet.Adds.Value, 6)
	equal(t, "the purse", sheet.Money.Purse, 8000)
	equal(t, "the talents", sheet.Talents[0].Name+", "+sheet.Talents[1].Name, "Tracking, Juggling knives")
	equal(t, "the spell", sheet.Spells[0].Name, "Knock Knock")
	equal(t, "the option", sheet.Options[0].ID, "level-in-rolls")
	equal(t, "age and height", [2]int{sheet.Age, sheet.HeightIn}, [2]int{19, 64})
	equal(t, "the notes", sheet.Notes, "Owes Fang a drink.")
	equal(t, "what is left open", len(sheet.Due)+len(sheet.Problems), 0)
}

func TestTriplesRollOverAndBadDiceStopTheStep(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	for typed, cause := range map[string]string{"4 4 4": "3 more are needed", "1 2 7": "1 to 6, not 7", "four": "not the face of a die", "0": "at least 1"} {
		p.throw(typed)
		p.tap("Next")
		p.sees(cause, "Rolled in order")
	}
	p.throw("4 4 4 1 2 6")
	p.previews("STR", "21")
	equal(t, "the specialist's mark", p.finish("Brak").Attribute("STR").Specialist, true)
}

func TestRollsAreArrangedAndPutBack(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw(feirsDice...)
	p.tap("Rolled and arranged", "7", "17")
	p.previews("SPD", "17")
	p.previews("LK", "7")
	p.tap("Next", "Back")
	p.previews("SPD", "17")
	p.tap("Rolled in order")
	p.previews("SPD", "7")
}

func TestPointBuyCountsLive(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next", "Buy with 84 points")
	p.sees("4 left to spend")
	p.write("STR", "many")
	p.tap("Next")
	p.sees("STR must be a whole number")
	p.write("STR", "16")
	p.tap("Next")
	p.sees("2 too many", "take 86 points; the pool is 84")
	p.tap("Go on anyway", "Details")
	p.write("Name", "Greedy")
	p.tap("Create and go shopping")
	p.sees("The rules say no")
	p.tap("OK")
	equal(t, "the roster's size", p.rosterSize(), 0)

	p.tap("Attributes")
	uitest.Choose(t, p.Window, "Elf")
	uitest.Choose(t, p.Window, "Wizard")
	p.tap("Suggest a spread")
	p.sees("All points spent")
	sheet := p.finish("Laiyan")
	equal(t, "who", sheet.Kindred.ID+" "+sheet.Type.ID, "elf wizard")
	equal(t, "problems", len(sheet.Problems), 0)
}

func TestKindredMultipliesAndBarsTypes(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw("12", "12", "12")
	p.tap("Next")
	uitest.SelectRow(t, p.Window, "Elf")
	p.previews("DEX", "16")
	p.previews("CON", "8")
	uitest.SelectRow(t, p.Window, "Leprechaun")
	p.tap("Next")
	p.sees("A leprechaun cannot be a warrior.")
	if card, ok := uitest.Control(t, p.Window, "Warrior").(fyne.Disableable); !ok || !card.Disabled() {
		t.Error("a leprechaun is offered the warrior")
	}
	p.tap("The game master allows any type", "Warrior", "Details")
	p.write("Name", "Seamus")
	p.tap("Create and go shopping", "Game master's override")
	equal(t, "the problem", p.Sheet().Problems[0].Code, rules.CodeKindredType)
}

func TestDoubtfulMultipliersMustBeTyped(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw(feirsDice...)
	p.tap("Next")
	uitest.SelectRow(t, p.Window, "Centaur")
	p.tap("Next")
	p.sees("missing or doubtful; type one")
	uitest.WantNot(t, p.Window, "Go on anyway")
	p.write("unknown", "1/0")
	p.tap("Next")
	p.sees("zero denominator")
	p.write("unknown", "3/2")
	p.write("perhaps 0.5", "1")
	p.write("perhaps 2", ".5")
	sheet := p.finish("Chiron")
	equal(t, "IQ, WIZ and CHR", [3]int{sheet.Attribute("IQ").Full.Value, sheet.Attribute("WIZ").Full.Value, sheet.Attribute("CHR").Full.Value}, [3]int{18, 8, 6})
}

func TestChoicesCanBeGivenUp(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw(feirsDice...)
	p.tap("Type", "Rogue", "Talents")
	p.take("Tracking")
	p.take("Hunting")
	p.dropLast()
	p.tap("Spells")
	p.take("Knock Knock")
	p.tap("Type", "Warrior")
	sheet := p.finish("Feir")
	equal(t, "the talents", len(sheet.Talents), 1)
	equal(t, "the talent kept", sheet.Talents[0].Name, "Tracking")
	equal(t, "a warrior's spells", len(sheet.Spells), 0)
}

func TestWaysToStart(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Money", "Payday loan")
	p.write("Starting money", "plenty")
	p.tap("Next")
	p.sees("not an amount of money")
	p.write("Starting money", "3gp 5sp")
	p.write("The loan", "-5")
	p.sees("must not be negative")
	p.write("The loan", "50")
	money := p.finish("Debtor").Money
	equal(t, "purse and debt", [2]rules.Money{money.Purse, money.Debt}, [2]rules.Money{5350, 5000})

	wizard.Open(p.Desk)
	p.tap("Money", "Experienced hero", "Next")
	p.take("Long sword")
	equal(t, "the kit and the arms", len(p.finish("Hero").Items), 2)

	wizard.Open(p.Desk)
	p.tap("Money", "Poorboy")
	p.finish("Pauper")
	equal(t, "the tab for one who cannot shop", p.Tab(), desk.SheetTab)
}

func TestDetailsAreChecked(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Details", "Create and go shopping")
	p.sees("The name is empty")
	p.write("Your dice for height and weight", "3 3 4")
	human := uitest.Text(p.Window.Content())
	p.tap("Kindred")
	uitest.SelectRow(t, p.Window, "Hobb")
	p.tap("Details")
	if hobb := uitest.Text(p.Window.Content()); !strings.Contains(human, `5'8"`) || !strings.Contains(hobb, `2'10"`) {
		t.Errorf("a roll of 10 is not 5'8\" for a human and half that for a hobb:\n%s\n%s", human, hobb)
	}
	p.tap("Make one up")
	p.write("Age", "old")
	p.tap("Create and go shopping")
	p.sees("The age must be a whole number")
	p.write("Age", "")

	folder := t.TempDir()
	var picture bytes.Buffer
	err := errors.Join(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))),
		os.WriteFile(filepath.Join(folder, "face.png"), picture.Bytes(), 0o600), os.WriteFile(filepath.Join(folder, "text.png"), []byte("hello"), 0o600))
	if err != nil {
		t.Fatal(err)
	}
	p.tap("Portrait…")
	for _, file := range []string{"text.png", "face.png"} {
		equal(t, "the dialog's being open", uitest.HasDialog(p.Window), true)
		p.write("File name", filepath.Join(folder, file))
		p.tap("Open")
	}
	if key := p.finish("Pip").Portrait; p.Portrait(key) == nil {
		t.Error("the portrait was not kept")
	}
}

func TestLeavingAsksFirst(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next", "Roster", "Cancel")
	equal(t, "the page's being open", p.PageOpen(), true)
	p.tap("Roster", "Discard")
	equal(t, "the page's being open", p.PageOpen(), false)
	equal(t, "the roster's size", p.rosterSize(), 0)
	wizard.Open(p.Desk)
	uitest.WantNot(t, p.Window, "left unfinished")
}

func TestAClosedWindowLosesNoTyping(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw(feirsDice...)
	p.tap("Rolled and arranged", "7", "17", "Type", "Rogue", "Details")
	p.write("Notes", "A long tale.")
	p.ClosePage()

	wizard.Open(p.Desk)
	p.sees("left unfinished", "A long tale.")
	p.tap("Attributes", "Rolled in order")
	sheet := p.finish("Feir")
	equal(t, "the type and LK", sheet.Type.ID+strconv.Itoa(sheet.Attribute("LK").Full.Value), "rogue17")

	wizard.Open(p.Desk)
	uitest.WantNot(t, p.Window, "left unfinished")
	p.tap("Next", "Roster", "Keep for later")
	wizard.Open(p.Desk)
	p.tap("Start afresh")
	p.previews("STR", "–")
}

func TestEveryRulesetGoesThroughEveryStep(t *testing.T) {
	five := rules.Folder(filepath.Join("..", "..", "..", "rules", "testdata", "rulesets"))
	p := start(t, func(*desk.Desk) {}, five)
	for _, info := range p.Library.List() {
		wizard.Open(p.Desk)
		p.tap(info.Name, "Next", "Roll the rest for me", "Rules")
		for uitest.Shows(p.Window, "Roll the rest for me") {
			p.tap("Next")
			if uitest.Shows(p.Window, "Go on anyway") {
				t.Fatalf("%s is stuck at:\n%s", info.ID, uitest.Text(p.Window.Content()))
			}
		}
		sheet := p.finish("One of " + info.ID)
		equal(t, "the ruleset", sheet.Ruleset.ID, info.ID)
		for _, problem := range sheet.Problems {
			// Unspent coins can weigh too much.
			equal(t, problem.Message, problem.Code, rules.CodeOverloaded)
		}
	}
}

func TestABrokenRulesetSaysWhy(t *testing.T) {
	p := start(t, wizard.Open, rules.Root{Name: "mine", FS: fstest.MapFS{
		"ours/ruleset.toml": {Data: []byte("format = 1\nid = \"ours\"\nname = \"Our rules\"\nextends = \"deluxe\"\ncolour = 3\n")},
	}})
	p.tap("Our rules")
	p.sees("cannot be used", "colour")
	p.tap("OK")
	equal(t, "the ruleset", p.finish("Feir").Ruleset.ID, "deluxe")
}

func TestAnotherKindredBringsItsOwnStart(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Timinits & Trolls", "Money", "Umathing townsman")
	p.write("Starting money", "9999")
	p.tap("Kindred")
	uitest.SelectRow(t, p.Window, "Malki")
	sheet := p.finish("Argan")
	if !slices.Contains(sheet.Start.Kindreds, "malki") || sheet.Money.Purse == sheet.Money.Coins.Main(9999) {
		t.Errorf("a Malki starts as %q, with %s", sheet.Start.Name, sheet.Money.Coins.Format(sheet.Money.Purse))
	}
}

func TestTheKeyboardAloneMakesACharacter(t *testing.T) {
	p := start(t, wizard.Open)
	uitest.Press(p.Window, fyne.KeyReturn)
	uitest.Press(p.Window, fyne.KeyReturn)
	uitest.Press(p.Window, fyne.KeyDown)
	uitest.Press(p.Window, fyne.KeyReturn)
	uitest.Press(p.Window, fyne.KeyReturn)
	p.sees("Elf · ", "Taken")
}

func TestASpecialistMageChoosesASchool(t *testing.T) {
	p := start(t, wizard.Open)
	p.tap("Next")
	p.throw("12", "12", "12", "12", "12", "12", "2 2 2 1 2 3")
	p.tap("Type", "Specialist mage", "Spells", "Combat")
	sheet := p.finish("Zap")
	equal(t, "the school", sheet.Magic.School, "combat")
	equal(t, "knowing Take That You Fiend", slices.ContainsFunc(sheet.Spells, func(s rules.KnownSpell) bool { return s.Name == "Take That You Fiend" }), true)
}
