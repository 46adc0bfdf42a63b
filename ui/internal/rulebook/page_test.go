package rulebook_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/ui/internal/desk"
	"github.com/delver-app/delver/ui/internal/desk/desktest"
	"github.com/delver-app/delver/ui/internal/rulebook"
	"github.com/delver-app/delver/ui/internal/uitest"
)

// player drives the page by its words.
type player struct {
	*testing.T
	desk *desk.Desk
	win  fyne.Window
	dir  string
}

func openPage(t *testing.T, files map[string]string) player {
	t.Helper()
	dir := t.TempDir()
	d := desktest.New(t, rules.Folder(dir))
	p := player{t, d, d.Window, dir}
	for name, text := range files {
		p.write(name, text)
	}
	rulebook.Open(d)
	return p
}

func (p player) write(name, text string) {
	p.Helper()
	if err := os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o600); err != nil {
		p.Fatal(err)
	}
}

func (p player) library() *rules.Library {
	return rules.NewLibrary(rules.BuiltIn(), rules.Folder(p.dir))
}

// saved reads a ruleset as the next start would.
func (p player) saved(id string) *rules.Ruleset {
	p.Helper()
	ruleset, err := p.library().Ruleset(id)
	if err != nil {
		p.Fatal(err)
	}
	return ruleset
}

func (p player) tap(words ...string) {
	p.Helper()
	for _, word := range words {
		uitest.Tap(p, p.win, word)
	}
}

func (p player) pick(rows ...string) {
	p.Helper()
	for _, row := range rows {
		uitest.SelectRow(p, p.win, row)
	}
}

func (p player) fill(label, text string) { p.Helper(); uitest.Type(p, p.win, label, text) }
func (p player) want(phrases ...string)  { p.Helper(); uitest.Want(p, p.win, phrases...) }
func (p player) shot(name string)        { p.Helper(); uitest.Screenshot(p, p.win, "rulebook-"+name) }

const houseRules = "format = 1\nid = \"house\"\nname = \"House\"\nextends = \"deluxe\"\n"

func TestBuiltInRulesetIsForReading(t *testing.T) {
	p := openPage(t, nil)
	p.want("Deluxe Tunnels & Trolls", "built in", "no selling price")
	p.shot("overview")
	p.pick("Kindreds")
	p.shot("kindreds")
	p.fill("Search kindreds", "lepre")
	p.pick("Leprechaun")
	uitest.WantNot(t, p.win, "Add row", "Remove", "Hobb")
	p.tap("View…")
	p.want("wink-wing", "1/3")
	p.shot("view")
}

func TestStartAndEditHouseRules(t *testing.T) {
	p := openPage(t, nil)
	p.tap("Start house rules…")
	p.fill("Name", "Thursday night")
	p.tap("Create")
	p.want("Differences from Deluxe", "None yet")

	p.pick("Weapons")
	p.tap("Add row…")
	p.fill("Name", "Sun blade")
	p.fill("Dice", "many")
	p.tap("Save")
	p.want(`"many" is not a whole number`)
	p.shot("form")
	p.fill("Dice", "5")
	p.tap("Add to effects")
	uitest.Choose(t, p.win, "protection")
	p.fill("Amount", "2")
	p.tap("Save")
	p.pick("Whip")
	p.tap("Remove")
	p.shot("weapons")

	p.pick("Kindreds", "Elf")
	p.tap("Edit…")
	p.fill("STR", "1,5")
	p.shot("kindred-form")
	p.tap("Save")
	p.pick("Rules", "Creation")
	p.shot("rules")
	p.tap("Edit…")
	p.fill("Points", "90")
	uitest.Press(p.win, fyne.KeyReturn)
	p.pick("Overview")
	p.want("added Sun blade; removed Whip", "changed Elf", "changed Creation")
	p.shot("differences")

	ruleset := p.saved("thursday-night")
	blade, _ := ruleset.Item("sun-blade")
	elf, _ := ruleset.Kindred("elf")
	points, _ := ruleset.PointPool()
	if blade.Dice != 5 || len(blade.Effects) != 1 || blade.Effects[0].Amount != 2 || elf.Multipliers["STR"].String() != "1.5" || points != 90 {
		t.Errorf("saved %+v, an elf's %v and %d points", blade, elf.Multipliers, points)
	}
}

func TestCopyRestoreAndUndo(t *testing.T) {
	p := openPage(t, map[string]string{"house.toml": houseRules})
	has := func(id string) bool {
		_, err := p.saved("house").Item(id)
		return err == nil
	}
	uitest.Choose(t, p.win, "House")
	p.pick("Gear", "Torch")
	p.tap("Copy…")
	p.fill("Name", "Everbright torch")
	p.tap("Save")
	p.pick("Chalk")
	if p.tap("Remove", "Restore"); !has("chalk") || !has("everbright-torch") {
		t.Error("chalk or the new torch is missing")
	}
	if p.tap("Undo"); has("chalk") {
		t.Error("undoing the restore left the chalk")
	}
	p.pick("Attributes", "Constitution")
	p.tap("Remove")
	p.want("Constitution was not removed", "roles.health")
}

func TestTheMenusUndoAndRedoReachTheRuleset(t *testing.T) {
	p := openPage(t, map[string]string{"house.toml": houseRules})
	hasChalk := func() bool {
		_, err := p.saved("house").Item("chalk")
		return err == nil
	}
	uitest.Choose(t, p.win, "House")
	p.pick("Gear", "Chalk")
	p.tap("Remove")
	if p.desk.Undo(); !hasChalk() {
		t.Error("undo did not bring the chalk back")
	}
	if p.desk.Redo(); hasChalk() {
		t.Error("redo left the chalk")
	}
	p.desk.Redo()
	p.want("There is nothing to redo")
}

func TestDeletingKeepsCharactersAndCanBeUndone(t *testing.T) {
	p := openPage(t, map[string]string{"house.toml": houseRules + "[rules.load]\nper_strength = 50\n"})
	desktest.Add(t, p.desk, "house", desktest.Feir())
	rulebook.Open(p.desk)
	p.tap("Delete")
	p.want("Deleted House", "built in")
	if _, err := p.library().Ruleset("house"); !errors.Is(err, rules.ErrNoRuleset) {
		t.Errorf("loading it gives %v", err)
	}
	if got := p.desk.Sheet().Load.Possible.Value; got != 13*50 {
		t.Errorf("Feir, with STR 13, can carry %d", got)
	}
	p.desk.Undo()
	p.want("Brought back House", "Differences from Deluxe")
	p.saved("house")
}

func TestFaultsAreShownUntilMended(t *testing.T) {
	p := openPage(t, map[string]string{"house.toml": houseRules + "[rules.gear]\nsell_at = \"1/0\"\nhnds = 3\n"})
	p.want("House (has faults)", "house.toml", "Line 6", "zero denominator", "Line 7", "did you mean hands?")
	p.shot("faults")
	p.write("house.toml", houseRules+"[[weapons]]\nid = \"whip\"\nremove = true\n")
	p.tap("Reload")
	p.want("Differences from Deluxe", "removed Whip")
}

func TestExportThenImport(t *testing.T) {
	file := filepath.Join(t.TempDir(), "shared.toml")
	master := openPage(t, map[string]string{"house.toml": houseRules + "[rules.creation]\npoints = 99\n"})
	uitest.Choose(t, master.win, "House")
	master.tap("Export…")
	uitest.Press(master.win, fyne.KeyEnd)
	master.fill("File name", file)
	master.tap("Save")
	master.want("Differences from Deluxe")

	friend := openPage(t, map[string]string{"house.toml": houseRules})
	friend.tap("Import…")
	friend.fill("File name", file)
	friend.tap("Open")
	friend.want("You already have House")
	friend.tap("Replace")
	friend.want("changed Creation")
	if points, _ := friend.saved("house").PointPool(); points != 99 {
		t.Errorf("the friend's pool is %d", points)
	}
}

func TestEditReachesTheSelectedCharacter(t *testing.T) {
	p := openPage(t, map[string]string{"house.toml": houseRules})
	desktest.Add(t, p.desk, "house", desktest.Feir())
	rulebook.Open(p.desk)
	p.pick("Rules", "Load")
	p.tap("Edit…")
	p.fill("Per strength", "50")
	p.tap("Save")
	if got := p.desk.Sheet().Load.Possible.Value; got != 13*50 {
		t.Errorf("Feir, with STR 13, can carry %d", got)
	}
	p.pick("Attributes")
	p.tap("Add row…")
	p.fill("Short name", "SAN")
	p.fill("Name", "Sanity")
	p.tap("Save")
	if err := p.desk.Unreadable(); err != nil || p.desk.Sheet().Adds.Value != 6 {
		t.Errorf("a new attribute left Feir with adds of %d, %v", p.desk.Sheet().Adds.Value, err)
	}
}

func TestDroppedFileWithFaultsIsRefused(t *testing.T) {
	p := openPage(t, nil)
	p.write("_mail.toml", houseRules+"[rules.level]\ndivisor = 0\n")
	rulebook.ImportFile(p.desk, filepath.Join(p.dir, "_mail.toml"))
	p.want("Not imported", "_mail.toml:6: rules.level.divisor is a zero denominator")
	if _, err := p.library().Ruleset("house"); err == nil {
		t.Error("it was imported all the same")
	}
}
