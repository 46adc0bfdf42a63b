package advice

import (
	"fmt"
	"slices"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// FirstRound compares the two sides' totals as they stand.
type FirstRound struct {
	Win  float64 `json:"win"`
	Tie  float64 `json:"tie"`
	Lose float64 `json:"lose"`
	// Exact holds unless someone is berserk.
	Exact bool              `json:"exact"`
	Party dice.Distribution `json:"party"`
	Foes  dice.Distribution `json:"foes"`
	// Against reads "rating 30" or "3 foes of rating 70 in all".
	Against string `json:"against"`
}

func (f *field) firstRound(foes side) FirstRound {
	round := FirstRound{Party: f.totals(f.party), Foes: f.totals(foes)}
	round.Exact = !slices.ContainsFunc(f.party, func(member *fighter) bool { return member.fresh.Berserk })
	round.Win, round.Tie = round.Party.Against(round.Foes)
	round.Lose, _ = round.Foes.Against(round.Party)
	rating := 0
	for _, foe := range foes {
		rating += foe.fresh.Health
	}
	if round.Against = fmt.Sprintf("rating %d", rating); len(foes) > 1 {
		round.Against = fmt.Sprintf("%d foes of rating %d in all", len(foes), rating)
	}
	return round
}

func (f *field) totals(s side) dice.Distribution {
	total, src := dice.Sum(0, 6), dice.Seeded(f.seed)
	for _, member := range s {
		attack := member.fresh.Attack
		sums := dice.Sum(attack.Dice.Value, 6)
		if member.fresh.Berserk {
			sums = rage(f.leader.Combat(), attack.Dice.Value, src)
		}
		total = total.Plus(sums.Map(attack.Total))
	}
	return total
}

// rage samples the sum of a berserker's dice, whose matching sets roll over.
func rage(rule rules.Combat, count int, src dice.Source) dice.Distribution {
	const diceThrown = 200_000
	sums := make([]int, max(diceThrown/(count+2), 100))
	for i := range sums {
		sums[i], _ = rule.Throw(count, true, src)
	}
	least := slices.Min(sums)
	chances := make([]float64, slices.Max(sums)-least+1)
	for _, sum := range sums {
		chances[sum-least] += 1 / float64(len(sums))
	}
	return dice.Distribution{Least: least, Chances: chances}
}
