package rules

// AskLeave is the question by which the GM grants or denies what a player cannot simply claim.
// Every system lists it among its prompts.
var AskLeave = &Prompt{
	Key: "permit", Rule: RuleModifier, Choices: NoYes,
	Help: "For the GM: whether a player may have a modifier, or something else that needs the GM's leave.",
	Meanings: []Meaning{
		{Word: "no", Label: "Refuse", Help: "The player does not get what they asked for."},
		{Word: "yes", Label: "Allow it", Help: "It goes ahead as the player asked."},
	},
}

// HasLeave reports whether the GM allows something. A player's command waits for the GM to say,
// and its odds are those of being allowed.
func (t *Table) HasLeave(format string, args ...any) bool {
	return t.Author.GM || t.Forecast || t.Confirm(AskLeave, nil, format, args...)
}
