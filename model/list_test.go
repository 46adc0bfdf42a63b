package model_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/delver-app/delver/model"
	"github.com/delver-app/delver/rules"
)

func TestListSearchesAndSorts(t *testing.T) {
	r := open(t, rosterPath(t))
	equal(t, names(t, r, model.Query{}), []string{})
	ids := map[string]string{}
	for _, name := range []string{"zed", "Éowyn the Bold", "Ёжик", "100% Bob", "ガンダルフ"} {
		ids[name] = add(t, r, name)
	}
	apply(t, r, rules.Adjust{Attribute: "STR", To: 30}, ids["zed"])
	all := []string{"100% Bob", "Éowyn the Bold", "zed", "Ёжик", "ガンダルフ"}
	for search, want := range map[string][]string{
		"": all, "HUMAN rog": all, "deluxe": all, "bold EOW": {"Éowyn the Bold"}, "ёЖ": {"Ёжик"}, "%": {"100% Bob"},
		"ｶﾞﾝ": {"ガンダルフ"}, "カン": {}, "zed wizard": {},
	} {
		equal(t, names(t, r, model.Query{Search: search}), want)
	}
	equal(t, names(t, r, model.Query{Order: model.ByLevel, Descending: true})[0], "zed")
	equal(t, names(t, r, model.Query{Order: model.ByChanged})[4], "zed")
	equal(t, names(t, r, model.Query{Kind: model.KindMonster}), []string{})

	must(r.Undo(ids["zed"]))(t)
	row := must(r.List(model.Query{Search: "zed"}))(t)[0]
	equal(t, []any{row.Level, row.Kindred.Name, row.Type.ID, row.Ruleset.ID}, []any{1, "Human", "rogue", "deluxe"})
}

func TestFind(t *testing.T) {
	r := open(t, rosterPath(t))
	wantError(t, failure(r.Find("Feir")), model.ErrNotFound, "empty")
	feir, eowyn, plain := add(t, r, "Feir"), add(t, r, "Éowyn"), add(t, r, "Eowyn")
	twins := []string{add(t, r, "Olin"), add(t, r, "Olin")}
	for who, want := range map[string]string{
		"Feir": feir, feir: feir, strings.ToUpper(feir[:model.ShortID]): feir,
		"éowyn": eowyn, "eowyn": plain, twins[1]: twins[1],
	} {
		equal(t, must(r.Find(who))(t).ID, want)
	}
	equal(t, must(r.Find(" FEIR "))(t).ID, feir)
	wantError(t, failure(r.Find("Fier")), model.ErrNotFound, "did you mean Feir")
	wantError(t, failure(r.Find("")), model.ErrNotFound)
	wantError(t, failure(r.Find("olin")), model.ErrAmbiguous, twins...)
	check(t, r.Delete(twins[0]))
	equal(t, must(r.Find("olin"))(t).ID, twins[1])
	equal(t, must(r.FindDeleted("olin"))(t).ID, twins[0])
}

func TestListenersHearOwnAndOutsideChanges(t *testing.T) {
	path := rosterPath(t)
	window, command := open(t, path), open(t, path)
	check(t, window.Refresh())
	var heard []model.Change
	stop := window.Listen(func(change model.Change) {
		must(window.Load(change.IDs[0]))(t)
		heard = append(heard, change)
	})
	feir, olin := add(t, window, "Feir"), add(t, window, "Olin")
	apply(t, command, rules.Rename{Name: "Olin the Lucky"}, olin)
	apply(t, window, rules.Award{AP: 1}, feir)
	equal(t, names(t, window, model.Query{}), []string{"Feir", "Olin the Lucky"})
	check(t, window.Refresh())
	check(t, window.Refresh())
	stop()
	add(t, window, "Unheard")
	equal(t, heard, []model.Change{{IDs: []string{feir}}, {IDs: []string{olin}}, {IDs: []string{feir}}, {IDs: []string{olin}, Outside: true}})
}

func TestTwoOpenRostersLoseNoUpdate(t *testing.T) {
	path := rosterPath(t)
	first, second := open(t, path), open(t, path)
	id := add(t, first, "Feir")
	for _, r := range []*model.Roster{first, second, first, second} {
		apply(t, r, rules.Award{AP: 10}, id)
	}
	equal(t, sheet(t, first, id).AP.Earned, 40)
}

func TestWatchNoticesByItself(t *testing.T) {
	path := rosterPath(t)
	window := open(t, path)
	check(t, window.Refresh())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var heard model.Change
	window.Listen(func(change model.Change) { heard = change; cancel() })
	id := add(t, open(t, path), "Feir")
	window.Watch(ctx, func(err error) { t.Error(err) })
	equal(t, heard, model.Change{IDs: []string{id}, Outside: true})
}

// The list is kept in order through edits and searched by signatures and earlier results; all must agree with the plain way.
func TestTheListAgreesWithAPlainSearch(t *testing.T) {
	r := open(t, rosterPath(t))
	random := rand.New(rand.NewPCG(3, 4))
	word := func(most int) string {
		letters := []rune("abgru-19ж")
		text := make([]rune, 1+random.IntN(most))
		for i := range text {
			text[i] = letters[random.IntN(len(letters))]
		}
		return string(text)
	}
	present := map[string]string{}
	var ids []string
	var typed []rune
	for step := range 120 {
		name := word(6) + " " + word(4)
		if step%3 == 0 {
			ids = append(ids, add(t, r, name))
			present[ids[len(ids)-1]] = name
		} else if id := ids[random.IntN(len(ids))]; present[id] == "" {
			check(t, r.Undelete(id))
			present[id] = sheet(t, r, id).Name
		} else if step%7 == 0 {
			check(t, r.Delete(id))
			delete(present, id)
		} else {
			apply(t, r, rules.Rename{Name: name}, id)
			present[id] = name
		}
		for range 20 {
			if random.IntN(2) == 0 {
				typed = typed[:random.IntN(len(typed)+1)]
			} else {
				typed = append(typed, []rune([]string{"", "", " "}[random.IntN(3)]+word(1))...)
			}
			want := slices.DeleteFunc(slices.Sorted(maps.Values(present)), func(name string) bool {
				lacks := func(word string) bool { return !strings.Contains(name+" human rogue deluxe", word) }
				return slices.ContainsFunc(strings.Fields(string(typed)), lacks)
			})
			equal(t, names(t, r, model.Query{Search: string(typed)}), append([]string{}, want...))
		}
	}
}

func TestANameThatIsNotUTF8HidesNoOne(t *testing.T) {
	path := rosterPath(t)
	r := open(t, path)
	add(t, r, "Feir")
	add(t, r, "Olin")
	execute(t, path, `UPDATE entries SET name = CAST(x'46ff' AS TEXT) WHERE name = 'Feir'`)
	equal(t, names(t, r, model.Query{}), []string{"F\xff", "Olin"})
}
