package kaiju

import (
	"cmp"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A Battle is what a character has, and has done, in this fight.
type Battle struct {
	Round Round `json:"round,omitzero"`
	// Holding is set while the character holds an action.
	Holding bool `json:"holding,omitempty"`
	// JustErupted is set for one who erupted as the last round ended. That came with a try to steer,
	// so the new round gives no second one.
	JustErupted bool `json:"just_erupted,omitempty"`

	// Terrain lists the uses of terrain that are spent.
	Terrain []terrainEffect `json:"terrain,omitempty"`
	// Improvised is the bonus of a weapon torn from the ground.
	Improvised int `json:"improvised,omitempty"`
	// Stuck is the STR that must be beaten to get loose.
	Stuck    int  `json:"stuck,omitempty"`
	Absorbs  bool `json:"absorbs,omitempty"`
	Disarmed bool `json:"disarmed,omitempty"`
}

// A Round is what a character has done in this round.
type Round struct {
	Initiative      int  `json:"initiative"`
	Acted           bool `json:"acted,omitempty"`
	Gone            bool `json:"gone,omitempty"`
	Defending       bool `json:"defending,omitempty"`
	Guards          Ward `json:"guards,omitzero"`
	Struck          bool `json:"struck,omitempty"`
	TriedComingDown bool `json:"tried_coming_down,omitempty"`
}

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

func (g *Game) requireConscious(t *rules.Table, c *Character) {
	t.Require(c.State != out, ruleKnockedOut, "%s is knocked out", c)
	t.Require(c.State != banished, ruleBanish, "%s is banished", c)
	t.Require(c.State != dead, ruleCheck, "%s is dead", c)
}

func (g *Game) requireTarget(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleCheck, "%s needs someone else for that", c)
	}
	g.requireConscious(t, target)
}

// requireAbleToAct refuses any action, even a free one, to one who can take none.
func (g *Game) requireAbleToAct(t *rules.Table, c *Character) {
	g.requireConscious(t, c)
	t.Require(c.Eruption.Arrives == 0, ruleManifest, "%s's Kaiju is still on its way", c)
	t.Require(c.Stun != knockedDown || g.fightOf(c) == nil, ruleStun, "%s is knocked down", c)
}

// requireUnhindered refuses one who cannot act, or is held.
func (g *Game) requireUnhindered(t *rules.Table, c *Character) {
	g.requireAbleToAct(t, c)
	g.requireUnheld(t, c)
}

func (g *Game) requireUnheld(t *rules.Table, c *Character) {
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and can only break free", c)
}

// takeAction uses up an action on something that takes a clear head and free hands.
func (g *Game) takeAction(t *rules.Table, c *Character) {
	g.requireUnheld(t, c)
	g.requireNoRampage(t, c)
	g.spendAction(t, c)
}

// spendAction uses the action of c's go, or else a held one. Outside a fight, actions are not counted.
func (g *Game) spendAction(t *rules.Table, c *Character) {
	g.requireAbleToAct(t, c)
	f, round := g.fightOf(c), &c.Battle.Round
	if f == nil {
		return
	}
	f.Begun = true
	if c.Battle.Holding && (f.Go != c.ID || round.Acted) {
		t.Require(c.Stun == unstunned, ruleStun,
			"%s is stunned, and cannot take a held action until that has cost a go", c)
		spendHeldAction(t, c)
		t.Tell(ruleHold, "%s takes the held action.", c)
		return
	}
	t.Require(!round.Defending, ruleDefend, "%s is defending this round", c)
	t.Require(round.Guards == Ward{}, ruleGuard, "%s is guarding this round", c)
	t.Require(f.Go != 0, rules.RuleTurn, "it is nobody's go; next starts a new round")
	turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	t.Require(!round.Acted, rules.RuleTurn, "%s has taken this round's action; next ends the go", c)
	t.Charge(c, rules.Action, 1)
	round.Acted = true
}

func spendHeldAction(t *rules.Table, c *Character) {
	t.Charge(c, "held-action", 1)
	c.Battle.Holding = false
}

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	What string     `arg:"[WHAT...]" label:"What they do" words:"deed" as:"text" help:"Any words. The word recover picks up a weapon after a disarm."`
}

func (g *Game) act(t *rules.Table, a *actArgs) {
	c := a.Who
	g.requireUnheld(t, c)
	g.requireNoPrey(t, c)
	g.spendAction(t, c)
	c.Battle.Disarmed = c.Battle.Disarmed && !words.Same(a.What, "recover")
	t.Tell(rules.RuleTurn, "%s takes an action: %s.", c, cmp.Or(a.What, "something of their own"))
}

func (g *Game) hold(t *rules.Table, a *whoArgs) {
	c := a.Who
	f := turnorder.Which(t, g.Characters, g.Battles, c)
	if f == nil {
		return
	}
	t.Require(!c.Battle.Holding, ruleHold, "%s holds an action already", c)
	g.takeAction(t, c)
	c.Battle.Holding = true
	t.Tell(ruleHold, "%s holds their action.", c)
	if f.Go == c.ID {
		g.endGo(t, f, c)
	}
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

type distractArgs struct {
	Who    *Character `arg:"NAME" help:"Who distracts."`
	Target *Character `arg:"TARGET" help:"Whom."`
	Attack bool       `flag:"attack" label:"By a harmless attack" help:"By a harmless attack, and not by ROG."`
}

func (g *Game) distract(t *rules.Table, a *distractArgs) {
	c, target := a.Who, a.Target
	g.requireTarget(t, c, target)
	g.takeAction(t, c)
	var by grade
	if a.Attack {
		b := blow{attacker: c, target: target, skill: unarmed}
		by = g.swing(t, &b, g.chooseDefence(t, &b))
	} else {
		k := g.versus(t, c, rog, target, awa, "distracting", ruleDistract)
		by = g.roll(t, &k)
	}
	if by <= 0 {
		t.Tell(ruleDistract, "%s pays %s no mind.", target, c)
		return
	}
	t.Tell(ruleDistract, "%s has %s's attention.", c, target)
	g.affect(t, target, Effect{Source: "distracted", Modifier: -int(by), Except: c.ID, Rounds: 2}, ruleDistract)
}
