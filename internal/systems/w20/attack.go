package w20

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
)

type attackArgs struct {
	Attacker *Character `arg:"NAME" help:"Who attacks."`
	Target   *Character `arg:"TARGET" help:"Whom."`
	With     string     `key:"with" label:"Weapon" words:"weapon" help:"If not given: claws in Crinos, a bite in Hispo and Lupus, else the first weapon carried, or a punch."`
	Silver   bool       `flag:"silver" for:"gm" help:"For the GM: the weapon or its bullets are silver this time."`
	Effort
}

// A blow is one attack.
type blow struct {
	attacker, target *Character
	weapon           *Weapon
	pool             DamagePool
	kind             damage.Type
	silver           bool
}

// attack rolls in the order attack, defence, damage, soak.
func (g *Game) attack(t *rules.Table, a *attackArgs) {
	c := a.Attacker
	weapon, err := g.findWeapon(c, cmp.Or(a.With, g.usualWeapon(c)))
	if err != nil {
		t.Stop(err)
		return
	}
	b := blow{attacker: c, target: a.Target, weapon: weapon, silver: a.Silver || weapon.Silver}
	b.pool, b.kind, _ = weapon.in(c.Form)
	t.Require(!a.Silver || weapon.Silver || t.Author.GM, ruleSilver,
		"only the GM can say that %s's %s is silver", c, weapon)
	g.requireCanAttack(t, &b)
	share := g.takeAction(t, c, weapon.Pool)
	if t.Live {
		g.offerDefences(t, &b, 0).Foresee()
	}

	t.Tell(ruleAttack, "%s attacks %s with %s.", c, b.target, weapon)
	k := g.check(t, c, weapon.Pool, forAttack, g.difficulty(t, weapon.Difficulty))
	k.Purpose, k.Rule, k.Effort = "attack", ruleAttack, a.Effort
	k.limitToShare(t, share)
	successes := g.Roll(t, &k).Value
	if successes == 0 {
		t.Tell(ruleAttack, "%s misses %s.", c, a.Target)
	} else {
		g.land(t, &b, successes)
	}
	g.afterAction(t, c)
}

func (g *Game) requireCanAttack(t *rules.Table, b *blow) {
	c, target := b.attacker, b.target
	switch {
	case c == target:
		t.Refuse(ruleAttack, "%s cannot attack themselves; the GM can use hurt", c)
	case target.Dead:
		t.Refuse(ruleHealth, "%s is dead", target)
	case c.wields(b.weapon):
	case b.weapon.Natural:
		t.Require(false, ruleAttack, "%s has no %s attack in %s form", c, b.weapon, c.Form.Title())
	default:
		t.Require(false, ruleAttack, "%s carries no %s", c, b.weapon)
	}
	g.requireCanReach(t, c, target)
}

// land takes an attack that has successes through the defence to its damage.
func (g *Game) land(t *rules.Table, b *blow, successes int) {
	defence := g.offerDefences(t, b, successes)
	reaction := g.offerShift(t, b.target, damage.Of(b.kind, 1), b.silver)
	t.Ask()
	// The table reuses its questions, so both answers are read before anything else is asked.
	choice := defence.Choice
	reflex := reaction.chosen()
	if choice > 0 {
		successes -= g.defend(t, b, &g.data.Defences[choice-1])
		if successes <= 0 {
			t.Tell(ruleAttack, "%s turns the attack aside.", b.target)
			return
		}
	}
	t.CountFrom(b.target, b.attacker, rules.Hits, 1)
	if b.weapon.Holds {
		held := g.offerHold(t, b)
		if held {
			return
		}
	}
	levels := g.rollDamage(t, b, successes)
	if levels > 0 {
		g.react(t, b.target, reflex)
	}
	g.suffer(t, b.target, damage.Of(b.kind, levels), b.silver, true)
}

func (g *Game) rollDamage(t *rules.Table, b *blow, successes int) int {
	var traits Pool
	if b.pool.Strength {
		traits[0] = strength
	}
	k := g.check(t, b.attacker, traits, forDamage, g.difficulty(t, g.data.Difficulties.Damage))
	k.Purpose, k.Rule = damagePurposes[b.kind], ruleAttack
	k.Pool.Modify(b.weapon.Name, b.pool.Dice)
	k.Pool.Modify("extra successes", successes-1)
	if k.Pool.Total < 1 {
		return 0
	}
	return g.Roll(t, &k).Value
}

var damagePurposes = [...]string{"bashing damage", "lethal damage", "aggravated damage"}
