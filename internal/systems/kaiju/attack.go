package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

type attackArgs struct {
	Attacker *Character   `arg:"NAME" help:"Who attacks."`
	Target   *Character   `arg:"TARGET" help:"Whom."`
	With     string       `key:"with" words:"weapon" help:"A weapon carried, or unarmed. If not given: one torn from the terrain, else the first carried."`
	Damage   *Damage      `key:"damage" help:"For the GM: a stun/wound bonus such as 2/2, or a missile's ratings such as 16/22/28."`
	Skill    Trait        `key:"skill" words:"trait" help:"A skill or specialization to attack with."`
	By       bypass       `key:"by" help:"How the attacker comes at one who is guarded."`
	Helpers  []*Character `key:"helpers" help:"Always refused: attacks cannot be helped."`
	Thrown   bool         `flag:"thrown" help:"It is thrown."`
	Called   called       `flag:"called" help:"A called shot, chosen on a hit; or called=power to say now."`
}

// A blow is one attack.
type blow struct {
	attacker, target *Character
	skill            Trait
	damage           Damage
	thrown, riposte  bool
	called           called
}

func (b *blow) ranged() bool { return b.thrown || b.damage.missile() }

// arm chooses a blow's weapon. With melee set, it passes over one that is no use close up.
func (g *Game) arm(t *rules.Table, b *blow, with string, melee bool) {
	c := b.attacker
	switch b.skill = unarmed; {
	case with == string(unarmed):
		return
	case with == "" && c.Battle.Improvised > 0:
		b.skill, b.damage = pro, Damage{Stun: c.Battle.Improvised, Wound: c.Battle.Improvised}
		return
	case with == "" && (len(c.Weapons) == 0 || c.Battle.Disarmed):
		return
	}
	w, err := datafile.Find("weapon", g.data.Weapons, cmp.Or(with, slices.Concat(c.Weapons, []string{""})[0]))
	if t.Stop(err); err != nil || melee && (w.Thrown || w.Damage.missile()) {
		return
	}
	t.Require(slices.Contains(c.Weapons, w.Name), ruleAttack, "%s carries no %s", c, w)
	t.Require(!c.Battle.Disarmed, ruleCalledShot, "%s is disarmed, and must first: act NAME recover", c)
	b.skill, b.damage, b.thrown = cmp.Or(w.Skill, pro), w.Damage, w.Thrown
}

func (g *Game) attack(t *rules.Table, a *attackArgs) {
	c, b := a.Attacker, blow{attacker: a.Attacker, target: a.Target, called: a.Called}
	t.Stop(g.data.resolve(&a.Skill))
	if g.arm(t, &b, a.With, false); a.Damage != nil {
		b.skill, b.damage = pro, *a.Damage
	}
	t.Require(a.Skill == "" || g.data.attacksWith(a.Skill), ruleAttack, "an attack is made with PRO, one of its specializations, or a skill")
	t.Require(t.Author.GM || a.Skill == "" || a.Skill == b.skill || a.Skill == pro, rules.RuleSeat, "only the GM can allow another skill than the weapon's")
	t.Require(t.Author.GM || !a.Thrown || b.skill != unarmed, ruleAttack, "%s has nothing to throw", c)
	b.skill, b.thrown = cmp.Or(a.Skill, b.skill), b.thrown || a.Thrown
	t.Require(t.Author.GM || a.Damage == nil && a.By == 0, rules.RuleSeat, "only the GM can give damage= or by=")
	t.Require(len(a.Helpers) == 0, ruleHelp, "attacks cannot be helped")
	g.mayFace(t, c, b.target)
	g.mayMove(t, c)
	if g.mayDo(t, c, b.target, false); b.called > calledLater {
		g.mayCall(t, &b, b.called)
	}
	g.spendAction(t, c)
	t.Tell(ruleAttack, "%s attacks %s.", c, b.target)

	guards := g.guardsOf(Ward{Character: b.target.ID})
	if a.By != 0 {
		guards = nil
	} else if b.target.Battle.Round.Guards != (Ward{}) {
		guards = append(guards, b.target)
	}
	g.openAttack(t, &b, g.askGuards(t, &b, guards))
	b.target.Battle.Absorbs = false // it serves one attack, hit or miss
	g.guardsStrike(t, &b, guards)
}

var (
	askDefence = &rules.Prompt{Key: "defence", Rule: ruleAttack, Choices: []string{"parry", "dodge"}, Help: "How to meet an attack."}
	askRiposte = &rules.Prompt{Key: "riposte", Rule: ruleRiposte, Choices: rules.YesNo, Help: "Whether to take the free attack that a parry has earned."}
)

func (g *Game) offerDefences(t *rules.Table, b *blow) *rules.Question {
	c := b.target
	q := t.Question(askDefence, c, "%s attacks. How does %s defend?", b.attacker, c)
	q.OfferIf("parry", func() { t.Require(!b.ranged(), ruleAttack, "missiles and thrown things cannot be parried") })
	q.OfferIf("dodge", func() {
		t.Require(c.Battle.Stuck == 0 || b.ranged(), ruleTerrain, "%s is stuck fast, and cannot dodge a blow", c)
	})
	return q
}

// swing makes the attack roll.
func (g *Game) swing(t *rules.Table, b *blow, defence Trait) grade {
	c, target := b.attacker, b.target
	k := check{who: c, opponent: target, purpose: "attack", rule: ruleAttack, mine: g.effort(t, c, b.skill, target, true), theirs: g.effort(t, target, defence, c, true)}
	if b.called != notCalled {
		k.mine.Add("called shot", -3)
	}
	if b.riposte {
		k.purpose = "riposte"
		k.mine.Modify("fellow guards", g.fellowGuards(c))
	}
	if target.HeldBy == c.ID {
		k.mine.Add("holding", holdBonus)
	}
	if target.HeldBy != 0 {
		k.theirs.Add("held", -holdBonus)
	}
	if target.Battle.Round.Defending {
		k.theirs.Add("defending", 3)
	}
	k.theirs.Modify("fellow guards", g.fellowGuards(target))
	return g.roll(t, &k)
}

// exchange is the attack cycle from the roll on. A riposte starts it again.
func (g *Game) exchange(t *rules.Table, b *blow, defence Trait) {
	c := b.target
	switch result := g.swing(t, b, defence); {
	case result > 0:
		g.hit(t, b, result)
	case result > -special:
		t.Tell(ruleAttack, "%s misses %s.", b.attacker, b.target)
	case defence == dodge:
		t.Tell(ruleReposition, "%s dodges so well as to take a better position.", c)
	case !b.ranged() && t.Allows(func() { g.mayAct(t, c); g.mayMove(t, c) }) && t.Confirm(askRiposte, c, "%s has an opening. Riposte?", c):
		t.Tell(ruleRiposte, "%s parries, and strikes back at %s.", c, b.attacker)
		g.strikeBack(t, c, b.attacker, true)
	default:
		t.Tell(ruleAttack, "%s parries.", c)
	}
}

func (g *Game) strikeBack(t *rules.Table, c, target *Character, riposte bool) {
	back := blow{attacker: c, target: target, riposte: riposte}
	g.arm(t, &back, "", true)
	g.exchange(t, &back, Trait(askDefence.Choices[g.offerDefences(t, &back).Ask()]))
}
