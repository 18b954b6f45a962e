package w20

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

type attackArgs struct {
	Attacker *Character `arg:"NAME" help:"Who attacks."`
	Target   *Character `arg:"TARGET" help:"Whom."`
	With     string     `key:"with" label:"Weapon" words:"weapon" help:"A weapon or a manoeuvre. If not given: claws in Crinos, a bite in Hispo and Lupus, else the first weapon carried, or a punch."`
	Silver   bool       `flag:"silver" for:"gm" help:"For the GM: the weapon or its bullets are silver this time."`
	particulars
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
	sparedBy   string
	isHarmless bool

	manner
	manoeuvre *power
	aimDice   int
	ambush    Ambush

	// By house rules, these two carry over from the attack roll to the damage.
	hasSpecialty bool
	woundPenalty int
}

// means is what the attack is made with, for a sentence.
func (b *blow) means() fmt.Stringer {
	if b.manoeuvre != nil {
		return b.manoeuvre
	}
	return b.weapon
}

// blowOf starts a blow with a weapon, as it is in the attacker's form.
func (g *Game) blowOf(c, target *Character, weapon *Weapon) (b blow) {
	b.attacker, b.target, b.weapon, b.silver = c, target, weapon, weapon.Silver
	b.pool, b.kind, _ = weapon.in(c.Form)
	b.isHarmless = b.pool == DamagePool{}
	return b
}

// given describes the blow for its attacker's powers, and taken for its target's.
func (b *blow) given(u use) setting {
	return setting{
		use: u, other: b.target, weapon: b.weapon, kind: b.kind, silver: b.silver, isCalledShot: b.spot != "",
	}
}

func (b *blow) taken(u use) setting {
	s := b.given(u)
	s.other = b.attacker
	return s
}

func (g *Game) hasDiceFor(t *rules.Table, b *blow) bool {
	s := b.given(forAttack)
	return g.diceIn(t, b.attacker, &b.weapon.Pool, &s).Total > 0
}

// canStrike reports whether an attack that nobody has typed would go through.
func (g *Game) canStrike(t *rules.Table, b *blow) bool {
	isLegal := t.Allows(func() {
		g.RequireCanAct(t, b.attacker)
		g.requireCanAttack(t, b)
	})
	return isLegal && g.hasDiceFor(t, b)
}

// attack rolls in the order attack, defence, damage, soak.
func (g *Game) attack(t *rules.Table, a *attackArgs) {
	c, name := a.Attacker, a.With
	if name == "" {
		name = g.usualWeapon(c)
	}
	var b blow
	switch p := g.manoeuvreNamed(c, name); {
	case p == nil:
		weapon, err := g.findWeapon(c, name)
		if err != nil {
			t.Stop(err)
			return
		}
		b = g.blowOf(c, a.Target, weapon)
	case p.isAttack():
		b = g.blowOfManoeuvre(c, a.Target, p)
	default:
		g.useAsAttack(t, a, p)
		return
	}
	b.manner = g.mannerOf(t, &a.particulars)
	t.Require(!a.Silver || b.silver || t.Author.GM, ruleSilver,
		"only the GM can say that %s's %s is silver", c, b.weapon)
	b.silver = b.silver || a.Silver
	g.makeAttack(t, &b, a.Effort)
}

// useAsAttack plays a manoeuvre such as a taunt, which is named like a weapon but makes no attack.
func (g *Game) useAsAttack(t *rules.Table, a *attackArgs, p *power) {
	if a.Silver || a.hasParticulars() {
		t.Refuse(p.Rule, "%s makes no attack roll, so it takes no position, range, cover or the like", p)
		return
	}
	use := useArgs{Who: a.Attacker, Power: p.Name, Effort: a.Effort}
	if p.Target != effects.Self {
		use.Targets = []effects.Character{a.Target}
	}
	g.usePower(t, &use)
}

// makeAttack checks an attack, pays for it and makes it.
func (g *Game) makeAttack(t *rules.Table, b *blow, effort Effort) {
	c := b.attacker
	var use effects.Use
	if b.manoeuvre != nil {
		use = g.prepare(t, c, b.manoeuvre, []effects.Character{b.target}, effects.Ways{})
	}
	g.requireCanAttack(t, b)
	g.RequireCanAct(t, c)
	// The action is taken first, so that the GM is never asked about an attack that would be refused anyway.
	before := c.State
	share := g.takeActionFor(t, b)
	if allowed := g.hasLeaveFor(t, b); !allowed {
		c.State = before
		return
	}
	if t.Live {
		g.offerDefences(t, b, 0).Foresee()
	}
	if b.manoeuvre == nil {
		g.swing(t, b, share, effort)
	} else {
		g.swingManoeuvre(t, b, &use, share, effort)
	}
	g.afterAction(t, c)
}

// takeActionFor spends an action on a blow, or else the ambush that it springs. It returns the dice of a split share.
func (g *Game) takeActionFor(t *rules.Table, b *blow) (share int) {
	c := b.attacker
	b.aimDice = g.aimDice(b)
	if c.Ambush.On == b.target.ID {
		b.ambush = c.Ambush
	} else {
		share = g.useAction(t, c, b.weapon.Pool)
	}
	c.Aim, c.Ambush = Aim{}, Ambush{}
	return share
}

func (g *Game) swingManoeuvre(t *rules.Table, b *blow, use *effects.Use, share int, effort Effort) {
	attackerWasProne, targetWasProne := b.attacker.Has(prone), b.target.Has(prone)
	use.PayUntold()
	use.Lend()
	g.swing(t, b, share, effort)
	markKnockdown(t, b.attacker, attackerWasProne)
	markKnockdown(t, b.target, targetWasProne)
}

// swing makes an attack that has been checked and paid for.
func (g *Game) swing(t *rules.Table, b *blow, share int, effort Effort) {
	if t.Worded {
		g.tellOfBlow(t, b)
	}
	lent := g.lendWays(t, b)
	g.fire(t, b)
	g.noteEngagement(b)
	passage := t.BeginPassage()
	switch successes := g.rollToHit(t, b, share, effort); {
	case successes == 0 && len(b.others) > 0:
		t.Tell(ruleSpray, "%s's spray hits nobody.", b.attacker)
	case successes == 0:
		t.Tell(ruleAttack, "%s misses %s.", b.attacker, b.target)
	case len(b.others) > 0:
		g.spray(t, b, successes)
	default:
		g.land(t, passage, b, successes)
	}
	if lent || b.manoeuvre != nil {
		g.Referee().TakeBack(b.attacker)
		g.Referee().TakeBack(b.target)
		for _, other := range b.others {
			g.Referee().TakeBack(other)
		}
	}
}

func (g *Game) tellOfBlow(t *rules.Table, b *blow) {
	rule := ruleAttack
	if b.manoeuvre != nil {
		rule = b.manoeuvre.Rule
	}
	if b.ambush.On != 0 {
		t.Tell(ruleAmbush, "%s springs the ambush.", b.attacker)
	}
	t.Tell(rule, "%s attacks %s with %s.", b.attacker, b.target, b.means())
	tellOfHindrances(t, b.target)
}

func (g *Game) rollToHit(t *rules.Table, b *blow, share int, effort Effort) (successes int) {
	c, s := b.attacker, b.given(forAttack)
	g.raiseMoment(t, onAttacking, c, &s, 0)
	s.other = g.hardestTarget(t, b)
	k := g.checkIn(t, c, b.weapon.Pool, &s, g.difficulty(t, b.weapon.Difficulty))
	k.Purpose, k.Rule, k.Effort = "attack", ruleAttack, effort
	if share > 0 { // The share was fixed before anyone said how this attack is made.
		k.limitToShare(t, share)
		o := s.occasion(c, k.traits, true)
		g.Referee().AddLent(&o, qDice, &k.Pool)
	}
	g.addAttackBonuses(t, &k, b)
	b.hasSpecialty = effort.Specialty && g.House.SpecialtyOnDamage == anySpecialtyOnDamage
	// The penalty is noted now, since outside a fight the roll brings back any pain that was ignored.
	b.woundPenalty = g.woundsOnDamage(c, b.pool)
	if k.Pool.Total > 0 || !t.Rolled() { // With no dice, it is refused if nothing has been rolled, and else it misses.
		successes = g.Roll(t, &k).Value
	}
	if isSure, _ := g.holds(t, c, &s, qSureHit, false); isSure && successes == 0 {
		t.Tell(ruleImmobilised, "%s cannot move, and so is hit all the same.", s.other)
		return 1
	}
	return successes
}

func (g *Game) requireCanAttack(t *rules.Table, b *blow) {
	g.requireValidTarget(t, b.attacker, b.target)
	if b.manoeuvre == nil {
		g.requireWields(t, b.attacker, b.weapon)
	}
	g.requireCanHarm(t, b.attacker, b.target)
	g.requireFittingManner(t, b)
	if g.mayHaveRule(b.attacker, qReaches.Mask) || g.mayHaveRule(b.target, qReaches.Mask) {
		s := b.given(forAttack)
		reaches, _ := g.holds(t, b.attacker, &s, qReaches, true)
		t.Require(reaches, ruleAttack, "%s cannot reach %s with %s", b.attacker, b.target, b.means())
	}
}

// requireCanTarget refuses one whom c could not attack with any weapon.
func (g *Game) requireCanTarget(t *rules.Table, c, target *Character) {
	g.requireValidTarget(t, c, target)
	g.requireCanHarm(t, c, target)
}

func (g *Game) requireValidTarget(t *rules.Table, c, target *Character) {
	switch {
	case c == target:
		t.Refuse(ruleAttack, "%s %s", c, words.Wording{
			Typed: "cannot attack themselves; the GM can hurt them directly",
			Plain: "needs someone else to attack",
		})
	case target.Dead:
		t.Refuse(ruleHealth, "%s is dead", target)
	}
}

func (g *Game) requireCanHarm(t *rules.Table, c, target *Character) {
	g.requireAllowed(t, c, target, toAttack)
	g.requireCanReach(t, c, target)
}
