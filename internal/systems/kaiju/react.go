package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

// incoming is an attack that has been declared and not yet rolled.
type incoming struct {
	attacker, target rules.ID
	foiled           bool
}

var (
	askReact = &rules.Prompt{
		Key: "react", Rule: ruleHold, Manner: rules.InPassing,
		Help: "Whether to cut in on an attack: no, or a command. One who holds an action is asked, " +
			"and so is a player who could interrupt by terrain for an ally. Any Kaiju can answer ahead.",
		Meanings: []rules.Meaning{
			{Word: "no", Label: "Do not cut in", Help: "The attack goes ahead. You keep any held action."},
		},
	}
	askGuard = &rules.Prompt{
		Key: "guard", Rule: ruleGuard, Choices: rules.YesNo,
		Unanswered: rules.Yes,
		Help:       "Whether a guard takes an attack that is meant for the ward.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Step in", Help: "You parry it in their place. A missile simply hits you."},
			{Word: "no", Label: "Stand aside", Help: "The attack goes on to the one you guard."},
		},
	}
	askStrike = &rules.Prompt{
		Key: "strike", Rule: ruleGuard, Choices: []string{"yes", "no", "called"},
		Unanswered: rules.No,
		Help:       "Whether a guard makes the round's one attack on this enemy, and whether as a called shot.",
		Meanings: []rules.Meaning{
			{Word: "yes", Label: "Strike", Help: "Makes your one attack of this round."},
			{Word: "no", Label: "Hold back", Help: "Keeps the attack for another enemy."},
			{Word: "called", Label: "Called shot", Help: "Strikes at -3, and picks an effect if it hits."},
		},
	}
)

// heldVerbs are the commands with which one can cut in on an attack.
var heldVerbs = []string{
	"attack", "terrain", "distract", "talk-down", "intimidate", "muster", "use", "act", "escape", "throw", "take",
}

// openAttack asks for the defence, unless a guard has stepped in, and lets others cut in first.
// If someone cuts in before the defence is chosen, it is asked afterwards, and only if the attack still comes.
func (g *Game) openAttack(t *rules.Table, b *blow, guard *Character) {
	var defence *rules.Question
	if guard == nil {
		defence = g.offerDefences(t, b)
	} else {
		b.target = guard
	}
	outer := g.incoming
	g.incoming = incoming{attacker: b.attacker.ID, target: b.target.ID}
	asked := g.offerCuttingIn(t, b)
	if defence != nil {
		defence.YieldsTo = asked
	}
	t.Ask()
	chosen, isPutOff := noDefence, false
	switch {
	case guard != nil:
		chosen = parry
	case defence != nil:
		chosen, isPutOff = Trait(defence.Answer()), defence.Lapsed
	}
	// Only the first to cut in does, since that may change all that the others meant to do.
	if i := slices.IndexFunc(asked, func(q *rules.Question) bool { return q.Step != nil }); i >= 0 {
		g.cutIn(t, b, asked[i].Step)
	}
	foiled := g.incoming.foiled
	g.incoming = outer
	switch {
	case foiled:
	case guard != nil && b.ranged():
		b.called = notCalled // It was aimed at someone else.
		g.hit(t, b, success)
	case isPutOff:
		g.exchange(t, b, g.chooseDefence(t, b))
	default:
		g.exchange(t, b, chosen)
	}
}

// offerCuttingIn asks those who hold an action, and a player who could save an ally by terrain.
// The GM's own Kaiju are not asked about terrain, or every attack would wait.
func (g *Game) offerCuttingIn(t *rules.Table, b *blow) (asked []*rules.Question) {
	f := g.fightOf(b.attacker)
	if f == nil {
		return nil
	}
	for _, c := range g.Characters {
		holds := c.Battle.Holding
		if c == b.attacker || !holds && !c.monstrous() || !f.Has(c.ID) || !g.canAct(t, c) {
			continue
		}
		q := t.Question(askReact, c,
			"%s attacks %s. Does %s cut in, with a held action or by terrain?", b.attacker, b.target, c)
		q.Instruct("Give a command, or no.")
		q.Offer("no")
		q.Verbs = heldVerbs
		q.YieldsTo = asked
		q.Foe = b.attacker
		q.Unasked = !holds && (len(c.Players) == 0 || !g.couldSave(t, c, b.target))
		asked = g.scratch.questions.Append(asked, q)
	}
	return asked
}

// couldSave reports whether c could interrupt, by terrain, an attack on an ally.
func (g *Game) couldSave(t *rules.Table, c, target *Character) bool {
	affordable := !c.hasUsed(terrainInterrupt) && c.spendable() >= g.data.Terrain[terrainInterrupt].Primal
	return c != target && turnorder.Allies(c, target) && affordable && g.canUseTerrain(t, c)
}

// cutIn lets a command interrupt an attack. The attack is lost if the attacker is foiled, stunned or seized,
// or loses the weapon.
func (g *Game) cutIn(t *rules.Table, b *blow, step func()) {
	c := b.attacker
	was := *c
	step()
	lostWeapon := c.Battle.Disarmed != was.Battle.Disarmed ||
		c.Battle.Improvised < was.Battle.Improvised ||
		len(c.Weapons) < len(was.Weapons)
	stopped := c.isDown() || c.Stun > was.Stun || c.HeldBy != was.HeldBy ||
		b.skill != unarmed && !b.granted && lostWeapon
	if !g.incoming.foiled && !stopped && !b.target.isDown() {
		return
	}
	t.Tell(ruleHold, "%s's attack is interrupted, and lost.", c)
	g.incoming.foiled = true
	if c.Stun == dazed {
		c.Stun = was.Stun // The lost attack is the action that the stun costs.
	}
}

// askGuards returns the guard who takes the attack on their ward, if one does.
func (g *Game) askGuards(t *rules.Table, b *blow, guards []*Character) *Character {
	if b.target.HeldBy == b.attacker.ID { // There is no room to step between the two.
		return nil
	}
	for _, guard := range guards {
		canTake := b.ranged() || g.forbiddenBy(guard, b.attacker, string(parry)) == ""
		if guard == b.attacker || guard == b.target || !canTake {
			continue
		}
		q := t.Question(askGuard, guard, "%s goes for %s. Does %s take it instead?", b.attacker, b.target, guard)
		q.OfferAll()
		if !b.ranged() {
			g.carryBoost(t, q, "yes")
		}
		q.Ask()
		if q.Answer() == "yes" {
			t.Tell(ruleGuard, "%s steps in the way.", guard)
			return guard
		}
	}
	return nil
}

// guardsStrike lets each guard make the round's one attack on an enemy who has come to blows.
func (g *Game) guardsStrike(t *rules.Table, passage rules.Passage, b *blow, guards []*Character) {
	for i, guard := range guards {
		able := t.Allows(func() {
			g.requireSelfCommand(t, guard)
			g.requireOther(t, guard, b.attacker)
			g.requireAllowed(t, guard, b.attacker, toAttack)
		})
		if !able || b.ranged() || guard.Battle.Round.Struck {
			continue
		}
		g.checkpointStrike(t, passage, b, guards, i)
		q := t.Question(askStrike, guard, "Does %s make their one attack on %s?", guard, b.attacker)
		q.OfferAll()
		g.carryBoost(t, q, "yes", "called")
		answer := askStrike.Choices[q.Ask()]
		if answer == "no" {
			continue
		}
		guard.Battle.Round.Struck = true
		t.Tell(ruleGuard, "%s strikes at %s.", guard, b.attacker)
		strike := blow{attacker: guard, target: b.attacker, called: calledLater}
		if answer == "yes" {
			strike.called = g.shotCalledAhead(t, &strike)
		}
		g.strikeBack(t, &strike)
	}
}

// shotCalledAhead returns the shot that a guard has called ahead for their one attack, if any. It asks nobody.
func (g *Game) shotCalledAhead(t *rules.Table, b *blow) called {
	q := t.Question(askCalled, b.attacker, "Does %s call the shot?", b.attacker)
	q.Offer("no")
	g.offerShots(t, q, b)
	q.Unasked = true
	choice := q.Ask()
	if choice == 0 {
		return notCalled
	}
	return calledPower + called(choice-1)
}
