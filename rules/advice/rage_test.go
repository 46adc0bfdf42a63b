package advice

import (
	"math"
	"testing"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

func TestTwoRagingDiceRollOverAsASavingRollDoes(t *testing.T) {
	got, want := rage(2, false), dice.RollingOver(2, 6)
	for total := range 200 {
		if math.Abs(got.AtLeast(total)-want.AtLeast(total)) > 1e-9 {
			t.Fatalf("the chance of %d or more is %v, want %v", total, got.AtLeast(total), want.AtLeast(total))
		}
	}
}

func TestRageAgreesWithTheDiceOfPlay(t *testing.T) {
	deluxe, err := rules.NewLibrary(rules.BuiltIn()).Ruleset("deluxe")
	if err != nil {
		t.Fatal(err)
	}
	src := dice.Seeded(1)
	for _, count := range []int{0, 1, 3, 6, 7, 20, mostRageDice} {
		exact, throws, seen := rage(count, count < 7), 200_000/(count+4), map[int]int{}
		for range throws {
			sum, _ := deluxe.Combat().Throw(count, true, src)
			seen[sum]++
		}
		if all := exact.AtLeast(exact.Least+1) + exact.Chances[0]; math.Abs(all-1) > 1e-9 {
			t.Errorf("the chances of %d dice add up to %v", count, all)
		}
		// The Kolmogorov-Smirnov bound, which a true sample passes 999 times in 1000.
		bound, left := 1.95/math.Sqrt(float64(throws)), throws
		for total := 0; left > 0; total, left = total+1, left-seen[total] {
			if share := float64(left) / float64(throws); math.Abs(share-exact.AtLeast(total)) > bound {
				t.Fatalf("%d dice came to %d or more in %v of the throws, want %v", count, total, share, exact.AtLeast(total))
			}
		}
	}
}
