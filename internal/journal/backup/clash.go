package backup

import (
	"context"
	"fmt"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/words"
)

// A Clash refuses a backup because of a table that is here already. Its JSON names are a promise.
type Clash struct {
	Kind     ClashKind `json:"kind" enum:"both-moved-on,another-table,nothing-new,damaged,name-taken"`
	Table    string    `json:"table" doc:"The table's name in the backup."`
	FreeName string    `json:"free_name" doc:"A name under which it can be restored as a copy."`

	// taken is the name of the table that is here.
	taken          string
	isOneOfSeveral bool
}

// A ClashKind is why a table that is here cannot take a backup's entries.
type ClashKind string

const (
	bothMovedOn  ClashKind = "both-moved-on"
	anotherTable ClashKind = "another-table"
	nothingNew   ClashKind = "nothing-new"
	damaged      ClashKind = "damaged"
	// nameTaken refuses a copy, which never adds to a table.
	nameTaken ClashKind = "name-taken"
)

func (c *Clash) Error() string {
	return fmt.Sprintf("%v called %s; %s", journal.ErrNameTaken, c.taken, c.reason())
}

func (c *Clash) Unwrap() error { return journal.ErrNameTaken }

func (c *Clash) reason() string {
	switch {
	case c.Kind == bothMovedOn:
		return "it and the backup have both moved on, and each has entries that the other lacks"
	case c.Kind == anotherTable:
		return "the one in the backup is a different table with the same name"
	case c.Kind == nothingNew && c.isOneOfSeveral:
		return "it has everything that is in the backup, and so do the other tables"
	case c.Kind == nothingNew:
		return "it has everything that is in the backup"
	case c.Kind == damaged:
		return "it is damaged, so the backup cannot be added to it"
	}
	return "a copy needs a name of its own"
}

// freeName puts a number after a name. It avoids the backup's own names too, since those may be restored next.
func freeName(ctx context.Context, store journal.Store, name string, inBackup []string) (string, error) {
	tables, err := store.Tables(ctx)
	if err != nil {
		return "", err
	}
	taken := append([]string{}, inBackup...)
	for _, table := range tables {
		taken = append(taken, table.Name)
	}
	n := 2
	for words.Index(taken, journal.Numbered(name, n)) >= 0 {
		n++
	}
	return journal.Numbered(name, n), nil
}
