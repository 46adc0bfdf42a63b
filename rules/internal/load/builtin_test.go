package load_test

import (
	"testing"

	"github.com/delver-app/delver/assets/rulesets"
	"github.com/delver-app/delver/rules/internal/load"
)

func builtIn(t testing.TB) load.Shelf {
	t.Helper()
	sources, err := load.Find(rulesets.FS, "built-in")
	if err != nil {
		t.Fatal(err)
	}
	var shelf load.Shelf
	for _, source := range sources {
		shelf.Add(source)
	}
	return shelf
}

func TestBuiltInRulesetsHaveNoFaults(t *testing.T) {
	shelf := builtIn(t)
	if shelf.Find("deluxe") == nil {
		t.Fatalf("deluxe is not among %v", shelf.IDs())
	}
	for _, entry := range shelf {
		_, faults := shelf.Load(entry)
		for _, fault := range faults {
			t.Errorf("%s: %s:%d: %s", entry.ID, fault.File, fault.Line, fault.Cause)
		}
	}
}
