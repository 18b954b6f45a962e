package kaiju

import (
	"slices"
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

// giveUpInitiative has c guard a ward for the round, or with no ward defend.
// It may move the fight on, so a command calls it last.
func (g *Game) giveUpInitiative(t *rules.Table, c *Character, ward Ward, rule *rules.Rule) {
	g.requireSelfCommand(t, c)
	f := g.fightOf(c)
	if f != nil {
		t.Require(!f.Begun, rule, "someone has acted, so that must wait until the next round starts")
		t.Require(!c.Battle.Round.Gone, rule, "%s has no go left to give up this round", c)
		t.Charge(c, rules.Action, 1)
	}
	round := &c.Battle.Round
	round.Defending = ward == Ward{}
	round.Guards = ward
	c.Battle.LastWard = ward
	switch guarded := g.character(ward.Character); {
	case round.Defending:
		t.Tell(rule, "%s defends, at +3 this round.", c)
	case guarded != nil:
		t.Tell(rule, "%s guards %s.", c, guarded)
	default:
		t.Tell(rule, "%s guards %s.", c, ward.Thing)
	}
	if f == nil {
		return
	}
	round.Initiative = 0
	round.Gone = true
	g.sortOrder(f)
	if f.Go == c.ID {
		g.giveGo(t, f)
	}
}

// canDeclare reports whether c is in a fight, and still in time to defend or guard this round.
func (g *Game) canDeclare(c *Character) bool {
	f := g.fightOf(c)
	return f != nil && !f.Begun && !c.Battle.Round.Gone
}

func (b *Battle) dropGuard() {
	b.Round.Guards = Ward{}
	b.LastWard = Ward{}
}

func (g *Game) defend(t *rules.Table, a *whoArgs) {
	turnorder.Which(t, g.Characters, g.Battles, a.Who)
	g.giveUpInitiative(t, a.Who, Ward{}, ruleDefend)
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
	switch guarded := g.character(ward.Character); {
	case ward == Ward{}:
		t.Reject("say whom or what to guard")
	case guarded == a.Who:
		t.Refuse(ruleGuard, "nobody can guard themselves; defend instead")
	case guarded != nil:
		g.requireReach(t, a.Who, guarded)
	}
	g.giveUpInitiative(t, a.Who, ward, ruleGuard)
}

// guardsOf lists who guards a ward and is fit to.
func (g *Game) guardsOf(t *rules.Table, ward Ward) (guards []*Character) {
	if ward == (Ward{}) {
		return nil
	}
	for _, c := range g.Characters {
		if c.Battle.Round.Guards == ward && g.fitToGuard(t, c, ward) {
			guards = g.scratch.characters.Append(guards, c)
		}
	}
	return guards
}

func (g *Game) fitToGuard(t *rules.Table, c *Character, ward Ward) bool {
	return t.Allows(func() {
		g.requireSelfCommand(t, c)
		if guarded := g.character(ward.Character); guarded != nil {
			g.requireReach(t, c, guarded)
		}
	})
}

// fellowGuards is the bonus that a Kaiju on guard has from the other Kaiju who guard the same.
func (g *Game) fellowGuards(t *rules.Table, c *Character) (bonus int) {
	guards := g.guardsOf(t, c.Battle.Round.Guards)
	if c.Kind != kindKaiju || !slices.Contains(guards, c) {
		return 0
	}
	for _, guard := range guards {
		if guard != c && guard.Kind == kindKaiju {
			bonus++
		}
	}
	return bonus
}

// letsPass reports whether a guard lets c come to the ward. Friends and fellow guards pass, and so does
// one who has hold of the ward already.
func (g *Game) letsPass(guard, c *Character, ward Ward) bool {
	guarded := g.character(ward.Character)
	welcome := guarded != nil && (turnorder.Allies(c, guarded) || guarded.HeldBy == c.ID)
	return welcome || turnorder.Allies(c, guard) || c.Battle.Round.Guards == ward
}

// requireWayTo refuses one who would have to get past a guard on foot.
func (g *Game) requireWayTo(t *rules.Table, c *Character, ward Ward) {
	for _, guard := range g.guardsOf(t, ward) {
		t.Require(g.letsPass(guard, c, ward), ruleGuard,
			"%s bars the way, to all but teleporting, flying or phasing", guard)
	}
}

// requireFreeWayTo is requireWayTo for what takes no action. That could be done between two rounds,
// so last round's guards also bar it, for as long as they can declare again.
func (g *Game) requireFreeWayTo(t *rules.Table, c *Character, ward Ward) {
	g.requireWayTo(t, c, ward)
	for _, guard := range g.lapsedGuardsOf(t, ward) {
		t.Require(g.letsPass(guard, c, ward), ruleGuard,
			"%s stood guard last round, and bars the way until someone has acted in this one", guard)
	}
}

// lapsedGuardsOf lists who guarded a ward last round, and can still declare that again.
func (g *Game) lapsedGuardsOf(t *rules.Table, ward Ward) (guards []*Character) {
	for _, c := range g.Characters {
		if ward != (Ward{}) && c.Battle.LastWard == ward && g.canDeclare(c) && g.fitToGuard(t, c, ward) {
			guards = g.scratch.characters.Append(guards, c)
		}
	}
	return guards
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
	By   bypass     `key:"by" label:"How" words:"way" help:"How. A player needs the GM's leave to pass a guard."`
}

func (g *Game) approach(t *rules.Table, a *approachArgs) {
	c := a.Who
	g.requireUnhindered(t, c)
	t.Require(c.Battle.Stuck == 0, ruleTerrain, "%s is stuck fast", c)
	g.requireAllowed(t, c, nil, toMove)
	ward := g.findWard(t, a.Ward)
	if sought := g.character(ward.Character); sought != nil {
		g.requireReach(t, c, sought)
	}
	onFreeWay := func() { g.requireFreeWayTo(t, c, ward) }
	if a.By == onFoot {
		onFreeWay()
	} else if !t.Allows(onFreeWay) {
		allowed := t.HasLeave("Can %s get past the guard by %s?", c, bypasses.Name(a.By))
		if !allowed {
			t.Tell(ruleGuard, "%s does not get past the guard.", c)
			return
		}
	}
	t.Tell(ruleGuard, "%s gets there.", c)
}
