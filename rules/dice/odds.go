package dice

import "slices"

// negligible is the chance below which the tails of a Distribution are cut.
const negligible = 1e-18

// Distribution is the chance of each total of a roll.
type Distribution struct {
	// Least is the total that Chances starts at.
	Least   int       `json:"least"`
	Chances []float64 `json:"chances"`
}

// Sum is the distribution of count dice added up.
func Sum(count, sides int) Distribution {
	sum := Distribution{Chances: []float64{1}}
	power := Distribution{Least: 1, Chances: slices.Repeat([]float64{1 / float64(sides)}, sides)}
	for ; count > 0; count /= 2 {
		if count%2 == 1 {
			sum = sum.Plus(power)
		}
		if count > 1 {
			power = power.Plus(power)
		}
	}
	return sum
}

// Plus is the distribution of two independent rolls added up.
func (d Distribution) Plus(other Distribution) Distribution {
	chances := make([]float64, len(d.Chances)+len(other.Chances)-1)
	for i, p := range d.Chances {
		into := chances[i:][:len(other.Chances)]
		for j, q := range other.Chances {
			into[j] += p * q
		}
	}
	least := d.Least + other.Least
	for chances[0] < negligible {
		chances, least = chances[1:], least+1
	}
	for chances[len(chances)-1] < negligible {
		chances = chances[:len(chances)-1]
	}
	return Distribution{least, chances}
}

// Map is the distribution of a function of the total, which must never fall as the total rises.
func (d Distribution) Map(f func(total int) int) Distribution {
	least := f(d.Least)
	chances := make([]float64, f(d.Most())-least+1)
	for i, p := range d.Chances {
		chances[f(d.Least+i)-least] += p
	}
	return Distribution{least, chances}
}

// Most is the highest total.
func (d Distribution) Most() int { return d.Least + len(d.Chances) - 1 }

// Mean is the average total.
func (d Distribution) Mean() float64 {
	mean := float64(d.Least)
	for i, p := range d.Chances {
		mean += float64(i) * p
	}
	return mean
}

// Against gives the chances that this roll is above, and equal to, another.
func (d Distribution) Against(other Distribution) (above, equal float64) {
	below, next := 0.0, 0
	for i, p := range d.Chances {
		at := d.Least + i - other.Least
		for ; next < min(at, len(other.Chances)); next++ {
			below += other.Chances[next]
		}
		above += p * below
		if at >= 0 && at < len(other.Chances) {
			equal += p * other.Chances[at]
		}
	}
	return min(above, 1), equal
}

// RollingOver is the distribution of count dice that are added and rolled again
// for as long as they all match, as doubles are in a saving roll.
func RollingOver(count, sides int) Distribution {
	once := Sum(count, sides)
	if count < 2 || sides < 2 {
		return once
	}
	match := 1.0
	for range count {
		match /= float64(sides)
	}
	var chances []float64
	// A total is a throw that does not match, or a match and then a lower total.
	for total, quiet := 0, 0; total <= once.Most() || quiet < count*sides; total++ {
		p := 0.0
		if at := total - once.Least; at >= 0 && at < len(once.Chances) {
			p = once.Chances[at]
		}
		for face := 1; face <= sides && face*count <= total; face++ {
			if face*count == total {
				p = max(p-match, 0)
			}
			p += match * chances[total-face*count]
		}
		if chances, quiet = append(chances, p), quiet+1; p >= negligible {
			quiet = 0
		}
	}
	// Adding a sure 0 cuts the tails.
	return Distribution{Chances: chances}.Plus(Sum(0, sides))
}

// AtLeast is the chance of that total or more.
func (d Distribution) AtLeast(total int) float64 {
	if total <= d.Least {
		return 1
	}
	chance := 0.0
	for i := len(d.Chances) - 1; i >= total-d.Least; i-- {
		chance += d.Chances[i]
	}
	return min(chance, 1)
}
