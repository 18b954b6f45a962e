package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// urges are what a rampage can do, in the usual order.
var urges = []string{"cause", "desire", "in-the-way", "giant", "kaiju", "celestial", "clear-space", "safety"}

// urge returns the first thing in c's order that applies, and whom it is to attack, if that is what it is.
// Snarl has no map, so any of several may be the nearest.
func (g *Game) urge(c *Character) (string, []*Character) {
	for _, urge := range slices.Concat(c.Rampage, urges) {
		var prey []*Character
		for _, other := range g.Characters {
			if other != c && !other.down() && !other.Hidden && g.fightOf(other) == g.fightOf(c) && c.drawnTo(other, urge) {
				prey = append(prey, other)
			}
		}
		if len(prey) > 0 || urge == "desire" && c.Desire != "" || urge == "clear-space" || urge == "safety" {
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
		return "attack the nearest " + map[string]string{"giant": "Giant-Size Kaiju", "kaiju": "Kaiju", "celestial": "Celestial"}[urge]
	case urge == "desire":
		return "get " + c.Desire
	case urge == "safety":
		return "get somewhere safe"
	}
	return "clear some space"
}

func (g *Game) nameUrge(t *rules.Table, c *Character) {
	if t.Worded {
		t.Whisper(c, ruleRampage, "All that %s wants is to %s.", c, g.describeUrge(c))
	}
}

// mayDo refuses a rampage anything but its urge. Target is whom it attacks, and plain is set for an act with no target.
func (g *Game) mayDo(t *rules.Table, c, target *Character, plain bool) {
	if c.State != rampaging {
		return
	}
	if _, prey := g.urge(c); !slices.Contains(prey, target) && (!plain || len(prey) > 0) {
		t.Require(false, ruleRampage, "%s is rampaging, and can only %s", c, g.describeUrge(c))
	}
}
