package larp

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

type attackArgs struct {
	Attacker     *Character      `arg:"NAME" help:"Who attacks."`
	Target       *Character      `arg:"TARGET" help:"Who is attacked."`
	With         string          `key:"with" label:"Weapon" words:"weapon" help:"If not given: claws in Crinos, a bite in Hispo and Lupus, else the first weapon carried, or a fist."`
	Damage       *damage.Written `key:"damage" for:"gm" help:"For the GM: the damage, in place of the weapon's." typing:"Write it as 3L+1A."`
	Called       string          `key:"called" label:"Called shot" words:"called" help:"A called shot, for two more traits."`
	Range        reach           `key:"range" words:"range" help:"Far is beyond arm's reach."`
	About        string          `key:"about" words:"circumstance" help:"A circumstance that powers may care about, such as fire."`
	SilverLevels int             `key:"silver-levels" for:"gm" label:"Levels from silver" range:"1..100" help:"For the GM: only so many of the levels, the worst, come from silver."`
	Silver       bool            `flag:"silver" for:"gm" label:"All silver" help:"For the GM: all the damage comes from silver."`
	Waive        bool            `flag:"waive" label:"Waive the damage" help:"A grapple does no damage."`
	Hidden       bool            `flag:"hidden" for:"gm" label:"From hiding" help:"For the GM: this attack comes from hiding."`
	Throwing
	Recording
}

// A blow is one attack, or the counter to one.
type blow struct {
	attacker, target *Character
	weapon           *weapon
	levels           damage.Levels
	// silver counts the levels, worst first, that come from silver.
	silver          int
	called          *calledShot
	far, fromHiding bool
	waived          bool
	// about is a circumstance.
	about string
}

func (b *blow) isHarmless() bool { return b.waived || b.called != nil && b.called.Harmless }

func (b *blow) grapples() bool { return b.called != nil && b.called.Holds }

// allLevels is more levels than any blow has.
const allLevels = 1000

func (g *Game) blowWith(c, target *Character, w *weapon) blow {
	b := blow{attacker: c, target: target, weapon: w}
	b.levels, _ = w.damageIn(c.Form)
	if w.Silver {
		b.silver = allLevels
	}
	return b
}

func (g *Game) usualWeapon(c *Character) string {
	switch {
	case c.Form.NaturalWeapon() != "":
		return c.Form.NaturalWeapon()
	case len(c.Weapons) > 0 && !c.Disarmed:
		return c.Weapons[0]
	}
	return "fist"
}

func (g *Game) requireWeapon(t *rules.Table, c *Character, w *weapon) {
	if _, common := w.damageIn(c.Form); !common && !slices.Contains(c.Weapons, w.Name) && !g.isGranted(c, w) {
		t.Require(!w.Common, ruleNormalAction, "%s has no %s in %s form", c, w, c.Form.Title())
		t.Require(w.Common, ruleNormalAction, "%s carries no %s", c, w)
	}
	if w.Ability != brawl {
		requireArmed(t, c)
	}
}

func requireArmed(t *rules.Table, c *Character) {
	t.Require(!c.Disarmed, ruleCalledShot,
		"%s is disarmed, and must first recover the weapon%s", c,
		words.Wording{Typed: ": act NAME recover"})
}

func (g *Game) readBlow(t *rules.Table, a *attackArgs) (b blow, err error) {
	w, err := datafile.Find("weapon", g.data.Weapons, cmp.Or(a.With, g.usualWeapon(a.Attacker)))
	if err != nil {
		return b, err
	}
	var shot *calledShot
	if a.Called != "" {
		shot, err = datafile.Find("called shot", g.data.CalledShots, a.Called)
		if err != nil {
			return b, err
		}
	}
	if a.With == "" && w.Gun && shot != nil && shot.Holds {
		w = datafile.Get(g.data.Weapons, "fist") // One who carries a gun grapples with their hands.
	}
	b = g.blowWith(a.Attacker, a.Target, w)
	b.called = shot
	b.far = a.Range == far
	b.fromHiding = a.Hidden
	b.waived = a.Waive
	b.about = g.circumstance(t, a.About)
	t.Require(t.Author.GM || a.Damage == nil && a.SilverLevels == 0 && !a.Silver && !a.Hidden, rules.RuleSeat,
		"only the GM can give %s, silver or hidden; a player names a weapon",
		words.Wording{Typed: "damage=", Plain: "damage"})
	t.Require(!a.Waive || b.grapples(), ruleGrapple, "only a grapple's damage can be waived")
	if a.Damage != nil {
		b.levels = a.Damage.Levels
	}
	b.silver = cmp.Or(a.SilverLevels, b.silver)
	if a.Silver {
		b.silver = allLevels
	}
	return b, nil
}

func (g *Game) attack(t *rules.Table, a *attackArgs) {
	read, err := g.readBlow(t, a)
	if err != nil {
		t.Stop(err)
		return
	}
	b := g.scratch.blows.New(read)
	c := b.attacker
	if a.Result == nil && a.Recording != (Recording{}) {
		t.RejectField("result", "by=, retested and defender-retested= go with result=", "say how it came out")
	}
	g.requireBlow(t, b, a.Damage != nil)
	if a.Result == nil {
		g.takeAction(t, c, anyTurn)
		g.swing(t, b, a.Throwing)
		return
	}
	g.record(t, c, func() {
		g.takeAction(t, c, anyTurn)
		ch := g.declareAttack(t, b, Throwing{settled: new(a.winner())})
		g.recordBlow(t, &ch, &a.Recording)
	})
}

// requireBlow refuses an attack that cannot be made. One that is improvised has damage that the GM gives.
func (g *Game) requireBlow(t *rules.Table, b *blow, improvised bool) {
	c, target := b.attacker, b.target
	g.requireTarget(t, c, target)
	g.requireWeapon(t, c, b.weapon)
	t.Require(!b.grapples() || target.HeldBy == 0, ruleGrapple, "%s is held already", target)
	requireReach(t, b, improvised)
	g.requireMayAttack(t, c, target)
}

// requireMayAttack refuses an attack that a power or a condition forbids, or that there is no room for.
// The target may be nil.
func (g *Game) requireMayAttack(t *rules.Table, c, target *Character) {
	g.requireAllowed(t, c, target, toAttack)
	g.requireAllowed(t, c, target, toChallenge[physical])
	if target != nil {
		g.requireRoomAround(t, target, 1)
	}
}

// swing takes an attack from its bid to its effect. Any action has been spent already.
func (g *Game) swing(t *rules.Table, b *blow, how Throwing) {
	ch := g.declareAttack(t, b, how)
	g.resist(t, &ch)
}

// declareAttack tells of an attack, and starts its challenge.
func (g *Game) declareAttack(t *rules.Table, b *blow, how Throwing) challenge {
	c, target := b.attacker, b.target
	g.countAttacker(target)
	ch := challenge{in: physical, purpose: "attack", rule: ruleChallenge, throwing: how, target: target, blow: b}
	ch.attacker = side{who: c, ability: b.weapon.Ability, weapon: b.weapon, bid: 1}
	g.requireBid(t, c, physical, 1, ruleChallenge)
	rule := ruleChallenge
	if how.settled != nil {
		rule = ruleFloor
	}
	if b.called == nil {
		t.Tell(rule, "%s attacks %s with %s.", c, target, carried{b.weapon})
	} else {
		ch.attacker.bid += g.data.Limits.CalledShotBid
		g.requireBid(t, c, physical, ch.attacker.bid, ruleCalledShot)
		t.Tell(ruleCalledShot, "%s attacks %s with %s, and bids %d traits on a called shot (%s).",
			c, target, carried{b.weapon}, ch.attacker.bid, b.called)
	}
	return ch
}

// land gives a blow its full effect.
func (g *Game) land(t *rules.Table, b *blow) {
	t.Mark(b.attacker, rules.Hits)
	h := g.harmOfBlow(t, b)
	shot := b.called
	if shot != nil {
		worsen(&h.levels, shot.Damage)
	}
	g.raiseForHarm(t, onHit, &h, b.attacker)
	g.raiseForHarm(t, onStruck, &h, b.target)
	if !b.isHarmless() {
		g.suffer(t, &h)
	}
	if shot != nil {
		g.applyCalledShot(t, b)
	}
}

// applyCalledShot does what a called shot does besides its damage.
func (g *Game) applyCalledShot(t *rules.Table, b *blow) {
	switch target, shot := b.target, b.called; {
	case target.Dead:
	case shot.Disarms:
		target.Disarmed = true
		t.Tell(ruleCalledShot, "%s is disarmed.", target)
	case shot.Slows > 0:
		target.Slowed = min(target.Slowed+shot.Slows, maxSlowed)
		t.Tell(ruleCalledShot, "%s is hamstrung, and moves slower.", target)
	case shot.Holds && (g.isDown(b.attacker) || b.attacker.InUmbra != target.InUmbra):
		t.Tell(ruleGrapple, "%s cannot keep hold of %s.", b.attacker, target)
	case shot.Holds:
		target.HeldBy = b.attacker.ID
		t.Tell(ruleGrapple, "%s holds %s in a grapple.", b.attacker, target)
	}
}
