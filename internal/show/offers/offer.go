// Package offers tells a screen what a seat may do, and turns what was chosen there into a line.
//
// An offer is made from a verb's own definition, so a new verb or key reaches the screens by being defined.
// What is barred, and what things cost, is found by trying the command. The JSON names are a promise.
package offers

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/show/seen"
)

// An Offer is a verb that a seat may give now.
type Offer struct {
	Verb  string `json:"verb"`
	Label string `json:"label"`
	Help  string `json:"help"`
	// Looks is set for a verb that changes nothing.
	Looks bool `json:"looks,omitempty"`
	Terms
	Params []Param `json:"params"`
	// Question is the one that the offer answers, if it does.
	Question *seen.Question `json:"question,omitempty"`

	// The rest is given only for an offer that has been opened.

	// Extras are what can go with the verb besides its own parameters, such as real dice.
	Extras []Param `json:"extras,omitempty"`
	// Ready says that the values given make a whole command.
	Ready bool `json:"ready,omitempty"`
	// Preview says in plain words what the command would make, such as a weapon. It needs the offer to be ready.
	Preview string `json:"preview,omitempty"`
	// Review holds a draft, as the command would leave it, against the rules of creation.
	Review *display.Review `json:"review,omitempty"`
	// Problem says in a plain sentence why the offer is not ready. It is empty if a required value is merely missing.
	Problem string `json:"problem,omitempty"`
	// ProblemField is the name of the parameter, or of the key, that is at fault, if one is.
	ProblemField string `json:"problem_field,omitempty"`
}

// An offer shares these shapes with a waiting question.
type (
	// A Choice is one value that a parameter can take.
	Choice = seen.Choice
	// Terms say what would come of an offer or a choice.
	Terms = seen.Terms
	// A Bar is the rule that stands in the way of one.
	Bar = seen.Bar
)

// A Param is one thing that an offer asks for.
type Param struct {
	Name  string      `json:"name"`
	Label string      `json:"label"`
	Help  string      `json:"help,omitempty"`
	Kind  syntax.Kind `json:"kind" enum:"character,choice,number,flag,traits,text,numbers,amounts,faces,keys,file"`
	Group string      `json:"group,omitempty"`
	// Page is the part of a sheet's form that a key is on. Its Group is then a heading on that page.
	Page string `json:"page,omitempty"`

	Required bool `json:"required,omitempty"`
	// Rare says that a form need not show this field until it has a value.
	Rare bool `json:"rare,omitempty"`
	// Many says that it takes a list.
	Many bool `json:"many,omitempty"`
	// Several says that it takes one character, or a list of them for whom the command is one action.
	Several bool `json:"several,omitempty"`
	// Min and Max bound a number, each of some amounts, how many traits are picked, or the bytes of a file.
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
	// Choices are listed once the offer is opened. For text and amounts they are only suggestions.
	Choices []Choice `json:"choices,omitempty"`
	// Fields are the parts of numbers or of keys. Those of keys are listed once the offer is opened.
	Fields []Param `json:"fields,omitempty"`
	// Value is what has been given for it. For a key, it is what the key holds now.
	Value any `json:"value,omitempty"`
	// Becomes is what a sheet's key would hold after the command, if that is not its Value.
	Becomes any `json:"becomes,omitempty"`

	// compound writes the fields of numbers as one word.
	compound syntax.Compound
	// isPhrase is set for keys whose values are written one after another, without their names.
	isPhrase bool
	// writeTest is set for a text that can also be given as its fields: a joining word, and some clauses.
	writeTest func(join string, clauses []map[string]string) string
}

// indexOfParam finds a parameter or a field by its name, or gives -1.
func indexOfParam(params []Param, name string) int {
	return slices.IndexFunc(params, func(p Param) bool { return p.Name == name })
}

// keys returns the parameter that takes key=value pairs, which comes last in a verb that has one.
func (o *Offer) keys() *Param { return &o.Params[len(o.Params)-1] }
