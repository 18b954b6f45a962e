package kaiju

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A Battle is what a character has, and has done, in this fight.
type Battle struct {
	Round   Round `json:"round,omitzero"`
	Holding bool  `json:"holding,omitempty"`
	// JustErupted spares one who has just failed to steer a second try at once.
	JustErupted bool `json:"just_erupted,omitempty"`

	Terrain []terrainEffect `json:"terrain,omitempty"`
	// Improvised is the bonus of a weapon torn from the ground, and Stuck the STR that must be beaten to get loose.
	Improvised int  `json:"improvised,omitempty"`
	Stuck      int  `json:"stuck,omitempty"`
	Absorbs    bool `json:"absorbs,omitempty"`
	Disarmed   bool `json:"disarmed,omitempty"`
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

func (g *Game) mayThink(t *rules.Table, c *Character) {
	t.Require(c.State != out, ruleKnockedOut, "%s is knocked out", c)
	t.Require(c.State != banished, ruleBanish, "%s is banished", c)
	t.Require(c.State != dead, ruleCheck, "%s is dead", c)
}

func (g *Game) mayFace(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleCheck, "%s needs someone else for that", c)
	}
	g.mayThink(t, target)
}

// mayAct refuses any action, even a free one, to one who can take none.
func (g *Game) mayAct(t *rules.Table, c *Character) {
	g.mayThink(t, c)
	t.Require(c.Eruption.Arrives == 0, ruleManifest, "%s's Kaiju is still on its way", c)
	t.Require(c.Stun != knockedDown || g.fightOf(c) == nil, ruleStun, "%s is knocked down", c)
}

func (g *Game) mayMove(t *rules.Table, c *Character) {
	t.Require(c.HeldBy == 0, ruleGrapple, "%s is held, and can only break free", c)
}

// takeAction uses up an action on something that takes a clear head and free hands.
func (g *Game) takeAction(t *rules.Table, c *Character) {
	g.mayMove(t, c)
	g.mayDo(t, c, nil, false)
	g.spendAction(t, c)
}

// spendAction uses the action of c's go, or else a held one.
func (g *Game) spendAction(t *rules.Table, c *Character) {
	g.mayAct(t, c)
	f, round := g.fightOf(c), &c.Battle.Round
	if f == nil {
		return
	}
	if f.Begun = true; c.Battle.Holding && (f.Go != c.ID || round.Acted) {
		t.Require(c.Stun == unstunned, ruleStun, "%s is stunned, and cannot take a held action until that has cost a go", c)
		c.Battle.Holding = false
		t.Tell(ruleHold, "%s takes the held action.", c)
		return
	}
	t.Require(!round.Defending, ruleDefend, "%s is defending this round", c)
	t.Require(round.Guards == Ward{}, ruleGuard, "%s is guarding this round", c)
	t.Require(f.Go != 0, rules.RuleTurn, "it is nobody's go; next starts a new round")
	turnorder.RequireGo(t, g.Characters, &f.Lineup, c)
	t.Require(!round.Acted, rules.RuleTurn, "%s has taken this round's action; next ends the go", c)
	round.Acted = true
}

type actArgs struct {
	Who  *Character `arg:"NAME" help:"Who acts."`
	What string     `arg:"[WHAT...]" help:"Any words. The word recover picks up a weapon after a disarm."`
}

func (g *Game) act(t *rules.Table, a *actArgs) {
	c := a.Who
	g.mayMove(t, c)
	g.mayDo(t, c, nil, true)
	g.spendAction(t, c)
	c.Battle.Disarmed = c.Battle.Disarmed && !words.Same(a.What, "recover")
	t.Tell(rules.RuleTurn, "%s takes an action: %s.", c, cmp.Or(a.What, "something of their own"))
}

func (g *Game) hold(t *rules.Table, a *one) {
	c := a.Who
	f := turnorder.Which(t, g.Characters, g.Battles, c)
	if f == nil {
		return
	}
	t.Require(!c.Battle.Holding, ruleHold, "%s holds an action already", c)
	g.takeAction(t, c)
	c.Battle.Holding = true
	if t.Tell(ruleHold, "%s holds their action.", c); f.Go == c.ID {
		g.endGo(t, f, c)
	}
}

// giveUpInitiative is what defending and guarding cost. It is done last, since it may move the fight on.
func (g *Game) giveUpInitiative(t *rules.Table, c *Character, stance Round, rule *rules.Rule) {
	g.mayAct(t, c)
	g.mayMove(t, c)
	g.mayDo(t, c, nil, false)
	f := g.fightOf(c)
	t.Require(f == nil || !f.Begun && !c.Battle.Round.Gone, rule, "that is declared in place of initiative, before anyone acts")
	t.Require(f == nil || c.Stun == unstunned, ruleStun, "%s is stunned, and has no action to give up", c)
	if stance.Defending {
		t.Tell(rule, "%s defends, at +3 this round.", c)
	} else if ward := g.character(stance.Guards.Character); ward != nil {
		t.Tell(rule, "%s guards %s.", c, ward)
	} else {
		t.Tell(rule, "%s guards %s.", c, stance.Guards.Thing)
	}
	if c.Battle.Round = stance; f != nil {
		c.Battle.Round.Gone = true
		if g.sortOrder(f); f.Go == c.ID {
			g.giveGo(t, f)
		}
	}
}

func (g *Game) defend(t *rules.Table, a *one) {
	turnorder.Which(t, g.Characters, g.Battles, a.Who)
	g.giveUpInitiative(t, a.Who, Round{Defending: true}, ruleDefend)
}

type guardArgs struct {
	Who  *Character `arg:"NAME" help:"Who guards."`
	Ward string     `arg:"WHAT..." help:"A character, or words for a thing or a place."`
}

func (g *Game) ward(t *rules.Table, typed string) Ward {
	if c, err := rules.ByName(slices.DeleteFunc(g.Cast(), func(c rules.Character) bool { return !t.Author.Sees(c) }), typed); err == nil {
		return Ward{Character: c.Who().ID}
	}
	return Ward{Thing: strings.ToLower(typed)}
}

func (g *Game) guard(t *rules.Table, a *guardArgs) {
	ward := g.ward(t, a.Ward)
	if ward.Character == a.Who.ID {
		t.Refuse(ruleGuard, "to guard oneself is to defend")
	}
	g.giveUpInitiative(t, a.Who, Round{Guards: ward}, ruleGuard)
}

// guardsOf lists who guards a ward and is fit to.
func (g *Game) guardsOf(ward Ward) (guards []*Character) {
	for _, c := range g.Characters {
		if ward != (Ward{}) && c.Battle.Round.Guards == ward && !c.down() && c.Stun != knockedDown && c.HeldBy == 0 {
			guards = append(guards, c)
		}
	}
	return guards
}

// fellowGuards is the bonus that c has from the others who guard the same.
func (g *Game) fellowGuards(c *Character) int {
	return max(0, len(g.guardsOf(c.Battle.Round.Guards))-1)
}

// A bypass is a way past guards. 0 is none.
type bypass uint8

var bypasses = words.NewEnum[bypass]("way", "foot", "teleporting", "flying", "phasing")

func (b *bypass) UnmarshalText(text []byte) error { return bypasses.Parse(b, text) }
func (bypass) Choices() []string                  { return bypasses.Names() }

type approachArgs struct {
	Who  *Character `arg:"NAME" help:"Who goes."`
	Ward string     `arg:"WHAT..." help:"To whom or what."`
	By   bypass     `key:"by" help:"How."`
}

func (g *Game) approach(t *rules.Table, a *approachArgs) {
	c := a.Who
	g.mayAct(t, c)
	g.mayMove(t, c)
	t.Require(c.Battle.Stuck == 0, ruleTerrain, "%s is stuck fast", c)
	for _, guard := range g.guardsOf(g.ward(t, a.Ward)) {
		t.Require(a.By != 0 || turnorder.Allies(c, guard), ruleGuard, "%s bars the way, to all but teleporting, flying or phasing", guard)
	}
	t.Tell(ruleGuard, "%s gets there.", c)
}

type distractArgs struct {
	Who    *Character `arg:"NAME" help:"Who distracts."`
	Target *Character `arg:"TARGET" help:"Whom."`
	Attack bool       `flag:"attack" help:"By a harmless attack, and not by ROG."`
}

func (g *Game) distract(t *rules.Table, a *distractArgs) {
	c, target := a.Who, a.Target
	g.mayFace(t, c, target)
	g.takeAction(t, c)
	var by grade
	if b := (blow{attacker: c, target: target, skill: unarmed}); a.Attack {
		by = g.swing(t, &b, Trait(askDefence.Choices[g.offerDefences(t, &b).Ask()]))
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
