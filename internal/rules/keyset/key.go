// Package keyset describes the keys of a sheet, a table or its options: how each is read, set and checked.
package keyset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A Key is one fact of a sheet, a table or its options, bound to where it is
// kept. Setting, checking, completing and documenting it all go through here.
type Key struct {
	Name string
	// Label is what a screen and its errors call it, if that is not just its name.
	Label string
	Help  string
	// Takes describes the values, and Choices lists them if they are few.
	Takes   string
	Choices []string
	// Meanings put the choices into words, where they would not do as labels.
	Meanings []display.Meaning
	// Kind is the sort of value, and Many is set for a list of them. See [Key.Input].
	Kind syntax.Kind
	Many bool
	// Low and High bound a number, or the first of a pair that counts up.
	// Levels names its values from 0, if they have names.
	Low, High int
	Levels    []string
	// Compound is set for a value that is a few numbers.
	Compound syntax.Compound
	// Amounts is set for a value that is a list of words with numbers, and gives that list.
	Amounts func() []syntax.Amount
	// Rule is the rule that an option changes.
	Rule *rules.Rule
	// Own lets a player set it on their own character.
	Own bool
	// Group gathers keys that the manual lists in one row, such as the attributes.
	Group string
	// Heading gathers keys on a screen, and unlike Group leaves each its own row in the manual.
	Heading string

	Get func() string
	// Set is nil for a key that is worked out. Fresh is set on a new character.
	Set func(op syntax.Op, value string, fresh bool) error
	// Is reports whether the key holds a given value. It is needed only where comparing with Get is not enough.
	Is func(want string) bool

	// The rest is for characters' files. Whole gives all that Set takes, where Get only sums it up.
	Whole func() string
	// Parts is set for a list. With it and no Set, the key is for files only.
	Parts *Parts
	// Stated writes the key to a file even if it holds its default. Ties marks a key that names other characters.
	Stated, Ties bool
	// CountsUp marks a pair of numbers whose first is gathered and not spent, as Renown is. A single number
	// is then never taken for the second.
	CountsUp bool
	// IsBonus marks a number that people write with a plus sign.
	IsBonus bool
	// Lenient marks a key whose name older files used for other things. A value that does not fit is only noted.
	Lenient bool
}

// Input returns the sort of value that a screen asks for. A key that does not say is a choice or text.
func (k Key) Input() syntax.Kind {
	switch {
	case k.Kind != "":
		return k.Kind
	case k.Amounts != nil:
		return syntax.Amounts
	case k.Compound != nil:
		return syntax.Numbers
	case k.Choices != nil:
		return syntax.Choice
	}
	return syntax.Text
}

// TakesNumbers reports whether the key's value is a rating, points or the like.
func (k Key) TakesNumbers() bool {
	return slices.Contains([]syntax.Kind{syntax.Number, syntax.Numbers, syntax.Amounts}, k.Input())
}

// IsPermanent reports whether the key is points, and has this permanent rating.
func (k Key) IsPermanent(rating string) bool {
	_, permanent, isPair := strings.Cut(k.Get(), "/")
	return isPair && !k.CountsUp && k.Is != nil && k.Parts == nil && permanent == rating
}

// Keys is a list of keys.
type Keys []Key

// Names lists the keys' names.
func (keys Keys) Names() []string {
	list := make([]string, len(keys))
	for i, k := range keys {
		list[i] = k.Name
	}
	return list
}

// Items describes the keys, with each group in one row.
func (keys Keys) Items() []display.Item {
	var items []display.Item
	for i, k := range keys {
		takes := " (" + k.Takes + ")"
		if k.Set == nil {
			takes = " (for expect only)"
		}
		switch {
		case k.Group == "":
			items = append(items, display.Item{Name: k.Name, Value: k.Help + takes})
		case i > 0 && keys[i-1].Group == k.Group:
			items[len(items)-1].Value = strings.TrimSuffix(items[len(items)-1].Value, takes) + ", " + k.Name + takes
		default:
			items = append(items, display.Item{Name: k.Group, Value: k.Name + takes})
		}
	}
	return items
}

// Find finds a key by name. What is the kind of key, for the error.
func (keys Keys) Find(what, typed string) (Key, error) {
	i, err := words.Find(what, keys.Names(), typed)
	if err != nil {
		return Key{}, err
	}
	return keys[i], nil
}

// Apply sets the key from key=value. A bare key means yes.
func (k Key) Apply(token syntax.Token, fresh bool) error {
	return words.InField(k.Name, k.Title(), k.apply(token, fresh))
}

// Title returns the key's label, or else makes one of its name.
func (k Key) Title() string { return cmp.Or(k.Label, words.Label(k.Name)) }

func (k Key) apply(token syntax.Token, fresh bool) error {
	if k.Set == nil {
		return words.Frame(k.Name+" ", words.Must("is worked out from the rules, so it cannot be set"), "")
	}
	if token.Value == "" && !token.Quoted {
		if !slices.Contains(k.Choices, "yes") {
			return words.Frame(k.Name+" ", words.Must("needs a value"), ": "+k.Takes)
		}
		token.Value = "yes"
	}
	if err := k.Set(token.Op, token.Value, fresh); err != nil {
		return words.Frame(k.Name+": ", err, "")
	}
	return nil
}

// Has reports whether the key has the value typed.
func (k Key) Has(want string) bool {
	got := k.Get()
	// Folding drops hyphens, which would make -1 equal to 1.
	if n, err := strconv.Atoi(got); err == nil {
		if m, err := strconv.Atoi(want); err == nil {
			return n == m
		}
	}
	return words.Means(want, got) || k.Is != nil && k.Is(want)
}

// In puts the key in a group.
func (k Key) In(group string) Key {
	k.Group = group
	return k
}

// ForPlayers lets a player set the key on their own character.
func (k Key) ForPlayers() Key {
	k.Own = true
	return k
}

// Under gives a heading to those of the keys that have none.
func (keys Keys) Under(heading string) Keys {
	for i := range keys {
		keys[i].Heading = cmp.Or(keys[i].Heading, heading)
	}
	return keys
}

// Worded gives the key a label for screens, and its choices their meanings.
func (k Key) Worded(label string, meanings ...display.Meaning) Key {
	k.Label, k.Meanings = label, meanings
	return k
}

// LabelOf returns what a screen calls a value of the key.
func (k Key) LabelOf(value string) string {
	for _, meaning := range k.Meanings {
		if meaning.Word == value && meaning.Label != "" {
			return meaning.Label
		}
	}
	if k.Choices == nil {
		return value
	}
	return words.Label(value)
}

// For marks the key as an option of a rule.
func (k Key) For(rule *rules.Rule) Key {
	k.Rule = rule
	return k
}
