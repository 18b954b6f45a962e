package effects

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// This file puts triggers and steps into words, as what the power does: "deals 2 lethal damage".

func (t *Trigger) describe() string {
	var moments []string
	for _, moment := range t.at {
		moments = append(moments, moment.describe())
	}
	return "when " + words.Or(moments) + t.If.when(", if ") + ", it " + describeSteps(t.Do)
}

// describe takes the first clause of a moment's help, which says what has happened.
func (m *Moment) describe() string {
	text, _, _ := strings.Cut(m.Help, ".")
	text, _, _ = strings.Cut(text, ", ")
	return lowerFirst(text)
}

func describeSteps(steps []Step) string {
	var parts []string
	for i := range steps {
		parts = append(parts, steps[i].describe())
	}
	return strings.Join(parts, ", then ")
}

var rolePhrases = [...]string{
	roleSelf: "oneself", roleTarget: "the target", roleOther: "the other", roleUser: "its user",
}

func (step *Step) describe() string {
	text, otherwise := step.describeDeeds(), describeSteps(step.Else)
	switch {
	case step.Roll.Given() && text == doesNothing && otherwise != "" && !step.If.Given():
		text, otherwise = step.describeRoll()+" and on a failure "+otherwise, ""
	case step.Roll.Given():
		text = step.describeRoll() + " and on a success " + text
	}
	if len(step.Ask.Words) > 0 {
		text = strings.TrimSuffix("asks for a pick of "+orTitles(step.Ask.Words)+" and "+text, " and "+doesNothing)
	}
	// A test that came last could be read as being about only the last of several things.
	isOneDeed := len(step.acts) == 1 && !step.Roll.Given() && len(step.Then)+len(step.Ask.Words) == 0
	if isOneDeed {
		text += step.If.when(" if ")
	} else if step.If.Given() {
		text = step.If.when("checks that ") + ", and if so " + text
	}
	if otherwise != "" {
		text += " (otherwise it " + otherwise + ")"
	}
	return text
}

func (step *Step) describeRoll() string {
	text := "has " + subjects[step.By] + " roll " + step.Roll.String() + describeDifficulty(&step.Difficulty)
	if step.Against.Given() {
		text += " against " + step.Against.String()
	}
	return text
}

func describeDifficulty(f *Formula) string {
	if !f.Given() {
		return ""
	}
	usual := f.root
	for usual.op == opIf {
		usual = usual.right
	}
	if usual.op == opNumber {
		return " at difficulty " + f.InWords()
	}
	return " at a difficulty equal to " + f.InWords()
}

const doesNothing = "does nothing"

// describeDeeds words what a step does once it has passed.
func (step *Step) describeDeeds() string {
	var parts []string
	for i := range step.acts {
		parts = append(parts, step.acts[i].describe(step))
	}
	if step.Count.Given() && !step.leavesSomething() {
		parts = append(parts, "sets its count to "+step.Count.InWords())
	}
	if len(step.Then) > 0 {
		parts = append(parts, describeSteps(step.Then))
	}
	return cmp.Or(words.And(parts), doesNothing)
}

func orTitles(names []string) string {
	return words.Or(namesOf(names, words.Title))
}

func (a *act) describe(step *Step) string {
	whom := func(preposition string) string {
		if step.To == roleUsual {
			return ""
		}
		return " " + preposition + " " + subjects[step.To]
	}
	switch a.deed {
	case deedSay:
		return "tells the table something"
	case deedCondition:
		return "gives the condition " + words.Capital(a.lasting.title) + whom("to") + step.describeTerms()
	case deedStart:
		return "starts " + a.lasting.title + whom("on") + step.describeTerms()
	case deedEnd:
		return "ends " + words.And(namesOf(a.words, words.Title)) + whom("on")
	case deedAmount:
		return "changes the amount to " + a.amount.InWords()
	}
	if a.deed.HasAmount {
		text, preposition := a.describeAmount()
		return text + whom(preposition)
	}
	return a.describeByHelp() + whom("for")
}

// describeTerms words the length and the count of what a step leaves behind.
func (step *Step) describeTerms() (text string) {
	if step.Lasts.Given() {
		text = " " + step.Lasts.describe("for ")
	}
	if step.Count.Given() {
		text += " and sets the count of that to " + step.Count.InWords()
	}
	return text
}

// describeAmount words a deed that has an amount, and gives the word that goes before whom it is done to.
// The games agree on the names of the common deeds.
func (a *act) describeAmount() (text, preposition string) {
	sorts := namesOf(a.words, words.Spaced)
	pools := words.And(namesOf(a.words, words.Title))
	amountOf := func(name ...string) string {
		return measureOf(strings.TrimSpace(strings.Join(name, " "))).of(a.amount.root)
	}
	switch a.deed.Name {
	case "damage":
		if i := slices.Index(sorts, "dice"); i >= 0 {
			sorts = slices.Insert(slices.Delete(sorts, i, i+1), 0, "dice of")
		}
		return "deals " + amountOf(append(sorts, "damage")...), "to"
	case "heal":
		return "heals " + amountOf(words.Or(sorts), "damage"), "on"
	case "give":
		return "gives " + amountOf(pools), "to"
	case "drain":
		return "drains " + amountOf(pools), "from"
	case "rating":
		return "sets the rating of " + pools + " to " + a.amount.InWords(), "for"
	}
	return "gives " + amountOf(append(sorts, words.Spaced(a.deed.Name))...), "to"
}

// describeByHelp words any other deed from its help, such as "With yes, frees from a hold".
func (a *act) describeByHelp() string {
	help, _, _ := strings.Cut(a.deed.Help, ".")
	if rest, isSwitch := strings.CutPrefix(help, "With yes, "); isSwitch {
		return strings.Replace(rest, "the bearer takes", "makes the bearer take", 1)
	}
	if a.deed.Name == "strike" {
		return "makes the bearer attack at once (weapon: " + words.And(namesOf(a.words, words.Spaced)) + ")"
	}
	return "sets " + words.Spaced(a.deed.Name) + " to " + words.And(namesOf(a.words, words.Label))
}
