package load

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns up to three of the known names that are close to name.
func Nearest(name string, known []string) []string {
	want := []rune(strings.ToLower(name))
	if len(want) > 100 {
		return nil
	}
	distances := map[string]int{}
	var near []string
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(string(want), lower)
		related := len(want) > 1 && strings.Contains(lower, string(want))
		if _, seen := distances[candidate]; !seen && (related || distance <= (len(want)+2)/3) {
			distances[candidate] = distance
			near = append(near, candidate)
		}
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return near[:min(len(near), 3)]
}

// suggest ends a fault with the nearest names, or with all when they are few.
func suggest(name string, known []string) string {
	if near := Nearest(name, known); len(near) > 0 {
		return ": did you mean " + strings.Join(near, " or ") + "?"
	}
	if len(known) == 0 || len(known) > 16 {
		return ""
	}
	return ": the choices are " + strings.Join(known, ", ")
}
