package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
)

// The words of deeds, besides the names of rows of data.
const (
	piercing    = "piercing"
	usualWeapon = "usual"
)

var isHealed = &rules.Event{
	Key: "healing", Text: "is healed", Unit: "points", Weight: 3, Headline: rules.HeadlineHarm,
}

func (d *data) deeds() []*effects.Deed {
	one, yes, energies := effects.Range{Low: 1, High: 1}, []string{"yes"}, pools[:inWounds]
	sources := datafile.Names(d.Circumstances)
	stunning := []*effects.Moment{onBeforeStun, onFalls}
	wounding := []*effects.Moment{onBeforeWound, onDamaged, onDamages}
	damaging := slices.Concat([]*effects.Moment{onBeforeDamage}, stunning, wounding)
	attacking := []*effects.Moment{onAttacking, onAttacked, onHit, onStruck, onDefended, onFailed, onRolled}
	noBlow := []string{groupWeapon, groupBlow}
	return []*effects.Deed{
		{
			Name: "damage", HasAmount: true, Count: effects.Range{High: 3}, Aim: effects.Harms,
			Words:  slices.Concat([]string{string(forStun), string(forWound), piercing}, sources),
			Raises: damaging, Lacks: noBlow,
			Help: "Rolls this rating for stun and wound, or for the one named, against STR, toughness and, " +
				"unless it is piercing, armour.",
		},
		{
			Name: "wound", HasAmount: true, Words: sources, Count: effects.Range{High: 1}, Aim: effects.Harms,
			Raises: wounding, Lacks: noBlow, Help: "Gives a wound of so many points, with no roll.",
		},
		{
			Name: "stun", HasAmount: true, Aim: effects.Harms, Raises: stunning, Lacks: ofBlows,
			Help: "Stuns with no roll: 1 costs an action, 2 knocks down against the bearer's STR, and 3 knocks out.",
		},
		{Name: "heal", HasAmount: true, Aim: effects.Heals, Help: "Heals so many wound points, lightest wounds first."},
		{
			Name: "give", HasAmount: true, Words: energies, Count: one,
			Help: "Gives energy, which sets off no eruption.",
		},
		{
			Name: "drain", HasAmount: true, Words: energies, Count: one, Aim: effects.Harms,
			Help: "Takes Celestial, or Primal from the main reservoir, which may end in a crash.",
		},
		{
			Name: "strike", Words: append([]string{usualWeapon, string(unarmed)}, datafile.Names(d.Weapons)...),
			Count: one, Raises: slices.Concat(attacking, damaging), Aim: effects.Harms,
			Help: "The bearer attacks at once with this weapon, which need not be carried, and spends no action.",
		},
		{Name: "disarm", Words: yes, Count: one, Aim: effects.Harms, Help: "With yes, knocks a weapon away."},
		{Name: "hold", Words: yes, Count: one, Aim: effects.Harms, Help: "With yes, the bearer takes hold."},
		{Name: "free", Words: yes, Count: one, Help: "With yes, frees from a hold, or else from being stuck."},
	}
}

// Do does nothing to one who is out of play, and no violence to the senseless, whom only a coup de grace can kill.
func (h *host) Do(t *rules.Table, a effects.Act) {
	g, c, by := (*Game)(h), a.To.(*Character), a.By.(*Character)
	if !c.inPlay() || c.isDown() && a.Aim == effects.Harms && a.Name != "drain" {
		return
	}
	b := blow{attacker: by, target: c, power: a.Source}
	switch a.Name {
	case "damage":
		g.damageByPower(t, &b, a.Amount, a.With)
	case "wound":
		g.woundByPower(t, &b, a.Amount, a.With)
	case "stun":
		stunned := g.beforeStun(t, &b, grade(a.Amount))
		g.stun(t, c, stunned, g.rating(t, by, str, by.monstrous()).Total)
	case "heal":
		g.healByPower(t, c, a.Amount, a.Source)
	case "give":
		g.give(t, c, a.With[0], a.Amount)
	case "drain":
		g.drain(t, c, a.With[0], a.Amount, a.Source)
	case "strike":
		g.strikeByPower(t, by, c, a.With[0])
	case "disarm":
		g.disarm(t, c, rulePower)
	case "hold":
		g.holdByPower(t, by, c)
	case "free":
		if !c.canMove() {
			g.breakFree(t, c, rulePower)
		}
	}
}

func (g *Game) damageByPower(t *rules.Table, b *blow, rating int, with []string) {
	h := harm{hit: success, rating: rating}
	for _, word := range with {
		switch word {
		case string(forStun), string(forWound):
			h.only = damageRoll(word)
		case piercing:
			h.noArmour = true
		default:
			b.source = word
		}
	}
	if rating > 0 {
		g.noteBlows(b.attacker, b.target)
		g.land(t, b, h)
	}
}

func (g *Game) woundByPower(t *rules.Table, b *blow, points int, with []string) {
	if len(with) > 0 {
		b.source = with[0]
	}
	points = g.beforeWound(t, b, points)
	if points == 0 {
		return
	}
	g.hurt(t, &hurtArgs{b.target, points})
	if b.attacker != b.target {
		g.sufferViolence(t, b.attacker, b.target, points)
	}
	g.afterWound(t, b, points)
}

func (g *Game) healByPower(t *rules.Table, c *Character, points int, source string) {
	healed := g.mend(c, points, anyWound)
	t.Count(c, isHealed, healed)
	if t.Worded {
		t.Tell(rulePower, "%s heals %s, by %s.", c, woundCount(healed), source)
	}
}

func (g *Game) give(t *rules.Table, c *Character, energy string, n int) {
	switch {
	case n == 0:
	case energy == pools[inPrimal]:
		t.Count(c, gainsPrimal, n)
		g.gainPrimal(t, c, n, rulePower)
	default:
		g.gainCelestial(t, c, n, rulePower)
	}
}

func (g *Game) drain(t *rules.Table, c *Character, energy string, n int, source string) {
	points, title := &c.Celestial, "Celestial"
	if energy == pools[inPrimal] {
		points, title = &c.Primal, "Primal"
	}
	n = min(n, *points)
	if n == 0 {
		return
	}
	*points -= n
	if energy == pools[inPrimal] {
		c.dry = c.Primal == 0
	}
	if t.Worded {
		t.Whisper(c, rulePower, "%s loses %d %s to %s, leaving %d.", c, n, title, source, *points)
	}
}

// strikeByPower is met by a defence like any attack, but comes too suddenly for guards and held actions.
func (g *Game) strikeByPower(t *rules.Table, c, target *Character, with string) {
	canStrike := t.Allows(func() {
		g.requireAbleToAct(t, c)
		g.requireCanAttack(t, c, target)
	})
	if !canStrike {
		return
	}
	b := blow{attacker: c, target: target, skill: unarmed}
	if w := datafile.Get(g.data.Weapons, with); w != nil {
		b.wield(w)
	} else if with == usualWeapon {
		g.chooseWeapon(t, &b, "", false)
	}
	t.Tell(ruleAttack, "%s attacks %s.", c, target)
	defence := g.chooseDefence(t, &b)
	g.exchange(t, &b, defence)
}

func (g *Game) holdByPower(t *rules.Table, holder, c *Character) {
	handsAreFree := t.Allows(func() { g.requireFreeHands(t, holder, nil) })
	if c != holder && c.HeldBy == 0 && handsAreFree {
		g.seize(t, holder, c)
	}
}
