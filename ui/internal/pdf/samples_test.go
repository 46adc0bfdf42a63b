package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"github.com/delver-app/delver/model/portrait"
	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/ui/internal/pdf"
)

var library = rules.NewLibrary(rules.BuiltIn())

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func deluxe(t testing.TB) *rules.Ruleset { return must(library.Ruleset("deluxe"))(t) }

func create(t testing.TB, ruleset *rules.Ruleset, draft rules.Draft) pdf.Character {
	t.Helper()
	return pdf.Character{Character: must(ruleset.Create(draft, rules.Env{Dice: dice.Seeded(1)}))(t).Character()}
}

// existing is a Deluxe character as it stands, with the attributes in the book's order.
func existing(name, kindred, kind string, scores ...int) rules.Draft {
	draft := rules.Draft{
		Details: rules.Details{Name: name}, Kindred: kindred, Type: kind, Method: rules.Existing,
		Scores: map[string]rules.Score{}, Money: new(rules.Money(8000)),
	}
	for i, id := range []string{"STR", "CON", "DEX", "SPD", "IQ", "WIZ", "LK", "CHR"} {
		draft.Scores[id] = rules.Score{Value: scores[i]}
	}
	return draft
}

// feir is the book's example character, with some gear.
func feir(t testing.TB) pdf.Character {
	draft := existing("Feir", "human", "rogue", 13, 13, 10, 7, 12, 8, 17, 12)
	draft.Details = rules.Details{Name: "Feir", Gender: "Female", Age: 19, HeightIn: 66, Hair: "Auburn, braided", Notes: "Owes the ferryman a favour."}
	draft.Earned, draft.Unspent, draft.Options = 123, 53, []string{"level-in-rolls"}
	draft.Talents, draft.Spells = []rules.TakeTalent{{Name: "Tracking"}}, []string{"detect-magic"}
	draft.Items = []rules.AddItem{
		{Item: "short-sword", Qty: 1, Equipped: 1}, {Item: "light-bow", Qty: 1}, {Item: "light-leather", Qty: 1, Equipped: 1},
		{Item: "light-bow-arrows", Qty: 1}, {Item: "torch", Qty: 3}, {Item: "simple-backpack", Qty: 1},
	}
	character := create(t, deluxe(t), draft)
	character.Portrait = medallion(t)
	return character
}

func wizard(t testing.TB) pdf.Character {
	draft := rules.Draft{Details: rules.Details{Name: "Laiyan of the Mists"}, Kindred: "elf", Type: "wizard"}
	draft.Items = []rules.AddItem{{Item: "magic-staff-ordinaire", Qty: 1, Equipped: 1}, {Item: "wizards-robes", Qty: 1}}
	return create(t, deluxe(t), deluxe(t).Complete(draft, dice.Seeded(4)))
}

// hoarder has too much of everything.
func hoarder(t testing.TB) pdf.Character {
	draft := existing(strings.Repeat("Wumba", 40), "dwarf", "wizard", 4321, 5432, 6543, 7654, 8765, 9876, 1234, 1_000_000)
	draft.Money, draft.Earned, draft.Unspent = new(rules.Money(987_654_321_987)), 123_456_789_012, 98_765_432_109
	draft.Details.Hair = strings.Repeat("long ", 30) + "plaits"
	for i := range 150 {
		draft.Details.Notes += fmt.Sprintf("On day%d we went further down, and found that the map had been wrong about nearly everything.\n", i)
	}
	draft.Details.Notes += strings.Repeat("m", 500) + " Finis"
	catalog := deluxe(t).Items()
	for i := range 300 {
		item := catalog[i%len(catalog)]
		draft.Items = append(draft.Items, rules.AddItem{Item: item.ID, Qty: 1 + i%3, Name: fmt.Sprintf("Relic%03d %s", i, item.Name)})
	}
	for _, spell := range deluxe(t).Spells() {
		draft.Spells = append(draft.Spells, spell.ID)
	}
	return create(t, deluxe(t), draft)
}

// medallion is a portrait with a transparent ground.
func medallion(t testing.TB) []byte { return disc(t, png.Encode) }

func photograph(t testing.TB) []byte {
	return disc(t, func(w io.Writer, picture image.Image) error { return jpeg.Encode(w, picture, nil) })
}

func disc(t testing.TB, encode func(io.Writer, image.Image) error) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, 400, 440))
	for y := range 440 {
		for x := range 400 {
			if distance := (x-200)*(x-200) + (y-220)*(y-220); distance < 190*190 {
				picture.Set(x, y, color.NRGBA{R: uint8(60 + distance/250), G: uint8(y / 3), B: 90, A: 255})
			}
		}
	}
	var file bytes.Buffer
	if err := encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return must(portrait.Prepare(file.Bytes()))(t)
}
