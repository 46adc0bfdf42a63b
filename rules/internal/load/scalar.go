package load

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/delver-app/delver/rules/internal/spec"
)

const (
	// maxNumber leaves room for products of several figures in 64 bits.
	maxNumber = 1_000_000_000
	maxText   = 4000
)

var (
	groupedDigits = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([,.' \x{A0}\x{202F}]\d{3})+$`)
	oneGroup      = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}([,.])\d{3}$`)
	scientific    = regexp.MustCompile(`^[-+]?\d([.,]\d+)?[eE][-+]?\d\d?$`)
	zeroDecimals  = regexp.MustCompile(`[.,]0{1,2}$`)
	diceText      = regexp.MustCompile(`^(\d{1,4})d(\d{1,4})?(?:[x×*](\d{1,7}))?([-+]\d{1,7})?(,?rollover)?$`)
)

// setScalar reads text into a value that has no parts.
func setScalar(v reflect.Value, text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return fmt.Errorf("the text is longer than %d letters", maxText)
	}
	if v.CanInt() || v.Type() == fractionType || v.Type() == handsType {
		text = plainNumber(text)
	}
	if v.Type() == handsType {
		text = zeroDecimals.ReplaceAllString(text, "")
	}
	switch target := v.Addr().Interface().(type) {
	case *spec.Dice:
		return setDice(target, text)
	case encoding.TextUnmarshaler:
		return target.UnmarshalText([]byte(text))
	case enum:
		return setChoice(v, text, target.Values())
	}
	switch {
	case v.CanInt():
		number, err := parseWhole(text)
		v.SetInt(number)
		return err
	case v.Kind() == reflect.Bool:
		yes, err := parseYes(text)
		v.SetBool(yes)
		return err
	case v.Kind() == reflect.String:
		v.SetString(strings.Map(plainRune, text))
		return nil
	}
	return fmt.Errorf("it takes keys and values in braces, not %q", text)
}

// plainNumber undoes a cell's scientific format, and the wide digits of a Japanese keyboard.
func plainNumber(text string) string {
	text = width.Fold.String(text)
	if !scientific.MatchString(text) {
		return text
	}
	number, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64) // the pattern matched a number
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// plainRune keeps text to one line that can be typed, searched and printed.
func plainRune(r rune) rune {
	switch {
	case r == '\u00A0' || r == '\n' || r == '\t':
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// checkMark refuses 1.250 or 1,250 where it could mean 1250 as well as 1.25:
// with the file's decimal mark in a whole number, or the other in a fraction.
func checkMark(v reflect.Value, text string, decimalComma bool) error {
	if !v.CanInt() && v.Type() != fractionType {
		return nil
	}
	parts := oneGroup.FindStringSubmatch(text)
	if parts == nil || ((parts[1] == ",") == decimalComma) != v.CanInt() {
		return nil
	}
	return fmt.Errorf("%s can be read in two ways: write %s, or give it more or fewer than three decimals",
		text, strings.Replace(text, parts[1], "", 1))
}

func setChoice(v reflect.Value, text string, choices []string) error {
	for _, choice := range choices {
		if keyName(choice) == keyName(text) {
			v.SetString(choice)
			return nil
		}
	}
	// A spreadsheet may turn yes and no into its own truth values.
	if yes, err := parseYes(text); err == nil && text != yesNo(yes) && setChoice(v, yesNo(yes), choices) == nil {
		return nil
	}
	return fmt.Errorf("%q is not a choice%s", text, suggest(text, choices))
}

// parseWhole also reads a number as a spreadsheet formats it: 1,200 or 12,00.
func parseWhole(text string) (int64, error) {
	digits := strings.ReplaceAll(text, "−", "-")
	number, err := strconv.ParseInt(digits, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		if digits = zeroDecimals.ReplaceAllString(digits, ""); groupedDigits.MatchString(digits) {
			digits = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "\u00A0", "", "\u202F", "").Replace(digits)
		}
		number, err = strconv.ParseInt(digits, 10, 64)
	}
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("%q is not a whole number", text)
	case err != nil || number > maxNumber || number < -maxNumber:
		return 0, fmt.Errorf("%s is past the limit of %d", text, maxNumber)
	}
	return number, nil
}

func parseYes(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "x", "1":
		return true, nil
	case "no", "n", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither yes nor no", text)
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func setDice(dice *spec.Dice, text string) error {
	parts := diceText.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if parts == nil {
		return fmt.Errorf("%q is not a roll such as 3d6, 3d6x10, 2d6+3 or 3d6 roll over", text)
	}
	number := func(part int) int {
		n, _ := strconv.Atoi(parts[part])
		return n
	}
	*dice = spec.Dice{Count: number(1), Sides: number(2), Times: number(3), Plus: number(4), RollOver: parts[5] != ""}
	if parts[2] != "" && dice.Sides == 0 {
		return errors.New("a die cannot have 0 sides")
	}
	if dice.Sides == 6 {
		dice.Sides = 0
	}
	return nil
}
