package w20

import (
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

// An Ambush is the free attack that an ambusher has won.
type Ambush struct {
	On         rules.ID `json:"on"`
	Dice       int      `json:"dice,omitempty"`
	Undefended bool     `json:"undefended,omitempty"`
}

var (
	ambushPool = Pool{dexterity, "stealth"}
	watchPool  = Pool{perception, "alertness"}
)

// spotting is the circumstance of a roll to notice someone, for powers that hide them.
const spotting = "spotting"

type ambushArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who lies in wait."`
	Target *Character `arg:"TARGET" help:"For whom."`
	Effort
}

func (g *Game) ambush(t *rules.Table, a *ambushArgs) {
	c, target := a.Who, a.Target
	g.RequireAtLeisure(t, c)
	t.Require(g.fightOf(c) == nil, ruleAmbush, "%s is in a fight already, and an ambush comes before that", c)
	awaited := g.character(c.Ambush.On)
	t.Require(awaited == nil || awaited.Dead, ruleAmbush, "%s has an ambush ready already", c)
	g.requireCanTarget(t, c, target)
	allowed := t.HasLeave("%s would lie in wait for %s. Is an ambush possible?", c, target)
	if !allowed {
		t.Whisper(c, ruleAmbush, "The GM sees no chance for %s to ambush anyone.", c)
		return
	}
	k := g.checkIn(t, c, ambushPool, &setting{other: target, manner: tagResisted}, g.difficulty(t, 0))
	k.Purpose, k.Rule, k.Effort = "lying in wait", ruleAmbush, a.Effort
	margin := g.resistAs(t, c, g.Roll(t, &k).Value, resistance{by: target, traits: watchPool, about: spotting})
	switch {
	case margin < 0:
		t.Tell(ruleAmbush, "%s notices %s in time.", target, c)
		return
	case margin == 0:
		t.Tell(ruleAmbush, "%s can strike first, but %s may defend.", c, target)
	default:
		t.Tell(ruleAmbush, "%s can strike first, and %s cannot defend.", c, target)
	}
	c.Ambush = Ambush{On: target.ID, Dice: margin, Undefended: margin > 0}
	if t.Live && !target.Hidden { // A suggestion is not veiled, so it must name nobody hidden.
		line := "attack " + syntax.Typed(c.Name) + " " + syntax.Typed(target.Name)
		t.Suggest(c, ruleAmbush, c.Name+" can spring the ambush", line)
	}
}
