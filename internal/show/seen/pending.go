package seen

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules"
)

// A Question is one that waits. A seat that cannot answer it learns only whom it is for.
type Question struct {
	For string `json:"for"`
	// ForID is that character's id on screens. It is empty for the GM.
	ForID string `json:"for_id,omitempty"`

	ID      string          `json:"id,omitempty"`
	Key     string          `json:"key,omitempty"`
	Rule    string          `json:"rule,omitempty"`
	Text    string          `json:"text,omitempty"`
	Options []string        `json:"options,omitempty"`
	Barred  []stored.Barred `json:"barred,omitempty"`
	// Brief is the text without its instructions for typing, if it has any.
	Brief string `json:"brief,omitempty"`
	// Choices has every answer: the Options, and then those that are Barred.
	Choices []Choice `json:"choices,omitempty"`
	Riders  []Rider  `json:"riders,omitempty"`
	// Optional is set if it takes its default once the same character answers the question before it.
	Optional bool `json:"optional,omitempty"`
	// Command is set if a command can answer it, as well as the options.
	Command bool `json:"command,omitempty"`
	// Verbs lists the commands that can answer it, where the question says.
	Verbs []string `json:"verbs,omitempty"`
	// FoeID is the id of the character whom such a command is most likely aimed at, if the seat sees them.
	FoeID string `json:"foe_id,omitempty"`
	// Dice are what to pick up, for a roll made by hand.
	Dice *stored.Dice `json:"dice,omitempty"`
	// Roll is set if it asks for a roll made by hand, and Sealed if nobody sees the answer until all are in.
	Roll   bool `json:"roll,omitempty"`
	Sealed bool `json:"sealed,omitempty"`
	// Odds has a row for each option, if they were asked for and are quick to work out.
	Odds *odds.Report `json:"odds,omitempty"`
	// SoFar is what the action has shown, for one who comes back to it.
	SoFar []Note `json:"so_far,omitempty"`
}

// Pending shows the questions that wait, each action's first with what it has shown so far.
func (f Filter) Pending() (list []Question) {
	for _, a := range f.Open {
		list = f.appendQuestions(list, a, a.Told)
	}
	return list
}

func (f Filter) appendQuestions(list []Question, a *stored.Action, soFar []rules.Note) []Question {
	own := f.Seat.Is(a.Owner)
	isAtHand := f.Concerns(f.Seat, a)
	hasSeenItBegin := !a.Secret && len(f.Notes(a.Told)) > 0
	for _, q := range a.Waiting {
		c := f.Game.Character(q.Who)
		switch {
		case f.IsPutTo(f.Seat, stored.Waiting{Question: q, Action: a}):
			shown := f.Question(q)
			shown.SoFar = f.Notes(soFar)
			soFar = nil
			list = append(list, shown)
		case !isAtHand:
		case a.ShowsAsked(f.Seat, c):
			list = f.appendWaitedFor(list, c)
		case own || hasSeenItBegin:
			list = f.appendWaitedFor(list, nil)
		}
	}
	return list
}

// Question shows a question that the seat may answer.
func (f Filter) Question(q stored.Question) Question {
	c := f.Game.Character(q.Who)
	shown := Question{
		For: rules.NameFor(f.Seat, c), ForID: f.idOf(c), ID: q.Code, Key: q.Key, Rule: q.Rule, Text: q.Text,
		Options: q.Options, Barred: q.Barred, Optional: q.Optional, Sealed: q.Sealed,
		Command: q.Command, Verbs: q.Verbs, Roll: q.Roll, Dice: q.Dice,
		Choices: f.choices(q.Answers()), Riders: f.riders(q),
	}
	if !f.Seat.GM {
		shown.Text = cmp.Or(q.Veiled, q.Text)
	}
	if foe := f.Game.Character(q.Foe); foe != nil && f.Seat.Sees(foe) {
		shown.FoeID = f.idOf(foe)
	}
	if q.Instruction != "" {
		shown.Brief = strings.TrimSuffix(shown.Text, q.Instruction)
	}
	return shown
}

// appendWaitedFor says that someone is waited for, and not on how many questions. Nil is the GM.
func (f Filter) appendWaitedFor(list []Question, c rules.Character) []Question {
	name := rules.NameFor(rules.GM, c)
	if slices.ContainsFunc(list, func(q Question) bool { return q.For == name }) {
		return list
	}
	return append(list, Question{For: name, ForID: f.idOf(c)})
}
