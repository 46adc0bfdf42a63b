package card

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/delver-app/delver/model/exchange/internal/lazy"
	"github.com/delver-app/delver/rules"
)

func (k *clerk) readIdentity() error {
	k.who = k.whoIs(k.card)
	for _, field := range []Field{Kindred, Type} {
		for _, value := range k.card.Facts[field] {
			if _, ok := k.describe(value); !ok && !isNothing(value) {
				k.stray(field, value)
			}
		}
	}
	k.assumePeople()
	k.tidyName()
	k.readDetails()
	return nil
}

func (k *clerk) readDetails() {
	details := &k.draft.Details
	details.Name, details.Gender, details.Hair = k.who.name, cmp.Or(k.who.gender, k.card.Get(Gender)), k.card.Get(Hair)
	details.Age = readOne(k, Age, count)
	details.HeightIn = readOne(k, Height, inches)
	details.WeightLb = readOne(k, Weight, pounds)
	for _, field := range []Field{Name, Gender, Hair, Level, Ruleset} {
		k.strayRepeats(field)
	}
}

// tidyName makes one line of the name, and gives one to a card that has none.
func (k *clerk) tidyName() {
	if strings.ContainsFunc(k.who.name, unicode.IsControl) {
		k.who.name = strings.Join(strings.FieldsFunc(k.who.name, func(r rune) bool { return unicode.IsControl(r) || r == ' ' }), " ")
	}
	if k.who.name == "" {
		k.who.name = "Unnamed"
		k.remark("No name was found.")
	}
}

// assumePeople takes the ruleset's defaults for a kindred or type that is unknown.
func (k *clerk) assumePeople() {
	if k.who.kindred != nil {
		k.draft.Kindred = k.who.kindred.ID
	}
	if k.who.kind != nil {
		k.draft.Type = k.who.kind.ID
	}
	if k.who.kindred != nil && k.who.kind != nil {
		return
	}
	sheet := k.Sketch(k.draft).Character.Sheet()
	k.draft.Kindred, k.draft.Type = sheet.Kindred.ID, sheet.Type.ID
	if k.who.kindred == nil {
		k.remark("No known kindred is given, so it is %s.", sheet.Kindred.Name)
	}
	if k.who.kind == nil {
		k.who.kind = cmp.Or(k.types.first(sheet.Type.ID), &rules.Type{})
		k.remark("No known type is given, so it is %s.", sheet.Type.Name)
	}
}

// readOne reads a field that has one value, and sends what it cannot read to the notes.
func readOne[T any](k *clerk, field Field, read func(string) (T, bool)) T {
	k.strayRepeats(field)
	typed := k.card.Get(field)
	value, ok := read(typed)
	if !ok && !isNothing(typed) {
		k.stray(field, typed)
	}
	return value
}

func (k *clerk) strayRepeats(field Field) {
	for _, value := range k.card.Facts[field] {
		if value != k.card.Get(field) {
			k.stray(field, value)
		}
	}
}

var (
	countValue  = lazy.Regexp(`(?i)^(\d{1,3}(?:[, .'’]\d{3})+|\d+)(?:[.,]0{1,2})?\s*(?:years?(?: old)?|yrs?|ap|ep|xp|points?|hits?)?\.?$`)
	feetValue   = lazy.Regexp(`(?i)^(?:(\d{1,6})\s*(?:'|’|′|ft\.?|feet|foot|-)[\s,]*)?(?:(\d{1,6})\s*("|”|″|''|’’|in\.?|inch|inches)?)?$`)
	metricValue = lazy.Regexp(`(?i)^(\d{1,6}(?:[.,]\d{1,6})?)\s*(cm|m|kg)$`)
	poundsUnit  = lazy.Regexp(`(?i)\s*(lbs?\.?|pounds?|#)$`)
)

func count(text string) (int, bool) {
	m := countValue().FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	return Number(Fold(m[1])), true
}

func inches(text string) (int, bool) {
	if size, unit := metric(text); unit == "cm" || unit == "m" {
		return int(math.Round(size * map[string]float64{"cm": 1, "m": 100}[unit] / 2.54)), true
	}
	const tallestInInches = 96 // a bare 178 could be centimetres, and a bare 6 feet
	m := feetValue().FindStringSubmatch(text)
	if m == nil || m[1]+m[3] == "" && (Number(m[2]) > tallestInInches || Number(m[2]) < 12) {
		return 0, false
	}
	return 12*Number(m[1]) + Number(m[2]), true
}

func pounds(text string) (rules.Fraction, bool) {
	if size, unit := metric(text); unit == "kg" {
		text = strconv.Itoa(int(math.Round(size / 0.45359237)))
	}
	text = poundsUnit().ReplaceAllString(text, "")
	if whole, ok := count(text); ok && !strings.Contains(text, ".") {
		text = strconv.Itoa(whole)
	}
	weight, err := rules.ParseFraction(text)
	return weight, err == nil
}

func metric(text string) (size float64, unit string) {
	m := metricValue().FindStringSubmatch(text)
	if m == nil {
		return 0, ""
	}
	size, _ = strconv.ParseFloat(strings.ReplaceAll(m[1], ",", "."), 64)
	return size, strings.ToLower(m[2])
}

func (k *clerk) readOptions() {
	for _, entry := range k.list(Options) {
		if option := k.options.first(entry); option != nil {
			k.draft.Options = append(k.draft.Options, option.ID)
		} else {
			k.stray(Options, entry)
		}
	}
}

func (k *clerk) readFigures() error {
	k.draft.Level, _ = count(k.who.level)
	k.draft.Earned = readOne(k, Earned, count)
	k.draft.Unspent = readOne(k, AP, func(text string) (int, bool) {
		unspent, earned, _ := strings.Cut(text, "/")
		if total, ok := count(strings.TrimSpace(earned)); ok {
			k.draft.Earned, text = total, strings.TrimSpace(unspent)
		}
		return count(text)
	})
	for _, value := range k.card.Facts[Money] {
		if !k.addMoney(value) {
			for _, entry := range entries(value) {
				k.readLoose(Money, entry)
			}
		}
	}
	return nil
}

var (
	conjunction   = lazy.Regexp(`(?i)\s+(and|&)\s+|\.(\s|$)`)
	groupedDigits = lazy.Regexp(`^[1-9]\d{0,2}(?:[. '’]\d{3})+\b`)
)

func (k *clerk) money(text string) (rules.Money, bool) {
	const longest = 100
	if len(text) > longest {
		return 0, false
	}
	// Nobody writes money to three decimals, so the point of 1.200 groups thousands.
	text = groupedDigits().ReplaceAllStringFunc(text, Fold)
	amount, err := k.Coins().Parse(conjunction().ReplaceAllString(text, " "))
	if err != nil || amount < 0 {
		return 0, false
	}
	return amount, true
}

func (k *clerk) addMoney(text string) bool {
	amount, ok := k.money(text)
	*k.draft.Money += amount
	return ok
}

// readHoldings follows the lists, which may hold money too.
func (k *clerk) readHoldings() {
	stowed, debt := readOne(k, Stowed, k.money), readOne(k, Debt, k.money)
	if debt > 0 {
		k.later = append(k.later, rules.Borrow{Amount: debt})
	}
	if stowed > 0 || debt > 0 {
		k.later = append(k.later, rules.AdjustMoney{To: *k.draft.Money + stowed})
	}
	if stowed > 0 {
		k.later = append(k.later, rules.StowMoney{Amount: stowed})
	}
}

func (k *clerk) list(field Field) []string {
	var all []string
	for _, line := range k.card.Facts[field] {
		all = append(all, entries(line)...)
	}
	return all
}

func (k *clerk) readLists() error {
	for _, field := range []Field{Weapons, Armour, Gear, Equipped} {
		for _, entry := range k.list(field) {
			k.readPossession(field, entry)
		}
	}
	for field, read := range k.learning {
		for _, entry := range k.list(field) {
			if !read(entry) {
				k.stray(field, entry)
			}
		}
	}
	for _, field := range []Field{Rating, Special, Abilities, Effects} {
		k.strayAll(field)
	}
	for _, line := range k.card.Loose {
		k.readLooseLine(line)
	}
	k.readHoldings()
	return nil
}

// readLooseLine keeps a sentence whole, unless a part of it means something.
func (k *clerk) readLooseLine(line string) {
	if _, ok := k.describe(line); ok {
		return
	}
	before, parts := len(k.Unrecognised), entries(line)
	for _, entry := range parts {
		k.readLoose("", entry)
	}
	if len(parts) > 1 && len(k.Unrecognised)-before == len(parts) {
		k.Unrecognised = append(k.Unrecognised[:before], line)
	}
}

var pointsPhrase = lazy.Regexp(`^([\d,]+)\s*(\pL[\pL .]*)$`)

// readLoose takes text with no label for what the ruleset calls exactly that.
func (k *clerk) readLoose(field Field, entry string) {
	if m := pointsPhrase().FindStringSubmatch(entry); m != nil && fields()[Fold(m[2])] == AP && k.draft.Unspent == 0 {
		k.draft.Unspent = Number(m[1])
		return
	}
	_, describes := k.describe(entry)
	name, _ := cutRemarks(entry)
	switch {
	case describes, strings.ContainsFunc(entry, isLetter) && k.addMoney(entry):
	case k.readItem(Gear, entry, false), k.readSpell(entry):
	case k.talents.first(name) != nil && k.readTalent(entry):
	default:
		k.stray(field, entry)
	}
}
