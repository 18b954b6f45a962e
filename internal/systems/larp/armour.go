package larp

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

const maxArmour = 20

var losesArmour = &rules.Event{Key: "armour", Text: "loses armour", Unit: "levels", Weight: 3}

type armourRow struct {
	datafile.Named
	Levels    int      `data:"levels" range:"0..20" help:"The health levels that it gives."`
	NoGuns    bool     `data:"no-guns" help:"Whether it is no use against guns."`
	NoMelee   bool     `data:"no-melee" help:"Whether it is no use against any other weapon."`
	Negatives []string `data:"negatives" help:"The negative traits that its wearer has."`
}

// noArmour stands for what one who wears none has.
var noArmour = &armourRow{}

func (g *Game) worn(c *Character) *armourRow {
	return cmp.Or(datafile.Get(g.data.Armours, c.Wears), noArmour)
}

func (g *Game) armourLevels(c *Character) rules.Points {
	levels := g.worn(c).Levels
	return rules.Points{Current: max(0, levels-c.ArmourLost), Permanent: levels}
}

// stops reports whether the piece is of use against a weapon. Damage with no weapon has nil.
func (a *armourRow) stops(w *weapon) bool {
	return w == nil || w.Gun && !a.NoGuns || !w.Gun && !a.NoMelee
}

// loseArmour puts the worst of a harm on the armour, whose levels never come back. It reports whether that took it all.
func (g *Game) loseArmour(t *rules.Table, h *harm) (tookAll bool) {
	c := h.to
	if c.Wears == "" || !g.worn(c).stops(h.weapon) {
		return false
	}
	lost := h.levels.Take(g.armourLevels(c).Current, damage.WorstFirst[:]...)
	if lost.Total() == 0 {
		return false
	}
	c.ArmourLost += lost.Total()
	t.Count(c, losesArmour, lost.Total())
	switch left := g.armourLevels(c).Current; {
	case !t.Worded:
	case left == 0:
		t.Tell(ruleArmour, "%s's armour takes %s, and is ruined.", c, damageText(lost))
	default:
		t.Tell(ruleArmour, "%s's armour takes %s.", c, damageText(lost))
		t.Whisper(c, ruleArmour, "%s's armour has %s left.", c, rules.Levels(left))
	}
	return h.levels.Total() == 0
}

// hasNegative reports whether c has a negative trait, by the sheet or by the armour.
func (g *Game) hasNegative(c *Character, typed string) bool {
	return words.Index(slices.Concat(c.Negatives, g.worn(c).Negatives), typed) >= 0
}

// wearsKey is the key wears. Putting on another piece restores all the levels of armour.
func (g *Game) wearsKey(c *Character) keyset.Key {
	choices := append([]string{"none"}, datafile.Names(g.data.Armours)...)
	get := func() string { return keyset.OrNone(c.Wears) }
	set := func(typed string) error {
		i, err := words.Find("armour", choices, typed)
		if err != nil || choices[i] == get() {
			return err
		}
		c.Wears, c.ArmourLost = "", 0
		if i > 0 {
			c.Wears = choices[i]
		}
		return nil
	}
	key := keyset.Plain("wears", "The one piece of armour that is worn.", words.Or(choices), get, set)
	key.Choices = choices
	return key
}

func (g *Game) armourMeanings() []display.Meaning {
	list := []display.Meaning{{Word: "none", Label: "No armour"}}
	for _, a := range g.data.Armours {
		clauses := []string{"gives " + rules.Levels(a.Levels).String()}
		if a.NoGuns {
			clauses = append(clauses, "is no use against guns")
		}
		if a.NoMelee {
			clauses = append(clauses, "is no use against close blows")
		}
		if len(a.Negatives) > 0 {
			clauses = append(clauses, "is "+words.And(a.Negatives))
		}
		list = append(list, display.Meaning{Word: a.Name, Help: sentenceOf(clauses)})
	}
	return list
}
