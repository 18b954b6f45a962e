package effects

import (
	"encoding"
	"reflect"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file describes the keys of an entry for a form. Besides data, help and range, it reads these tags:
//
//	label:"Cost"     what a form calls it, if that is not just its name
//	group:"use"      which of the [headings] it goes under; without one, it is rare, as a part of a key is too
//	instead:"roll"   the keys that it is short for, which are then rare
//	words:"trait"    the words of the dictionary that it takes
//	as:"traits"      a few of those, joined by +
//	deep:"yes"       a list of the very things that it is a part of, whose keys are not listed again

// restKey marks the field that takes the keys that no other has.
const restKey = "*"

// mostOfAnAmount bounds a formula that is a plain number, where no rule bounds it further.
const mostOfAnAmount = 100

var (
	formulaType  = reflect.TypeFor[Formula]()
	durationType = reflect.TypeFor[Duration]()
	limitType    = reflect.TypeFor[Limit]()
	listType     = reflect.TypeFor[List]()
	poolType     = reflect.TypeFor[Pool]()
	pairsType    = reflect.TypeFor[datafile.Pairs]()
)

// An enum is a type that is one of a few words.
type enum interface{ Choices() []string }

func isEnum(t reflect.Type) bool { return reflect.PointerTo(t).Implements(reflect.TypeFor[enum]()) }

func readsItself(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// describeKey describes one key. It is standing if it is inside a modifier or a trigger.
func (cat *Catalogue) describeKey(field reflect.StructField, isStanding bool) ruleset.EntryKey {
	t, vocabulary := field.Type, field.Tag.Get("words")
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	key := ruleset.EntryKey{Name: keyOf(field), Label: labelOf(field), Help: field.Tag.Get("help"), Kind: syntax.Text}
	key.Choices = cat.meaningsOf(vocabulary)
	key.Compound, _ = reflect.New(t).Interface().(syntax.Compound)
	switch {
	case key.Compound != nil:
		key.Kind = syntax.Numbers
	case isEnum(t):
		key.Kind, key.Choices = syntax.Choice, meaningsOfEnum(reflect.New(t).Interface().(enum))
	case t == poolType || field.Tag.Get("as") == string(syntax.Traits):
		key.Kind, key.Choices = syntax.Traits, cat.meaningsOf("trait")
		key.Low, key.High = 1, cat.MostTraits
	case t == formulaType && field.Name == "Difficulty":
		key.Kind, key.Low, key.High = syntax.Number, cat.Difficulties.Low, cat.Difficulties.High
	case t == formulaType && slices.Contains(testFields, field.Name):
		key.Fields, key.WriteTest = cat.testKeys(isStanding), writeTest
	case field.Tag.Get("deep") != "":
		key.Kind, key.Many = syntax.Keys, true
	case t == durationType:
		key.Choices = cat.lengths()
	case t == limitType:
		key.Choices = cat.limits()
	case t == pairsType:
		key.Kind, key.Fields = syntax.Keys, cat.poolKeys()
	case t.Kind() == reflect.Bool:
		key.Kind = syntax.Flag
	case t.Kind() == reflect.Int:
		key.Kind = syntax.Number
		key.Low, key.High = words.Range(field.Tag)
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct:
		key.Kind, key.Many, key.Fields = syntax.Keys, true, cat.describeParts(t.Elem(), isStanding)
	case t.Kind() == reflect.Struct && !readsItself(t):
		key.Kind, key.Fields = syntax.Keys, cat.describeParts(t, isStanding)
	default:
		key.Many = t == listType || t.Kind() == reflect.Slice
		if len(key.Choices) > 0 {
			key.Kind = syntax.Choice
		}
	}
	return key
}

// describeParts describes the keys of a step, a modifier or the like. What it does comes before when and how.
func (cat *Catalogue) describeParts(t reflect.Type, isStanding bool) []ruleset.EntryKey {
	isStanding = isStanding || t == reflect.TypeFor[Modifier]() || t == reflect.TypeFor[Trigger]()
	var own, open []ruleset.EntryKey
	for _, field := range dataFields(t) {
		switch {
		case keyOf(field) != restKey:
			key := cat.describeKey(field, isStanding)
			key.Group, key.Rare = "When and how", field.Tag.Get("group") == ""
			own = append(own, key)
		case field.Tag.Get("open") == "deeds":
			open = cat.deedKeys()
		default:
			open = cat.changeKeys()
		}
	}
	return append(open, own...)
}

func (cat *Catalogue) poolKeys() (keys []ruleset.EntryKey) {
	eachTarget := []display.Meaning{{Word: "targets", Label: "1 for each target"}}
	for _, pool := range cat.Pools {
		key := amountKey(pool, Range{0, cat.MostCost})
		key.Choices = eachTarget
		keys = append(keys, key)
	}
	return keys
}

func rareKey(name string, kind syntax.Kind) ruleset.EntryKey {
	return ruleset.EntryKey{Name: name, Label: words.Label(name), Kind: kind, Rare: true}
}

// amountKey describes a formula, which is most often a plain number or the successes.
func amountKey(name string, within Range) ruleset.EntryKey {
	key := rareKey(name, syntax.Number)
	key.Low, key.High = within.Low, within.High
	key.Choices = []display.Meaning{{Word: "successes", Label: "1 for each success"}}
	if within.Low < 0 {
		key.Choices = append(key.Choices, display.Meaning{Word: "-successes", Label: "−1 for each success"})
	}
	return key
}

func choiceKey(name string, many bool, choices []string) ruleset.EntryKey {
	key := rareKey(name, syntax.Choice)
	key.Many, key.Choices = many, display.Plain(choices...)
	return key
}

// changeKeys describes what a modifier can change.
func (cat *Catalogue) changeKeys() (keys []ruleset.EntryKey) {
	quantities := cat.AllQuantities()
	for _, q := range quantities {
		key := amountKey(q.Name, q.Range)
		switch {
		case q == Forbids:
			key = choiceKey(q.Name, true, cat.Actions)
		case q == Grants:
			key = choiceKey(q.Name, true, slices.Concat(cat.Grants, cat.PowerNames()))
		case q.Words != nil:
			key = choiceKey(q.Name, false, q.Words)
		}
		key.Help, key.Group = q.Help, "What it changes"
		keys = append(keys, key)
	}
	if cat.Rating == nil {
		return keys
	}
	for _, trait := range cat.Traits {
		if !slices.ContainsFunc(quantities, func(q *Quantity) bool { return q.Name == trait }) {
			key := amountKey(trait, cat.Rating.Range)
			key.Label, key.Group = cat.label(trait), "Or a trait"
			keys = append(keys, key)
		}
	}
	return keys
}

// The parts of a deed that has both.
const (
	amountPart = "amount"
	wordsPart  = "words"
)

// deedKeys describes what a step can do.
func (cat *Catalogue) deedKeys() (keys []ruleset.EntryKey) {
	for _, deed := range cat.AllDeeds() {
		key := cat.deedKey(deed)
		key.Help, key.Group = deed.Help, "What it does"
		if key.Kind == syntax.Flag { // A form has a switch where a file has the word yes.
			key.Help = words.Capital(strings.TrimPrefix(deed.Help, "With yes, "))
		}
		keys = append(keys, key)
	}
	return keys
}

func (cat *Catalogue) deedKey(deed *Deed) ruleset.EntryKey {
	this, within := []string{"this"}, Range{0, mostOfAnAmount}
	switch {
	case deed == deedSay:
		return rareKey(deed.Name, syntax.Text)
	case deed == deedCondition:
		return choiceKey(deed.Name, false, cat.conditionNames())
	case deed == deedStart:
		return choiceKey(deed.Name, false, slices.Concat(this, cat.PowerNames()))
	case deed == deedEnd:
		return choiceKey(deed.Name, true, slices.Concat(this, []string{allPowers}, cat.conditionNames()))
	case slices.Equal(deed.Words, []string{"yes"}):
		return rareKey(deed.Name, syntax.Flag)
	case !deed.HasAmount:
		return choiceKey(deed.Name, deed.Count.High > 1, deed.Words)
	case len(deed.Words) == 0:
		return amountKey(deed.Name, within)
	}
	amount, sort := amountKey(amountPart, within), choiceKey(wordsPart, deed.Count.High > 1, deed.Words)
	amount.Label, amount.Rare = "How much", false
	sort.Label, sort.Rare = "Of what sort", false
	key := rareKey(deed.Name, syntax.Keys)
	key.IsPhrase, key.Fields = true, []ruleset.EntryKey{amount, sort}
	return key
}
