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
	// IsTimely reports whether this is a moment at which a fighter would use a power at all.
	IsTimely(t *rules.Table, user Character, p *Power) bool
	// TryPower uses a power if that is legal, and reports whether it did. The target may be nil.
	TryPower(t *rules.Table, user Character, p *Power, target Character) bool
}

// UseSensibly has a fighter's tactics go through the powers on the sheet.
func (r Referee) UseSensibly(t *rules.Table, g Tactician, c Character, foes []rules.Character) {
	known := r.Known(c)
	for i := range known {
		p := known[i].Power
		if p.aim == Never || r.tacticsHaveUsed(c, p) || !g.IsTimely(t, c, p) {
			continue
		}
		target, isWorthIt := r.sensibleTarget(t, g, c, p, foes)
		if !isWorthIt {
			continue
		}
		if used := g.TryPower(t, c, p, target); used && p.aim != Heals {
			r.noteTacticalUse(c, p)
		}
	}
}

// tacticalUse is how a character remembers, outside a simulation, that tactics have used a power in this fight.
// No power's name holds a space, so no limit can have the same key.
func tacticalUse(p *Power) Tally {
	return Tally{Of: "tactics " + p.name, Count: 1, End: End{Fight: true}}
}

func (r Referee) tacticsHaveUsed(c Character, p *Power) bool {
	if m := r.Scratch.memory; m != nil {
		return slices.Contains(m.held[c.Who().ID].used, p)
	}
	return c.Bearing().tallyAt(tacticalUse(p)) >= 0
}

func (r Referee) noteTacticalUse(c Character, p *Power) {
	if m := r.Scratch.memory; m != nil {
		h := &m.held[c.Who().ID]
		h.used = append(h.used, p)
		return
	}
	b := c.Bearing()
	b.Uses = append(slices.Clip(b.Uses), tacticalUse(p))
}

// sensibleTarget picks whom to use a power on. That is nobody, for a power that finds its own targets.
func (r Referee) sensibleTarget(
	t *rules.Table, g Tactician, c Character, p *Power, foes []rules.Character,
) (Character, bool) {
	switch {
	case p.aim == Heals:
		return r.mostHurt(t, g, c, p)
	case p.aim == Helps && (p.Target == Anyone || p.Target == Self):
		return nil, !c.Bearing().Has(p.name)
	case p.aim == Helps:
		return nil, p.Target == Allies || p.Target == Pack
	case p.Target == Self || p.Target == Allies || p.Target == Pack:
		return nil, false
	case p.Target == Foes:
		return nil, !r.wouldCatchBystander(t, c)
	}
	for i := range foes {
		foe := r.Host.Character(rules.IDOf(foes[(int(c.Who().ID)+i)%len(foes)]))
		isFit := !p.IsLent || r.MeetsNeeds(p, c, foe) // A manoeuvre may work on only some foes, such as the fallen.
		if isFit && g.Hurt(foe) >= 0 && !foe.Bearing().Has(p.name) {
			return foe, true
		}
	}
	return nil, false
}

// wouldCatchBystander reports whether a power on all who are not c's allies would reach one whom tactics spare.
func (r Referee) wouldCatchBystander(t *rules.Table, c Character) bool {
	return slices.ContainsFunc(r.cast(), func(other Character) bool {
		return !ruleset.MayHarm(t, c, other) && r.includes(Foes, c, other)
	})
}

func (r Referee) mostHurt(t *rules.Table, g Tactician, c Character, p *Power) (patient Character, found bool) {
	worst := 0
	for _, other := range r.cast() {
		hurt := g.Hurt(other)
		if hurt <= worst || other == c && p.Target == Another || other != c && p.Target == Self {
			continue
		}
		if other == c || r.Host.Includes(Allies, c, other) && ruleset.MayHelp(t, c, other) {
			patient, worst = other, hurt
		}
	}
	return patient, worst > 0
}

// Heals reports whether tactics keep the power for healing.
func (p *Power) Heals() bool { return p.aim == Heals }

// Harms reports whether the power is for use against a foe.
func (p *Power) Harms() bool { return p.aim == Harms }
