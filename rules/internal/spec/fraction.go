package spec

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Fraction is an exact multiplier or weight. Its zero value is 0, and equal
// fractions compare equal with ==.
type Fraction struct {
	num int64
	// denLess is the denominator less one, so that the zero value is 0/1.
	denLess int64
}

// Whole returns n as a Fraction.
func Whole(n int) Fraction { return Fraction{num: int64(n)} }

// Ratio returns num/den, for a den above 0.
func Ratio(num, den int) Fraction { return fromRat(big.NewRat(int64(num), int64(den))) }

// fromRat keeps millionths of a value whose terms outgrow 64 bits, which takes
// a sum over many unrelated denominators.
func fromRat(r *big.Rat) Fraction {
	if r.Num().IsInt64() && r.Denom().IsInt64() {
		return Fraction{num: r.Num().Int64(), denLess: r.Denom().Int64() - 1}
	}
	value, _ := r.Float64()
	if math.Abs(value) > 1e12 {
		return Fraction{num: int64(max(min(value, 1e18), -1e18))}
	}
	return fromRat(big.NewRat(int64(math.Round(value*1e6)), 1e6))
}

var decimalPoint = strings.NewReplacer(",", ".", " ", "")

var fractionText = regexp.MustCompile(`^-?(\d{1,18}(\.\d{0,9})?|\.\d{1,9}|\d{1,18}/\d{1,18})$`)

// ParseFraction reads "2", "1.5", "1,5", "x3/2" or "2/3". As in the book,
// a number that ends in exactly .33 or .67 means thirds.
func ParseFraction(text string) (Fraction, error) {
	clean := decimalPoint.Replace(strings.TrimLeft(strings.TrimSpace(text), "xX×"))
	if !fractionText.MatchString(clean) {
		return Fraction{}, fmt.Errorf("%q is not a number such as 2, 1.5 or 2/3", text)
	}
	r := new(big.Rat)
	if top, bottom, divided := strings.Cut(clean, "/"); divided {
		num, _ := strconv.ParseInt(top, 10, 64)
		den, _ := strconv.ParseInt(bottom, 10, 64)
		if den == 0 {
			return Fraction{}, fmt.Errorf("%q has a zero denominator", text)
		}
		return fromRat(r.SetFrac64(num, den)), nil
	}
	r.SetString(clean)
	if strings.HasSuffix(clean, ".33") || strings.HasSuffix(clean, ".67") {
		value, _ := r.Float64()
		r.SetFrac64(int64(math.Round(value*3)), 3)
	}
	return fromRat(r), nil
}

func (f Fraction) den() int64    { return f.denLess + 1 }
func (f Fraction) rat() *big.Rat { return big.NewRat(f.num, f.den()) }

// IsZero reports whether f is 0.
func (f Fraction) IsZero() bool { return f.num == 0 }

func (f Fraction) small() bool {
	return f.denLess == 0 && f.num < math.MaxInt32 && f.num > math.MinInt32
}

// Add returns f + g.
func (f Fraction) Add(g Fraction) Fraction {
	if f.small() && g.small() {
		return Fraction{num: f.num + g.num}
	}
	return fromRat(new(big.Rat).Add(f.rat(), g.rat()))
}

// Mul returns f × g.
func (f Fraction) Mul(g Fraction) Fraction {
	if f.small() && g.small() {
		return Fraction{num: f.num * g.num}
	}
	return fromRat(new(big.Rat).Mul(f.rat(), g.rat()))
}

// Times returns f × n.
func (f Fraction) Times(n int) Fraction { return f.Mul(Whole(n)) }

// Cmp returns -1, 0 or 1 as f is below, equal to or above g.
func (f Fraction) Cmp(g Fraction) int {
	if f.denLess == g.denLess {
		return cmp.Compare(f.num, g.num)
	}
	return f.rat().Cmp(g.rat())
}

// Floor rounds down.
func (f Fraction) Floor() int {
	whole := f.num / f.den()
	if f.num%f.den() < 0 {
		whole--
	}
	return int(whole)
}

// Ceil rounds up.
func (f Fraction) Ceil() int {
	if f.denLess == 0 {
		return int(f.num)
	}
	return f.Floor() + 1
}

// Float is the nearest float64, for display and charts.
func (f Fraction) Float() float64 { return float64(f.num) / float64(f.den()) }

// String is a decimal where one is exact ("1.5"), else a ratio ("2/3").
// ParseFraction reads it back unchanged.
func (f Fraction) String() string {
	if f.denLess == 0 {
		return strconv.FormatInt(f.num, 10)
	}
	r := f.rat()
	if digits, exact := r.FloatPrec(); exact && digits <= 6 {
		text := r.FloatString(digits)
		if !strings.HasSuffix(text, ".33") && !strings.HasSuffix(text, ".67") {
			return text
		}
		return text + "0"
	}
	return r.String()
}

// MarshalJSON writes a number where one is exact, else a string such as "2/3".
func (f Fraction) MarshalJSON() ([]byte, error) {
	text := f.String()
	if strings.Contains(text, "/") {
		text = strconv.Quote(text)
	}
	return []byte(text), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (f *Fraction) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return f.UnmarshalText([]byte(strings.Trim(string(data), `"`)))
}

// UnmarshalText reads what ParseFraction does.
func (f *Fraction) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFraction(string(text))
	return err
}
