package w20

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

type riteRules struct {
	EachLevel    rules.Span `data:"each-level" help:"The time that a rite takes for each of its levels."`
	HelpersAStep int        `data:"helpers-a-step" range:"1..100" help:"How many more than it needs make a rite 1 easier."`
	Easiest      int        `data:"easiest" range:"2..10" help:"The lowest difficulty that they bring it to."`
}

// A gathering is those who take part in a rite, besides the one who performs it.
type gathering struct {
	With   []*Character `key:"with" label:"Taking part" able:"yes" detail:"yes" help:"For a rite: who else takes part."`
	Others int          `key:"others" label:"Other Garou" range:"1..100" detail:"yes" help:"For a rite: how many more Garou take part, who have no sheet."`
}

// callToRite refuses a gathering that cannot be.
func (g *Game) callToRite(t *rules.Table, c *Character, p *power, a gathering) invitation {
	if p.Kind != rite && (a.With != nil || a.Others > 0) {
		t.RejectField("with", "with= and others= go with a rite", "others can take part only in a rite")
	}
	call := invitation{leader: c, named: a.With, deed: "take part in " + p.String() + " with", rule: ruleRite}
	call.check = func(helper *Character) {
		g.RequireAtLeisure(t, helper)
		t.Require(!g.Fighting(helper), ruleRite, "%s is in a fight", helper)
		g.requireSameWorld(t, c, helper)
	}
	call.require(t)
	return call
}

// gatherForRite returns how many take part beyond those that the rite needs, and whether it goes ahead.
// Snarl cannot see who is there, so a rite with too few, or with some who have no sheet, is the GM's to allow.
func (g *Game) gatherForRite(t *rules.Table, call invitation, p *power, others int) (spare int, goesAhead bool) {
	c := call.leader
	taking, shifters := 1+others, 1+others
	helpers := call.gather(t)
	for _, helper := range helpers {
		taking++
		if helper.Shifter() {
			shifters++
		}
	}
	goesAhead = true
	switch {
	case shifters < p.Garou:
		goesAhead = t.HasLeave("%s needs %d Garou, and %s has gathered %d. Allow it?", p, p.Garou, c, shifters)
		if goesAhead {
			t.Whisper(c, ruleRite, "%s needs %d Garou, and the GM allows it with %d.", p, p.Garou, shifters)
		}
	case others > 0:
		goesAhead = t.HasLeave("%s says that %d more Garou take part in %s. Are they there?", c, others, p)
	}
	if !goesAhead {
		t.Whisper(c, ruleRite, "The GM does not allow it, so %s is not performed.", p)
		return 0, false
	}
	for _, helper := range helpers {
		t.Tell(ruleRite, "%s joins %s for %s.", helper, c, p)
	}
	return max(0, taking-max(p.Garou, 1)), true
}

// easeRite takes from a rite's difficulty for those who take part beyond its need.
func (g *Game) easeRite(difficulty *rules.Sum, spare int) {
	room := max(0, difficulty.Total-g.data.Rites.Easiest)
	difficulty.Modify("those who take part", -min(spare/g.data.Rites.HelpersAStep, room))
}

// suggestRiteTime leaves the clock to the GM, as every rule does.
func (g *Game) suggestRiteTime(t *rules.Table, c *Character, p *power) {
	if !t.Worded || g.Fighting(c) {
		return
	}
	takes := rules.Span(max(p.Level, 1)) * g.data.Rites.EachLevel
	t.Suggest(nil, ruleRite, fmt.Sprintf("%s takes %s", p, words.Time(takes)), "wait "+takes.String())
}
