package offers

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
)

const (
	alwaysVerb = "always"
	// askAnswer takes a standing answer back.
	askAnswer = "ask"
)

// openStanding gives each question of the verb always its answers' meanings, and the answer that now stands.
func (m *Menu) openStanding(f form, offer *Offer) {
	if f.verb.Name != alwaysVerb {
		return
	}
	c := m.subjectOf(f).Character
	isReadable := c != nil && m.Seat.Plays(c) && !f.isForSeveral()
	fields := offer.keys().Fields
	for i := range fields {
		field := &fields[i]
		prompt, err := rules.FindPrompt(m.System.Prompts, field.Name)
		if err != nil {
			continue
		}
		field.Label = cmp.Or(prompt.AsRider.Label, field.Label)
		field.Help = cmp.Or(prompt.AsRider.Help, field.Help)
		field.Choices = standingChoices(prompt)
		if isReadable {
			field.Value = cmp.Or(c.Who().StandingAnswer(prompt), askAnswer)
		}
	}
}

func standingChoices(prompt *rules.Prompt) []Choice {
	meanings := prompt.Meanings
	if prompt.Choices != nil {
		meanings = nil
		for _, word := range prompt.Choices {
			meaning := prompt.Meaning(word)
			meaning.Word = word
			meanings = append(meanings, meaning)
		}
	}
	choices := choicesOf(meanings)
	if prompt.Manner == rules.Sealed {
		for i := range choices {
			choices[i].Barred = &Bar{Rule: rules.RuleAnswer.ID, Text: "a sealed answer cannot be written on a sheet"}
		}
	}
	ask := Choice{Value: askAnswer, Label: "Ask each time"}
	if prompt.Manner == rules.Never {
		ask.Label = "No standing answer"
	}
	return append(choices, ask)
}
