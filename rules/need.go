package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules/dice"
	"github.com/delver-app/delver/rules/internal/spec"
)

// Env is what an action may draw on. The zero Env has no dice, and so previews.
type Env struct {
	// Faces are dice that the player threw. They are used first, in order, and
	// every one must be used.
	Faces []int
	// Dice rolls once Faces have run out. Without it the action returns a Need.
	Dice dice.Source
	// Answers settle choices that the action asks for.
	Answers []Answer
	// Force is the game master's override of a rule's refusal.
	Force bool
}

// Answer settles the choice with the same Key.
type Answer struct{ Key, Value string }

// Need is the error for an action that lacks a roll or a choice. Apply the
// action again with the Env from WithFaces or WithAnswer.
type Need struct {
	// Roll or Choice is set.
	Roll   *RollNeed
	Choice *ChoiceNeed
	// thrown holds the dice so far, so that resuming does not roll them anew.
	thrown []int
}

// RollNeed asks for Count dice.
type RollNeed struct {
	Why          string
	Count, Sides int
	// Over holds the dice that matched, when these are to be added to them.
	Over []int
}

// ChoiceNeed asks for one of Options, by ID, or without any for a whole number.
type ChoiceNeed struct {
	Key, Question string
	Options       []Named
}

// Named is an id with its display name.
type Named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (n *Need) Error() string {
	if n.Choice != nil {
		ids := make([]string, len(n.Choice.Options))
		for i, option := range n.Choice.Options {
			ids[i] = option.ID
		}
		return strings.TrimSpace(n.Choice.Question + " " + listOr(ids))
	}
	if len(n.Roll.Over) > 0 {
		return fmt.Sprintf("The dice for %s end on a match (%s), which adds and rolls over: %d more are needed.",
			n.Roll.Why, dice.Throw{Casts: [][]int{n.Roll.Over}}, n.Roll.Count)
	}
	return fmt.Sprintf("%s needs %dd%d.", capitalised(n.Roll.Why), n.Roll.Count, n.Roll.Sides)
}

// WithFaces returns the Env that continues with the dice asked for.
func (n *Need) WithFaces(env Env, faces []int) Env {
	env.Faces = slices.Concat(n.thrown, faces)
	return env
}

// WithAnswer returns the Env that continues with the choice made.
func (n *Need) WithAnswer(env Env, value string) Env {
	if len(n.thrown) > len(env.Faces) {
		env.Faces = n.thrown
	}
	env.Answers = append(slices.Clone(env.Answers), Answer{n.Choice.Key, value})
	return env
}

// cast takes count dice from the typed faces, or else from the source.
func (s *step) cast(ask RollNeed) ([]int, error) {
	if err := firstError(within("the number of dice", ask.Count, 0, maxDice), within("the sides of a die", ask.Sides, 2, 1000)); err != nil {
		return nil, err
	}
	typed := s.env.Faces[min(len(s.thrown), len(s.env.Faces)):]
	if len(typed) < ask.Count && s.env.Dice == nil {
		return nil, &Need{Roll: &ask, thrown: s.thrown}
	}
	faces := make([]int, ask.Count)
	for i := range faces {
		if i < len(typed) {
			faces[i] = typed[i]
		} else {
			faces[i] = s.env.Dice.Roll(ask.Sides)
		}
		if faces[i] < 1 || faces[i] > ask.Sides {
			return nil, invalid(CodeOutOfRange, "A die shows 1 to %d, not %d.", ask.Sides, faces[i])
		}
	}
	s.thrown = append(s.thrown, faces...)
	return faces, nil
}

// throw rolls d, and records the throw in the result. The total includes d's
// Times and Plus.
func (s *step) throw(why string, d spec.Dice) (throw dice.Throw, total int, err error) {
	const mostCasts = 1000 // a source that always matches must not hang
	ask := RollNeed{Why: why, Count: d.Count, Sides: d.Sides}
	if ask.Sides == 0 {
		ask.Sides = 6
	}
	throw = dice.Throw{Why: why, Sides: ask.Sides}
	if s.sketch || d.Count == 0 {
		return throw, d.Plus, nil
	}
	for len(throw.Casts) < mostCasts {
		faces, err := s.cast(ask)
		if err != nil {
			return throw, 0, err
		}
		throw.Casts = append(throw.Casts, faces)
		if !d.RollOver || len(faces) < 2 || slices.Min(faces) != slices.Max(faces) {
			break
		}
		ask.Over = faces
	}
	s.result.Throws = append(s.result.Throws, throw)
	return throw, throw.Total()*max(d.Times, 1) + d.Plus, nil
}

// choose returns the answer to a question, or the Need for one.
func (s *step) choose(ask ChoiceNeed) (string, error) {
	for _, answer := range s.env.Answers {
		if answer.Key == ask.Key {
			return answer.Value, nil
		}
	}
	return "", &Need{Choice: &ask, thrown: s.thrown}
}
