package rules

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/words"
)

// This file keeps the names of hidden characters out of what players read.

// seenBy returns a test for whether the viewer's players may know of a character.
func seenBy(viewer Character) func(Character) bool {
	return func(c Character) bool { return !c.Who().Hidden || viewer != nil && c.Who() == viewer.Who() }
}

const unseen = "someone unseen"

// sprintfVeiled is fmt.Sprintf, without the names of the characters that are not seen.
func sprintfVeiled(seen func(Character) bool, format string, args ...any) string {
	if false {
		_ = fmt.Sprintf(format, args...) // This makes go vet check the format of every caller.
	}
	return fmt.Sprintf(format, veil(seen, args)...)
}

// veil returns a format's arguments without the characters that are not seen.
func veil(seen func(Character) bool, args []any) []any {
	veiled := make([]any, len(args))
	for i, arg := range args {
		if c, ok := arg.(Character); ok && !seen(c) {
			arg = unseen
		}
		veiled[i] = arg
	}
	return veiled
}

// capitalizeUnseen capitalizes text that starts with "someone unseen". Other text may start with a name, which must
// keep its spelling.
func capitalizeUnseen(text string) string {
	if strings.HasPrefix(text, unseen) {
		return words.Capital(text)
	}
	return text
}
