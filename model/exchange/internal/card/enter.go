package card

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// MaxEntries is the most items, spells, talents and scraps of text on one card.
const MaxEntries = 2000

// ErrIncomplete is wrapped by the error for a card that lacks attributes.
var ErrIncomplete = errors.New("attributes are missing")

// Choices settle what a card leaves open.
type Choices struct {
	// Dice roll the attributes that are missing. Without them such a card is refused.
	Dice dice.Source
	// Equip puts on the armour and the first weapon of a card that marks nothing as equipped.
	Equip bool
}

// Entered is a card made into a character.
type Entered struct {
	rules.Result
	// Unrecognised is the text that went into the notes.
	Unrecognised []string
	// Remarks say what was guessed, and where the card and the rules differ.
	Remarks []string
}

// clerk copies one card into a draft.
type clerk struct {
	*catalog
	shelf   *Shelf
	card    *Card
	choices Choices
	who     identity
	draft   rules.Draft
	// scores are the card's, by attribute id.
	scores map[string]Score
	// bare is the character with attributes and nothing else, to try entries on.
	bare *rules.Character
	// later are the changes that a draft cannot hold.
	later []rules.Action
	Entered
}

// Enter takes a card as it stands: nothing is multiplied, charged or refused.
func (s *Shelf) Enter(card *Card, choices Choices) (Entered, error) {
	k := &clerk{shelf: s, card: card, choices: choices}
	k.Unrecognised, k.Remarks = slices.Clone(card.Stray), slices.Clone(card.Remarks)
	err := k.enter()
	if err != nil {
		err = fmt.Errorf("%s: %w", k.place(), err)
	}
	return k.Entered, err
}

func (k *clerk) place() string {
	const longest = 40
	name := fmt.Sprintf("%.*s", longest, cmp.Or(k.who.name, k.card.Get(Name), "the character"))
	if k.card.Line == 0 {
		return name
	}
	return fmt.Sprintf("line %d, %s", k.card.Line, name)
}

func (k *clerk) enter() error {
	if err := k.checkSize(); err != nil {
		return err
	}
	k.chooseRuleset()
	if k.card.isMonster() {
		return k.enterMonster()
	}
	for _, stage := range []func() error{k.readIdentity, k.readScores, k.sketch, k.readFigures, k.readLists, k.create, k.settle} {
		if err := stage(); err != nil {
			return err
		}
	}
	k.compare()
	return nil
}

// MinScores is how many attributes tell a character from a passing mention.
const MinScores = 3

func (k *clerk) checkSize() error {
	count := len(k.card.Stray)
	lines := slices.Clone(k.card.Loose)
	for _, field := range Lists {
		lines = append(lines, k.card.Facts[field]...)
	}
	for _, line := range lines {
		count += len(entries(line))
	}
	if count > MaxEntries {
		return fmt.Errorf("it has %d items and other entries; the limit is %d", count, MaxEntries)
	}
	return nil
}

func (k *clerk) remark(format string, args ...any) {
	k.Remarks = append(k.Remarks, fmt.Sprintf(format, args...))
}

// stray sends a field's value to the notes.
func (k *clerk) stray(field Field, value string) {
	if field != "" {
		value = fmt.Sprintf("%s: %s", field, value)
	}
	k.Unrecognised = append(k.Unrecognised, value)
}

func (k *clerk) strayAll(field Field) {
	for _, value := range k.card.Facts[field] {
		if !isNothing(value) {
			k.stray(field, value)
		}
	}
}

func (k *clerk) chooseRuleset() {
	typed := k.card.Get(Ruleset)
	if k.catalog = k.shelf.named(typed); k.catalog != nil {
		return
	}
	if typed != "" {
		k.stray(Ruleset, typed)
	}
	if k.catalog = k.shelf.chosen; k.catalog == nil {
		k.catalog = k.shelf.guess(k.card)
		k.remark("No known ruleset is named, so it is %s.", k.Name())
	}
}

func (k *clerk) readScores() error {
	k.scores, k.draft.Scores = map[string]Score{}, map[string]rules.Score{}
	given := map[string]bool{}
	for _, score := range k.card.Scores {
		attribute := k.shelf.attribute(k.catalog, score.Name)
		if attribute == nil || given[attribute.ID] || !hasAttribute(k.who.kind, attribute) {
			k.stray(Field(score.Name), score.Value())
			continue
		}
		given[attribute.ID], k.scores[attribute.ID] = true, score
		// Only a triple makes a specialist, and cards seldom mark it.
		triple := score.Specialist || slices.Contains(k.who.kind.NeedsTriple, attribute.ID)
		k.draft.Scores[attribute.ID] = rules.Score{Value: score.Full, Triple: triple}
	}
	missing := k.lacking(given, k.who.kind)
	if len(missing) > 0 && k.choices.Dice == nil {
		return fmt.Errorf("%w: there is no number for %s, which %s needs", ErrIncomplete, listed(missing, "or"), k.Name())
	}
	return k.rollScores(missing)
}

// rollScores uses the kindred's multipliers, where the ruleset knows them.
func (k *clerk) rollScores(missing []string) error {
	for _, id := range missing {
		score, err := k.RollScore(id, rules.Env{Dice: k.choices.Dice})
		if err != nil {
			return err
		}
		rolled := rules.Draft{Kindred: k.draft.Kindred, Type: k.draft.Type, Scores: map[string]rules.Score{id: score}}
		score.Value = k.Sketch(rolled).Character.Sheet().Attribute(id).Full.Value
		k.draft.Scores[id] = score
		k.remark("%s was missing, and was rolled: %d.", id, score.Value)
	}
	return nil
}

func (k *clerk) sketch() error {
	k.draft.Method, k.draft.Money = rules.Existing, new(rules.Money)
	k.readOptions()
	result, err := k.Create(k.draft, rules.Env{})
	if err != nil {
		return err
	}
	k.bare = result.Character()
	if k.draft.School = k.card.Get(School); k.draft.School != "" {
		if result, err := k.Create(k.draft, rules.Env{}); err != nil || result.Character().Sheet().Magic.School == "" {
			k.draft.School = ""
			k.strayAll(School)
		}
	}
	return nil
}

func (k *clerk) notes() string {
	notes := strings.TrimSpace(strings.Join(k.card.Facts[Notes], "\n"))
	if len(k.Unrecognised) > 0 {
		notes = strings.TrimSpace(notes + "\n\nNot recognised on import:\n" + strings.Join(k.Unrecognised, "\n"))
	}
	return notes
}

func (k *clerk) create() (err error) {
	k.draft.Details.Notes = k.notes()
	if k.Result, err = k.Create(k.draft, rules.Env{}); err != nil {
		return err
	}
	k.equipUnmarked()
	// What armour and charms take from an attribute is no wound.
	sheet := k.Character().Sheet()
	k.draft.Current = map[string]int{}
	for _, a := range sheet.Attributes {
		switch typed, given := k.scores[a.ID]; {
		case !given || typed.Current == typed.Full || typed.Current == a.Current.Value:
		case typed.Current < a.Current.Value:
			k.draft.Current[a.ID] = typed.Full - (a.Current.Value - typed.Current)
		default:
			k.stray(Field(a.ID), typed.Value()+" (nothing here raises it above "+fmt.Sprint(a.Current.Value)+")")
		}
	}
	if notes := k.notes(); len(k.draft.Current) > 0 || notes != k.draft.Details.Notes {
		k.draft.Details.Notes = notes
		k.Result, err = k.Create(k.draft, rules.Env{})
	}
	return err
}

// settle applies the later changes, and keeps the creation's summary.
func (k *clerk) settle() error {
	for _, action := range k.later {
		result, err := rules.Apply(action, rules.Env{Force: true}, k.Character())
		if use, isUse := action.(rules.Use); err != nil && isUse {
			k.remark("%s comes in whole packs, so there are %d more.", k.items.first(use.Item).Name, use.Qty)
		} else if err != nil {
			return err
		} else {
			k.Characters = result.Characters
		}
	}
	return nil
}

// compare remarks on the figures that the rules work out otherwise.
func (k *clerk) compare() {
	k.card.Add(Level, k.who.level)
	sheet := k.Character().Sheet()
	ours := derived(&sheet)
	for _, field := range []Field{Level, Adds, Combat, Protection, Carried, Possible} {
		typed, own := k.card.Get(field), ours[field]
		if typed != "" && !isNothing(typed) && !sameFigure(typed, own) {
			k.remark("%s is given as %s; the rules make it %s.", field, typed, cmp.Or(own, "nothing"))
		}
	}
}

func sameFigure(typed, own string) bool {
	plain := strings.NewReplacer(" ", "", ",", "", "d6", "d", "D6", "d", "D", "d")
	typed, own = strings.TrimPrefix(plain.Replace(typed), "+"), strings.TrimPrefix(plain.Replace(own), "+")
	rest, found := strings.CutPrefix(typed, own)
	// "4" and "4d6" are the dice alone of "4d6+15".
	isDice := strings.HasPrefix(own, strings.TrimSuffix(typed, "d")+"d")
	return isDice || found && (rest == "" || !strings.ContainsAny(rest[:1], "0123456789+-"))
}
