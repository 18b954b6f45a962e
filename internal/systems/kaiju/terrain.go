package kaiju

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

type terrainEffect uint8

const (
	terrainDisarm terrainEffect = iota
	terrainShove
	terrainReshape
	terrainMinor
	terrainDistract
	terrainSmallWeapon
	terrainDelay
	terrainTake
	terrainStick
	terrainBreakFree
	terrainInterrupt
	terrainRestrain
	terrainModerate
	terrainConfound
	terrainMediumWeapon
	terrainAbsorb
	terrainGrant
	terrainStun
	terrainInjure
	terrainTradeWounds
	terrainMajor
	terrainLargeWeapon
)

var terrainEffects = words.NewEnum[terrainEffect]("use of terrain",
	"disarm", "shove", "reshape", "minor", "distract", "small-weapon",
	"delay", "take", "stick", "break-free", "interrupt", "restrain", "moderate", "confound", "medium-weapon",
	"absorb", "grant", "stun", "injure", "trade-wounds", "major", "large-weapon")

func (e terrainEffect) String() string                   { return terrainEffects.Name(e) }
func (e terrainEffect) MarshalText() ([]byte, error)     { return terrainEffects.Text(e) }
func (e *terrainEffect) UnmarshalText(text []byte) error { return terrainEffects.Parse(e, text) }
func (terrainEffect) Choices() []string                  { return terrainEffects.Names() }

// label is what the effect's button says.
func (e terrainEffect) label() string { return cmp.Or(terrainUses[e].label, words.Label(e.String())) }

func (e terrainEffect) needsTarget() bool {
	return slices.Contains([]terrainEffect{
		terrainDisarm, terrainShove, terrainDistract, terrainDelay, terrainTake, terrainStick,
		terrainRestrain, terrainConfound, terrainGrant, terrainStun, terrainInjure, terrainTradeWounds,
	}, e)
}

// touches reports whether the effect must get at its target's body, and so past any guard.
func (e terrainEffect) touches() bool {
	fromAfar := e == terrainDistract || e == terrainConfound || e == terrainGrant
	return e.changesStory() || e.needsTarget() && !fromAfar
}

func (e terrainEffect) changesStory() bool {
	return e == terrainMinor || e == terrainModerate || e == terrainMajor
}

type terrainArgs struct {
	Who    *Character    `arg:"NAME" help:"Who uses it."`
	Effect terrainEffect `arg:"EFFECT" words:"terrain" help:"What it does."`
	Target *Character    `arg:"[TARGET]" help:"To whom."`
	Say    string        `key:"say" label:"What the Kaiju does" needed:"yes" help:"What the Kaiju itself does. It is required."`
	Item   string        `key:"item" label:"What to take" help:"For take: what. If not given: a weapon torn from the terrain, else the first weapon or gear carried."`
	Cost   *int          `key:"cost" label:"Price in Primal" for:"gm" range:"0..20" help:"For the GM: the price, in place of the usual one."`
}

func (c *Character) hasUsed(effect terrainEffect) bool {
	return slices.Contains(c.Battle.Terrain, effect)
}

// canUseTerrain reports whether c is in a state to, whatever the price.
func (g *Game) canUseTerrain(t *rules.Table, c *Character) bool {
	return t.Allows(func() {
		g.requireSelfCommand(t, c)
		g.requireAllowed(t, c, nil, toUseTerrain)
	})
}

func (g *Game) terrain(t *rules.Table, a *terrainArgs) {
	c, row := a.Who, &g.data.Terrain[a.Effect]
	if a.Effect.needsTarget() && a.Target == nil {
		t.RejectField("target", fmt.Sprintf("%s needs a TARGET", a.Effect), "that needs a target")
		return
	}
	price := *cmp.Or(a.Cost, &row.Primal)
	t.Require(a.Cost == nil || t.Author.GM, rules.RuleSeat, "only the GM can change the price")
	t.Require(c.Kind == kindKaiju, ruleTerrain, "only a Kaiju uses terrain")
	t.Require(a.Say != "", ruleTerrain, "say what %s does%s", c, words.Wording{Typed: `, with say="..."`})
	if c.hasUsed(a.Effect) {
		t.Require(false, ruleTerrain, "%s has had this fight's one use of %s", c, a.Effect.label())
	}
	g.requireAllowed(t, c, a.Target, toUseTerrain)
	g.requireTerrainFits(t, a)
	g.requirePrimal(t, c, price, ruleTerrain)
	g.spendTerrainAction(t, c, a.Effect)
	if g.fightOf(c) != nil {
		c.Battle.Terrain = g.scratch.terrain.Append(slices.Clip(c.Battle.Terrain), a.Effect)
	}
	if t.Worded {
		t.Tell(ruleTerrain, "%s uses the terrain (%s): %s", c, a.Effect.label(), words.Sentence(a.Say))
	}
	g.pay(t, c, price, ruleTerrain)
	g.applyTerrain(t, a, row.Size)
}

func (g *Game) requireTerrainFits(t *rules.Table, a *terrainArgs) {
	c, target := a.Who, a.Target
	if a.Effect.needsTarget() {
		g.requireTarget(t, c, target)
	}
	if target != nil && a.Effect.touches() {
		g.requireReach(t, c, target)
		g.requireWayTo(t, c, Ward{Character: target.ID})
	}
	switch a.Effect {
	case terrainBreakFree:
		t.Require(!c.canMove(), ruleTerrain, "%s is neither held nor stuck", c)
	case terrainInterrupt:
		attack := g.incoming
		t.Require(attack.attacker != 0 && attack.target != c.ID && attack.attacker != c.ID, ruleTerrain,
			"that interrupts an attack on someone else, so do it when you are asked to cut in%s",
			words.Wording{Typed: ` (or type, with the attack: react="terrain ...")`})
	case terrainAbsorb:
		t.Require(c.Battle.Holding, ruleTerrain, "absorbing an attack needs a held action")
	case terrainGrant:
		t.Require(target.Kind == kindKaiju, ruleTerrain, "only another Kaiju can be granted Primal")
	case terrainRestrain:
		t.Require(target.HeldBy == 0, ruleGrapple, "%s is held already", target)
	}
}

// spendTerrainAction spends what a use of terrain takes besides Primal.
func (g *Game) spendTerrainAction(t *rules.Table, c *Character, effect terrainEffect) {
	g.requireNoRampage(t, c)
	if effect != terrainBreakFree {
		g.requireFreeHands(t, c, nil)
	}
	switch effect {
	case terrainInterrupt:
		g.requireAbleToAct(t, c)
	case terrainAbsorb:
		g.requireAbleToAct(t, c)
		spendHeldAction(t, c)
	default:
		g.spendAction(t, c)
	}
}

func (g *Game) applyTerrain(t *rules.Table, a *terrainArgs, size int) {
	c, target := a.Who, a.Target
	switch a.Effect {
	case terrainDisarm:
		g.disarm(t, target, ruleTerrain)
	case terrainShove:
		target.Battle.dropGuard()
		t.Tell(ruleTerrain, "%s is moved, out of any guard or hold.", target)
		g.breakHolds(t, target)
	case terrainReshape:
		if f := g.fightOf(c); f != nil {
			f.Ground = append(slices.Clip(f.Ground), a.Say)
		}
	case terrainMinor, terrainModerate, terrainMajor:
		cmp.Or(target, c).addToStory(t, a.Say)
	case terrainDistract:
		g.afflict(t, target, penaltyOf(distracted, size, effects.End{Rounds: 2}), ruleTerrain)
	case terrainConfound:
		g.afflict(t, target, penaltyOf(confounded, size, effects.End{Rounds: 4}), ruleTerrain)
	case terrainInjure:
		g.afflict(t, target, penaltyOf(injured, size, effects.End{Fight: true}), ruleTerrain)
		g.sufferViolence(t, c, target, 0)
	case terrainSmallWeapon, terrainMediumWeapon, terrainLargeWeapon:
		c.Battle.Improvised = size
	case terrainDelay:
		g.stun(t, target, success, 0)
	case terrainStun:
		g.stun(t, target, success, 0)
		g.sufferViolence(t, c, target, 0)
	case terrainTake:
		g.snatch(t, c, target, cmp.Or(a.Item, target.firstCarried()), ruleTerrain)
	case terrainStick:
		target.Battle.Stuck = max(1, g.baseRating(c, str, c.monstrous()))
		t.Tell(ruleTerrain, "%s is stuck fast, until they escape.", target)
	case terrainBreakFree:
		g.breakFree(t, c, ruleTerrain)
	case terrainInterrupt:
		g.incoming.foiled = g.incoming.attacker != 0
	case terrainRestrain:
		g.restrain(t, c, target)
	case terrainAbsorb:
		c.Battle.Absorbs = true
	case terrainGrant:
		g.gainPrimal(t, target, size, ruleTerrain)
	case terrainTradeWounds:
		g.wound(t, c, special)
		g.wound(t, target, special)
		g.sufferViolence(t, c, target, special.points())
	}
}
