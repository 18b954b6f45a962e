package larp

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A reach is how far off a target is.
type reach uint8

const (
	near reach = iota
	far
)

var reaches = words.NewEnum[reach]("range", "near", "far")

func (r *reach) UnmarshalText(text []byte) error { return reaches.Parse(r, text) }
func (reach) Choices() []string                  { return reaches.Names() }

// requireTarget refuses a target on whom c cannot act, whether by a blow, a challenge or a power.
func (g *Game) requireTarget(t *rules.Table, c, target *Character) {
	if c == target {
		t.Refuse(ruleChallenge, "%s cannot challenge themselves", c)
	} else if target.Dead {
		t.Refuse(ruleHealth, "%s is dead", target)
	}
	requireSameScene(t, c, target)
	t.Require(c.InUmbra == target.InUmbra, ruleChallenge,
		"%s and %s are not on the same side of the Gauntlet", c, target)
	g.requireJoined(t, c, target)
}

// requireJoined refuses to let one in no fight act on a fighter, since that would cost them no action.
func (g *Game) requireJoined(t *rules.Table, c, target *Character) {
	t.Require(g.fightOf(c) != nil || g.fightOf(target) == nil, ruleRound,
		"%s is in a fight, which %s must first join", target, c)
}

// requireReach refuses a blow that cannot be struck from as far off as it says.
// One that is improvised, with damage that the GM gives, may be anything thrown.
func requireReach(t *rules.Table, b *blow, improvised bool) {
	c, target := b.attacker, b.target
	if b.grapples() {
		t.Require(!b.far, ruleGrapple, "nobody can grapple from beyond arm's reach")
		t.Require(!b.weapon.Gun, ruleGrapple, "a shot from a %s cannot hold anyone", b.weapon)
	}
	if b.far {
		t.Require(b.weapon.Gun || improvised, ruleNormalAction, "a %s does not reach beyond arm's length", b.weapon)
		t.Require(c.HeldBy != target.ID && target.HeldBy != c.ID, ruleGrapple,
			"%s and %s are grappling, and so are within arm's reach", c, target)
	}
}
