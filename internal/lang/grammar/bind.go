package grammar

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Scope is what the words of a line can refer to.
type Scope struct {
	Character func(typed string) (rules.Character, error)
	// Group names the members of a side, a pack or a crowd, or gives nil. With able, it leaves out those who
	// are down, or in another scene. It is nil where no line names a group.
	Group func(typed string, able bool) []string
	// File reads a file that the line names. It is nil where there are none to read.
	File func(name string) (string, error)
}

// Bind reads a line into a verb's argument struct.
func Bind[A any](v *Verb, line syntax.Line, scope Scope) (*A, Bound, error) {
	args := new(A)
	bound, err := v.bind(line, scope, reflect.ValueOf(args))
	return args, bound, err
}

// Read is [Bind] for one who wants only to know what a line gives.
func (v *Verb) Read(line syntax.Line, scope Scope) (Bound, error) {
	return v.bind(line, scope, reflect.New(v.args))
}

func (v *Verb) bind(line syntax.Line, scope Scope, args reflect.Value) (Bound, error) {
	b := binder{verb: v, line: line, scope: scope, args: args.Elem(), placed: v.placed}
	if err := b.bind(); err != nil {
		return Bound{}, v.Misuse(err)
	}
	return b.Bound, nil
}

// Misuse adds the verb and its example to an error in a line.
func (v *Verb) Misuse(err error) error {
	return words.Frame(v.Name+": ", err, " (example: "+v.Example+")")
}

type binder struct {
	Bound
	verb  *Verb
	line  syntax.Line
	scope Scope
	args  reflect.Value

	placed []Param        // These are still to be filled.
	rest   []syntax.Token // These are the words for a last parameter that takes the rest.
}

func (b *binder) bind() error {
	for i, token := range b.line.Tokens {
		if b.takesText(token) {
			return b.bindText(b.line.Tokens[i:])
		}
		if err := b.bindToken(token); err != nil {
			return err
		}
	}
	if err := b.bindRest(); err != nil {
		return err
	}
	if b.verb.TakesComment() {
		b.args.FieldByIndex(b.verb.comment).SetString(b.line.Comment)
	}
	for i := range b.verb.Params {
		if p := &b.verb.Params[i]; !p.Optional && !b.isGiven(p) {
			return p.Blame(words.Predicate(missingError(p), "is missing"))
		}
	}
	return nil
}

func (b *binder) isGiven(p *Param) bool {
	return slices.ContainsFunc(b.Given, func(a Argument) bool { return a.Param.Name == p.Name })
}

func missingError(p *Param) error {
	if len(p.Choices) > 0 && !p.Characters {
		return fmt.Errorf("%s is missing; it can be %s", p, words.Or(p.Choices))
	}
	return fmt.Errorf("%s is missing", p)
}

func (b *binder) bindToken(bindToken syntax.Token) error {
	// A flag counts only after the words that must be there, so Silver can be a name.
	wordIsDue := len(b.placed) > 0 && !b.placed[0].Optional && len(b.rest) == 0
	if !wordIsDue && slices.ContainsFunc(b.verb.flags, bindToken.Is) {
		bindToken.Key, bindToken.Value = bindToken.Value, "yes"
	}
	if bindToken.Key == "" {
		return b.bindWord(bindToken)
	}
	if i := words.Index(paramNames(b.verb.named), bindToken.Key); i >= 0 {
		return b.bindKeyed(&b.verb.named[i], bindToken)
	}
	if len(b.verb.pairs) > 0 && words.Index([]string{"force", "secret", "why"}, bindToken.Key) < 0 {
		b.addPair(bindToken)
		return nil
	}
	b.Rest = append(b.Rest, bindToken)
	return nil
}

func (b *binder) addPair(token syntax.Token) {
	field := b.field(&b.verb.pairs[0])
	field.Set(reflect.Append(field, reflect.ValueOf(token)))
}

func (b *binder) field(p *Param) reflect.Value { return b.args.FieldByIndex(p.field.Index) }

func (b *binder) bindKeyed(p *Param, token syntax.Token) error {
	switch {
	case token.Op != syntax.Assign:
		return p.Blame(words.Predicate(fmt.Errorf("%s takes =, not %s", p.Name, token.Op), "takes a whole value"))
	case b.isGiven(p):
		return p.Blame(words.Predicate(fmt.Errorf("%s is given twice", p.Name), "is given twice"))
	case token.Value == "":
		return p.Blame(words.Predicate(fmt.Errorf("%s= needs a value", p.Name), "needs a value"))
	case p.field.Type.Kind() == reflect.Slice:
		return b.set(p, words.Split(token.Value)...)
	}
	return b.set(p, token.Value)
}

func (b *binder) bindWord(token syntax.Token) error {
	// In "roll 7 vs 6" the optional name is left out.
	if len(b.placed) > 1 && b.placed[0].Optional && b.placed[0].Characters && syntax.LooksLikeDice(token.Value) {
		b.placed = b.placed[1:]
	}
	if len(b.placed) == 0 {
		return b.bindExtraWord(token)
	}
	p := &b.placed[0]
	if p.Rest {
		b.rest = append(b.rest, token)
		return nil
	}
	if p.Many {
		return b.bindList(p, token)
	}
	if b.isOfSeveral(p, token) {
		return b.bindSeveral(p, token)
	}
	b.placed = b.placed[1:]
	return b.set(p, token.Value)
}

// bindList reads words with commas between them. It goes on in the next token if this one ends in a comma.
func (b *binder) bindList(p *Param, token syntax.Token) error {
	if !strings.HasSuffix(token.Value, ",") {
		b.placed = b.placed[1:]
	}
	return b.set(p, words.Split(token.Value)...)
}

// bindExtraWord takes "hidden" for hidden=yes where a verb takes any key.
func (b *binder) bindExtraWord(token syntax.Token) error {
	if len(b.verb.pairs) > 0 {
		b.addPair(syntax.Token{Key: token.Value})
		return nil
	}
	nearFlag := words.Nearest(b.verb.flags, token.Value) != ""
	tooMany := fmt.Errorf("%s is one word too many", words.Quote(token.Value))
	for _, p := range b.verb.Of(Keyed) {
		if slices.Contains(p.Choices, strings.ToLower(token.Value)) || p.takesTableWords() && !nearFlag {
			hint := fmt.Sprintf("; did you mean %s=%s?", p.Name, syntax.Typed(token.Value))
			return words.Frame("", tooMany, hint)
		}
	}
	if !nearFlag {
		return tooMany
	}
	return words.Unknown("word", b.verb.flags, token.Value)
}

func (b *binder) bindRest() error {
	if len(b.rest) == 0 {
		return nil
	}
	p := &b.placed[0]
	var values []string
	for _, token := range b.rest {
		if p.Characters {
			values = append(values, words.Split(token.Value)...)
		} else {
			values = append(values, token.Value)
		}
	}
	if p.field.Type.Kind() != reflect.Slice {
		values = []string{strings.Join(values, " ")}
	}
	return b.set(p, values...)
}
