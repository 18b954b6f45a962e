package discord

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/disgoorg/disgo/discord"

	"snarl.example/snarl/internal/show/lexicon"
)

// This file completes what is being typed in a command's option.

// complete gives up in good time, since its answer cannot be deferred.
func (v *visit) complete(ctx context.Context, data discord.AutocompleteInteractionData) discord.AutocompleteResult {
	found := make(chan []string, 1)
	result := discord.AutocompleteResult{Choices: []discord.AutocompleteChoice{}}
	v.work(func() {
		err := v.sit(ctx)
		switch {
		case err != nil:
			found <- nil
		case data.CommandName == "sheet", data.CommandName == "act":
			found <- v.names("moves", data.String("name"))
		case data.CommandName == "whisper":
			found <- v.names("whisper", data.String("to"))
		default:
			found <- v.lines(data.String("line"))
		}
	})
	select {
	case <-time.After(firstAnswer / 2):
	case choices := <-found:
		for _, choice := range choices {
			if choice != "" && utf8.RuneCountInString(choice) <= maxChoice && len(result.Choices) < maxChoices {
				result.Choices = append(result.Choices, discord.AutocompleteChoiceString{Name: choice, Value: choice})
			}
		}
	}
	return result
}

// names completes the name that comes first after a verb.
func (v *visit) names(verb, typed string) (names []string) {
	for _, c := range v.table.Complete(v.seat, verb+` "`+strings.Trim(typed, `"`)) {
		names = append(names, strings.Trim(c.Word, `"`))
	}
	return names
}

// lines lists the ways to go on with a line. What is typed comes first, so that Enter keeps it.
// Discord trims the line, so a whole word is also completed as if a space followed it.
func (v *visit) lines(typed string) []string {
	lines := []string{typed}
	for from := []string{typed}; len(from) > 0; from = from[1:] {
		for _, c := range v.table.Complete(v.seat, from[0]) {
			line := from[0][:lexicon.WordStart(from[0])] + c.Word
			if !strings.EqualFold(line, typed) {
				lines = append(lines, line)
			} else if !strings.HasSuffix(line, "=") && from[0] == typed {
				from = append(from, line+" ")
			}
		}
	}
	return lines
}
