package effects

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// This file lets a form give a test as picks from lists: some clauses, of which all or any must hold.
// A test that says more than that stays a formula.

// The parts of a test, and of each of its clauses.
const (
	joinPart    = "join"
	clausesPart = "clauses"
	factPart    = "fact"
	whoPart     = "who"
	holdsPart   = "holds"
	signPart    = "sign"
	numberPart  = "number"
)

// testFields are the fields whose formula is a test.
var testFields = []string{"If", "Needs", "NoRoll"}

var comparingSigns = map[operator]string{opAtLeast: ">=", opAtMost: "<=", opEqual: "=", opGreater: ">", opLess: "<"}

// testKeys describes the parts of a test. Tags are there only inside a modifier or a trigger, where it is standing.
func (cat *Catalogue) testKeys(isStanding bool) []ruleset.EntryKey {
	pick := func(name, label string, choices ...display.Meaning) ruleset.EntryKey {
		return ruleset.EntryKey{Name: name, Label: label, Kind: syntax.Choice, Required: true, Choices: choices}
	}
	var whom, compared []display.Meaning
	for r := roleSelf; r <= roleUser; r++ {
		whom = append(whom, display.Meaning{Word: roles.Name(r), Label: words.Capital(subjects[r])})
	}
	for _, op := range []operator{opAtLeast, opAtMost, opEqual, opGreater, opLess} {
		label := words.Capital(strings.TrimSpace(comparisons[op][1]))
		compared = append(compared, display.Meaning{Word: comparingSigns[op], Label: label})
	}
	clause := []ruleset.EntryKey{
		pick(factPart, "What to test", cat.testables(isStanding)...),
		pick(whoPart, "About", whom...),
		pick(holdsPart, "Is or is not",
			display.Meaning{Word: "yes", Label: "Is so"}, display.Meaning{Word: "no", Label: "Is not so"}),
		pick(signPart, "Compared", compared...),
		{Name: numberPart, Label: "Number", Kind: syntax.Number, High: mostOfAnAmount},
	}
	return []ruleset.EntryKey{
		pick(joinPart, "How many must hold",
			display.Meaning{Word: "and", Label: "All of these"}, display.Meaning{Word: "or", Label: "Any of these"}),
		{Name: clausesPart, Label: "Tests", Kind: syntax.Keys, Many: true, Fields: clause},
	}
}

// testables lists what a clause can be about. Each takes the other parts that go with it.
func (cat *Catalogue) testables(isStanding bool) (list []display.Meaning) {
	holding, comparing := []string{holdsPart}, []string{signPart, numberPart}
	add := func(word, label, group string, takes ...string) {
		list = append(list, display.Meaning{Word: word, Label: label, Group: group, Takes: takes})
	}
	for _, fact := range cat.Facts {
		if !fact.Number {
			group := words.Label(cmp.Or(fact.Group, "how things stand"))
			add(fact.Name, words.Label(fact.Name), group, whoPart, holdsPart)
		}
	}
	for _, name := range cat.conditionNames() {
		add("under."+name, words.Label(name), "Condition", whoPart, holdsPart)
	}
	add("successes", "Successes", "Number", comparing...)
	if isStanding {
		add("amount", "The moment's amount", "Number", comparing...)
	}
	for _, fact := range cat.Facts {
		if fact.Number {
			add(fact.Name, cat.label(fact.Name), "Number", whoPart, signPart, numberPart)
		}
	}
	for _, tag := range cat.Tags {
		if isStanding {
			add("uses."+tag.Name, cat.label(tag.Name), "The roll or blow: "+words.Spaced(tag.Group), holding...)
		}
	}
	return list
}

// formValueOfTest gives a test as the values of its parts or, if they cannot say it, as its formula.
func formValueOfTest(f *Formula, key ruleset.EntryKey) any {
	join, op := "and", opAnd
	if f.root.op == opOr {
		join, op = "or", opOr
	}
	known := display.Words(key.Fields[1].Fields[0].Choices)
	var clauses []any
	for _, n := range f.root.operands(op) {
		clause := formValueOfClause(n)
		if fact, _ := clause[factPart].(string); !slices.Contains(known, fact) {
			return f.text
		}
		clauses = append(clauses, clause)
	}
	return map[string]any{joinPart: join, clausesPart: clauses}
}

// formValueOfClause is nil for a test that is no clause.
func formValueOfClause(n *node) map[string]any {
	clause := map[string]any{holdsPart: "yes"}
	sign, compares := comparingSigns[n.op]
	switch {
	case n.op == opNot:
		clause[holdsPart], n = "no", n.left
	case compares && n.right.op == opNumber && n.right.value >= 0 && n.right.value <= mostOfAnAmount:
		clause, n = map[string]any{signPart: sign, numberPart: n.right.value}, n.left
	}
	if _, hasSign := clause[signPart]; n.isNumber() != hasSign || n.role == roleSelf {
		return nil
	}
	switch n.op { //nolint:exhaustive // No clause is about the rest.
	case opFact:
		clause[factPart] = n.name
	case opUnder:
		clause[factPart] = "under." + n.name
	case opTag:
		clause[factPart] = "uses." + n.name
	case opSuccesses:
		clause[factPart] = "successes"
	case opAmount:
		clause[factPart] = "amount"
	}
	if n.role != roleUsual {
		clause[whoPart] = roles.Name(n.role)
	}
	return clause
}

// writeTest makes a formula of the parts of a test, which are all words by now.
func writeTest(join string, clauses []map[string]string) string {
	texts := make([]string, len(clauses))
	for i, clause := range clauses {
		text := clause[factPart]
		if who := clause[whoPart]; who != "" && who != roles.Name(roleSelf) {
			text = who + "." + text
		}
		if sign := clause[signPart]; sign != "" {
			text += " " + sign + " " + cmp.Or(clause[numberPart], "0")
		}
		if clause[holdsPart] == "no" {
			text = "not " + text
		}
		texts[i] = text
	}
	return strings.Join(texts, " "+cmp.Or(join, "and")+" ")
}
