package effects

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

type defineArgs struct {
	Name      string         `arg:"POWER" label:"Name" help:"What it is called."`
	Condition bool           `flag:"condition" label:"It is a condition" help:"It is a condition, and not a power."`
	Weapon    bool           `flag:"weapon" label:"It is a weapon" help:"It is a weapon of the table's data, and not a power."`
	Keys      []syntax.Token `pairs:"definition" help:"What it is and does." typing:"Give the keys of a data file. Write cost.KEY= for one part of a cost, and lists in quotes as in a file."`
}

func (a *defineArgs) sort() string {
	switch {
	case a.Condition:
		return conditionSort
	case a.Weapon:
		return weaponSort
	}
	return powerSort
}

func define(g Game, t *rules.Table, a *defineArgs) {
	if a.Condition && a.Weapon {
		t.Stop(errors.New("it cannot be both a condition and a weapon"))
		return
	}
	before := shelfOf(g, a.sort())
	name, files, err := a.addTo(g, before)
	if err != nil {
		t.Stop(err)
		return
	}
	g.SetDataFiles(t, files)
	mistake, isInData := errors.AsType[*datafile.Error](t.Err())
	if isInData && (mistake.File == "" || mistake.File == files[len(files)-1].Name) {
		// The line of a file that nobody wrote would only confuse.
		err := words.Mistake(mistake.Path+": "+mistake.Err.Error(), mistake.Cause())
		t.Restate(words.InKey(cmp.Or(a.keyAt(mistake.Path), words.FieldAtFault(mistake.Err)), err))
	}
	if t.Stopped() {
		return
	}
	after := shelfOf(g, a.sort())
	label, meaning := after.Label(name), after.Explain(name)
	t.Preview(meaning)
	switch {
	case before.spell(name) != "":
		t.Advise(rules.RuleOption, "This is %s now. %s", label, meaning)
	case a.Condition:
		t.Advise(rules.RuleOption, "Made the condition %s. %s", label, meaning)
	default:
		t.Advise(rules.RuleOption, "Made the %s %s, for a sheet to list.%s %s",
			a.sort(), label, hintAtSlip(before.Names(), name), meaning)
	}
}

// keyAt finds the key that gave the value at a path such as powers.howl.cost.rage. It is "" if none did.
func (a *defineArgs) keyAt(path string) string {
	const tableAndName = 2
	steps := strings.Split(path, ".")
	for end := len(steps); end > tableAndName; end-- {
		key := strings.Join(steps[tableAndName:end], ".")
		if slices.ContainsFunc(a.Keys, func(token syntax.Token) bool { return words.Means(token.Key, key) }) {
			return key
		}
	}
	return ""
}

// hintAtSlip warns that a new name is close to one that the data has.
func hintAtSlip(known []string, name string) string {
	if near := words.Nearest(known, name); near != "" {
		return " It is not " + near + ", which stays as it was."
	}
	return ""
}

// addTo returns the game's files with the definition, and the name that the data has or will have for it.
func (a *defineArgs) addTo(g Game, s shelf) (name string, files []rules.File, err error) {
	name, err = words.Slug(a.Name)
	name = cmp.Or(s.spell(a.Name), name)
	if a.Condition {
		name, err = g.Referee().conditionName(a.Name)
	}
	if err != nil {
		return "", nil, words.InKey("power", err)
	}
	var given datafile.Pairs
	for _, token := range a.Keys {
		if token.Op != syntax.Assign {
			err = words.Predicate(errors.New(token.Key+" takes =, and its whole new value"), "takes a whole new value")
			return "", nil, words.InKey(token.Key, err)
		}
		value := token.Value
		if value == "" && !token.Quoted {
			value = "yes" // A bare word is a switch.
		}
		if words.Same(token.Key, "cost") && value != "" && !strings.HasPrefix(value, "{") { // It is typed as for use.
			value = "{" + strings.ReplaceAll(value, ":", ": ") + "}"
		}
		given = append(given, datafile.Pair{Key: token.Key, Value: value})
	}
	files, err = datafile.Define(g.DataFiles(), s.table, name, given)
	return name, files, err
}
