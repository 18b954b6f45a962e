package w20

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A manoeuvre is a power. One with the key attack is made as an attack, and its modifiers and triggers hold
// while that is played.

// An attackRow says how a manoeuvre attacks.
type attackRow struct {
	datafile.Place
	Like       string       `data:"like" help:"A weapon of the data to start from."`
	Pool       Pool         `data:"pool" label:"Rolls" as:"traits" help:"Dexterity + Brawl if not given."`
	Difficulty int          `data:"difficulty" range:"2..10" help:"That of its attack, if not the usual one."`
	Damage     *DamagePool  `data:"damage" help:"Its damage pool. With none, it does no damage."`
	Type       *damage.Type `data:"type" label:"Type of damage" help:"Bashing if not given."`
	Armed      bool         `data:"armed" label:"It uses a weapon in hand" help:"Whether a close weapon in hand takes the place of all this."`
}

func (p *power) isAttack() bool { return p.Attack.IsKnown() }

// canBeShared reports whether a manoeuvre rolls a pool, which a split share can stand for.
func (p *power) canBeShared() bool { return p.isAttack() || p.Action && p.firstPool() != Pool{} }

func (g *Game) poolOfManoeuvre(c *Character, p *power) Pool {
	if p.isAttack() {
		return g.blowOfManoeuvre(c, nil, p).weapon.Pool
	}
	return p.firstPool()
}

// prepareRow settles what a power's kind implies, before its words are looked up.
func (d *data) prepareRow(p *power) error {
	if p.Kind == manoeuvre || p.Kind == hazard {
		p.Rule = ruleNamed(p.Name, ruleNamed(p.About, rulePower))
	}
	if p.After != "" {
		first, err := FindRow("manoeuvre", d.Powers, p.After)
		if err != nil {
			return p.Blame(err)
		}
		p.first, p.Rule = first, ruleNamed(first.Name, rulePower)
	}
	p.IsLent = p.isAttack() || p.Kind == hazard
	switch {
	case p.Kind != manoeuvre && (p.isAttack() || p.Common || p.Pack > 0 || p.After != ""):
		return p.Blame(errors.New("attack, common, pack and after go with kind: manoeuvre"))
	case p.AgainstGarou.Given() && !p.Roll.Given():
		return p.Blame(errors.New("against-garou goes with a roll"))
	case p.AgainstGarou.Given():
		if err := d.respellTraits(&p.AgainstGarou); err != nil {
			return p.AgainstGarou.Blame(err)
		}
	}
	if !p.isAttack() {
		return nil
	}
	if p.Roll.Given() || len(p.Do) > 0 || p.Lasts.Given() {
		return p.Blame(errors.New("an attack has its own roll and lasts no longer; give it a trigger on hit"))
	}
	p.Target, p.Action = effects.Another, true
	return p.Attack.Blame(d.makeWeaponOf(p))
}

func (d *data) respellTraits(traits *effects.Pool) error {
	pool, err := d.pool(strings.Join(traits.Traits, "+"))
	traits.Traits = strings.Split(pool.String(), "+")
	return err
}

// makeWeaponOf makes the weapon that a manoeuvre attacks with.
func (d *data) makeWeaponOf(p *power) error {
	row, w := &p.Attack, &p.weapon
	*w = Weapon{Named: p.Named, Pool: Pool{dexterity, brawl}, Bodily: true}
	if row.Like != "" {
		like, err := FindRow("weapon", d.Weapons, row.Like)
		if err != nil {
			return err
		}
		*w = *like
	}
	w.Pool = cmp.Or(row.Pool, w.Pool)
	w.Difficulty = cmp.Or(row.Difficulty, w.Difficulty)
	if row.Damage != nil {
		w.Damage, w.Forms = *row.Damage, nil
	}
	if row.Type != nil {
		w.Type, w.Forms = *row.Type, nil
	}
	return d.resolve(&w.Pool)
}

// manoeuvreNamed returns nil if the name is none's, or if a weapon has it too.
func (g *Game) manoeuvreNamed(c *Character, typed string) *power {
	if g.weapon(c, typed) != nil {
		return nil
	}
	p := g.data.power(typed)
	if p == nil || p.Kind != manoeuvre || words.IndexName(datafile.Names(c.Arms), typed) >= 0 {
		return nil
	}
	return p
}

func (g *Game) blowOfManoeuvre(c, target *Character, p *power) blow {
	weapon := &p.weapon
	if p.Attack.Armed {
		weapon = cmp.Or(g.closeWeapon(c), weapon)
	}
	b := g.blowOf(c, target, weapon)
	b.manoeuvre = p
	return b
}

// closeWeapon returns the first weapon that c carries for close attacks and has in hand, or nil.
func (g *Game) closeWeapon(c *Character) *Weapon {
	isClose := func(w *Weapon) bool { return w.isMade() && !w.isRanged() && g.wields(c, w) }
	for _, name := range c.Weapons {
		if w := g.weapon(c, name); isClose(w) {
			return w
		}
	}
	for i := 0; g.mayHaveRule(c, effects.Grants.Mask) && i < len(g.data.Weapons); i++ {
		if w := &g.data.Weapons[i]; isClose(w) {
			return w
		}
	}
	return nil
}

// knows reports whether c can try a power: it is on the sheet or granted, or is a manoeuvre of anyone's or the pack's.
func (g *Game) knows(c *Character, p *power) bool {
	switch {
	case p.Common:
		return true
	case p.Pack > 0:
		return slices.Contains(g.packTactics(c), p)
	}
	return g.Referee().Has(c, &p.Power)
}

// manoeuvresOf lists those that c knows, in the data's order.
func (g *Game) manoeuvresOf(c *Character) (known []*power) {
	tactics := g.packTactics(c)
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		if p.Kind == manoeuvre && (slices.Contains(tactics, p) || p.Pack == 0 && g.knows(c, p)) {
			known = append(known, p)
		}
	}
	return known
}

func (g *Game) requireKnows(t *rules.Table, c *Character, p *power, target *Character) {
	switch {
	case p.Pack > 0:
		g.requirePackFor(t, c, p, target)
	case p.Kind == hazard:
		t.Refuse(p.Rule, "%s is a hazard, which only the GM brings on", p)
	case p.first != nil:
		g.requireSetUp(t, c, p, target)
	case p.Index < 0 || g.knows(c, p):
	case p.Kind == manoeuvre:
		t.Require(false, p.Rule, "%s has not learned the manoeuvre %s", c, p)
	default:
		t.Require(false, rulePower, "%s does not have the %s %s", c, p.Kind, p)
	}
}

// requireSetUp refuses the second half of a manoeuvre without the first, or on another target than the first had.
func (g *Game) requireSetUp(t *rules.Table, c *Character, p *power, target *Character) {
	isSetUp := slices.ContainsFunc(c.Effects, func(e effects.Effect) bool {
		return e.Source == p.first.Name && (e.Toward == 0 || e.Toward == target.ID)
	})
	t.Require(isSetUp && g.knows(c, p), p.Rule, "%s must come after %s, which %s has not brought off", p, p.first, c)
	g.requireAllowed(t, c, target, toAttack)
}

func (g *Game) manoeuvreMeanings(c *Character, wanted func(*power) bool) (list []display.Meaning) {
	if c == nil {
		return nil
	}
	for _, p := range g.manoeuvresOf(c) {
		if wanted(p) {
			list = append(list, g.meaningInUse(p))
		}
	}
	return list
}

// describeAttack is the phrase for a manoeuvre's attack, in [Game.ExplainPower].
func (g *Game) describeAttack(p *power) string {
	w := &p.weapon
	phrase := fmt.Sprintf("attacks with %s at difficulty %d", w.Pool.title(), g.data.orUsual(w.Difficulty))
	if w.Damage != (DamagePool{}) {
		phrase += fmt.Sprintf(" for %s of %s damage", w.Damage.title(), w.Type)
	}
	if p.Attack.Armed {
		phrase += " if unarmed"
	}
	return phrase
}
