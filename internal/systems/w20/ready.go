package w20

import "snarl.example/snarl/internal/rules"

type readyArgs struct {
	Who *Character `arg:"NAME" help:"Who has nothing more to declare."`
}

// ready only informs the GM. The character can still declare more, and the GM can begin without it.
func (g *Game) ready(t *rules.Table, a *readyArgs) {
	c := a.Who
	f := g.fightOf(c)
	switch {
	case f == nil:
		t.Refuse(ruleInitiative, "%s is in no fight", c)
	case !f.isDeclaring():
		t.Refuse(ruleInitiative, "this turn's actions have begun")
	case c.Turn.Ready:
		t.Refuse(ruleInitiative, "%s is ready already", c)
	default:
		c.Turn.Ready = true
		t.Whisper(c, ruleInitiative, "%s is ready.", c)
	}
}

// isReady reports whether c has finished with declarations that are still open.
func (g *Game) isReady(c *Character) bool { return c.Turn.Ready && g.isDeclaring(c) }
