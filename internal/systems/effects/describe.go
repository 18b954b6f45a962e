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
	l := r.rulesOf(e)
	switch {
	case r.rulesInForce(e) == nil:
	case !l.IsToldByReminder():
		parts = l.describeRules(&e.Terms)
	default:
		parts, reminder = l.describeSettled(&e.Terms), l.Text
	}
	for _, b := range e.Modifiers {
		parts = append(parts, b.String())
	}
	if p := r.powers[e.Power]; p != nil && !e.Condition && e.Choice != "" {
		parts = slices.Insert(parts, 0, words.Label(e.Choice))
	}
	// A bundled reminder that needs the count speaks of it. The others show it as an amount, or use it as a mark.
	switch {
	case e.Count == 0:
	case reminder == "":
		parts = append(parts, fmt.Sprint("its count is ", e.Count))
	case strings.Contains(reminder, " count"):
		reminder += fmt.Sprintf(" The count is now %d.", e.Count)
	}
	if e.Source != "" {
		parts = append(parts, "from "+r.titleOfEntry(e.Source))
	}
	end := e.Describe(r.Host.Clock())
	if e.Open && l != nil && l.While.Given() {
		end = "while its cause lasts"
	}
	return strings.Join(append(parts, end), ", "), reminder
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
	if l.power != nil && l.power.IsLent {
		return nil // Its modifiers are for its own rolls, and bare amounts would seem to be on all of the bearer's.
	}
	for i := range l.Modifiers {
		for _, c := range l.Modifiers[i].changes {
			_, isConstant := c.by.Constant()
			if c.by.Given() && !isConstant && c.by.dependsOnlyOnTerms() && !c.quantity.IsFinePrint {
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
	sentences := sentencesOf("", c.Triggers)
	if gifts := c.describeModifiers(); len(gifts) > 0 {
		sentences = slices.Insert(sentences, 0, words.Sentence(words.And(gifts)))
	}
	if len(sentences) == 0 {
		return "It changes no rule by itself, but powers can depend on it."
	}
	return strings.TrimSpace(c.Text + " " + strings.Join(sentences, " "))
}

// describe words a duration, after a word such as "for " where it takes one.
func (d *Duration) describe(before string) string {
	text := d.describeLength(before)
	if d.most > 0 {
		text += " (at most " + words.Time(d.most) + ")"
	}
	return text
}

func (d *Duration) describeLength(before string) string {
	n, isConstant := d.count.Constant()
	var unit string
	switch {
	case !d.Given():
		return ""
	case d.unit == UntilEnded:
		return "until it is ended"
	case d.unit == Always:
		return "all the time"
	case d.unit == Fight:
		return "for the fight"
	case d.unit == Scenes && n == 1:
		return "for the scene"
	case d.unit == Seconds && isConstant:
		return before + words.Time(rules.Span(n)*d.each)
	case d.each == rules.Week:
		unit = "week"
	case d.unit == Seconds:
		unit = strings.TrimPrefix(words.Time(d.each), "1 ")
	default:
		unit = unitNames[d.unit]
	}
	length := measure{func(n int) string { return words.Count(n, unit, unit+"s") }, "a number of " + unit + "s"}
	return before + length.of(d.count.root)
}

func (d *Dictionary) describeDues(dues []costPart) string {
	var parts []string
	for i := range dues {
		if amount := dues[i].amount.root; amount != nil && !amount.isZero() {
			parts = append(parts, measureOf(words.Title(d.Pools[dues[i].pool])).of(amount))
		}
	}
	return words.And(parts)
}

// describePrice words what something costs, such as "1 Rage and 1 Gnosis".
func (d *Dictionary) describePrice(price Price) string {
	var dues []costPart
	for pool := range d.Pools {
		dues = append(dues, costPart{pool, Number(price[pool])})
	}
	return d.describeDues(dues)
}

func (r Referee) describeOffers(t *rules.Table, o *Occasion, offered []dueTrigger) string {
	var parts []string
	lastPrice := ""
	for i := range offered {
		s := r.situationOf(t, o, &offered[i].from)
		price := r.describePrice(s.priceOf(offered[i].price))
		switch {
		case price == "":
			parts = append(parts, offered[i].label())
		case lastPrice != "" && price != lastPrice && offered[i].from.name == offered[i-1].from.name:
			// A power with two prices is named once.
			parts[len(parts)-1] += " or " + price
		default:
			parts = append(parts, offered[i].label()+", for "+price)
		}
		lastPrice = price
	}
	return strings.Join(parts, ", or ")
}

// Explain gives a power's reminder, and then says what using it takes and gives.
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
	add(len(p.Choices.Words) > 0, "has a choice of "+orTitles(p.Choices.Words))
	trial, tries := "roll", "rolls "
	if cat.HasNoDice {
		trial, tries = "challenge", "calls a challenge of "
	}
	add(p.Roll.Given(), tries+p.Roll.String()+describeDifficulty(&p.Difficulty))
	add(p.Against.Given(), "is resisted by "+p.Against.String())
	if !p.IsToldByReminder() {
		parts = append(parts, p.describeModifiers()...)
	}
	add(len(p.Reactions) > 0 && p.IsToldByReminder(), "is offered when its moment comes")
	add(p.Lasts.IsAlways() && !p.IsUsable(), "works all the time")
	add(p.Lasts.Given() && !p.Lasts.IsAlways(), "lasts "+p.Lasts.describe(""))
	add(!p.IsToldByReminder() && p.While.Given(), p.While.when("goes on only while "))
	add(p.Limit.times > 0, "can be used "+p.Limit.text)
	use := words.Sentence(cmp.Or(words.And(parts), "needs no points and no "+trial))
	sentences := slices.Concat([]string{p.Text, use}, p.describeTests(trial), p.describeDeeds())
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// describeTests says when a power can be used, and when it needs no trial, unless its reminder covers that.
// Trial is the game's word for a roll.
func (p *Power) describeTests(trial string) (sentences []string) {
	isUntold := func(f *Formula) bool { return f.Given() && (!f.IsBundled() || !p.IsToldByReminder()) }
	if isUntold(&p.Needs) {
		sentences = append(sentences, p.Needs.when("It can be used only if ")+".")
	}
	if isUntold(&p.NoRoll) {
		sentences = append(sentences, p.NoRoll.when("It needs no "+trial+" if ")+".")
	}
	return sentences
}

// describeDeeds words a power's steps and triggers, unless its reminder covers those.
func (p *Power) describeDeeds() (sentences []string) {
	if p.IsToldByReminder() {
		return nil
	}
	if len(p.Do) > 0 {
		sentences = append(sentences, "When it works, it "+describeSteps(p.Do)+".")
	}
	if len(p.Failure) > 0 {
		sentences = append(sentences, "When it fails, it "+describeSteps(p.Failure)+".")
	}
	return slices.Concat(sentences, sentencesOf("", p.Triggers), sentencesOf("If its owner wishes, ", p.Reactions))
}
