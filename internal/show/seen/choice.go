package seen

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Choice is one answer to a question, or one value that a parameter of an offer can take.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Help  string `json:"help,omitempty"`
	Group string `json:"group,omitempty"`
	// Kind is a fixed word for screens to go by, in a list that mixes sorts of thing.
	Kind string `json:"kind,omitempty"`
	// ID is a character's.
	ID string `json:"id,omitempty"`
	// Takes names the optional parameters that go with this choice and not with every other.
	Takes []string `json:"takes,omitempty"`
	Terms
}

// Terms say what would come of an offer, or of one of its choices together with the values given so far.
type Terms struct {
	// Cost is what the character pays before any roll. It is left out while it depends on a choice still to make.
	Cost   []rules.Cost `json:"cost,omitempty"`
	Barred *Bar         `json:"barred,omitempty"`
	Odds   *odds.Report `json:"odds,omitempty"`
	// Figures are what it comes to whatever the dice do. They are left out whenever the cost would be.
	Figures []rules.Figure `json:"figures,omitempty"`
}

// A Bar is the rule that stands in the way of an offer or a choice.
type Bar struct {
	Rule string `json:"rule"`
	Text string `json:"text"`
	// Forceable says that the seat can go ahead all the same, by giving a reason under the extra "force".
	Forceable bool `json:"forceable,omitempty"`
}

// A Rider is a question that is never asked, and whose answer can be sent with that of another.
type Rider struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Help  string `json:"help"`
	// Choices has the default first. With none, the answer is any text.
	Choices []Choice `json:"choices,omitempty"`
	// With lists the other question's answers that it goes with. With any other, it is not used.
	With []string `json:"with"`
}

// promptOf finds the prompt of some answers. A roll made by hand has none, and gets an empty one.
func (f Filter) promptOf(answers stored.Answers) *rules.Prompt {
	return cmp.Or(f.System.Prompt(answers.Key, answers.Rule), &rules.Prompt{})
}

// choices lists the answers that are on offer, and then those that are barred.
func (f Filter) choices(answers stored.Answers) (choices []Choice) {
	prompt := f.promptOf(answers)
	for _, word := range answers.Options {
		choices = append(choices, choiceOf(word, prompt, answers.Details))
	}
	for _, barred := range answers.Barred {
		choice := choiceOf(barred.Answer, prompt, answers.Details)
		choice.Barred = &Bar{Rule: barred.Rule, Text: barred.Text, Forceable: f.Seat.GM}
		choices = append(choices, choice)
	}
	return choices
}

// standingLabel is what the button of a standing answer says.
func (f Filter) standingLabel(s rules.Standing) string {
	for _, prompt := range f.System.Prompts {
		if label := prompt.Meaning(s.Answer).Label; prompt.Key == s.Key && label != "" {
			return label
		}
	}
	return words.Label(s.Answer)
}

// choiceOf prefers what the rule said of an answer to what its prompt says.
func choiceOf(word string, prompt *rules.Prompt, details []rules.Detail) Choice {
	var detail rules.Detail
	if i := slices.IndexFunc(details, func(d rules.Detail) bool { return d.Answer == word }); i >= 0 {
		detail = details[i]
	}
	usual := prompt.Meaning(word)
	return Choice{
		Value: word,
		Label: cmp.Or(detail.Label, usual.Label, words.Label(word)),
		Help:  cmp.Or(detail.Help, usual.Help),
		Terms: Terms{Cost: detail.Cost, Figures: detail.Figures},
	}
}

// riders leaves out any that has nothing to choose but its default.
func (f Filter) riders(q stored.Question) (riders []Rider) {
	for _, each := range q.Riders {
		prompt := f.promptOf(each.Answers)
		rider := Rider{Key: each.Key, Label: prompt.AsRider.Label, Help: prompt.AsRider.Help, With: each.With}
		if !prompt.Free {
			rider.Choices = f.choices(each.Answers)
		}
		if len(rider.Choices) != 1 {
			riders = append(riders, rider)
		}
	}
	return riders
}
