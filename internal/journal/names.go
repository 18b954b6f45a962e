package journal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/words"
)

// Find looks up a table by a name that was typed. Its error suggests what may have been meant.
func Find(ctx context.Context, store Store, name string) (Table, error) {
	table, err := store.Named(ctx, name)
	if !errors.Is(err, ErrNoTable) {
		return table, err
	}
	all, err := store.Tables(ctx)
	if err != nil {
		return Table{}, err
	}
	if len(all) == 0 {
		return Table{}, fmt.Errorf("there is no table %s yet; make one with: snarl new NAME", words.Quote(name))
	}
	var names []string
	for _, table := range all {
		names = append(names, table.Name)
	}
	return Table{}, words.Unknown("table", names, name)
}

// FindAll looks up the tables named, or with no names lists them all.
func FindAll(ctx context.Context, store Store, names []string) (tables []Table, err error) {
	if len(names) == 0 {
		return store.Tables(ctx)
	}
	for _, name := range names {
		table, err := Find(ctx, store, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(tables, table) {
			tables = append(tables, table)
		}
	}
	return tables, nil
}

const maxTableName = 80

// CheckName says why a table cannot have a name, if it cannot.
func CheckName(name string) error {
	if words.Fold(name) == "" || len([]rune(name)) > maxTableName || strings.ContainsFunc(name, words.Unprintable) {
		return words.InKey("name", fmt.Errorf("a table's name must be 1 to %d printable characters, not %s",
			maxTableName, words.Quote(name)))
	}
	return nil
}

// Numbered puts a number after a table's name, and shortens the name if it must.
func Numbered(name string, n int) string {
	number := " " + strconv.Itoa(n)
	letters := []rune(name)
	return string(letters[:min(len(letters), maxTableName-len(number))]) + number
}
