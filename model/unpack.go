package model

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/delver-app/delver/model/portrait"
	"github.com/delver-app/delver/rules"
)

// arrival is a bundle that has been checked.
type arrival struct {
	Bundle
	character *rules.Character
	lines     []line
}

// unpacker reads each ruleset and picture of an import once.
type unpacker struct {
	rulesets map[string]*rules.Ruleset
	pictures map[string]bool
}

func unpackAll(bundles []Bundle) ([]arrival, error) {
	u := unpacker{map[string]*rules.Ruleset{}, map[string]bool{}}
	arrivals := make([]arrival, len(bundles))
	for i, bundle := range bundles {
		var err error
		if arrivals[i], err = u.unpack(bundle); err != nil {
			return nil, fmt.Errorf("character %d of %d cannot be imported: %w", i+1, len(bundles), err)
		}
	}
	return arrivals, nil
}

func (u unpacker) unpack(b Bundle) (arrival, error) {
	const longestID = 100
	a, present := arrival{Bundle: b}, b.present()
	switch {
	case present < 0:
		return a, errors.New("it has no present state")
	case len(b.ID) > longestID || strings.ContainsFunc(b.ID, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }):
		return a, fmt.Errorf("its id must be one word of at most %d letters", longestID)
	}
	for i, state := range b.States {
		c, l, err := u.read(b, state)
		if err != nil {
			return a, fmt.Errorf("step %d of its history: %w", i+1, err)
		}
		if i == 0 {
			l.Members = 1 // there is no state to go back to
		}
		if i == present {
			a.character, l.Deleted = c, false
		}
		a.lines = append(a.lines, l)
	}
	return a, nil
}

func (u unpacker) read(b Bundle, state State) (*rules.Character, line, error) {
	l := line{Step: state.Step, link: sql.NullString{String: state.Link}, ruleset: state.Ruleset}
	l.Members = max(l.Members, 1)
	ruleset, err := u.ruleset(state.Ruleset, b.Rulesets[state.Ruleset])
	if err != nil {
		return nil, l, err
	}
	c, err := rules.Decode(state.Character, ruleset)
	if err != nil {
		return nil, l, err
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, state.Character); err != nil {
		return nil, l, err
	}
	l.state, l.portrait = compact.String(), c.Details().Portrait
	return c, l, u.checkPicture(l.portrait, b.Portraits[l.portrait])
}

func (u unpacker) ruleset(hash string, snapshot []byte) (ruleset *rules.Ruleset, err error) {
	switch {
	case snapshot == nil:
		return nil, errors.New("its ruleset is not included")
	case u.rulesets[hash] != nil:
		return u.rulesets[hash], nil
	case Hash(snapshot) != hash:
		return nil, errors.New("its ruleset does not match its checksum")
	}
	u.rulesets[hash], err = rules.FromSnapshot(snapshot)
	return u.rulesets[hash], err
}

func (u unpacker) checkPicture(key string, picture []byte) error {
	if picture == nil || u.pictures[key] {
		return nil
	}
	if Hash(picture) != key {
		return errors.New("its portrait does not match its checksum")
	}
	_, err := portrait.Prepare(picture)
	u.pictures[key] = err == nil
	return err
}
