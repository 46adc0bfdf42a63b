package spec_test

import (
	"encoding/json"
	"testing"

	"github.com/delver-app/delver/rules/internal/spec"
)

func TestParseFraction(t *testing.T) {
	for text, want := range map[string]spec.Fraction{
		"2": spec.Whole(2), "1,5": spec.Ratio(3, 2), "x3/2": spec.Ratio(3, 2), ".33": spec.Ratio(1, 3),
		"0.67": spec.Ratio(2, 3), "1.33": spec.Ratio(4, 3), "0.01": spec.Ratio(1, 100), "010/08": spec.Ratio(5, 4),
	} {
		if got, err := spec.ParseFraction(text); err != nil || got != want {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1/0", "two", "1e999999999", "0x10"} {
		if got, err := spec.ParseFraction(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestFractionSurvivesJSON(t *testing.T) {
	for _, want := range []spec.Fraction{{}, spec.Ratio(2, 3), spec.Ratio(33, 100), spec.Ratio(-7, 4), spec.Ratio(1, 1024)} {
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got spec.Fraction
		if err := json.Unmarshal(data, &got); err != nil || got != want {
			t.Errorf("%s came back as %v, %v", data, got, err)
		}
	}
}

func TestFractionRounding(t *testing.T) {
	if f := spec.Ratio(-7, 2); f.Floor() != -4 || f.Ceil() != -3 {
		t.Errorf("-3.5 rounds to %d and %d", f.Floor(), f.Ceil())
	}
	if f := spec.Ratio(2, 3).Times(12); f.Floor() != 8 || f.Ceil() != 8 {
		t.Errorf("two thirds of 12 rounds to %d and %d", f.Floor(), f.Ceil())
	}
}
