package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// Energy is an amount of one energy or the other.
type Energy struct {
	Primal    int `key:"primal" range:"1..999" json:"primal,omitempty" help:"So much Primal."`
	Celestial int `key:"celestial" range:"1..999" json:"celestial,omitempty" help:"So much Celestial."`
}

func (e Energy) requireOneKind(t *rules.Table) {
	if (e.Primal == 0) == (e.Celestial == 0) {
		t.RejectField("primal", "give either primal=N or celestial=N", "give an amount of either Primal or Celestial")
	}
}

// transfer takes energy from one character and gives energy to another, or the same.
func (g *Game) transfer(t *rules.Table, from *Character, spent Energy, to *Character, gained Energy, rule *rules.Rule) {
	g.requirePrimal(t, from, spent.Primal, rule)
	if spent.Celestial > 0 {
		g.spendCelestial(t, from, spent.Celestial, rule)
	}
	g.pay(t, from, spent.Primal, rule)
	if gained.Primal > 0 {
		g.gainPrimal(t, to, gained.Primal, rule)
	} else {
		g.gainCelestial(t, to, gained.Celestial, rule)
	}
}

type bestowArgs struct {
	Who *Character `arg:"NAME" help:"Who gives."`
	To  *Character `arg:"TARGET" help:"To whom."`
	Energy
}

func (g *Game) bestow(t *rules.Table, a *bestowArgs) {
	a.requireOneKind(t)
	g.requireSelfCommand(t, a.Who)
	g.requireOther(t, a.Who, a.To)
	rule := ruleTransfer
	if a.Celestial > 0 && slices.Contains(a.To.Support, a.Who.ID) {
		rule = ruleCelestialBonus
	} else {
		t.Require(a.Who.has(bestowal), rule,
			"%s lacks the power Bestowal; without it, only a support structure gives, and only Celestial", a.Who)
		g.requireReach(t, a.Who, a.To)
		g.requireFreeWayTo(t, a.Who, Ward{Character: a.To.ID})
	}
	g.transfer(t, a.Who, a.Energy, a.To, a.Energy, rule)
}

type ownEnergyArgs struct {
	Who *Character `arg:"NAME" help:"Who."`
	Energy
}

func (g *Game) convert(t *rules.Table, a *ownEnergyArgs) {
	a.requireOneKind(t)
	g.requireAbleToAct(t, a.Who)
	g.requireNoRampage(t, a.Who)
	t.Require(a.Who.has(conversion), ruleTransfer, "%s lacks the power Conversion", a.Who)
	g.transfer(t, a.Who, a.Energy, a.Who, Energy{Primal: a.Celestial, Celestial: a.Primal}, ruleTransfer)
}

type harvestArgs struct {
	Who    *Character `arg:"NAME" help:"Who."`
	Primal int        `key:"primal!" range:"1..999" help:"How much there is."`
}

func (g *Game) harvest(t *rules.Table, a *harvestArgs) {
	g.requireAbleToAct(t, a.Who)
	g.requireNoRampage(t, a.Who)
	t.Require(a.Who.has(harvesting), ruleTransfer, "%s lacks the power Harvesting", a.Who)
	g.gainPrimal(t, a.Who, a.Primal, ruleTransfer)
}

func (g *Game) muster(t *rules.Table, a *whoArgs) {
	t.Require(a.Who.Kind == kindKaiju, ruleMuster, "only a Kaiju musters")
	g.takeAction(t, a.Who)
	t.Require(g.fightOf(a.Who) != nil || t.Author.GM, ruleMuster,
		"outside a fight, the GM says when there is time to muster")
	n := t.RollDie(rules.Roll{Who: a.Who, Purpose: "mustering", Rule: ruleMuster}, 4)
	t.Count(a.Who, gainsPrimal, n)
	g.gainPrimal(t, a.Who, n, ruleMuster)
}
