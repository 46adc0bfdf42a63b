package rules

import (
	"fmt"

	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/rules/internal/spec"
)

// SavingRoll tests an attribute at a level, and credits the AP.
type SavingRoll struct {
	// Attribute may be left out with a Talent that is based on one.
	Attribute string
	Level     int
	Talent    string
	// Bonus is added to the attribute, at the game master's word.
	Bonus int
	// Practice earns no AP.
	Practice bool
	// Plain sets a specialist's doubling aside, for a roll outside the speciality.
	Plain bool
	// AskAgain has a second chance return a Need when the typed dice are used up.
	// Without it, the failure stands.
	AskAgain bool
}

// RollOutcome is a saving roll as it fell.
type RollOutcome struct {
	Who   string     `json:"who"`
	Terms RollTerms  `json:"terms"`
	Throw dice.Throw `json:"throw"`
	// Discarded is the failure that a second chance set aside.
	Discarded *dice.Throw `json:"discarded,omitempty"`
	// Roll is the dice; Total has them multiplied, and the value added.
	Roll    int  `json:"roll"`
	Total   int  `json:"total"`
	Target  int  `json:"target"`
	Success bool `json:"success"`
	Fumble  bool `json:"fumble"`
	// Reached is the highest level that the roll would have made.
	Reached int `json:"level_reached"`
	AP      int `json:"ap"`
}

// String reads "Made a level 1 LK roll: 17 + 8 = 25 against 20, reaching level 2".
func (o RollOutcome) String() string {
	verb, on, rolled := "Missed", o.Terms.Attribute, fmt.Sprint(o.Roll)
	switch {
	case o.Success:
		verb = "Made"
	case o.Fumble:
		verb = "Fumbled"
	}
	if o.Terms.Talent != "" {
		on += " (" + o.Terms.Talent + ")"
	}
	if o.Terms.Times != spec.Whole(1) {
		rolled += "×" + o.Terms.Times.String()
	}
	text := fmt.Sprintf("%s a level %d %s roll: %d + %s = %d against %d", verb, o.Terms.Level.Value, on, o.Terms.Value.Value, rolled, o.Total, o.Target)
	if o.Reached > 0 && o.Reached != o.Terms.Level.Value {
		text += fmt.Sprintf(", reaching level %d", o.Reached)
	}
	return text + forAP(o.AP)
}

// missedBy is how far a failed roll fell short; a fumble misses by 1 at least.
func (o RollOutcome) missedBy() int {
	if o.Success {
		return 0
	}
	return max(o.Target-o.Total, 1)
}

func forAP(ap int) string {
	if ap == 0 {
		return ""
	}
	return fmt.Sprintf(" (+%d AP)", ap)
}

func (a SavingRoll) apply(s *step) error {
	terms, err := s.c.RollTerms(a)
	if err != nil {
		return err
	}
	s.needLife(s.c)
	outcome, err := s.save(terms, a)
	if err != nil {
		return err
	}
	s.result.Outcome.Roll = &outcome
	s.summarise("%s", outcome)
	return nil
}

// saveFor makes a roll that a rule calls for, and tells of it.
func (s *step) saveFor(why string, terms RollTerms, practice bool) (RollOutcome, error) {
	outcome, err := s.save(terms, SavingRoll{Practice: practice, AskAgain: true})
	if err == nil {
		s.event("%s, %s. %s.", s.c.Name(), why, outcome)
	}
	return outcome, err
}

func (s *step) save(terms RollTerms, how SavingRoll) (RollOutcome, error) {
	s.result.Warnings = append(s.result.Warnings, terms.Warnings...)
	outcome, err := s.throwSave(terms, fmt.Sprintf("%s's level %d %s roll", s.c.Name(), terms.Level.Value, terms.Attribute))
	if err != nil {
		return outcome, err
	}
	if !outcome.Success && !outcome.Fumble && terms.SecondChance {
		if outcome, err = s.secondChance(outcome, how.AskAgain); err != nil {
			return outcome, err
		}
	}
	if !how.Practice {
		outcome.AP = s.c.earnForRoll(&outcome)
	}
	s.result.Outcome.Rolls = append(s.result.Outcome.Rolls, outcome)
	return outcome, nil
}

func (s *step) throwSave(terms RollTerms, why string) (RollOutcome, error) {
	throw, roll, err := s.throw(why, spec.Dice{Count: 2, RollOver: true})
	o := RollOutcome{
		Who: s.c.Name(), Terms: terms, Throw: throw, Roll: roll, Total: terms.Value.Value + terms.Times.Times(roll).Floor(),
		Target: terms.Target, Success: roll >= terms.Needs, Fumble: roll <= terms.Fumble,
	}
	if rule := s.c.rules().Rolls; !o.Fumble {
		o.Reached = max((o.Total-rule.Base)/max(rule.PerLevel, 1), 0)
	}
	return o, err
}

func (s *step) secondChance(first RollOutcome, ask bool) (RollOutcome, error) {
	c := s.c
	if !ask && len(s.env.Faces) == len(s.thrown) {
		s.event("%s has a second chance, but no dice were typed for it: the failure stands.", c.Name())
		return first, nil
	}
	if limit := c.rules().Rolls.SecondChances; limit.Count > 0 {
		left := c.st.Condition.Chances
		if left == nil {
			_, rolled, err := s.throw("the second chances of this adventure", limit)
			if err != nil {
				return first, err
			}
			left = &rolled
		}
		c.st.Condition.Chances = new(max(*left-1, 0))
		s.event("%s has %s left after this one.", c.Name(), counted(*c.st.Condition.Chances, "second chance"))
	}
	second, err := s.throwSave(first.Terms, c.Name()+"'s second chance")
	second.Discarded = &first.Throw
	s.event("%s missed with %d, and took a second chance.", c.Name(), first.Roll)
	return second, err
}

func (c *Character) earnForRoll(o *RollOutcome) int {
	ap := o.Roll * o.Terms.Level.Value
	if per := c.rules().Rolls.APPerLevel; !per.IsZero() {
		// The levels are totalled first, so that no fraction is lost on the way.
		levels := &c.st.Condition.RollLevels
		before := per.Times(*levels).Floor()
		*levels += max(o.Terms.Level.Value, o.Reached)
		ap = per.Times(*levels).Floor() - before
	}
	c.earn(ap)
	return ap
}
