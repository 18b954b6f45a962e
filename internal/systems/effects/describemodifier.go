package effects

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

func (b Bonus) String() string {
	parts := strings.Fields(b.On)
	for _, each := range [...]struct {
		name   string
		amount int
	}{{"dice", b.Dice}, {"difficulty", b.Difficulty}, {b.Of, b.Amount}} {
		if each.amount != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", each.amount, each.name))
		}
	}
	return strings.Join(parts, " ")
}

// describeRules words each modifier and trigger. With terms, the successes are given as their number.
func (l *Lasting) describeRules(terms *Terms) (parts []string) {
	for i := range l.Modifiers {
		parts = append(parts, l.Modifiers[i].describe(terms))
	}
	for i := range l.Triggers {
		parts = append(parts, l.Triggers[i].describe())
	}
	return parts
}

// describeModifiers words each modifier as something that its power or condition does, such as "gives +2 armour".
func (l *Lasting) describeModifiers() (parts []string) {
	for i := range l.Modifiers {
		m := &l.Modifiers[i]
		var given, bans []string
		for k := range m.changes {
			if c := &m.changes[k]; c.quantity == Forbids {
				bans = append(bans, "means that its bearer "+c.describe(nil))
			} else {
				given = append(given, c.describe(nil))
			}
		}
		if len(given) > 0 {
			bans = slices.Insert(bans, 0, "gives "+words.And(given))
		}
		parts = append(parts, words.And(bans)+m.describeOccasion())
	}
	return parts
}

// sentencesOf gives each of some triggers a sentence, after an opening.
func sentencesOf(opening string, triggers []Trigger) (sentences []string) {
	for i := range triggers {
		sentences = append(sentences, words.Sentence(opening+triggers[i].describe()))
	}
	return sentences
}

func (m *Modifier) describe(terms *Terms) string {
	var changes []string
	for i := range m.changes {
		changes = append(changes, m.changes[i].describe(terms))
	}
	return words.And(changes) + m.describeOccasion()
}

func (m *Modifier) describeOccasion() (text string) {
	switch on := m.changes[0].on; {
	case slices.Equal(on, []string{"all"}):
		text = " on everything"
	case len(on) > 0:
		text = " on " + words.Or(m.changes[0].onTitles)
	}
	if m.Whose == othersSide {
		text += " for the other party"
	}
	return text + m.If.when(" if ")
}

// actionPhrases has the actions whose names do not follow "cannot".
var actionPhrases = map[string]string{
	"powers":      "use powers",
	"terrain":     "use terrain",
	"buy-success": "buy a success",
	"gain-rage":   "gain Rage",
	"spend-rage":  "spend Rage",
	"wield":       "use a weapon",
	"rise":        "stand up",
	"delirium":    "suffer the Delirium",
	"stay":        "stay in the scene",
}

// describeAction words an action to follow "cannot".
func describeAction(name string) string {
	if category, isChallenge := strings.CutSuffix(name, "-challenges"); isChallenge {
		return "call " + words.Capital(category) + " challenges"
	}
	return cmp.Or(actionPhrases[name], words.Spaced(name))
}

func (c *change) describe(terms *Terms) string {
	name, amount := words.Spaced(c.quantity.Name), c.by.root
	if c.trait != "" {
		name = c.traitTitle
	}
	if terms != nil && c.by.Given() && c.by.dependsOnlyOnTerms() && c.quantity.Words == nil {
		amount = &node{op: opNumber, value: (&situation{Terms: *terms}).amount(&c.by)}
	}
	switch {
	case c.quantity == Forbids:
		return "cannot " + words.Or(namesOf(c.words, describeAction))
	case c.quantity == Grants:
		return "the use of " + words.And(namesOf(c.words, words.Title))
	case c.quantity.Words != nil:
		return "“" + name + "” set to " + c.by.text
	case c.how == replaces:
		return name + " set to " + amount.asAmount()
	case c.how == multiplies:
		return name + " multiplied by " + amount.asAmount()
	}
	signed := func(n int) string {
		if n == 1 || n == -1 {
			return fmt.Sprintf("%+d %s", n, cmp.Or(singulars[name], name))
		}
		return fmt.Sprintf("%+d %s", n, name)
	}
	return measure{signed, "added " + name}.of(amount)
}

// singulars has the quantities that are counted.
var singulars = map[string]string{
	"dice": "die", "successes": "success", "actions": "action", "extra actions": "extra action", "traits": "trait",
	"retests": "retest", "doublings": "doubling", "steps": "step", "health levels": "health level",
}

func (f *Formula) dependsOnlyOnTerms() (only bool) {
	only = true
	f.root.walk(func(n *node) {
		isTerm := n.op == opSuccesses || n.op == opBoost || n.op == opDots || n.op == opChoice || n.op == opCount
		only = only && (isTerm || n.op == opNumber || n.op >= opNot)
	})
	return only
}
