package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Details describe a character and enter no rule.
type Details struct {
	Name   string `json:"name"`
	Gender string `json:"gender,omitempty"`
	Hair   string `json:"hair,omitempty"`
	// Age, HeightIn and WeightLb are 0 when unknown.
	Age      int      `json:"age,omitempty"`
	HeightIn int      `json:"height_in,omitempty"`
	WeightLb Fraction `json:"weight_lb,omitzero"`
	Notes    string   `json:"notes,omitempty"`
	// Portrait is the key under which the roster keeps the picture.
	Portrait string `json:"portrait,omitempty"`
}

// Height reads 5'10", or nothing when it is unknown.
func (d Details) Height() string {
	switch {
	case d.HeightIn == 0:
		return ""
	case d.HeightIn < 12:
		return fmt.Sprintf(`%d"`, d.HeightIn)
	}
	return fmt.Sprintf(`%d'%d"`, d.HeightIn/12, d.HeightIn%12)
}

// Weight reads "165 lb", or nothing when it is unknown.
func (d Details) Weight() string {
	if d.WeightLb.IsZero() {
		return ""
	}
	return d.WeightLb.String() + " lb"
}

func (d Details) check() error {
	return firstError(
		checkName("name", d.Name),
		checkText("gender", d.Gender, MaxName),
		checkText("hair", d.Hair, MaxName),
		checkText("text of the notes", d.Notes, MaxNotes),
		checkText("portrait's key", d.Portrait, MaxName),
		within("the age", d.Age, 0, maxFigure),
		within("the height in inches", d.HeightIn, 0, maxFigure),
		within("the weight in pounds", d.WeightLb.Floor(), 0, maxFigure),
	)
}

// Rename gives a new name.
type Rename struct{ Name string }

func (a Rename) apply(s *step) error { return Describe{Name: &a.Name}.apply(s) }

// Describe changes the Details that are not nil, and leaves the rest.
type Describe struct {
	Name, Gender, Hair, Notes, Portrait *string
	Age, HeightIn                       *int
	WeightLb                            *Fraction
}

func (a Describe) apply(s *step) error {
	d, was := &s.c.st.Details, s.c.Name()
	changed := slices.Concat(
		replace(&d.Name, a.Name, "name"), replace(&d.Gender, a.Gender, "gender"), replace(&d.Age, a.Age, "age"),
		replace(&d.HeightIn, a.HeightIn, "height"), replace(&d.WeightLb, a.WeightLb, "weight"),
		replace(&d.Hair, a.Hair, "hair"), replace(&d.Notes, a.Notes, "notes"), replace(&d.Portrait, a.Portrait, "portrait"),
	)
	d.Name = strings.TrimSpace(d.Name)
	switch {
	case len(changed) == 0:
		s.summarise("Left the description as it was")
	case len(changed) == 1 && d.Name != was:
		s.summarise("Renamed %s to %s", was, d.Name)
	default:
		s.summarise("Changed the %s", listAnd(changed))
	}
	return d.check()
}

// replace sets a field, and returns its label if that changed it.
func replace[T comparable](field, to *T, label string) []string {
	if to == nil || *to == *field {
		return nil
	}
	*field = *to
	return []string{label}
}

// SetOption switches an optional rule on or off.
type SetOption struct {
	Option string
	On     bool
}

func (a SetOption) apply(s *step) error {
	option, err := s.c.rs.option(a.Option)
	if err != nil {
		return err
	}
	st := &s.c.st
	st.Options = slices.DeleteFunc(st.Options, func(id string) bool { return id == option.ID })
	s.summarise("Switched off the optional rule: %s", option.Name)
	if a.On {
		st.Options = append(st.Options, option.ID)
		slices.Sort(st.Options)
		s.summarise("Switched on the optional rule: %s", option.Name)
	}
	return s.train()
}

// Pardon is the game master's acceptance of how a character was created: rules
// broken then no longer show as problems.
type Pardon struct{}

func (Pardon) apply(s *step) error {
	if len(s.c.st.Flaws) == 0 {
		return invalid(CodeInvalid, "%s broke no rule of creation.", s.c.Name())
	}
	s.summarise("The game master accepted %s of creation", counted(len(s.c.st.Flaws), "broken rule"))
	s.c.st.Flaws = nil
	return nil
}
