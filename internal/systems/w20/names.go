package w20

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/words"
)

// Spelling returns a typed name as one of the rows spells it, or unchanged if no row has that name.
func Spelling[T any, P datafile.Row[T]](rows []T, typed string) string {
	names := datafile.Names[T, P](rows)
	if i := words.IndexName(names, typed); i >= 0 {
		return names[i]
	}
	return typed
}

// FindRow is [datafile.Find] for a name that may be typed in any of the ways that [SameName] allows.
func FindRow[T any, P datafile.Row[T]](what string, rows []T, typed string) (*T, error) {
	return datafile.Find[T, P](what, rows, Spelling[T, P](rows, typed))
}

// FindName is [words.Find] for such a name.
func FindName(what string, names []string, typed string) (int, error) {
	if i := words.IndexName(names, typed); i >= 0 {
		return i, nil
	}
	return 0, words.Unknown(what, names, typed)
}
