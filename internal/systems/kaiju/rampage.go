package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// urges are what a rampage can do, in the usual order.
var urges = []string{"cause", "desire", "in-the-way", "giant", "kaiju", "celestial", "clear-space", "safety"}

// preyNames words the urges that can have several to choose from.
var preyNames = map[string]string{"giant": "Giant-Size Kaiju", "kaiju": "Kaiju", "celestial": "Celestial"}

// urge returns the first thing in c's order that applies and, if that is to attack, whom.
// Snarl has no map, so any of several may be the nearest.
func (g *Game) urge(c *Character) (string, []*Character) {
	f := g.fightOf(c)
	var room [16]string
	order := append(append(room[:0], c.Rampage...), urges...)
	for _, urge := range order {
		if urge == "desire" && c.Desire != "" || urge == "clear-space" || urge == "safety" {
			return urge, nil
		}
		var prey []*Character
		for _, other := range g.Characters {
			noticed := other != c && !other.isDown() && !other.Hidden && !other.absent()
			if noticed && c.drawnTo(other, urge) && g.fightOf(other) == f {
				prey = g.scratch.characters.Append(prey, other)
			}
		}
		if len(prey) > 0 {
			return urge, prey
		}
	}
	return "", nil
}

func (c *Character) drawnTo(other *Character, urge string) bool {
	switch urge {
	case "cause":
		return other.ID == c.Cause
	case "in-the-way":
		return other.ID == c.InTheWay
	case "giant":
		return other.giant()
	case "kaiju":
		return other.monstrous() && !other.giant()
	}
	return urge == "celestial" && other.Kind == kindCelestial
}

func (g *Game) describeUrge(c *Character) string {
	switch urge, prey := g.urge(c); {
	case len(prey) == 1:
		return "attack " + prey[0].Name
	case len(prey) > 1:
		return "attack the nearest " + preyNames[urge]
	case urge == "desire":
		return "get " + c.Desire
	case urge == "safety":
		return "get somewhere safe"
	}
	return "clear some space"
}

func (g *Game) tellUrge(t *rules.Table, c *Character) {
	if t.Worded {
		t.Whisper(c, ruleRampage, "All that %s wants is to %s.", c, g.describeUrge(c))
	}
}

// requireNoRampage refuses a rampage something that no urge calls for.
func (g *Game) requireNoRampage(t *rules.Table, c *Character) {
	switch {
	case !c.isRampagingHere():
	case !t.Worded:
		t.Require(false, ruleRampage, "%s is rampaging", c)
	default:
		t.Require(false, ruleRampage, "%s is rampaging, and can only %s", c, g.describeUrge(c))
	}
}

// requirePrey refuses a rampage an attack on anyone but its prey.
func (g *Game) requirePrey(t *rules.Table, c, target *Character) {
	if !slices.Contains(g.preyOf(c), target) {
		g.requireNoRampage(t, c)
	}
}

// requireNoPrey refuses a rampage any other act while it has someone to attack.
func (g *Game) requireNoPrey(t *rules.Table, c *Character) {
	if len(g.preyOf(c)) > 0 {
		g.requireNoRampage(t, c)
	}
}

// preyOf lists those whom a rampage wants to attack.
func (g *Game) preyOf(c *Character) []*Character {
	if !c.isRampagingHere() {
		return nil
	}
	_, prey := g.urge(c)
	return prey
}
