// Package grammar describes each verb by the tags of its argument struct, and reads a line into that struct.
package grammar

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Verb describes a command. Parsing, help, completion, offers and the manual all read it.
type Verb struct {
	Name string
	// Label is what its button says, if that is not just its name.
	Label   string
	Summary string
	Example string
	Use     Use
	// IsTableWide puts its entry in the log of every scene.
	IsTableWide bool
	// Params come from the tags of the command's argument struct:
	//
	//	arg:"NAME"      a word by its place; "[NAME]" is optional, "NAME..." takes the rest
	//	key:"with"      key=value; "reason!" is required
	//	flag:"silver"   a bare word, or key=yes
	//	pairs:"sheet"   every other key=value, as []Token, with the vocabulary of its keys
	//	help:"..."      what it is for
	//	typing:"..."    how to write it on a line, which screens leave out
	//	range:"1..10"   the bounds of a number
	//	words:"weapon"  the vocabulary that lists its words, with their meanings
	//	unread:"yes"    the rule reads nothing of this character's sheet, so naming them costs a player no odds
	//	also:"table"    the words that a [Subject] takes besides names
	//	several:"yes"   the first name can be a list, and the rule is then run for each in one action
	//	able:"yes"      a group that is named here stands only for those of it who are not down
	//
	// These tags matter only to offers:
	//
	//	label:"Weapon"  what a screen calls it, if that is not just its name
	//	param:"amount"  its name in an offer, where the usual one would be unclear
	//	as:"traits"     a few words of its vocabulary, joined by +; most:"2" says how many
	//	as:"amounts"    a list of words, each with a number, as in water:10; range bounds the numbers
	//	as:"text"       any words, for which its vocabulary only has suggestions
	//	for:"gm"        only the GM is offered it
	//	odds:"no"       its choices are given no odds, which leaves those for the arguments after it
	//	needed:"yes"    a rule refuses the command without it, though the line can be read
	//	detail:"yes"    it never makes a barred command legal, so a search for a way through leaves it out
	//	enlists:"yes"   these enter a fight, so each choice is barred if that one could not
	//	sample:"1B"     what stands in for it in a trial, until it has been given
	Params []Param

	// The rest is worked out once, since every line needs it.
	args reflect.Type
	// comment is the field that takes what follows "#", if there is one.
	comment              []int
	placed, named, pairs []Param
	flags                []string
}

// Use says who may give a command.
type Use uint8

const (
	// GMOnly is the GM's.
	GMOnly Use = iota
	// Acts is an act of the character named first: for its players and the GM,
	// and not while it is in the middle of another.
	Acts
	// Anyone may give it, and the command checks the rest.
	Anyone
	// Looks is for anyone, changes nothing and is not logged.
	Looks
)

// A Subject is a character, or a word that stands in its place, such as "table".
type Subject struct {
	Character rules.Character
	Word      string
}

// Text takes the rest of a line as it was typed.
type Text string

// Verbatim is [Text] that holds another command. None of its words is read as a flag of the outer one.
type Verbatim string

// A Comment takes what follows "#".
type Comment string

var (
	characterType = reflect.TypeFor[rules.Character]()
	subjectType   = reflect.TypeFor[Subject]()
	textType      = reflect.TypeFor[Text]()
	verbatimType  = reflect.TypeFor[Verbatim]()
	commentType   = reflect.TypeFor[Comment]()
	fileType      = reflect.TypeFor[rules.File]()
)

// Describe completes a verb with the parameters of its argument struct A.
func Describe[A any](v Verb) *Verb {
	v.args = reflect.TypeFor[A]()
	for _, field := range reflect.VisibleFields(v.args) {
		if p, ok := paramOf(field); ok {
			v.Params = append(v.Params, p)
		}
		if field.Type == commentType {
			v.comment = field.Index
		}
	}
	slices.SortStableFunc(v.Params, func(a, b Param) int { return int(a.Kind) - int(b.Kind) })
	v.named = v.Of(Keyed, Flag)
	v.pairs = v.Of(Pairs)
	v.flags = append(paramNames(v.Of(Flag)), "force", "secret")
	if actor := v.Actor(); actor != nil && actor.field.Tag.Get("param") == "" {
		actor.Key = ActorKey
		actor.Label = cmp.Or(actor.field.Tag.Get("label"), "Who")
	}
	v.placed = v.Of(Placed)
	if v.Label == "" {
		v.Label = words.Label(v.Name)
	}
	return &v
}

// ActorKey is the name in offers of the character whom a verb is about.
const ActorKey = "who"

// Actor returns the parameter that names whom the verb is about, or nil if it does not start with one.
func (v *Verb) Actor() *Param {
	if len(v.Params) > 0 && v.Params[0].Kind == Placed && v.Params[0].Characters {
		return &v.Params[0]
	}
	return nil
}

// Flags lists the bare words that the verb reads as flags.
func (v *Verb) Flags() []string { return v.flags }

// TakesComment reports whether what follows "#" is one of the verb's arguments.
func (v *Verb) TakesComment() bool { return v.comment != nil }

// Brief is the first sentence of the summary, without its full stop.
func (v *Verb) Brief() string {
	first, _, _ := strings.Cut(v.Summary, ". ")
	return strings.TrimSuffix(first, ".")
}

// Find returns the verb that a word means, or nil.
func Find(verbs []*Verb, typed string) *Verb {
	if i := words.Index(Names(verbs), typed); i >= 0 {
		return verbs[i]
	}
	return nil
}

// Names lists the verbs' names.
func Names(verbs []*Verb) []string {
	list := make([]string, len(verbs))
	for i, verb := range verbs {
		list[i] = verb.Name
	}
	return list
}

// Unknown is the error for a word that is none of the verbs.
func Unknown(verbs []*Verb, typed string) error {
	err := words.Unknown("verb", Names(verbs), typed)
	if nearest := Find(verbs, words.Nearest(Names(verbs), typed)); nearest != nil {
		return words.Frame("", err, " (example: "+nearest.Example+")")
	}
	return words.Frame("", err, "; help lists them")
}

// IsFor reports whether a seat may give the verb at all.
func (v *Verb) IsFor(seat rules.Seat) bool { return seat.GM || v.Use != GMOnly }

// RefuseUnlessFor returns the refusal for a seat that may not give the verb, or nil.
func (v *Verb) RefuseUnlessFor(seat rules.Seat) error {
	if v.IsFor(seat) {
		return nil
	}
	return rules.RuleSeat.Refusal("only the GM can use %s", v.Name)
}

// Usage writes the verb with its parameters: "shift NAME FORM [rage]".
func (v *Verb) Usage() string {
	parts := []string{v.Name}
	for _, p := range v.Params {
		parts = append(parts, p.String())
	}
	return strings.Join(parts, " ")
}

// Of lists the verb's parameters of the given kinds.
func (v *Verb) Of(kinds ...ParamKind) (params []Param) {
	for i := range v.Params {
		if slices.Contains(kinds, v.Params[i].Kind) {
			params = append(params, v.Params[i])
		}
	}
	return params
}
