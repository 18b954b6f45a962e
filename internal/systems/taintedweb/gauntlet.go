package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
)

// gaiasFever is how much higher every Gauntlet is for Garou.
const gaiasFever = 4

type stepArgs struct {
	w20.StepArgs
	Mindset   bool `flag:"mindset" help:"After five minutes of getting into the right mind."`
	Corrupted bool `flag:"corrupted" label:"A corrupted place" help:"The place is one where the Wyrm can strike."`
}

func (ch *Chronicle) stepSideways(t *rules.Table, g *w20.Game, a *stepArgs) {
	gauntlet, err := g.Gauntlet(a.Gauntlet)
	t.Stop(err)
	difficulty := t.BaseDifficulty("Gauntlet", gauntlet)
	if a.Mindset || a.Corrupted {
		requireGroup(t, ch.House.Gauntlet, "gauntlet")
	}
	if ch.House.Gauntlet && a.Who.Garou() {
		difficulty.Add("Gaia's fever", gaiasFever)
		t.Require(t.Author.GM || t.Difficulty == nil, ruleGauntlet, "only the GM can change the Gauntlet's difficulty")
		t.Require(difficulty.Total <= hardest, ruleGauntlet,
			"the Gauntlet here is %d for Garou, and none over 9 can be crossed", difficulty.Total)
		t.Advise(ruleGauntlet, "Places thin enough to cross, caerns above all, are dangerous now.")
	}
	if a.Mindset {
		t.Require(!g.Fighting(a.Who), ruleGauntlet, "the mindset takes five minutes, which a fight does not give")
		difficulty.Add("mindset", -1)
	}
	if a.Corrupted {
		t.Advise(ruleGauntlet, "The place is corrupted: the Wyrm can strike here.")
	}
	g.StepSideways(t, &a.StepArgs, difficulty)
}
