package kaiju

import (
	"fmt"
	"strconv"

	"snarl.example/snarl/internal/rules"
)

// A boost says what Primal can do for a roll, and whether the roller is asked about it.
type boost uint8

const (
	boostIfGiven boost = iota
	boostAsked
	boostIntimidates
	boostBarred
)

var askBoost = &rules.Prompt{
	Key: "primal", Rule: ruleBoost,
	Help: "Primal to spend on a roll, for +1 each. Each given serves the next roll of its character, " +
		"the actor's side first. It is asked only for getting up.",
	AsRider: rules.Meaning{Label: "Primal to add", Help: "Each point adds 1 to your roll."},
}

// amountOptions are the answers 0 to 99. They are made once, since every check offers them to both sides.
var amountOptions = func() (options [100]rules.Option) {
	for n := range options {
		options[n].Word = strconv.Itoa(n)
	}
	return options
}()

func amountsUpTo(most int) []rules.Option { return amountOptions[:min(most+1, len(amountOptions))] }

func (g *Game) offerBoost(t *rules.Table, c *Character, sum *rules.Sum, how boost, needsLeave bool) {
	primal := g.chooseBoost(t, c, how)
	if needsLeave && primal > 0 {
		primal = permitBoost(t, c, primal)
	}
	g.addBoost(t, c, sum, primal, how)
}

// permitBoost keeps a player from making up a roll only to be rid of Primal. It returns how much may be spent.
func permitBoost(t *rules.Table, c *Character, primal int) int {
	allowed := t.HasLeave("%s would put %d Primal into a roll that nobody else opposes. Allow it?", c, primal)
	if !allowed {
		t.Whisper(c, ruleBoost, "The GM does not allow the Primal, so %s keeps it.", c)
		return 0
	}
	return primal
}

// describeAmounts explains a question whose answers are the points to spend on a roll, from none up.
func describeAmounts(q *rules.Question, bonus func(n int) int, pay func(t *rules.Table, c *Character, n int)) {
	q.Describe(rules.Meaning{Word: "0", Label: "None", Help: "Spends nothing."})
	for n := 1; n < len(q.Options); n++ {
		word := q.Options[n].Word
		q.Describe(rules.Meaning{Word: word, Help: fmt.Sprintf("Adds %d to the roll.", bonus(n))})
		rules.Price(q, word, func(t *rules.Table, c *Character) { pay(t, c, n) })
	}
}

func (g *Game) describeBoosts(q *rules.Question) {
	pay := func(t *rules.Table, c *Character, n int) { g.pay(t, c, n, ruleBoost) }
	describeAmounts(q, func(n int) int { return n }, pay)
}

// carryBoost lets Primal be given with those answers to a question that lead to a roll of the one who is asked.
func (g *Game) carryBoost(t *rules.Table, q *rules.Question, with ...string) {
	if t.Worded {
		rider := offerBoosts(t, q.Who.(*Character), boostIfGiven)
		g.describeBoosts(rider)
		q.Carry(rider, with...)
	}
}

func (g *Game) chooseBoost(t *rules.Table, c *Character, how boost) (primal int) {
	q := offerBoosts(t, c, how)
	if t.Worded && how == boostAsked {
		g.describeBoosts(q)
	}
	return q.Ask()
}

func offerBoosts(t *rules.Table, c *Character, how boost) *rules.Question {
	q := t.Question(askBoost, c, "How much Primal does %s put into the roll?", c)
	amounts := amountsUpTo(c.spendable())
	if how == boostBarred {
		q.Offer("0")
		for _, amount := range amounts[1:] {
			q.OfferIf(amount.Word, func() {
				t.Require(false, ruleBoost, "Primal cannot help to steer, come down, or hold off an eruption")
			})
		}
	} else {
		q.Options = append(q.Options, amounts...)
	}
	q.Unasked = how != boostAsked
	return q
}

func (g *Game) addBoost(t *rules.Table, c *Character, sum *rules.Sum, n int, how boost) {
	if n == 0 {
		return
	}
	g.pay(t, c, n, ruleBoost)
	sum.Add("Primal", n)
	if how == boostIntimidates && !c.monstrous() {
		sum.Add("a glimpse of the beast", 2)
		t.Whisper(c, ruleIntimidate, "In Human form, the first point is worth 3.")
	}
}
