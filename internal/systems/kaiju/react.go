package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// incoming is an attack that has been declared and not yet rolled.
type incoming struct {
	attacker, target rules.ID
	foiled           bool
}

var (
	askReact  = &rules.Prompt{Key: "react", Rule: ruleHold, Manner: rules.InPassing, Help: "Whether to cut in on an attack: no, or a command. One who holds an action is asked; any Kaiju can answer ahead with terrain's interrupt."}
	askGuard  = &rules.Prompt{Key: "guard", Rule: ruleGuard, Choices: rules.YesNo, Help: "Whether a guard takes an attack that is meant for the ward."}
	askStrike = &rules.Prompt{Key: "strike", Rule: ruleGuard, Choices: rules.YesNo, Help: "Whether a guard makes the round's one attack on this enemy."}
)

var heldVerbs = []string{"attack", "terrain", "distract", "talk-down", "intimidate", "muster", "use", "act", "escape", "throw", "take"}

// openAttack asks for the defence, and lets others cut in first.
func (g *Game) openAttack(t *rules.Table, b *blow) {
	outer := g.incoming
	g.incoming = incoming{attacker: b.attacker.ID, target: b.target.ID}
	defence := g.offerDefences(t, b)
	var asked []*rules.Question
	for _, c := range g.Characters {
		if f := g.fightOf(c); c != b.attacker && f != nil && f == g.fightOf(b.attacker) && !c.down() && (c.Battle.Holding || t.Worded && c.monstrous()) {
			q := t.Question(askReact, c, "%s attacks %s. Does %s cut in with the held action? Give a command, or no.", b.attacker, b.target, c)
			q.Offer("no")
			q.Verbs, q.Unasked, asked = heldVerbs, !c.Battle.Holding, append(asked, q)
		}
	}
	t.Ask()
	chosen := Trait(defence.Answer())
	// Only the first to cut in does, since that may change all that the others meant to do.
	if i := slices.IndexFunc(asked, func(q *rules.Question) bool { return q.Step != nil }); i >= 0 {
		g.cutIn(t, b, asked[i].Step)
	}
	foiled := g.incoming.foiled
	if g.incoming = outer; !foiled {
		g.exchange(t, b, chosen)
	}
}

// cutIn lets a command interrupt an attack, which is lost if the attacker is foiled, stunned or seized.
func (g *Game) cutIn(t *rules.Table, b *blow, step func()) {
	c := b.attacker
	stun, holder := c.Stun, c.HeldBy
	if step(); g.incoming.foiled || c.down() || b.target.down() || c.Stun > stun || c.HeldBy != holder {
		t.Tell(ruleHold, "%s's attack is interrupted, and lost.", c)
		if g.incoming.foiled = true; c.Stun == dazed {
			c.Stun = stun // this is the action that the stun costs
		}
	}
}

// askGuards returns the guard who takes the attack on their ward, if one does.
func (g *Game) askGuards(t *rules.Table, b *blow, guards []*Character) *Character {
	for _, guard := range guards {
		if guard != b.attacker && guard != b.target && t.Confirm(askGuard, guard, "%s goes for %s. Does %s take it instead?", b.attacker, b.target, guard) {
			t.Tell(ruleGuard, "%s steps in the way.", guard)
			return guard
		}
	}
	return nil
}

func (g *Game) guardsStrike(t *rules.Table, b *blow, guards []*Character) {
	for _, guard := range guards {
		able := t.Allows(func() { g.mayAct(t, guard); g.mayMove(t, guard); g.mayFace(t, guard, b.attacker) })
		if able && !b.ranged() && !guard.Battle.Round.Struck && t.Confirm(askStrike, guard, "Does %s make their one attack on %s?", guard, b.attacker) {
			guard.Battle.Round.Struck = true
			t.Tell(ruleGuard, "%s strikes at %s.", guard, b.attacker)
			g.strikeBack(t, guard, b.attacker, false)
		}
	}
}
