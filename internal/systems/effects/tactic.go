package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// TacticHelp explains the tactic that calls [Referee.UseSensibly].
const TacticHelp = "Use each power that helps or harms once, and one that heals on whoever is badly hurt."

// Reacts is the tactic of taking every reaction that is offered.
var Reacts = ruleset.Says("reactions", "Use a power whenever its moment comes, and it can be paid for.",
	AskInvoke, "yes").Usually()

// A Tactician is what [Referee.UseSensibly] needs of a game.
type Tactician interface {
	// Hurt says how badly c is hurt. It is 0 for one who is not worth healing, and -1 for one who is out of the fight.
	Hurt(c Character) int
	// TryPower uses a power if that is legal and timely, and reports whether it did. The target may be nil.
	TryPower(t *rules.Table, user Character, p *Power, target Character) bool
}

// An attempt is a power that a fighter has used.
type attempt struct {
	user  Character
	power *Power
}

// UseSensibly has a simulated fighter go through the powers on the sheet.
func (r Referee) UseSensibly(t *rules.Table, g Tactician, c Character, foes []rules.Character) {
	m := r.Scratch.memory
	for _, k := range r.Known(c) {
		if k.aim == Never || m != nil && slices.Contains(m.tried, attempt{c, k.Power}) {
			continue
		}
		target, isWorthIt := r.sensibleTarget(g, c, k.Power, foes)
		if !isWorthIt {
			continue
		}
		if used := g.TryPower(t, c, k.Power, target); used && m != nil && k.aim != Heals {
			m.tried = append(m.tried, attempt{c, k.Power})
		}
	}
}

// sensibleTarget picks whom to use a power on. That is nobody, for a power that finds its own targets.
func (r Referee) sensibleTarget(g Tactician, c Character, p *Power, foes []rules.Character) (Character, bool) {
	switch {
	case p.aim == Heals:
		return r.mostHurt(g, c, p)
	case p.aim == Helps && (p.Target == Anyone || p.Target == Self):
		return nil, !c.Bearing().Has(p.name)
	case p.aim == Helps:
		return nil, p.Target == Allies || p.Target == Pack
	case p.Target == Self || p.Target == Allies || p.Target == Pack:
		return nil, false
	}
	for i := range foes {
		foe := foes[(int(rules.IDOf(c))+i)%len(foes)].(Character)
		if g.Hurt(foe) >= 0 && !foe.Bearing().Has(p.name) {
			return foe, true
		}
	}
	return nil, false
}

func (r Referee) mostHurt(g Tactician, c Character, p *Power) (patient Character, found bool) {
	cast := r.Host.AppendCast(r.Scratch.targetList())
	r.Scratch.keepTargetList(cast)
	worst := 0
	for _, other := range cast {
		hurt := g.Hurt(other)
		if hurt <= worst || other == c && p.Target == Another || other != c && p.Target == Self {
			continue
		}
		if other == c || r.Host.Includes(Allies, c, other) {
			patient, worst = other, hurt
		}
	}
	return patient, worst > 0
}

// Heals reports whether tactics keep the power for healing.
func (p *Power) Heals() bool { return p.aim == Heals }

// Harms reports whether the power is for use against a foe.
func (p *Power) Harms() bool { return p.aim == Harms }
