package dice_test

import (
	"math"
	"testing"

	"github.com/delver-app/delver/rules/dice"
)

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("%s is %.12g, want %.12g", what, got, want)
	}
}

// eachCast visits every way that count dice can fall.
func eachCast(count, sides int, visit func(total int, match bool)) {
	for n := range int(math.Pow(float64(sides), float64(count))) {
		total, match, first := 0, true, n%sides
		for range count {
			total, match, n = total+n%sides+1, match && n%sides == first, n/sides
		}
		visit(total, match)
	}
}

func TestSumAgreesWithEnumeration(t *testing.T) {
	for count := range 7 {
		counts, sum := map[int]float64{}, dice.Sum(count, 6)
		eachCast(count, 6, func(total int, _ bool) { counts[total]++ })
		if len(sum.Chances) != len(counts) {
			t.Errorf("%dd6 has %d totals, want %d", count, len(sum.Chances), len(counts))
		}
		for i, chance := range sum.Chances {
			wantNear(t, "a chance", chance, counts[sum.Least+i]/math.Pow(6, float64(count)))
		}
	}
}

func TestManyDiceKeepTheirMeanAndSymmetry(t *testing.T) {
	sum := dice.Sum(5001, 6)
	wantNear(t, "the mean of each die", sum.Mean()/5001, 3.5)
	wantNear(t, "the upper half", sum.AtLeast(17504), 0.5)
}

func TestRollingOverAgreesWithEnumeration(t *testing.T) {
	for _, roll := range []struct{ count, sides int }{{2, 6}, {3, 6}, {2, 4}} {
		known := map[int]float64{}
		var reach func(need int) float64
		reach = func(need int) float64 {
			if _, ok := known[need]; !ok && need > 0 {
				ways := 0.0
				eachCast(roll.count, roll.sides, func(total int, match bool) {
					if total >= need {
						ways++
					} else if match {
						ways += reach(need - total)
					}
				})
				known[need] = ways / math.Pow(float64(roll.sides), float64(roll.count))
			}
			return known[need]
		}
		over := dice.RollingOver(roll.count, roll.sides)
		for need := 1; need < 150; need++ {
			wantNear(t, "the chance to reach a total", over.AtLeast(need), reach(need))
		}
	}
	// Each cast averages 7, and there are 6/5 casts on average.
	wantNear(t, "the mean of a saving roll", dice.RollingOver(2, 6).Mean(), 8.4)
}

func TestAgainstAgreesWithEnumeration(t *testing.T) {
	for adds := -20; adds <= 20; adds++ {
		var above, equal float64
		eachCast(3, 6, func(ours int, _ bool) {
			eachCast(2, 6, func(theirs int, _ bool) {
				if halved := (ours + 20) / 2; halved > theirs+adds {
					above++
				} else if halved == theirs+adds {
					equal++
				}
			})
		})
		ours := dice.Sum(3, 6).Map(func(total int) int { return (total + 20) / 2 })
		gotAbove, gotEqual := ours.Against(dice.Sum(2, 6).Map(func(total int) int { return total + adds }))
		wantNear(t, "the chance to win", gotAbove, above/7776)
		wantNear(t, "the chance to tie", gotEqual, equal/7776)
	}
}
