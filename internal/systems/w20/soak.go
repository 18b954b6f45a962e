package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// soaks reports whether c's body can soak a type of damage in a form.
func (g *Game) soaks(c *Character, kind damage.Type, form garou.Form) bool {
	if c.Soaks != nil {
		return slices.Contains(*c.Soaks, kind)
	}
	return slices.Contains(g.natureOf(c).Soaks, kind) || c.Shifter() && !c.Breed.Mortal(form)
}

// baneOf names what burns c in a shifter's form.
func (g *Game) baneOf(c *Character) string { return cmp.Or(g.natureOf(c).Bane, tagSilver) }

// isBane reports whether some damage comes from c's bane.
func (g *Game) isBane(c *Character, s *setting) bool {
	bane := g.baneOf(c)
	if bane == tagSilver {
		return s.silver
	}
	return s.about == bane || s.weapon != nil && s.weapon.Source == bane
}

// A harm is damage on its way to someone. Its setting's other party is who deals it, if anyone does.
type harm struct {
	setting
	levels damage.Levels
	// soak says whether it can be soaked at all.
	soak bool
	// sparedBy names a power that keeps it from killing, if one does.
	sparedBy string
}

// suffer takes damage through powers, silver's rule and soak to the health track.
func (g *Game) suffer(t *rules.Table, c *Character, h *harm) {
	h.use = forWound
	if h.levels.Total() > 0 && (g.hasPowers(c) || h.other != nil && g.hasPowers(h.other)) {
		g.adjustIncoming(t, c, h)
	}
	levels := h.levels
	switch {
	case c.Dead:
		return // A trigger has got there first.
	case levels.Total() == 0:
	case g.burns(t, c, h):
		levels = g.soakSilver(t, c, h)
	case h.soak:
		levels = g.soak(t, c, h)
	}
	if levels.Total() > 0 && g.mayHaveRule(c, onWounding.Mask) {
		levels = g.raiseLevels(t, onWounding, c, h.setting, levels)
	}
	if h.sparedBy != "" && !c.isBodiless() {
		levels = g.stopAtIncapacitated(t, c, levels, h.sparedBy)
	}
	g.wound(t, c, levels, g.isBane(c, &h.setting))
	if levels.Total() > 0 {
		g.raiseDamage(t, c, h.setting, levels)
	}
}

// stopAtIncapacitated returns as much of some damage as c's track has room for.
func (g *Game) stopAtIncapacitated(t *rules.Table, c *Character, levels damage.Levels, by string) damage.Levels {
	over := max(0, c.Damage.Total()+levels.Total()-g.boxes(c))
	levels.Take(over, damage.WorstFirst[:]...)
	if over > 0 && t.Worded {
		t.Tell(rulePower, "By %s, the blow takes %s no further than Incapacitated.", by, c)
	}
	return levels
}

// adjustIncoming lets powers change the type of each part of some damage, and then its amount.
func (g *Game) adjustIncoming(t *rules.Table, c *Character, h *harm) {
	var changed damage.Levels
	for _, kind := range damage.LeastFirst {
		if n := *h.levels.At(kind); n > 0 {
			h.kind = kind
			now, by := g.value(t, c, &h.setting, qType, int(kind))
			*changed.At(damage.Type(now)) += n
			if t.Worded && by != "" {
				t.Tell(rulePower, "By %s, %s takes the %s damage as %s.", by, c, kind, damage.Type(now))
			}
		}
	}
	h.levels, h.kind = g.raiseLevels(t, onSoaking, c, h.setting, changed), changed.Worst()
}

// raiseLevels fires c's triggers for damage that is on its way, and returns it as they leave it.
// What they add or take away is of its worst type.
func (g *Game) raiseLevels(
	t *rules.Table, m *effects.Moment, c *Character, s setting, levels damage.Levels,
) damage.Levels {
	s.kind = levels.Worst()
	more := g.raiseMoment(t, m, c, &s, levels.Total()) - levels.Total()
	*levels.At(s.kind) += max(0, more)
	levels.Take(max(0, -more), damage.WorstFirst[:]...)
	return levels
}

func (g *Game) raiseDamage(t *rules.Table, c *Character, s setting, levels damage.Levels) {
	s.kind = levels.Worst()
	if !c.Dead {
		g.raiseMoment(t, onDamaged, c, &s, levels.Total())
	}
	if dealer := s.other; dealer != nil && dealer != c {
		s.other = c
		g.raiseMoment(t, onDamages, dealer, &s, levels.Total())
	}
}

// burns reports whether the damage is of c's bane, and does to c what silver does to Garou.
func (g *Game) burns(t *rules.Table, c *Character, h *harm) bool {
	if !c.isSupernatural() || !g.isBane(c, &h.setting) {
		return false
	}
	burns, by := g.holds(t, c, &h.setting, qBurns, true)
	if !burns && t.Worded {
		t.Tell(ruleSilver, "By %s, %s does not burn %s.", by, g.baneOf(c), c)
	}
	return burns
}

// soakSilver returns what gets through of silver that burns. Only a power's own dice can soak it.
func (g *Game) soakSilver(t *rules.Table, c *Character, h *harm) damage.Levels {
	levels := damage.Of(damage.Aggravated, h.levels.Total())
	k := g.soakCheck(t, c, Pool{}, h, levels)
	if h.soak {
		g.adjust(t, c, &k.traits, &k.setting, qSilverSoak, &k.Pool)
	}
	if t.Worded {
		soaking := "only a power can soak it"
		if k.Pool.Total < 1 {
			soaking = "cannot be soaked"
		}
		t.Tell(ruleSilver, "%s burns %s: the damage is aggravated, and %s.", words.Label(g.baneOf(c)), c, soaking)
	}
	if k.Pool.Total < 1 {
		return levels
	}
	g.adjust(t, c, &k.traits, &k.setting, qDifficulty, &k.Against)
	return g.rollSoak(t, &k, levels)
}

// soak returns what gets through. What the body can soak takes one roll, and the rest another, on armour alone.
func (g *Game) soak(t *rules.Table, c *Character, h *harm) damage.Levels {
	var byBody, byArmour damage.Levels
	s := h.setting
	for _, kind := range damage.LeastFirst {
		n := *h.levels.At(kind)
		if n == 0 {
			continue
		}
		s.use, s.kind = forSoak, kind
		soaks := g.settleSoak(t, c, &s)
		if soaks {
			*byBody.At(kind) = n
		} else {
			*byArmour.At(kind) = n
		}
	}
	pastBody := g.soakWith(t, c, Pool{stamina}, h, byBody)
	pastArmour := g.soakWith(t, c, Pool{}, h, byArmour)
	return pastBody.Plus(pastArmour)
}

// settleSoak says whether Stamina counts against a type of damage, and tells of a power that has decided it.
func (g *Game) settleSoak(t *rules.Table, c *Character, s *setting) bool {
	soaks, by := g.holds(t, c, s, qSoakable, g.soaks(c, s.kind, c.Form))
	switch {
	case by == "" || !t.Worded:
	case soaks:
		t.Whisper(c, rulePower, "By %s, %s's Stamina soaks %s damage.", by, c, s.kind)
	default:
		t.Whisper(c, rulePower, "By %s, %s's Stamina does not soak %s damage.", by, c, s.kind)
	}
	return soaks
}

func (g *Game) soakCheck(t *rules.Table, c *Character, traits Pool, h *harm, levels damage.Levels) (k Check) {
	k.setting, k.traits = h.setting, traits
	k.use, k.kind = forSoak, levels.Worst()
	k.Against = g.difficulty(t, g.data.Difficulties.Soak)
	g.countSheet(t, c, &k)
	k.Purpose, k.Rule = "soak", ruleSoak
	return k
}

func (g *Game) soakWith(t *rules.Table, c *Character, traits Pool, h *harm, levels damage.Levels) damage.Levels {
	if levels.Total() == 0 {
		return levels
	}
	k := g.soakCheck(t, c, traits, h, levels)
	if traits[0] != "" { // A power's dice help only the body, and not armour alone.
		k.manner = tagByBody
		g.adjustDice(t, c, &k.traits, &k.setting, &k.Pool)
	}
	g.adjust(t, c, &k.traits, &k.setting, qDifficulty, &k.Against)
	armour := t.Sum()
	armour.Modify("armour", g.armourDice(c))
	g.adjust(t, c, &k.traits, &k.setting, qArmour, &armour)
	armour.Clamp(0, mostDice)
	k.Pool.Join(armour)
	if k.Pool.Total < 1 {
		if t.Worded {
			t.Whisper(c, ruleSoak, "%s has nothing to soak %s with.", c, levels)
		}
		return levels
	}
	return g.rollSoak(t, &k, levels)
}

func (g *Game) rollSoak(t *rules.Table, k *Check, levels damage.Levels) damage.Levels {
	k.Pool.Clamp(1, mostDice)
	k.Specialty = g.countsSheetSpecialty(k)
	levels.Take(g.Roll(t, k).Value, damage.WorstFirst[:]...)
	return levels
}
