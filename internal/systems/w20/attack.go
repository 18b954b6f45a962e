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
	// sparedBy names a power that keeps the blow from killing, if one does.
	sparedBy string
}

// blowOf starts a blow with a weapon, as it is in the attacker's form.
func (g *Game) blowOf(c, target *Character, weapon *Weapon) blow {
	b := blow{attacker: c, target: target, weapon: weapon, silver: weapon.Silver}
	b.pool, b.kind, _ = weapon.in(c.Form)
	return b
}

// given describes the blow for its attacker's powers, and taken for its target's.
func (b *blow) given(u use) setting {
	return setting{use: u, other: b.target, weapon: b.weapon, kind: b.kind, silver: b.silver}
}

func (b *blow) taken(u use) setting {
	s := b.given(u)
	s.other = b.attacker
	return s
}

func (g *Game) hasDiceFor(t *rules.Table, b *blow) bool {
	s := b.given(forAttack)
	return g.diceIn(t, b.attacker, b.weapon.Pool, &s).Total > 0
}

// attack rolls in the order attack, defence, damage, soak.
func (g *Game) attack(t *rules.Table, a *attackArgs) {
	c := a.Attacker
	weapon, err := g.findWeapon(c, cmp.Or(a.With, g.usualWeapon(c)))
	if err != nil {
		t.Stop(err)
		return
	}
	b := g.blowOf(c, a.Target, weapon)
	b.silver = b.silver || a.Silver
	t.Require(!a.Silver || weapon.Silver || t.Author.GM, ruleSilver,
		"only the GM can say that %s's %s is silver", c, weapon)
	g.requireCanAttack(t, &b)
	share := g.takeAction(t, c, weapon.Pool)
	if t.Live {
		g.offerDefences(t, &b, 0).Foresee()
	}
	g.swing(t, &b, share, a.Effort)
	g.afterAction(t, c)
}

// swing makes an attack that has been checked and paid for.
func (g *Game) swing(t *rules.Table, b *blow, share int, effort Effort) {
	c, s := b.attacker, b.given(forAttack)
	t.Tell(ruleAttack, "%s attacks %s with %s.", c, b.target, b.weapon)
	g.raiseMoment(t, onAttacking, c, &s, 0)
	k := g.checkIn(t, c, b.weapon.Pool, &s, g.difficulty(t, b.weapon.Difficulty))
	k.Purpose, k.Rule, k.Effort = "attack", ruleAttack, effort
	k.limitToShare(t, share)
	successes := 0
	if k.Pool.Total > 0 || !t.Rolled() { // With no dice, it is refused if nothing has been rolled, and else it misses.
		successes = g.Roll(t, &k).Value
	}
	if successes == 0 {
		t.Tell(ruleAttack, "%s misses %s.", c, b.target)
		return
	}
	g.land(t, b, successes)
}

func (g *Game) requireCanAttack(t *rules.Table, b *blow) {
	c, target := b.attacker, b.target
	switch {
	case c == target:
		t.Refuse(ruleAttack, "%s cannot attack themselves; the GM can hurt them directly", c)
	case target.Dead:
		t.Refuse(ruleHealth, "%s is dead", target)
	case g.wields(c, b.weapon):
	case b.weapon.Natural:
		t.Require(false, ruleAttack, "%s has no %s attack in %s form", c, b.weapon, c.Form.Title())
	default:
		t.Require(false, ruleAttack, "%s carries no %s", c, b.weapon)
	}
	g.requireAllowed(t, c, target, toAttack)
	g.requireCanReach(t, c, target)
}

// land takes an attack that has successes through the defence to its damage.
func (g *Game) land(t *rules.Table, b *blow, successes int) {
	g.temper(t, b)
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
	successes = g.connect(t, b, successes)
	if successes == 0 || b.target.Dead {
		return
	}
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
	h := harm{setting: b.taken(forWound), levels: damage.Of(b.kind, levels), soak: true, sparedBy: b.sparedBy}
	g.suffer(t, b.target, &h)
}

// connect raises the moments of a hit on both sides, and returns the successes that are left.
func (g *Game) connect(t *rules.Table, b *blow, successes int) int {
	if !b.attacker.hasPowers() && !b.target.hasPowers() {
		return successes
	}
	given, taken := b.given(forAttack), b.taken(forAttack)
	successes = g.raiseMoment(t, onHit, b.attacker, &given, successes)
	successes = g.raiseMoment(t, onStruck, b.target, &taken, successes)
	g.temper(t, b) // A reaction to the hit may have changed the blow.
	return successes
}

var tempering = qType.Mask | qSilver.Mask | qKills.Mask

// temper lets powers change what sort of damage a blow does.
func (g *Game) temper(t *rules.Table, b *blow) {
	if !g.minds(b.attacker, tempering) && !g.minds(b.target, tempering) {
		return
	}
	c, s := b.attacker, b.given(forDamage)
	kind, byKind := g.value(t, c, &s, qType, int(b.kind))
	silver, bySilver := g.holds(t, c, &s, qSilver, b.silver)
	kills, byKills := g.holds(t, c, &s, qKills, true)
	if t.Worded && damage.Type(kind) != b.kind {
		t.Tell(rulePower, "By %s, %s's damage is %s.", byKind, c, damage.Type(kind))
	}
	if t.Worded && silver && !b.silver {
		t.Tell(rulePower, "By %s, %s's %s is silver.", bySilver, c, b.weapon)
	}
	b.kind, b.silver, b.sparedBy = damage.Type(kind), silver, ""
	if !kills {
		b.sparedBy = byKills
	}
}

func (g *Game) rollDamage(t *rules.Table, b *blow, successes int) int {
	var traits Pool
	if b.pool.Strength {
		traits[0] = strength
	}
	s := b.given(forDamage)
	k := g.plainCheck(t, b.attacker, traits, &s, g.difficulty(t, g.data.Difficulties.Damage))
	k.Purpose, k.Rule = damagePurposes[b.kind], ruleAttack
	k.Pool.Modify(b.weapon.Name, b.pool.Dice)
	k.Pool.Modify("extra successes", successes-1)
	g.applyPowers(t, &k)
	levels := 0
	if k.Pool.Total > 0 {
		levels = g.Roll(t, &k).Value
	}
	return g.raiseMoment(t, onDealing, b.attacker, &s, levels)
}

var damagePurposes = [...]string{"bashing damage", "lethal damage", "aggravated damage"}
