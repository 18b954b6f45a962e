package grammar

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/words"
)

// A Param is one argument of a verb.
type Param struct {
	Name           string
	Kind           ParamKind
	Optional, Rest bool
	Help           string
	// Typing is more help, on how to write it on a line. Screens leave it out.
	Typing string
	// Characters is set if it takes characters' names, Choices lists its fixed
	// words, and Vocabulary names a list of words that depends on the table.
	Characters bool
	Choices    []string
	Vocabulary string

	Input

	field reflect.StructField
}

// An Input is what a screen needs to know to ask for an argument.
type Input struct {
	// Key is its name in an offer, and Label what a screen calls it.
	Key, Label string
	Takes      syntax.Kind
	// Many is set if it takes a list of that kind.
	Many bool
	// Several is set if it takes one character, or a list for each of whom the rule is run.
	Several bool
	// Enlists is set if it takes those who enter a fight.
	Enlists bool
	// Low and High bound a number, or each of some amounts. Most bounds how many traits are added up.
	Low, High, Most int
	Compound        syntax.Compound
	ForGM, Needed   bool
	Sample          string
	// NoOdds keeps an offer from working out the odds of each choice.
	NoOdds bool
	// IsDetail is set if giving it never makes a barred command legal.
	IsDetail bool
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

func paramOf(field reflect.StructField) (Param, bool) {
	tag := field.Tag
	p := Param{field: field, Help: tag.Get("help"), Typing: tag.Get("typing"),
		Vocabulary: tag.Get("words"), Optional: true}
	switch {
	case tag.Get("arg") != "":
		arg := tag.Get("arg")
		p.Kind, p.Name = Placed, strings.Trim(arg, "[].")
		p.Optional = strings.HasPrefix(arg, "[")
		p.Rest = strings.Contains(arg, "...")
	case tag.Get("key") != "":
		name, required := strings.CutSuffix(tag.Get("key"), "!")
		p.Kind, p.Name = Keyed, name
		p.Optional = !required
	case tag.Get("flag") != "":
		p.Kind, p.Name = Flag, tag.Get("flag")
	case tag.Get("pairs") != "":
		p.Kind, p.Name = Pairs, "key"
		p.Vocabulary = tag.Get("pairs")
	default:
		return p, false
	}
	each := p.itemType()
	p.Characters = each.Implements(characterType) || each == subjectType
	if each.Kind() == reflect.Pointer {
		each = each.Elem()
	}
	if enum, ok := reflect.New(each).Interface().(interface{ Choices() []string }); ok {
		p.Choices = enum.Choices()
	}
	if also := tag.Get("also"); also != "" {
		p.Choices = strings.Split(also, ",")
	}
	p.Input = p.inputOf(each)
	return p, true
}

// itemType is the type of the parameter's value or, if that is a list, of each item.
func (p Param) itemType() reflect.Type {
	if p.field.Type.Kind() == reflect.Slice {
		return p.field.Type.Elem()
	}
	return p.field.Type
}

// inputOf describes a parameter whose single values have a type.
func (p Param) inputOf(each reflect.Type) Input {
	tag := p.field.Tag
	in := Input{
		Key: cmp.Or(tag.Get("param"), p.usualKey()), Sample: tag.Get("sample"),
		IsDetail: tag.Get("detail") != "",
		ForGM:    tag.Get("for") == "gm", Needed: !p.Optional || tag.Get("needed") != "",
		Several: tag.Get("several") != "", Enlists: tag.Get("enlists") != "",
		NoOdds: tag.Get("odds") == "no",
	}
	in.Label = cmp.Or(tag.Get("label"), words.Label(in.Key))
	in.Compound, _ = reflect.New(each).Interface().(syntax.Compound)
	switch {
	case tag.Get("as") != "":
		in.Takes = syntax.Kind(tag.Get("as"))
	case p.Kind == Pairs:
		in.Takes = syntax.Keys
	case p.Characters:
		in.Takes = syntax.Character
	case in.Compound != nil:
		in.Takes = syntax.Numbers
	case each == fileType:
		in.Takes = syntax.File
	case each.Kind() == reflect.Bool:
		in.Takes = syntax.Flag
	case p.Choices != nil || p.Vocabulary != "":
		in.Takes = syntax.Choice
	case each.Kind() == reflect.Int:
		in.Takes = syntax.Number
	default:
		in.Takes = syntax.Text
	}
	in.Many = p.field.Type.Kind() == reflect.Slice && in.Takes != syntax.Keys && in.Takes != syntax.Amounts
	if tag.Get("range") != "" {
		in.Low, in.High = words.Range(tag)
	}
	if in.Takes == syntax.Traits {
		in.Most, _ = strconv.Atoi(cmp.Or(tag.Get("most"), "1")) // A conformance test reads every tag.
	}
	return in
}

// usualKey makes "trait" of TRAIT|POWER.
func (p Param) usualKey() string {
	switch p.Kind {
	case Pairs:
		return "keys"
	case Placed:
		first := strings.FieldsFunc(p.Name, func(r rune) bool { return !unicode.IsLetter(r) })[0]
		return strings.ToLower(first)
	}
	return p.Name
}

// TakesRestOfLine reports whether all that follows is its text, so that no key or flag can come after it.
func (p Param) TakesRestOfLine() bool { return p.field.Type == textType || p.IsVerbatim() }

// IsVerbatim reports whether it takes another command.
func (p Param) IsVerbatim() bool { return p.field.Type == verbatimType }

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

// Explanation is the parameter's help for someone who types, with its choices.
func (p Param) Explanation() string {
	help := strings.TrimSpace(p.Help + " " + p.Typing)
	if p.Several {
		return help + " Several can be named, with commas, and so can a group."
	}
	if len(p.Choices) == 0 || p.Characters {
		return help
	}
	return help + " One of " + words.Or(p.Choices) + "."
}

// takesTableWords reports whether a parameter takes one of a list that only the table knows, such as a weapon.
// A vocabulary that explains fixed choices, or only makes suggestions, is no such list.
func (p *Param) takesTableWords() bool {
	takesWords := p.Takes != syntax.Text && p.Takes != syntax.Amounts && p.Takes != syntax.Flag
	return p.Vocabulary != "" && p.Choices == nil && takesWords
}

func paramNames(params []Param) []string {
	list := make([]string, len(params))
	for i, p := range params {
		list[i] = p.Name
	}
	return list
}
