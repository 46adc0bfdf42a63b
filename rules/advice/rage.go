package advice

import (
	"math"
	"math/cmplx"

	"github.com/delver-app/delver/rules/dice"
)

// mostRageDice keeps the factorials below within a float64.
const mostRageDice = 100

// rage is the distribution of a berserker's dice, of which each matching set is
// thrown again. With pair, a first throw without a match gets two more.
//
// Convolving every way to split the dice into sets takes far too long. So the
// generating function is evaluated at roots of unity, and transformed back.
func rage(count int, pair bool) dice.Distribution {
	// Higher totals are rarer than the rounding errors, which are dropped.
	size, noise := 512+24*count, 1e-14
	roots := make([]complex128, size)
	for k := range roots {
		roots[k] = cmplx.Rect(1, 2*math.Pi*float64(k)/float64(size))
	}
	chances := make([]float64, size)
	for k := 0; k <= size/2; k++ {
		value := rageAt(roots[k], count, pair) / complex(float64(size), 0)
		if k > 0 && k < size/2 {
			value *= 2 // for its conjugate
		}
		for total := range chances {
			chances[total] += real(value * cmplx.Conj(roots[k*total%size]))
		}
	}
	for total, chance := range chances {
		if chance < noise {
			chances[total] = 0
		}
	}
	// Adding a sure 0 cuts the tails.
	return dice.Distribution{Chances: chances}.Plus(dice.Sum(0, 6))
}

// rageAt is the expected value of z to the power of the total.
func rageAt(z complex128, count int, pair bool) complex128 {
	const faces = 6
	most := max(count, 2)
	// For n dice, each divided by n!: set[n][f] is for all showing face f+1, with
	// what they roll over to, and upTo[n][f] for all showing that face or less.
	set, upTo := make([][faces]complex128, most+1), make([][faces]complex128, most+1)
	throws := make([]complex128, most+1)
	var die, alike [faces]complex128
	for f, power := 0, z; f < faces; f, power = f+1, power*z {
		die[f], alike[f], set[0][f], upTo[0][f] = power/faces, 1, 1, 1
	}
	throws[0] = 1
	for n, orders := 1, 1.0; n <= most; n++ {
		orders *= float64(n)
		var mixed, allAlike complex128
		for f := range faces {
			for showing := 1; f > 0 && showing < n; showing++ {
				mixed += set[showing][f] * upTo[n-showing][f-1]
			}
			upTo[n][f], alike[f] = mixed, alike[f]*die[f]
			allAlike += alike[f]
		}
		// Dice that all match start the same throw afresh; a single die does not.
		throws[n] = allAlike
		again := complex128(1)
		if n > 1 {
			throws[n] = mixed * complex(orders, 0) / (1 - allAlike)
			again = throws[n] * complex(1/orders, 0)
		}
		var oneFace complex128
		for f := range faces {
			set[n][f] = alike[f] * again
			oneFace += set[n][f]
			upTo[n][f] += oneFace
		}
	}
	if !pair || count > faces {
		return throws[count]
	}
	unmatched := [faces + 1]complex128{1}
	for _, face := range die {
		for n := faces; n > 0; n-- {
			unmatched[n] += unmatched[n-1] * face * complex(float64(n), 0)
		}
	}
	return throws[count] + unmatched[count]*(throws[2]-1)
}
