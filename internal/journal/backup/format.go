// Package backup writes whole tables to one file, and adds them to a store again.
package backup

import (
	"encoding/json"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/seating"
)

// Start is how every backup begins.
const Start = `{"snarl_backup"`

// A line is one line of a backup, with one field set. The JSON names are the file format.
// Entries, passes and channels belong to the table before them.
type line struct {
	Format  int              `json:"snarl_backup,omitempty"`
	Table   *tableLine       `json:"table,omitempty"`
	Entry   *entryLine       `json:"entry,omitempty"`
	Pass    *seating.Pass    `json:"pass,omitempty"`
	Channel *seating.Channel `json:"channel,omitempty"`
	// End counts the lines before it, so that a file that is cut off is known.
	End int `json:"end,omitempty"`
}

type tableLine struct {
	Name   string `json:"name"`
	System string `json:"system"`
	Salt   int64  `json:"salt,string"`
	// Seq and State are the snapshot.
	Seq   int64           `json:"seq"`
	State json.RawMessage `json:"state"`
	// First is the state that the table started from. Format 1 has none.
	First json.RawMessage `json:"first,omitempty"`
}

// first is the state that the table started from, in any format.
func (t *tableLine) first() []byte {
	if t.First == nil {
		return journal.FirstInFormat1(t.System)
	}
	return t.First
}

type entryLine struct {
	Seq     int64           `json:"seq"`
	Request string          `json:"request,omitempty"`
	Body    json.RawMessage `json:"body"`
}

// page is how many entries are held in memory at a time.
const page = 500
