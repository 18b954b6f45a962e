package play

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/rules"
)

// storedQuestion is a rule's question, as it waits.
func storedQuestion(q *rules.Question, step string) stored.Question {
	answers := storedAnswers(q)
	waiting := stored.Question{
		Step: step, Who: rules.IDOf(q.Who), Key: q.Prompt.Key, Rule: q.Prompt.Rule.ID, Text: q.Text,
		Optional: q.Prompt.Manner == rules.InPassing, Sealed: q.Prompt.Manner == rules.Sealed,
		Command: q.Verbs != nil, Verbs: q.Verbs, Foe: rules.IDOf(q.Foe),
		Options: answers.Options, Barred: answers.Barred, Details: answers.Details, Instruction: q.Instruction,
	}
	if q.Veiled != q.Text {
		waiting.Veiled = q.Veiled
	}
	for _, option := range q.Options {
		if verb, _, isLine := strings.Cut(option.Alias, " "); isLine && !slices.Contains(waiting.Verbs, verb) {
			waiting.Command = true
			waiting.Verbs = append(slices.Clip(waiting.Verbs), verb)
		}
	}
	for _, rider := range q.Riders {
		waiting.Riders = append(waiting.Riders, stored.Rider{Answers: storedAnswers(&rider.Question), With: rider.With})
	}
	return waiting
}

func storedAnswers(q *rules.Question) stored.Answers {
	answers := stored.Answers{Key: q.Prompt.Key, Rule: q.Prompt.Rule.ID, Details: q.Details}
	for _, option := range q.Options {
		if option.Barred == nil {
			answers.Options = append(answers.Options, option.Word)
		} else {
			barred := stored.Barred{Answer: option.Word, Rule: option.Barred.ID, Text: option.Why}
			answers.Barred = append(answers.Barred, barred)
		}
	}
	return answers
}

// isCommandLine tells an answer that is a command, which has a verb and a name, from one that is a word.
func isCommandLine(answer string) bool { return strings.Contains(answer, " ") }

// diceQuestion asks for a roll that is made by hand.
func diceQuestion(r *rules.Roll, step string) stored.Question {
	card := r.Card()
	if r.Opponent != nil {
		card.Against = nil
	}
	text := fmt.Sprintf("%s: roll %s", card.Title(), card.Description)
	if working := card.Working(); working != "" {
		text += " (" + working + ")"
	}
	q := stored.Question{
		Step: step, Who: rules.IDOf(r.Who), Key: r.EntryKey(), Rule: r.Rule.ID,
		Options: []string{engineRolls}, Roll: true,
	}
	q.Details = []rules.Detail{{Answer: engineRolls, Label: "Let Snarl roll", Help: "Snarl rolls the dice this time."}}
	switch reported, ok := r.Chance.(rules.Reported); {
	case !ok:
		q.Instruction = " Give what the dice show."
		q.Text = text + "." + q.Instruction
	case reported.Results() == nil:
		q.Instruction = " Give what the dice show, as in 7,8,1, or " + reported.ResultKey() + "=."
		q.Text = text + "." + q.Instruction
	default:
		q.Text = fmt.Sprintf("Throw %s by hand. How did it go for %s?", card.Description, card.Who)
		q.Options = append(q.Options, reported.Results()...)
		q.Details = describeResults(reported.Results(), card.Who)
	}
	if q.Key == rules.DiceKey {
		q.Dice = diceOf(r.Chance)
	}
	return q
}

// describeResults explains the answers to a question about a throw that is made by hand.
func describeResults(results []string, who string) []rules.Detail {
	details := []rules.Detail{{Answer: engineRolls, Label: "Let Snarl throw", Help: "Snarl settles it at random."}}
	for _, result := range results {
		help := fmt.Sprintf("The hands showed that result for %s.", who)
		details = append(details, rules.Detail{Answer: result, Help: help})
	}
	return details
}

// diceOf finds what a chance picks up, by throwing it.
func diceOf(chance rules.Chance) *stored.Dice {
	var counter diceCounter
	if _, err := chance.Throw(&counter, nil); err != nil {
		return nil
	}
	return &stored.Dice{Sides: counter}
}

// A diceCounter notes each die's sides. It gives a middling face, which is seldom rolled again.
type diceCounter []int

func (c *diceCounter) IntN(sides int) int {
	*c = append(*c, sides)
	return (sides - 1) / 2
}
