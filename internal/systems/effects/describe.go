package effects

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file puts powers and effects into words, from the same data that plays them.

// describeEffect says what an effect does, and how long it has left. Where a reminder says that better than
// the rules would, it gives the reminder apart.
func (r Referee) describeEffect(e *Effect) (summary, reminder string) {
	var parts []string
	switch l := r.rulesOf(e); {
	case l == nil || !e.Condition && len(e.Modifiers) > 0:
	case !l.IsToldByReminder():
		parts = l.describeRules(&e.Terms)
	default:
		parts, reminder = l.describeSettled(&e.Terms), l.Text
	}
	for _, b := range e.Modifiers {
		parts = append(parts, b.String())
	}
	if p := r.powers[e.Power]; p != nil && !e.Condition && e.Choice != "" {
		parts = append(parts, "chosen as "+e.Choice)
	}
	if e.Count > 0 {
		parts = append(parts, fmt.Sprint("with a count of ", e.Count))
	}
	if e.Source != "" {
		parts = append(parts, "from "+e.Source)
	}
	return strings.Join(append(parts, e.Describe(r.Host.Clock())), ", "), reminder
}

// explainEffect is [Referee.describeEffect] in one piece.
func (r Referee) explainEffect(e *Effect) string {
	summary, reminder := r.describeEffect(e)
	if reminder == "" {
		return summary
	}
	return summary + ". " + strings.TrimSuffix(reminder, ".")
}

// IsToldByReminder reports whether a reminder can stand for the rules. Only a bundled one is known to cover them all,
// and only while no file of the table's has changed them.
func (l *Lasting) IsToldByReminder() bool {
	places := placesOf(nil, l.Triggers)
	for i := range l.Modifiers {
		places = append(places, l.Modifiers[i].Place)
	}
	if p := l.power; p != nil {
		places = placesOf(places, p.Reactions)
		for i := range p.Do {
			places = append(places, p.Do[i].Place)
		}
	}
	isTables := func(place datafile.Place) bool { return !place.IsBundled() }
	return l.Text != "" && !slices.ContainsFunc(places, isTables)
}

func placesOf(places []datafile.Place, triggers []Trigger) []datafile.Place {
	for i := range triggers {
		places = append(places, triggers[i].Place)
	}
	return places
}

// describeSettled gives the amounts that a use has settled, such as dice for its successes. No reminder can know those.
func (l *Lasting) describeSettled(terms *Terms) (parts []string) {
	for i := range l.Modifiers {
		for _, c := range l.Modifiers[i].changes {
			if _, isConstant := c.by.Constant(); c.by.Given() && !isConstant && c.by.dependsOnlyOnTerms() {
				parts = append(parts, c.describe(terms))
			}
		}
	}
	return parts
}

// Explain says what a condition does.
func (c *Condition) Explain() string {
	if c.IsToldByReminder() {
		return c.Text
	}
	if parts := c.describeRules(nil); len(parts) > 0 {
		return strings.TrimSpace(c.Text + " Gives " + words.And(parts) + ".")
	}
	return "A mark that powers can test for."
}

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
		if text := l.Triggers[i].describe(); text != "" {
			parts = append(parts, text)
		}
	}
	return parts
}

func (m *Modifier) describe(terms *Terms) string {
	var changes []string
	for i := range m.changes {
		changes = append(changes, m.changes[i].describe(terms))
	}
	text, on := words.And(changes), m.changes[0].on
	switch {
	case slices.Equal(on, []string{"all"}):
		text += " on everything"
	case len(on) > 0:
		text += " on " + words.Or(on)
	}
	if m.Whose == othersSide {
		text += " for the other party"
	}
	return text + m.If.phrase(" if ")
}

func (f *Formula) phrase(before string) string {
	if !f.Given() {
		return ""
	}
	return before + f.text
}

// prose rewrites the parts of an amount that are hardest to read aloud.
var prose = strings.NewReplacer(
	"target.", "the target's ", "other.", "the other's ", "user.", "its user's ", " else ", ", or else ", " * ", " × ",
)

func (c *change) describe(terms *Terms) string {
	name, amount := cmp.Or(c.trait, c.quantity.Name), c.by.text
	n, isKnown := c.by.Constant()
	if terms != nil && c.by.Given() && c.by.dependsOnlyOnTerms() && c.quantity.Words == nil {
		n, isKnown = (&situation{Terms: *terms}).amount(&c.by), true
		amount = fmt.Sprint(n)
	}
	switch {
	case c.quantity == Forbids:
		return "no " + words.Or(c.words)
	case c.quantity == Grants:
		return "the use of " + words.And(c.words)
	case c.quantity.Words != nil:
		return name + " " + amount
	case c.how == replaces:
		return name + " at " + amount
	case c.how == multiplies:
		return name + " times " + amount
	case isKnown && name == "dice" && n*n == 1:
		return fmt.Sprintf("%+d die", n)
	case isKnown:
		return fmt.Sprintf("%+d %s", n, name)
	case amount == "successes":
		return "+1 " + name + " for each success"
	case amount == "-successes":
		return "-1 " + name + " for each success"
	}
	return fmt.Sprintf("(%s) %s", amount, name)
}

func (f *Formula) dependsOnlyOnTerms() (only bool) {
	only = true
	f.root.walk(func(n *node) {
		isTerm := n.op == opSuccesses || n.op == opBoost || n.op == opDots || n.op == opChoice || n.op == opCount
		only = only && (isTerm || n.op == opNumber || n.op >= opNot)
	})
	return only
}

func (t *Trigger) describe() string {
	return "on " + words.Or(t.On.Words) + t.If.phrase(" if ") + ": " + describeSteps(t.Do)
}

func describeSteps(steps []Step) string {
	var parts []string
	for i := range steps {
		parts = append(parts, steps[i].describe())
	}
	return strings.Join(parts, "; ")
}

var rolePhrases = [...]string{
	roleSelf: "oneself", roleTarget: "the target", roleOther: "the other", roleUser: "its user",
}

func (step *Step) describe() string {
	var parts []string
	add := func(holds bool, text string) {
		if holds {
			parts = append(parts, text)
		}
	}
	add(step.If.Given(), step.If.phrase("if "))
	add(step.To != roleUsual, "to "+rolePhrases[step.To])
	add(len(step.Ask.Words) > 0, "a pick of "+words.Or(step.Ask.Words))
	add(step.Roll.Given(), "a roll of "+step.Roll.String()+step.Difficulty.phrase(" at "))
	for i := range step.acts {
		add(step.acts[i].deed != deedSay, step.acts[i].describe())
	}
	add(step.Count.Given(), step.Count.phrase("count "))
	add(step.Lasts.Given(), step.Lasts.describe("for "))
	add(len(step.Then) > 0, describeSteps(step.Then))
	add(len(step.Else) > 0, "or else "+describeSteps(step.Else))
	return cmp.Or(strings.Join(parts, ", "), "a reminder")
}

// damageDeed is the name that every game has for its deed of harm.
const damageDeed = "damage"

func (a *act) describe() string {
	switch {
	case a.deed == deedCondition:
		return "the condition " + a.lasting.name
	case !a.deed.HasAmount:
		return strings.TrimSuffix(a.deed.Name+" "+a.text, " yes")
	}
	amount, each := a.amount.InWords(), ""
	if amount == "successes" {
		amount, each = "1", " for each success"
	}
	measure := strings.Join(append([]string{amount}, a.words...), " ")
	if a.deed.Name == damageDeed {
		return measure + " damage" + each
	}
	return a.deed.Name + " " + measure + each
}

// describe words a duration, after a word such as "for " where it takes one.
func (d *Duration) describe(before string) string {
	switch {
	case d.unit == UntilEnded:
		return "until it is ended"
	case strings.HasPrefix(d.text, "scene") || d.unit == Fight:
		return "for the " + d.text
	case d.count.text == "successes" && d.most == 0:
		unit := strings.TrimSuffix(strings.TrimPrefix(d.text, "successes"), "s")
		return before + "1 " + cmp.Or(strings.TrimSpace(unit), unitNames[d.unit%Seconds]) + " for each success"
	}
	return before + prose.Replace(d.text)
}

func (d *Dictionary) describeDues(dues []due) string {
	var parts []string
	for i := range dues {
		amount := dues[i].amount.text
		pool := words.Title(d.Pools[dues[i].pool])
		switch _, isConstant := dues[i].amount.Constant(); {
		case amount == "0":
		case amount == "boost":
			parts = append(parts, "1 "+pool+" for each point of boost")
		case amount == "targets":
			parts = append(parts, "1 "+pool+" for each target")
		case isConstant:
			parts = append(parts, amount+" "+pool)
		default:
			parts = append(parts, "("+prose.Replace(amount)+") "+pool)
		}
	}
	return words.And(parts)
}

// DescribePrice words what something costs, such as "1 Rage and 1 Gnosis".
func (d *Dictionary) DescribePrice(price Price) string {
	var dues []due
	for pool := range d.Pools {
		dues = append(dues, due{pool, Number(price[pool])})
	}
	return d.describeDues(dues)
}

func (r Referee) describeOffers(t *rules.Table, o *Occasion, offered []firing) string {
	var parts []string
	for i := range offered {
		s := r.situationOf(t, o, &offered[i].from)
		text := offered[i].label()
		if price := r.DescribePrice(s.priceOf(offered[i].price)); price != "" {
			text += ", for " + price
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", or ")
}

// Explain gives a power's reminder, and then says in a sentence what using it takes and gives.
// Own holds the game's phrases for its own keys, such as "takes an action".
func (cat *Catalogue) Explain(p *Power, own ...string) string {
	var parts []string
	add := func(holds bool, text string) {
		if holds {
			parts = append(parts, text)
		}
	}
	price := cat.describeDues(p.price)
	add(p.Lasts.IsAlways() && p.IsUsable(), "works all the time, but can also be used")
	add(price != "", "costs "+price)
	parts = append(parts, own...)
	add(p.Target > Self, "is used on "+reachPhrases[p.Target])
	add(len(p.Choices.Words) > 0, "has a choice of "+words.Or(p.Choices.Words))
	add(p.Roll.Given(), "rolls "+p.Roll.String()+prose.Replace(p.Difficulty.phrase(" at difficulty ")))
	add(p.Against.Given(), "is resisted by "+p.Against.String())
	if !p.IsToldByReminder() {
		parts = append(parts, p.describeDeeds()...)
	}
	add(len(p.Reactions) > 0 && p.IsToldByReminder(), "is offered when its moment comes")
	add(p.Lasts.IsAlways() && !p.IsUsable(), "works all the time")
	add(p.Lasts.Given() && !p.Lasts.IsAlways(), "lasts "+p.Lasts.describe(""))
	add(p.Limit.times > 0, "can be used "+p.Limit.text)
	sentence := words.Capital(cmp.Or(words.And(parts), "needs no points and no roll")) + "."
	return strings.TrimSpace(p.Text + " " + sentence)
}

// describeDeeds words all that a power does.
func (p *Power) describeDeeds() (parts []string) {
	if len(p.Do) > 0 {
		parts = append(parts, "does this: "+describeSteps(p.Do))
	}
	for _, rule := range p.describeRules(nil) {
		parts = append(parts, "gives "+rule)
	}
	for i := range p.Reactions {
		parts = append(parts, "can come in "+p.Reactions[i].describe())
	}
	return parts
}

// InWords is the formula as it would be read aloud.
func (f *Formula) InWords() string { return prose.Replace(f.text) }
