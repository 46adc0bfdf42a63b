package advice

import (
	"cmp"
	"fmt"

	"github.com/delver-app/delver/rules"
	"github.com/delver-app/delver/rules/dice"
)

// Rank compares rolled attributes with all that the dice could have given.
type Rank struct {
	// Total adds the rolls up, before the kindred's multipliers.
	Total   int
	Average float64
	// Below and Above are the shares of all rolls with a lower and a higher total.
	Below, Above float64
	Reason       string
}

// RankRoll ranks the draft's Scores, which must all be there.
func RankRoll(ruleset *rules.Ruleset, draft rules.Draft) (Rank, error) {
	const mostFaces = 1000 // of all the dice of one attribute
	draft.Method = rules.Rolled
	sketch := ruleset.Sketch(draft)
	roll := sketch.Character.Workings().AttributeRoll
	sides := cmp.Or(roll.Sides, 6)
	if roll.Count == 0 || roll.Count*sides > mostFaces {
		return Rank{}, refuse(rules.CodeOutOfRange, "A roll is ranked if its dice have 1 to %d faces together; %s throws %dd%d.", mostFaces, ruleset.Name(), roll.Count, sides)
	}
	if len(sketch.Scalings) == 0 || len(draft.Scores) < len(sketch.Scalings) {
		return Rank{}, refuse(rules.CodeInvalid, "Roll every attribute first.")
	}
	one := dice.Sum(roll.Count, sides)
	if roll.RollOver {
		one = dice.RollingOver(roll.Count, sides)
	}
	var rank Rank
	all := dice.Sum(0, sides)
	for _, scaling := range sketch.Scalings {
		all, rank.Total = all.Plus(one), rank.Total+scaling.Before
	}
	times, plus := max(roll.Times, 1), roll.Plus*len(sketch.Scalings)
	faces := (rank.Total - plus) / times
	rank.Average, rank.Below, rank.Above = all.Mean()*float64(times)+float64(plus), 1-all.AtLeast(faces), all.AtLeast(faces+1)
	rank.Reason = fmt.Sprintf("These dice total %d, better than %s of all rolls. The average is %.0f.", rank.Total, Percent(rank.Below), rank.Average)
	return rank, nil
}
