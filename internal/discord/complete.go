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

// complete lists the ways to finish an option. It gives up early, since Discord's wait for it cannot be extended.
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
			if choice != "" && utf8.RuneCountInString(choice) <= maxChoiceText && len(result.Choices) < maxChoices {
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
	var longer []string
	for _, line := range v.completions(typed) {
		switch {
		case !strings.EqualFold(line, typed):
			lines = append(lines, line)
		case !strings.HasSuffix(line, "="):
			longer = append(longer, v.completions(line+" ")...)
		}
	}
	return append(lines, longer...)
}

// completions gives a line with its last word finished in each way that fits.
func (v *visit) completions(typed string) (lines []string) {
	for _, c := range v.table.Complete(v.seat, typed) {
		lines = append(lines, typed[:lexicon.WordStart(typed)]+c.Word)
	}
	return lines
}
