// Package grammar describes each verb by the tags of its argument struct, and reads a line into that struct.
package grammar

import (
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
	// Params come from the tags of the command's argument struct:
	//
	//	arg:"NAME"      a word by its place; "[NAME]" is optional, "NAME..." takes the rest
	//	key:"with"      key=value; "reason!" is required
	//	flag:"silver"   a bare word, or key=yes
	//	pairs:"sheet"   every other key=value, as []Token, with the vocabulary of its keys
	//	help:"..."      what it is for
	//	range:"1..10"   the bounds of a number
	//	words:"weapon"  the vocabulary that lists its words, with their meanings
	//	open:"yes"      its value is plain to all who watch
	//	also:"table"    the words that a [Subject] takes besides names
	//
	// These tags matter only to offers:
	//
	//	label:"Weapon"  what a screen calls it, if that is not just its name
	//	param:"amount"  its name in an offer, where the usual one would be unclear
	//	as:"traits"     a few words of its vocabulary, joined by +; most:"2" says how many
	//	as:"amounts"    a list of words, each with a number, as in water:10; range bounds the numbers
	//	as:"text"       any words, for which its vocabulary only has suggestions
	//	for:"gm"        only the GM is offered it
	//	needed:"yes"    a rule refuses the command without it, though the line can be read
	//	sample:"1B"     what stands in for it in a trial, until it has been given
	Params []Param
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

// A Param is one argument of a verb.
type Param struct {
	Name           string
	Kind           ParamKind
	Optional, Rest bool
	Help           string
	// Characters is set if it takes characters' names, Choices lists its fixed
	// words, and Vocabulary names a list of words that depends on the table.
	Characters bool
	Choices    []string
	Vocabulary string

	field reflect.StructField
}

// ParamKind is how a parameter is written.
type ParamKind uint8

// The kinds of parameter.
const (
	Placed ParamKind = iota
	Keyed
	Flag
	Pairs
)

// A Subject is a character, or a word that stands in its place, such as "table".
type Subject struct {
	Character rules.Character
	Word      string
}

// Text takes the rest of a line as it was typed.
type Text string

// Verbatim is [Text] that is another command, whose words are all its own.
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
	for _, field := range reflect.VisibleFields(reflect.TypeFor[A]()) {
		if p, ok := paramOf(field); ok {
			v.Params = append(v.Params, p)
		}
	}
	slices.SortStableFunc(v.Params, func(a, b Param) int { return int(a.Kind) - int(b.Kind) })
	return &v
}

func paramOf(field reflect.StructField) (Param, bool) {
	p := Param{field: field, Help: field.Tag.Get("help"), Vocabulary: field.Tag.Get("words"), Optional: true}
	switch tag := field.Tag; {
	case tag.Get("arg") != "":
		arg := tag.Get("arg")
		p.Kind, p.Name = Placed, strings.Trim(arg, "[].")
		p.Optional, p.Rest = strings.HasPrefix(arg, "["), strings.Contains(arg, "...")
	case tag.Get("key") != "":
		name, required := strings.CutSuffix(tag.Get("key"), "!")
		p.Kind, p.Name, p.Optional = Keyed, name, !required
	case tag.Get("flag") != "":
		p.Kind, p.Name = Flag, tag.Get("flag")
	case tag.Get("pairs") != "":
		p.Kind, p.Name, p.Vocabulary = Pairs, "key", tag.Get("pairs")
	default:
		return p, false
	}
	each := field.Type
	if each.Kind() == reflect.Slice {
		each = each.Elem()
	}
	p.Characters = each.Implements(characterType) || each == subjectType
	if each.Kind() == reflect.Pointer {
		each = each.Elem()
	}
	if enum, ok := reflect.New(each).Interface().(interface{ Choices() []string }); ok {
		p.Choices = enum.Choices()
	}
	if also := field.Tag.Get("also"); also != "" {
		p.Choices = strings.Split(also, ",")
	}
	return p, true
}

func (p Param) String() string {
	text := p.Name
	switch {
	case p.Kind == Keyed:
		text += "="
	case p.Kind == Pairs:
		return "key=value..."
	case p.Rest:
		text += "..."
	}
	if p.Optional {
		return "[" + text + "]"
	}
	return text
}

// Explanation is the parameter's help, with its choices.
func (p Param) Explanation() string {
	if len(p.Choices) == 0 || p.Characters {
		return p.Help
	}
	return p.Help + " One of " + words.Or(p.Choices) + "."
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
func (v *Verb) Of(kinds ...ParamKind) []Param {
	return slices.DeleteFunc(slices.Clone(v.Params), func(p Param) bool { return !slices.Contains(kinds, p.Kind) })
}

// Conceal clears, in a pointer to the verb's argument struct, the keys and flags that onlookers cannot know.
func (v *Verb) Conceal(args any) {
	for _, p := range v.Of(Keyed, Flag) {
		if p.field.Tag.Get("open") == "" {
			reflect.ValueOf(args).Elem().FieldByIndex(p.field.Index).SetZero()
		}
	}
}
