package offers

import (
	"cmp"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/words"
)

func (p Param) bounded(low, high int) Param {
	p.Min, p.Max = &low, &high
	return p
}

func (p Param) composed(compound syntax.Compound) Param {
	p.compound = compound
	for _, unit := range compound.Units() {
		field := Param{Name: unit.Name, Kind: syntax.Number, Required: unit.Required}
		field.Label = cmp.Or(unit.Label, words.Label(unit.Name))
		p.Fields = append(p.Fields, field.bounded(unit.Low, unit.High))
	}
	return p
}

// describe gives what a verb's definition says of a parameter.
func (m *Menu) describe(p *grammar.Param) Param {
	param := Param{Name: p.Key, Label: p.Label, Help: p.Help, Kind: p.Takes, Required: p.Needed, Many: p.Many}
	param.Several = p.Several
	param.Many = param.Many || p.Vocabulary == lexicon.Awards
	switch p.Takes {
	case syntax.Number, syntax.Amounts:
		if p.High > p.Low {
			return param.bounded(p.Low, p.High)
		}
	case syntax.Traits:
		return param.bounded(1, p.Most)
	case syntax.Numbers:
		return param.composed(p.Compound)
	case syntax.File:
		return param.bounded(0, rules.MaxFileSize)
	case syntax.Flag:
		return m.withTableWording(param, p)
	}
	return param
}

// withTableWording gives a flag the words that the table has for it, since house rules can change what it does.
func (m *Menu) withTableWording(param Param, flag *grammar.Param) Param {
	if flag.Vocabulary == "" {
		return param
	}
	for _, meaning := range m.Vocabulary(flag.Vocabulary, nil) {
		if meaning.Word == flag.Name {
			param.Label, param.Help = meaning.Label, meaning.Help
		}
	}
	return param
}

// describeKey gives a key of a sheet, a table or its options as a parameter.
func describeKey(key keyset.Key) Param {
	param := Param{
		Name: key.Name, Label: key.Title(), Help: key.Help, Group: cmp.Or(key.Heading, key.Group),
		Kind: key.Input(), Many: key.Many,
	}
	switch param.Kind {
	case syntax.Number, syntax.Amounts:
		param = param.bounded(key.Low, key.High)
	case syntax.Numbers:
		param = param.composed(key.Compound)
	case syntax.Choice, syntax.Text:
		param.Choices = choicesOf(display.Plain(key.Choices...))
		if key.Meanings != nil {
			param.Choices = choicesOf(key.Meanings)
		}
	}
	return param
}

// currentValue gives the value of a key in the shape of its kind.
func currentValue(key keyset.Key, param Param) any {
	text := key.Get()
	parts := strings.Split(text, "/")
	span, isSpan := key.Compound.(*rules.Span)
	switch {
	case isSpan:
		return map[string]any{
			"days": int(*span / rules.Day), "hours": int(*span % rules.Day / rules.Hour),
			"minutes": int(*span % rules.Hour / rules.Minute), "seconds": int(*span % rules.Minute / rules.Second),
		}
	case key.Amounts != nil:
		return key.Amounts()
	case param.Many:
		return append([]string{}, words.Split(text)...)
	case param.Kind == syntax.Flag:
		return words.Means(text, "yes") || words.Means(text, "on")
	case param.Kind == syntax.Number:
		return numberOrText(text)
	case key.CountsUp && len(parts) == 1:
		return map[string]any{param.Fields[0].Name: numberOrText(text), param.Fields[1].Name: 0}
	case param.Kind == syntax.Numbers && len(parts) == len(param.Fields):
		numbers := map[string]any{}
		for i, field := range param.Fields {
			numbers[field.Name] = numberOrText(parts[i])
		}
		return numbers
	case param.Kind == syntax.Numbers || text == "none" && param.Kind != syntax.Choice:
		return nil
	}
	return text
}

func numberOrText(text string) any {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return text
}

func choicesOf(meanings []display.Meaning) (choices []Choice) {
	for _, m := range meanings {
		label := cmp.Or(m.Label, words.Label(m.Word))
		choices = append(choices, Choice{
			Value: m.Word, Label: label, Help: m.Help, Group: m.Group, Kind: m.Kind, Takes: m.Takes,
		})
	}
	return choices
}

// keysOf lists the keys that the seat can give with a verb. What they hold is given for a subject that it can read.
func (m *Menu) keysOf(verb *grammar.Verb, subject grammar.Subject) (fields []Param) {
	readable := subject.Character == nil || m.Seat.Plays(subject.Character)
	for _, key := range m.Keys(verb, subject) {
		if !m.Seat.GM && !key.Own {
			continue
		}
		field := describeKey(key)
		if key.Get != nil && readable {
			field.Value = currentValue(key, field)
		}
		if key.Get == nil && field.Kind == syntax.Choice {
			field.Choices = append(field.Choices, Choice{Value: askAnswer, Label: "Ask each time"})
		}
		fields = append(fields, field)
	}
	return fields
}
