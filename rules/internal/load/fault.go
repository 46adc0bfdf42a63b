package load

import (
	"cmp"
	"fmt"
	"slices"
)

// maxFaults keeps the report on a hopeless file readable.
const maxFaults = 200

// Place is a line of a file. Line is 0 when the whole file is meant.
type Place struct {
	File string
	Line int
}

// Fault is something wrong in a ruleset's files.
type Fault struct {
	Place
	Cause string
}

type faults []Fault

func (f *faults) add(at Place, format string, args ...any) {
	if len(*f) > maxFaults {
		return
	}
	fault := Fault{at, fmt.Sprintf(format, args...)}
	if len(*f) == maxFaults {
		fault.Cause = fmt.Sprintf("there are more than %d faults: mend these first", maxFaults)
	}
	if !slices.Contains(*f, fault) {
		*f = append(*f, fault)
	}
}

func (f faults) sorted() []Fault {
	slices.SortStableFunc(f, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return f
}
