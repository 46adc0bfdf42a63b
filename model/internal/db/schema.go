package db

import "fmt"

// applicationID marks a roster in SQLite's header. It reads "Dlvr".
const applicationID = 0x446c7672

// migrations holds what turns each format into the next, beginning with an
// empty file. One that has been released never changes.
var migrations = []string{`
-- Every column after head can be rebuilt from the journal.
CREATE TABLE entries (
	n            INTEGER PRIMARY KEY,
	id           TEXT NOT NULL UNIQUE,
	head         INTEGER NOT NULL, -- the seq of the present state
	changed      INTEGER NOT NULL, -- Unix nanoseconds
	deleted      INTEGER NOT NULL,
	name         TEXT NOT NULL,
	folded       TEXT NOT NULL,
	kind         TEXT NOT NULL,
	ruleset      TEXT NOT NULL,
	ruleset_name TEXT NOT NULL,
	kindred      TEXT NOT NULL,
	kindred_name TEXT NOT NULL,
	type         TEXT NOT NULL,
	type_name    TEXT NOT NULL,
	level        INTEGER NOT NULL,
	status       TEXT NOT NULL,
	portrait     TEXT NOT NULL
) STRICT;

CREATE TABLE journal (
	n        INTEGER PRIMARY KEY, -- entries.n << 32 | seq, so a history needs no index
	at       INTEGER NOT NULL,
	link     TEXT,                -- the same in every row of a step of several entries
	members  INTEGER NOT NULL,    -- how many entries took part
	deleted  INTEGER NOT NULL,
	ruleset  TEXT NOT NULL,       -- rulesets.hash
	portrait TEXT NOT NULL,       -- portraits.hash, or empty
	summary  TEXT NOT NULL,
	account  TEXT NOT NULL,       -- JSON: events, warnings, overrides and dice
	state    TEXT NOT NULL        -- JSON: the character after the step
) STRICT;
CREATE INDEX journal_links ON journal (link) WHERE link IS NOT NULL;

CREATE TABLE rulesets (hash TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT;
CREATE TABLE portraits (hash TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT;
`}

// format returns the file's format, and 0 for one that is still empty.
func (c *Conn) format() (int, error) {
	var id, format, tables int
	err := c.Row(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &format, &tables)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && format == 0 && tables == 0:
		return 0, nil
	case id != applicationID || format < 1:
		return 0, ErrNotRoster
	case format > len(migrations):
		return 0, fmt.Errorf("%w (it has format %d, and this release reads up to %d)", ErrNewer, format, len(migrations))
	}
	return format, nil
}

// CheckFormat fails if another program has changed the format since Open.
func (c *Conn) CheckFormat() error {
	format, err := c.format()
	if err == nil && format != len(migrations) {
		return fmt.Errorf("%w (it has gone back to format %d)", ErrDamaged, format)
	}
	return err
}

// migrate reads the format anew under the write lock, as another process may
// have been quicker.
func (c *Conn) migrate() error {
	return c.Write(func() error {
		format, err := c.format()
		if err != nil || format == len(migrations) {
			return err
		}
		for _, migration := range migrations[format:] {
			if err := c.script(migration); err != nil {
				return err
			}
		}
		return c.script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
	})
}
