package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delver-app/delver/rules/internal/names"
)

const (
	maxPassing = 200
	maxRounds  = 1_000_000_000
)

// PassingEffect is a spell, a poison or a curse that lies on a character.
type PassingEffect struct {
	Name string `json:"name"`
	// Rounds is the combat rounds left. With 0 it is a curse: it lasts until it
	// is lifted, and outlasts the adventure.
	Rounds int `json:"rounds,omitempty"`
	// Level is that of the magic behind it, or 0.
	Level int `json:"level,omitempty"`
	// Helpless leaves the character unable to act.
	Helpless bool     `json:"helpless,omitempty"`
	Effects  []Effect `json:"effects,omitempty"`
}

// Lasts reads "3 rounds" or "until lifted".
func (e PassingEffect) Lasts() string {
	if e.Rounds == 0 {
		return "until lifted"
	}
	return counted(e.Rounds, "round")
}

// String reads "Vorpal Blade (1 round)".
func (e PassingEffect) String() string { return fmt.Sprintf("%s (%s)", e.Name, e.Lasts()) }

func (e PassingEffect) check() error {
	const mostParts = 50
	return firstError(
		checkText("effect's name", e.Name, 4*MaxName), within("the rounds", e.Rounds, 0, maxRounds),
		within("the effect's level", e.Level, 0, MaxRollLevel), within("the number of changes", len(e.Effects), 0, mostParts), checkEffects(e.Effects),
	)
}

// lay puts an effect on the character, in place of any of that name.
func (c *Character) lay(e PassingEffect) {
	c.lift(func(old PassingEffect) bool { return strings.EqualFold(old.Name, e.Name) })
	c.st.Condition.Effects = append(c.st.Condition.Effects, e)
}

func (c *Character) lift(goes func(PassingEffect) bool) {
	st := &c.st.Condition
	if st.Effects = slices.DeleteFunc(st.Effects, goes); len(st.Effects) == 0 {
		st.Effects = nil
	}
}

// AddEffect lays an effect on the character. One of the same name is replaced.
type AddEffect struct{ Effect PassingEffect }

func (a AddEffect) apply(s *step) (err error) {
	e := a.Effect
	e.Name = strings.TrimSpace(e.Name)
	if err := firstError(checkName("effect's name", e.Name), e.check()); err != nil {
		return err
	}
	if e.Effects, err = s.c.rs.resolveEffects(e.Effects); err != nil {
		return err
	}
	if slices.ContainsFunc(e.Effects, func(part Effect) bool { return part.Kind == EffectAttribute }) {
		if err := s.c.person(); err != nil {
			return err
		}
	}
	defer s.watch(s.c)()
	s.c.lay(e)
	s.warnLoad(s.c)
	s.summarise("Came under %s", e)
	return nil
}

// LiftEffect ends an effect or a curse.
type LiftEffect struct{ Name string }

func (a LiftEffect) apply(s *step) error {
	c := s.c
	found, err := value(find("effect on "+c.Name()+" called", a.Name, c.st.Condition.Effects, func(e *PassingEffect) names.Entry { return plainName(&e.Name) }))
	if err != nil {
		return err
	}
	defer s.watch(c)()
	c.lift(func(e PassingEffect) bool { return e.Name == found.Name })
	s.summarise("Lifted %s", found.Name)
	return nil
}
