package w20

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

var (
	askDefence = &rules.Prompt{
		Key: "defence", Rule: ruleAttack, Choices: []string{"none", "dodge", "block", "parry"},
		Help: "How to meet an attack that has successes.",
		Meanings: []rules.Meaning{
			{Word: "none", Label: "Take the hit", Help: "Keeps your action. You may still soak the damage."},
			{Word: "dodge", Help: "Each success cancels one of the attack's."},
			{Word: "block", Help: "Each success cancels one of the attack's."},
			{Word: "parry", Help: "Each success cancels one of the attack's."},
		},
	}
	askEffort = &rules.Prompt{
		Key: "effort", Rule: ruleWillpower, Manner: rules.Never,
		Choices: []string{"none", "specialty", "willpower", "both"},
		Help:    "What goes into a defence. It is never asked: give it with the defence, as in answer dodge willpower.",
		AsRider: rules.Meaning{Label: "Effort", Help: "What goes into the defence roll."},
		Meanings: []rules.Meaning{
			{Word: "none", Label: "Nothing extra", Help: "Rolls the defence as it is."},
			{Word: "specialty", Help: "Counts a specialty that fits this defence."},
			{Word: "willpower", Help: "Adds one sure success, once a turn."},
			{Word: "both", Label: "Specialty and Willpower", Help: "Counts a specialty, and adds one sure success."},
		},
	}
)

// A payment is what a defence uses up in a fight. They are listed from the cheapest.
type payment uint8

const (
	nothingLeft payment = iota
	itsShare
	theAction
	aRageAction
	anotherShare
	theDeclaredAction
)

// changesPlans reports whether the payment includes a point of Willpower.
func (p payment) changesPlans() bool { return p >= anotherShare }

// paymentFor picks the cheapest way to pay for a defence.
func paymentFor(turn *Turn, d *defenceRow) payment {
	switch {
	case turn.shareFor(d.Pool) >= 0:
		return itsShare
	case !turn.Acted && turn.allows(d):
		return theAction
	case turn.ExtraUsed < turn.Extra:
		return aRageAction
	case len(turn.Shares) > 0:
		return anotherShare
	case !turn.Acted:
		return theDeclaredAction
	}
	return nothingLeft
}

// allows reports whether a defence fits what was declared, if anything was.
func (t *Turn) allows(d *defenceRow) bool {
	first, _, _ := strings.Cut(t.Declared, " ")
	return first == "" || words.IndexName([]string{d.Name, "defend", "defence"}, first) >= 0
}

// offerDefences starts the target's question. It returns nil if a simulated fighter is sure to take the hit.
func (g *Game) offerDefences(t *rules.Table, b *blow, successes int) *rules.Question {
	c := b.target
	intent := t.Intent(askDefence, c)
	if intent.IsDefaultWithout("none") {
		return nil
	}
	var q *rules.Question
	if t.Worded {
		q = t.Question(askDefence, c, "%s has %s with %s. How does %s defend?%s",
			b.attacker, rules.Successes(successes), b.means(), c, g.describeDefenceCost(c))
	} else {
		q = t.Question(askDefence, c, "")
	}
	q.Offer("none")
	for i := range g.data.Defences {
		if d := &g.data.Defences[i]; intent.MayBe(d.Name) {
			q.OfferIf(d.Name, func() { g.requireCanDefend(t, b, d) })
		}
	}
	if t.Worded {
		g.describeDefences(t, q, b)
	}
	return q
}

// chosenDefence reads the answer to [Game.offerDefences]. It is nil for one who takes the hit.
func (g *Game) chosenDefence(q *rules.Question) *defenceRow {
	if q == nil || q.Choice == 0 {
		return nil
	}
	return datafile.Get(g.data.Defences, q.Answer())
}

func (g *Game) describeDefences(t *rules.Table, q *rules.Question, b *blow) {
	for i := range g.data.Defences {
		d := &g.data.Defences[i]
		help := fmt.Sprintf("Rolls %s to cancel successes.", g.rolledTraits(b.target, d.Pool, forDefence).title())
		q.Describe(rules.Meaning{Word: d.Name, Help: help})
		rules.Price(q, d.Name, func(t *rules.Table, c *Character) { g.payForDefence(t, c, d) })
	}
	q.Carry(g.offerEffort(t, b.target), askDefence.Choices[1:]...)
}

func (g *Game) describeDefenceCost(c *Character) string {
	switch {
	case g.fightOf(c) == nil:
		return ""
	case paymentFor(&c.Turn, &g.data.Defences[0]).changesPlans():
		return " A defence that was not declared takes an action and 1 Willpower."
	}
	return " A defence takes an action."
}

func (g *Game) requireCanDefend(t *rules.Table, b *blow, d *defenceRow) {
	c := b.target
	g.RequireCanAct(t, c)
	t.Require(!b.ambush.Undefended, ruleAmbush, "%s is ambushed, and cannot defend", c)
	g.requireAllowed(t, c, b.attacker, toDefend)
	g.requireAllowed(t, c, b.attacker, d.Name)
	t.Require(!b.weapon.Gun || d.AgainstGuns > 0, ruleAttack, "nobody can %s gunfire", d)
	t.Require(c.HeldBy == 0 || d.Name != "dodge", ruleAttack, "%s is held, and cannot dodge", c)
	p := theAction
	if g.fightOf(c) != nil {
		p = paymentFor(&c.Turn, d)
	}
	t.Require(p != nothingLeft, ruleAttack, "%s has no action left this turn to %s with", c, d)
	if p.changesPlans() {
		t.Require(!c.isSpirit(), ruleSpirit, "%s declared something else, and a spirit cannot pay to change it", c)
		t.Require(c.Willpower.Current > 0, ruleAttack,
			"%s declared something else, and has no Willpower to change it to a %s", c, d)
	}
	s := b.metWith(d)
	t.Require(p == itsShare || g.diceIn(t, c, &d.Pool, &s).Total > 0, rulePool, "%s has no dice to %s with", c, d)
}

// metWith describes a defence against the blow.
func (b *blow) metWith(d *defenceRow) setting {
	s := b.taken(forDefence)
	s.manner = d.Name
	return s
}

// defend pays for a defence and rolls it.
func (g *Game) defend(t *rules.Table, b *blow, d *defenceRow) int {
	c := b.target
	difficulty := d.Difficulty
	if b.weapon.Gun {
		difficulty = max(difficulty, d.AgainstGuns)
	}
	share := g.payForDefence(t, c, d)
	c.Aim = Aim{}
	s := b.metWith(d)
	k := g.checkIn(t, c, d.Pool, &s, g.difficulty(t, difficulty))
	k.Purpose, k.Rule = d.Name, ruleAttack
	k.Effort = g.askDefenceEffort(t, c)
	k.limitToShare(t, share)
	g.addOutnumbering(t, &k)
	return g.Roll(t, &k).Value
}

// raiseEvaded fires the triggers of one whose defence has turned an attack aside.
func (g *Game) raiseEvaded(t *rules.Table, b *blow, d *defenceRow, margin int) {
	if !g.mayHaveRule(b.target, onEvaded.Mask) {
		return
	}
	s := b.metWith(d)
	o := s.occasion(b.target, d.Pool, true)
	o.Amount = margin
	g.Referee().Raise(t, onEvaded, &o)
}

// payForDefence returns the dice of the split share that it used, or 0.
func (g *Game) payForDefence(t *rules.Table, c *Character, d *defenceRow) (share int) {
	if g.fightOf(c) == nil {
		return 0
	}
	turn := &c.Turn
	p := paymentFor(turn, d)
	if p.changesPlans() {
		g.pay(t, c, cost{Willpower: 1}, ruleAttack, "changing a declared action")
	}
	switch p {
	case itsShare:
		t.Charge(c, costsSplitShare, 1)
		return turn.useShare(turn.shareFor(d.Pool))
	case anotherShare:
		t.Charge(c, costsSplitShare, 1)
		dice := turn.useShare(0)
		return max(1, min(dice, g.dice(t, c, d.Pool, forDefence).Total))
	case aRageAction:
		t.Charge(c, costsExtraAction, 1)
		turn.ExtraUsed++
		t.Tell(ruleAttack, "%s uses an extra action to %s.", c, d)
	case theAction, theDeclaredAction:
		t.Charge(c, rules.Action, 1)
		turn.Acted = true
		t.Tell(ruleAttack, "%s uses this turn's action to %s.", c, d)
	case nothingLeft: // the GM forced it
	}
	return 0
}

func (g *Game) offerEffort(t *rules.Table, c *Character) *rules.Question {
	q := t.Question(askEffort, c, "What does %s put into the defence?", c)
	q.Offer("none")
	q.Offer("specialty")
	for _, word := range [...]string{"willpower", "both"} {
		q.OfferIf(word, func() { g.requireCanBuySuccess(t, c, Pool{}) })
		rules.Price(q, word, g.buySuccess)
	}
	if t.Worded {
		g.House.describeEffort(q)
	}
	return q
}

// describeEffort rewords the answers whose meaning the house rules have changed.
func (h *HouseRules) describeEffort(q *rules.Question) {
	var byTheBook HouseRules
	if specialty := h.specialtyMeaning(); specialty.Help != byTheBook.specialtyMeaning().Help {
		q.Describe(specialty)
	}
	if h.WillpowerAddsDice {
		q.Describe(rules.Meaning{
			Word: "willpower", Label: "Willpower (+3 dice)",
			Help: "Adds three dice, once a turn. The roll cannot botch.",
		})
		q.Describe(rules.Meaning{Word: "both", Help: "Counts a specialty, and adds three dice."})
	}
}

func (g *Game) askDefenceEffort(t *rules.Table, c *Character) Effort {
	if t.Intent(askEffort, c).IsDefaultWithout("none") {
		return Effort{}
	}
	choice := askEffort.Choices[g.offerEffort(t, c).Ask()]
	return Effort{
		Specialty: choice == "specialty" || choice == "both",
		Willpower: choice == "willpower" || choice == "both",
	}
}
