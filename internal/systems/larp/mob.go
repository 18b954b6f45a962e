package larp

import (
	"fmt"
	"slices"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

// attackersOf counts those who have attacked c in this turn of a fight.
func (g *Game) attackersOf(c *Character) int {
	if f := g.fightOf(c); f != nil && c.Round.AttackedIn == f.Turn {
		return c.Round.Attackers
	}
	return 0
}

func (g *Game) countAttacker(target *Character) {
	if f := g.fightOf(target); f != nil {
		target.Round.Attackers = g.attackersOf(target) + 1
		target.Round.AttackedIn = f.Turn
	}
}

// requireRoomAround refuses more attackers than can get at one target in a turn.
func (g *Game) requireRoomAround(t *rules.Table, target *Character, more int) {
	if most := g.data.Limits.Mob; g.attackersOf(target)+more > most {
		t.Require(false, ruleMob, "at most %d can attack %s in one turn", most, target)
	}
}

type mobArgs struct {
	Who    []*Character `arg:"NAMES" param:"attackers" label:"Attackers" able:"yes" help:"Who attacks, each with their usual weapon." typing:"Put commas between them."`
	Target *Character   `arg:"TARGET" help:"Who is attacked."`
	Throwing
}

func (g *Game) mob(t *rules.Table, a *mobArgs) {
	target := a.Target
	var blows []blow
	for _, c := range rules.Distinct(a.Who) {
		blows = append(blows, g.blowWith(c, target, datafile.Get(g.data.Weapons, g.usualWeapon(c))))
	}
	g.requireRoomAround(t, target, len(blows))
	for i := range blows {
		t.Engage(blows[i].attacker)
		g.requireBlow(t, &blows[i], false)
		g.requireBid(t, blows[i].attacker, physical, 1, ruleChallenge)
	}
	g.takeActionsTogether(t, blows)
	t.Tell(ruleMob, "A mob sets upon %s.", target)

	how := g.askHowMobIsMet(t, blows)
	met := min(len(blows), g.bidsAgainstMob(target, how))
	throws := g.throwAgainstMob(t, blows[:met], a.Throwing)
	for i := range blows {
		if target.Dead {
			return
		}
		ch := g.declareAttack(t, &blows[i], a.Throwing)
		ch.defender = side{who: target, bid: 1}
		if i < met {
			ch.opening = &throws[i]
			g.resolveResistance(t, &ch, how)
		} else {
			g.resolveResistance(t, &ch, "relent")
		}
	}
}

// takeActionsTogether lets a mob act on the go of any one of them. The others give up their own go in this turn.
func (g *Game) takeActionsTogether(t *rules.Table, blows []blow) {
	f := g.fightOf(blows[0].attacker)
	if f == nil {
		for i := range blows {
			g.takeAction(t, blows[i].attacker, anyTurn)
		}
		return
	}
	going := f.Go
	mayLead := func(b blow) bool { return b.attacker.ID == going || b.attacker.Round.holdsAction() }
	t.Require(slices.ContainsFunc(blows, mayLead), ruleMob, "a mob attacks on the go of one of them")
	for i := range blows {
		c := blows[i].attacker
		if !f.Has(c.ID) {
			t.Refuse(ruleMob, "%s is not in this fight", c)
			return
		}
		t.Require(c.Round.Gone < f.Turn || c.Round.holdsAction(), ruleMob, "%s's go in this turn is over", c)
		f.Go = c.ID
		g.takeAction(t, c, anyTurn)
		if c.ID != going {
			c.Round.Gone = f.Turn
		}
	}
	f.Go = going
}

// askHowMobIsMet asks the target once. Only passive resistance serves against several.
func (g *Game) askHowMobIsMet(t *rules.Table, blows []blow) string {
	target := blows[0].target
	q := t.Question(askResist, target, "How does %s resist a mob of %d?", target, len(blows))
	for _, how := range [...]string{"dodge", "soak", "relent"} {
		q.OfferIf(how, func() {
			for i := range blows {
				g.requireResistance(t, &blows[i], target, how)
			}
		})
	}
	q.Ask()
	return q.Answer()
}

// bidsAgainstMob counts the traits that c can bid, one against each attacker.
func (g *Game) bidsAgainstMob(c *Character, how string) int {
	switch how {
	case "relent":
		return 0
	case "dodge":
		return g.biddable(c, physical)
	}
	return g.staminaTraits(c)
}

// A mobThrow is one attacker's throw against the defender's single one. Each sign counts from 1, and 0 is at random.
// Against attackers who throw at random, one throw and many give the same odds.
type mobThrow struct {
	throwChance
	attacker, defender int
}

// Throw names no signs, since the defender's would differ from one attacker to the next.
func (m *mobThrow) Throw(src dice.Source, card *rules.Card) (rules.Outcome, error) {
	outcome, err := m.throwChance.Throw(src, nil)
	if card != nil {
		card.Outcome, card.Result = results[outcome.Value], results[outcome.Value]
		card.Sentence = fmt.Sprintf("%s throws with the mob, and %s.", card.Who, resultVerbs[outcome.Value])
	}
	return outcome, err
}

// adapt makes a challenge's first throw this one.
func (m *mobThrow) adapt(roll *rules.Roll) {
	roll.Chance = m
	if roll.Decide == nil {
		return
	}
	roll.Decide = func(card *rules.Card) (rules.Outcome, bool) {
		if m.attacker == 0 || m.defender == 0 {
			return rules.Outcome{}, false
		}
		return compareSigns(m.attacker-1, m.defender-1, card), true
	}
}

// throwAgainstMob has everyone choose a sign at once, if throws are sealed.
func (g *Game) throwAgainstMob(t *rules.Table, blows []blow, how Throwing) []mobThrow {
	throws := make([]mobThrow, len(blows))
	if len(blows) == 0 || !g.isSealed(t, how) {
		return throws
	}
	defenders := offerSigns(t, blows[0].target)
	attackers := make([]*rules.Question, len(blows))
	for i := range blows {
		attackers[i] = offerSigns(t, blows[i].attacker)
	}
	t.Ask()
	for i, q := range attackers {
		throws[i] = mobThrow{attacker: q.Choice, defender: defenders.Choice}
	}
	return throws
}
