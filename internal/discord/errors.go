package discord

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file puts errors into words for users.

func catchPanic(do func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a bug in Snarl: %v", cause)
		}
	}()
	return do()
}

// problem words an error. One that lists several faults has a line for each.
func (v *visit) problem(err error) (lines []span) {
	text := err.Error()
	if barred, ok := errors.AsType[*rules.Refusal](err); ok {
		text = barred.Text + ". [" + barred.Rule + "]"
	} else if errors.Is(err, journal.ErrFileLost) {
		text = "Snarl's file was deleted or replaced, so play has stopped. Its log tells the host what to do."
	} else if journal.Failed(err) || errors.Is(err, context.DeadlineExceeded) {
		v.hall.Log.Error("the database failed", "error", err)
		text = "Snarl's database failed. Look at /snarl log before you try that again."
	}
	for line := range strings.Lines(words.Capital(text)) {
		lines = append(lines, plain(line))
	}
	return lines
}

// plainError words an error for someone who only taps.
func plainError(err error) string {
	if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
		return refusal.Plain()
	}
	return words.Plain(err)
}
