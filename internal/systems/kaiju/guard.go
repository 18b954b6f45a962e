package kaiju

import (
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A Ward is a character, or else a thing or a place.
type Ward struct {
	Character rules.ID `json:"character,omitempty"`
	Thing     string   `json:"thing,omitempty"`
}

func (g *Game) wardName(w Ward) string {
	if c := g.character(w.Character); c != nil {
		return c.Name
	}
	return w.Thing
}

// giveUpInitiative has c defend or guard for the round. It may move the fight on, so a command calls it last.
func (g *Game) giveUpInitiative(t *rules.Table, c *Character, stance Round, rule *rules.Rule) {
	g.requireUnhindered(t, c)
	g.requireNoRampage(t, c)
	f := g.fightOf(c)
	if f != nil {
		t.Require(!f.Begun && !c.Battle.Round.Gone, rule, "that is declared in place of initiative, before anyone acts")
		t.Require(c.Stun == unstunned, ruleStun, "%s is stunned, and has no action to give up", c)
		t.Charge(c, rules.Action, 1)
	}
	switch ward := g.character(stance.Guards.Character); {
	case stance.Defending:
		t.Tell(rule, "%s defends, at +3 this round.", c)
	case ward != nil:
		t.Tell(rule, "%s guards %s.", c, ward)
	default:
		t.Tell(rule, "%s guards %s.", c, stance.Guards.Thing)
	}
	c.Battle.Round = stance
	if f == nil {
		return
	}
	c.Battle.Round.Gone = true
	g.sortOrder(f)
	if f.Go == c.ID {
		g.giveGo(t, f)
	}
}

func (g *Game) defend(t *rules.Table, a *whoArgs) {
	turnorder.Which(t, g.Characters, g.Battles, a.Who)
	g.giveUpInitiative(t, a.Who, Round{Defending: true}, ruleDefend)
}

type guardArgs struct {
	Who  *Character `arg:"NAME" help:"Who guards."`
	Ward string     `arg:"WHAT..." label:"Whom or what" words:"ward" as:"text" sample:"this place" help:"A character, or words for a thing or a place."`
}

// findWard takes words for a character's name if the author can see such a one, and else for a thing.
func (g *Game) findWard(t *rules.Table, typed string) Ward {
	if c, err := t.Author.Find(g.Cast(), typed); err == nil {
		return Ward{Character: c.Who().ID}
	}
	return Ward{Thing: strings.ToLower(typed)}
}

func (g *Game) guard(t *rules.Table, a *guardArgs) {
	ward := g.findWard(t, a.Ward)
	if ward.Character == a.Who.ID {
		t.Refuse(ruleGuard, "to guard oneself is to defend")
	}
	g.giveUpInitiative(t, a.Who, Round{Guards: ward}, ruleGuard)
}

// guardsOf lists who guards a ward and is fit to.
func (g *Game) guardsOf(ward Ward) (guards []*Character) {
	if ward == (Ward{}) {
		return nil
	}
	for _, c := range g.Characters {
		if c.Battle.Round.Guards == ward && !c.down() && c.Stun != knockedDown && c.HeldBy == 0 {
			guards = append(guards, c)
		}
	}
	return guards
}

// fellowGuards is the bonus that c has from the others who guard the same.
func (g *Game) fellowGuards(c *Character) int {
	return max(0, len(g.guardsOf(c.Battle.Round.Guards))-1)
}

// A bypass is a way of coming at something that is guarded.
type bypass uint8

// Guards stop only those who come on foot.
const onFoot bypass = 0

var bypasses = words.NewEnum[bypass]("way", "foot", "teleporting", "flying", "phasing")

func (b *bypass) UnmarshalText(text []byte) error { return bypasses.Parse(b, text) }
func (bypass) Choices() []string                  { return bypasses.Names() }

type approachArgs struct {
	Who  *Character `arg:"NAME" help:"Who goes."`
	Ward string     `arg:"WHAT..." label:"To whom or what" words:"ward" as:"text" sample:"somewhere else" help:"To whom or what."`
	By   bypass     `key:"by" label:"How" words:"way" help:"How."`
}

func (g *Game) approach(t *rules.Table, a *approachArgs) {
	c := a.Who
	g.requireUnhindered(t, c)
	t.Require(c.Battle.Stuck == 0, ruleTerrain, "%s is stuck fast", c)
	for _, guard := range g.guardsOf(g.findWard(t, a.Ward)) {
		t.Require(a.By != onFoot || turnorder.Allies(c, guard), ruleGuard,
			"%s bars the way, to all but teleporting, flying or phasing", guard)
	}
	t.Tell(ruleGuard, "%s gets there.", c)
}
