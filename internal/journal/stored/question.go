package stored

import (
	"slices"
	"time"

	"snarl.example/snarl/internal/rules"
)

// A Question is one that waits.
type Question struct {
	// Code is its id on screens.
	Code string   `json:"code"`
	Step string   `json:"step"`
	Who  rules.ID `json:"who,omitempty"`
	Key  string   `json:"key"`
	Rule string   `json:"rule"`
	Text string   `json:"text"`
	// Veiled is the text for players, if it differs.
	Veiled   string   `json:"veiled,omitempty"`
	Options  []string `json:"options"`
	Barred   []Barred `json:"barred,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Sealed   bool     `json:"sealed,omitempty"`
	// ForGM keeps it from the character's players, since the GM is acting for the character in secret.
	ForGM bool `json:"for_gm,omitempty"`
	// Roll is set if it asks for a roll made by hand, and Dice then describes it.
	Roll bool  `json:"roll,omitempty"`
	Dice *Dice `json:"dice,omitempty"`
	// Command is set if a command can answer it. Verbs lists those that can.
	Command bool      `json:"command,omitempty"`
	Verbs   []string  `json:"verbs,omitempty"`
	Since   time.Time `json:"since"`
	// Foe is the one whom such a command is most likely aimed at.
	Foe rules.ID `json:"foe,omitempty"`

	// Details say what answers mean and cost, beyond what their prompt says.
	Details []rules.Detail `json:"details,omitempty"`
	Riders  []Rider        `json:"riders,omitempty"`
	// Instruction is the end of the text, if that says how to type the answer.
	Instruction string `json:"instruction,omitempty"`
}

// TakesVerb reports whether a command with this verb can answer the question.
// One that has waited since format 1 lists no verbs, so any may.
func (q Question) TakesVerb(verb string) bool {
	return q.Command && (q.Verbs == nil || slices.Contains(q.Verbs, verb))
}

// Answers returns the question's answers.
func (q Question) Answers() Answers {
	return Answers{Key: q.Key, Rule: q.Rule, Options: q.Options, Barred: q.Barred, Details: q.Details}
}

// Answers are those of one question, with the key and the rule of its prompt.
type Answers struct {
	Key     string         `json:"key"`
	Rule    string         `json:"rule"`
	Options []string       `json:"options"`
	Barred  []Barred       `json:"barred,omitempty"`
	Details []rules.Detail `json:"details,omitempty"`
}

// A Rider is a question that is never asked, and can be answered together with one that waits.
type Rider struct {
	Answers
	// With lists the waiting question's answers that it goes with.
	With []string `json:"with"`
}

// Barred is an answer that is not on offer, and why.
type Barred struct {
	Answer string `json:"answer"`
	Rule   string `json:"rule"`
	Text   string `json:"text"`
}

// Dice are what to pick up for a roll made by hand. More may follow, if any are rolled again.
type Dice struct {
	// Sides has the number of sides of each die, in the order in which their faces are entered.
	Sides []int `json:"sides"`
}
