package journal

import (
	"errors"
	"fmt"

	"snarl.example/snarl/internal/words"
)

var (
	// ErrHeadMoved says that someone else appended first. Catch up and try again.
	ErrHeadMoved = errors.New("the table has moved on")
	// ErrNameTaken refuses a second table of one name.
	ErrNameTaken = errors.New("there is already a table")
	// ErrNoTable says that no table has a name or an id.
	ErrNoTable = errors.New("there is no such table")
	// ErrReadOnly is the cause of a [StoreError] from a store that can be read, but not written.
	ErrReadOnly = errors.New("nothing was changed: the database can only be read")
	// ErrNotStored is the cause of a [StoreError] that trying again will not mend. It is wrapped in plain words.
	ErrNotStored = errors.New("nothing was changed")
	// ErrFileLost is the cause of every [StoreError] once the store's file is no longer the one that was opened.
	ErrFileLost = errors.New("the database's file was deleted or replaced while Snarl was using it")
)

// NameTaken is the error of a store that has a table of this name.
func NameTaken(name string) error {
	return words.InKey("name", fmt.Errorf("%w called %s", ErrNameTaken, name))
}

// A StoreError is a failure of the database, and no fault of the command that met it.
type StoreError struct {
	Store string
	Err   error
}

func (e *StoreError) Error() string { return e.Store + ": " + e.Err.Error() }
func (e *StoreError) Unwrap() error { return e.Err }

// Failed reports whether an error is a [StoreError].
func Failed(err error) bool {
	_, failed := errors.AsType[*StoreError](err)
	return failed
}

// Damage is stored data that makes no sense.
type Damage struct{ Cause string }

func (d *Damage) Error() string {
	return fmt.Sprintf("the database is damaged (%s); restore it from a backup", d.Cause)
}

// Damaged words a [Damage].
func Damaged(format string, args ...any) error { return &Damage{fmt.Sprintf(format, args...)} }
