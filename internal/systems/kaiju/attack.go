package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

type attackArgs struct {
	Attacker *Character   `arg:"NAME" help:"Who attacks."`
	Target   *Character   `arg:"TARGET" help:"Whom."`
	With     string       `key:"with" label:"Weapon" words:"weapon" help:"A weapon carried, or unarmed. If not given: one torn from the terrain, else one that a power grants, else the first carried." typing:"The word weapon names one torn from the terrain."`
	Damage   *Damage      `key:"damage" for:"gm" help:"For the GM: a bonus to stun and wound, or a missile's three ratings." typing:"Write them as 2/2 or 16/22/28."`
	Skill    Trait        `key:"skill" words:"attack-skill" help:"A skill or specialization to attack with."`
	By       bypass       `key:"by" label:"Way past guards" words:"way" for:"gm" help:"How the attacker comes at one who is guarded."`
	Helpers  []*Character `key:"helpers" for:"gm" help:"Always refused: attacks cannot be helped."`
	Thrown   bool         `flag:"thrown" help:"It is thrown."`
	Called   called       `flag:"called" label:"Called shot" words:"called-shot" help:"A called shot, whose effect is chosen now or on a hit." typing:"Write called alone to choose on a hit, or called=power to say now."`
}

// A blow is one attack.
type blow struct {
	attacker, target *Character
	skill            Trait
	damage           Damage
	thrown, riposte  bool
	called           called
	// harmless is set for an attack that only distracts.
	harmless bool
	// weapon is nil for one that is not in the data. torn is set for one from the terrain, and granted for a power's.
	weapon        *weapon
	torn, granted bool
	// power names the power or the condition, for damage that comes of no attack. source is a circumstance.
	power, source string
}

func (b *blow) ranged() bool { return b.thrown || b.damage.missile() }

func (b *blow) arms() arms {
	return arms{
		weapon: b.weapon, source: b.source, isBlow: b.power == "", isRanged: b.ranged(), isUnarmed: b.skill == unarmed,
		isTorn: b.torn, isCalled: b.called != notCalled, isRiposte: b.riposte,
	}
}

func (g *Game) attack(t *rules.Table, a *attackArgs) {
	c := a.Attacker
	b := blow{attacker: c, target: a.Target, called: a.Called}
	g.chooseWeaponAndSkill(t, &b, a)
	g.requireCanAttack(t, c, b.target)
	g.requirePrey(t, c, b.target)
	if b.called > calledLater {
		g.requireShotFits(t, &b, b.called)
	}
	g.spendAction(t, c)
	g.deliver(t, &b, a.By)
}

// deliver takes an attack that has been paid for past guards and held actions, and through to its end.
func (g *Game) deliver(t *rules.Table, b *blow, by bypass) {
	t.Tell(ruleAttack, "%s attacks %s.", b.attacker, b.target)
	guards := g.guardsOf(t, Ward{Character: b.target.ID})
	if by != onFoot {
		guards = nil
	} else if b.target.Battle.Round.Guards != (Ward{}) {
		guards = append(guards, b.target)
	}
	passage := t.BeginPassage()
	inTheWay := g.askGuards(t, b, guards)
	g.openAttack(t, b, inTheWay)
	g.guardsStrike(t, passage, b, guards)
}

// swing makes the attack roll.
func (g *Game) swing(t *rules.Table, b *blow, defence Trait) grade {
	c, target := b.attacker, b.target
	k := check{
		who: c, opponent: target, purpose: "attack", rule: ruleAttack, reading: byDefence,
		mine:       g.actionSide(t, c, setting{use: forAttack, trait: b.skill, other: target, arms: b.arms()}),
		theirs:     g.defenceAgainst(t, b, defence),
		unopposed:  defence == noDefence,
		opposition: cmp.Or(string(defence), "no defence"),
	}
	if b.called != notCalled {
		k.mine.Add("called shot", -3)
	}
	if b.riposte {
		k.purpose = "riposte"
		k.mine.Modify("fellow guards", g.fellowGuards(t, c))
	}
	if target.HeldBy == c.ID {
		k.mine.Add("holding", holdBonus)
	}
	return g.roll(t, &k)
}

// exchange is the attack cycle from the roll on. A riposte starts it again.
func (g *Game) exchange(t *rules.Table, b *blow, defence Trait) {
	passage := t.BeginPassage()
	last := *b
	ripostes := g.resolveBlow(t, b, defence)
	for ripostes && !t.Stopped() {
		last = blow{attacker: last.target, target: last.attacker, riposte: true}
		g.checkpointRiposte(t, passage, b, last.attacker)
		g.chooseWeapon(t, &last, "", true)
		defence = g.chooseDefence(t, &last)
		ripostes = g.resolveBlow(t, &last, defence)
	}
}

// resolveBlow rolls one blow, and reports whether its target ripostes.
func (g *Game) resolveBlow(t *rules.Table, b *blow, defence Trait) (ripostes bool) {
	g.noteBlows(b.attacker, b.target)
	fallen := b.fallen()
	g.raiseOfBlow(t, onAttacking, b.attacker, b, 0)
	g.raiseOfBlow(t, onAttacked, b.target, b, 0)
	if b.fallen() > fallen {
		return false
	}
	result := g.swing(t, b, defence)
	if result >= success {
		g.hit(t, b, result)
		return false
	}
	if !b.harmless {
		b.target.Battle.Absorbs = false // Absorbing serves one attack, hit or miss.
	}
	g.raiseOfBlow(t, onDefended, b.target, b, 0)
	earnsNothing := result > -special || defence == noDefence || b.fallen() > fallen
	switch {
	case earnsNothing || defence == dodge && !g.canStepAside(b.target):
		t.Tell(ruleAttack, "%s misses %s.", b.attacker, b.target)
	case defence == dodge:
		t.Tell(ruleReposition, "%s dodges so well as to take a better position.", b.target)
	default:
		return g.offerRiposte(t, b)
	}
	return false
}

// fallen counts the parties to a blow who are down. If a trigger adds to them, the blow goes no further.
func (b *blow) fallen() int {
	return effects.OneIf(b.attacker.isDown()) + effects.OneIf(b.target.isDown())
}

func (g *Game) canStepAside(c *Character) bool {
	return c.canMove() && g.forbiddenBy(c, nil, toMove) == ""
}

// offerRiposte follows a special or exceptional parry, and reports whether the riposte is taken.
func (g *Game) offerRiposte(t *rules.Table, b *blow) (ripostes bool) {
	c := b.target
	able := t.Allows(func() {
		g.requireAbleToAct(t, c)
		g.requireFreeHands(t, c, b.attacker)
		g.requireAllowed(t, c, b.attacker, toAttack)
		g.requireAllowed(t, c, b.attacker, toRiposte)
	})
	if able && !b.ranged() {
		q := t.Question(askRiposte, c, "%s has an opening. Riposte?", c)
		q.OfferAll()
		g.carryBoost(t, q, "yes")
		q.Ask()
		ripostes = q.Answer() == "yes"
	}
	if !ripostes {
		t.Tell(ruleAttack, "%s parries.", c)
		return false
	}
	t.Tell(ruleRiposte, "%s parries, and strikes back at %s.", c, b.attacker)
	return true
}

// strikeBack makes a guard's one attack.
func (g *Game) strikeBack(t *rules.Table, b *blow) {
	g.chooseWeapon(t, b, "", true)
	defence := g.chooseDefence(t, b)
	g.exchange(t, b, defence)
}
