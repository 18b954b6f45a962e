package larp

import (
	"fmt"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
)

type whoArgs struct {
	Who *Character `arg:"NAME" help:"Who does it."`
}

func (g *Game) hold(t *rules.Table, a *whoArgs) {
	c := a.Who
	f := turnorder.Which(t, g.Characters, g.Battles, c)
	switch {
	case f == nil:
		return
	case f.Turn != 1 || c.Round.NormalUsed || c.Round.Holding:
		t.Refuse(ruleHold, "only a Normal Action that is still to come can be held")
		return
	}
	g.requireGo(t, f, c)
	t.Require(!c.Round.Personal, rulePersonal,
		"%s has made a Personal Activation, so the Normal Action must follow at once", c)
	c.Round.Holding = true
	t.Tell(ruleHold, "%s holds their action.", c)
	if f.Go == c.ID {
		g.endGo(t, f, c)
	}
}

// endCutIn ends the go of a holder who has cut in, if one has. An action that they did not take in it is lost.
func (g *Game) endCutIn(t *rules.Table, f *Fight) {
	if f.CutIn == 0 {
		return
	}
	c := g.character(f.CutIn)
	f.CutIn = 0
	t.Engage(c)
	if c.Round.holdsAction() {
		dropHeldAction(t, c)
	}
	g.countActions(t, c)
}

func chargeHeldAction(t *rules.Table, c *Character) { t.Charge(c, costHeldAction, 1) }

func dropHeldAction(t *rules.Table, c *Character) {
	c.Round.Holding = false
	t.Tell(ruleHold, "%s's held action is gone.", c)
}

// heldActionVerbs are what a held action can be.
var heldActionVerbs = []string{"attack", "challenge", "act", "use", "shift", "move", "escape", "step-sideways", "stop"}

var askLastCall = &rules.Prompt{Key: askReact.Key, Rule: ruleHold}

// lastCall asks each who still holds an action, before the Rage rounds take it away.
func (g *Game) lastCall(t *rules.Table, f *Fight) {
	f.isAtLastCall = true
	defer func() { f.isAtLastCall = false }()
	for _, id := range f.Order {
		c := g.character(id)
		// Steps and a Personal Activation leave the action still to take, so c may be asked again.
		for c.Round.holdsAction() && !g.isDown(c) && !t.Stopped() {
			q := t.Question(askLastCall, c, "Last call for %s's held action.", c)
			q.Instruct("Give a command, or no to let it go.")
			q.Offer("no")
			q.Describe(rules.Meaning{Word: "no", Label: "Let it go", Help: "The held action is lost."})
			q.Verbs = heldActionVerbs
			if t.Live {
				g.suggestTargets(t, q, f, c)
			}
			q.Ask()
			if q.Step != nil {
				q.Step()
			} else {
				dropHeldAction(t, c)
			}
		}
	}
}

// maxSuggested is how many attacks a last call offers as ready answers.
const maxSuggested = 4

func (g *Game) suggestTargets(t *rules.Table, q *rules.Question, f *Fight, c *Character) {
	suggested := 0
	for _, id := range f.Order {
		target := g.character(id)
		if target.Hidden || g.isDown(target) || turnorder.Allies(c, target) || target.InUmbra != c.InUmbra {
			continue
		}
		line := fmt.Sprintf("attack %s %s", syntax.Typed(c.Name), syntax.Typed(target.Name))
		option := q.OfferIf(line, func() {
			g.requireAlert(t, c)
			g.requireMayAttack(t, c, target)
			g.requireBid(t, c, physical, 1, ruleChallenge)
		})
		q.Describe(rules.Meaning{Word: line, Label: "Attack " + target.Name, Help: "Takes the held action now."})
		rules.Price(q, line, chargeHeldAction)
		if option.Barred == nil {
			suggested++
		}
		if suggested == maxSuggested {
			return
		}
	}
}
