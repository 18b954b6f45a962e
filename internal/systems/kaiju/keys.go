package kaiju

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Keys lists the keys of a sheet.
func (g *Game) Keys(who rules.Character) rules.Keys {
	c := who.(*Character)
	powers := rules.List("powers", "Powers and drawbacks. The rules read "+words.And(knownPowers)+"; those in the table's data can be used.", &c.Powers, powerName)
	powers.Choices = knownPowers
	return slices.Concat(rules.Keys{
		rules.Choice("kind", "What sort of creature.", &c.Kind),
		rules.Choice("manifests", "How the Kaiju comes.", &c.Manifests),
		rules.Choice("archetype", "What sort of monster.", &c.Archetype),
		rules.Choice("state", "Setting it skips the rules that would lead there.", &c.State),
		rules.Number("primal", "The main reservoir.", &c.Primal, 0, maxEnergy),
		rules.Number("primal-cap", "The most Primal. 0 is none for a Kaiju, and 3 for a Human.", &c.PrimalCap, 0, maxEnergy),
		c.Hara.Key("hara", "The second reservoir and its size, as 0/5. Giving it gives Powerful Hara.", maxEnergy, false),
		rules.Number("celestial", "Celestial energy.", &c.Celestial, 0, maxEnergy),
		rules.Number("celestial-cap", "The most Celestial. 10 if not given.", &c.CelestialCap, 0, maxEnergy),
		powers,
		datafile.ListKey("weapons", "Weapons carried, from the table's data.", &c.Weapons, "weapon", g.data.Weapons),
		rules.List("gear", "Anything else carried, which can be taken.", &c.Gear, nil),
		rules.Parsed("armour", "The bonus against stun and wound.", "such as 2/3", &c.Armour),
		rules.List("vulnerabilities", "Those that are known. One may have its own bonus, as in fire:9/9.", &c.Vulnerabilities, checkVulnerability),
		rules.Number("xp", "Unspent XP.", &c.XP, 0, 9999),
		rules.Number("kp", "Unspent KP.", &c.KP, 0, 9999),
		rules.Words("emotion", "The triggering emotion.", &c.Emotion),
		rules.List("rampage", "What a rampage does first. The rest follow in this order: "+strings.Join(urges, ", ")+".", &c.Rampage, func(typed string) (string, error) {
			i, err := words.Find("urge", urges, typed)
			return urges[i], err
		}),
		rules.Words("desire", "An object of desire that is within reach, for a rampage.", &c.Desire),
		rules.Parsed("travel", "How long a summoned Kaiju takes to come.", "a time such as 10m", &c.Travel),
		rules.Link(g, "touchstone", "The Human half, if that is another character.", &c.Touchstone),
		rules.Links(g, "support", "The support structure.", &c.Support),
		rules.Link(g, "cause", "Who is causing the pain, for a rampage.", &c.Cause),
		rules.Link(g, "in-the-way", "Who is in the way, for a rampage.", &c.InTheWay),
		rules.NumberFunc("wounds", "Wound points. Setting it makes them one wound.", 0, 200, c.woundPoints, c.setWounds),
		rules.List("story", "Lasting changes to the story.", &c.Story, nil),
	}, g.ratingKeys(c), g.stateKeys(c))
}

func powerName(typed string) (string, error) {
	return words.Slug(strings.NewReplacer("'", "", "’", "").Replace(typed))
}

func (g *Game) ratingKeys(c *Character) (keys rules.Keys) {
	add := func(prefix, group string, ratings *Ratings, names []string) {
		for _, name := range names {
			get := func() int { return g.base(c, Trait(name), prefix != "") }
			keys = append(keys, rules.NumberFunc(prefix+name, "", 0, maxRating, get, func(n int) { ratings.set(Trait(name), n) }).In(group))
		}
	}
	add("", "Traits, 10 if not given", &c.Human, traitNames)
	add("", "Skills, 10 if not given", &c.Human, datafile.Names(g.data.Skills))
	add("", "Specializations, as bonuses", &c.Human, datafile.Names(g.data.Specializations))
	add("kaiju.", "In Kaiju form, the Human's if not given", &c.Kaiju, g.data.ratingNames())
	return keys
}

func (g *Game) stateKeys(c *Character) rules.Keys {
	return rules.Keys{
		rules.ShownSwitch("dead", "Whether the state is dead.", func() bool { return c.State == dead }),
		rules.Shown("stun", "None, normal, special or exceptional.", func() string { return c.Stun.String() }),
		rules.ShownNumber("penalty", "What effects take from all actions, apart from wounds.", func() (n int) {
			for _, e := range c.Effects {
				if e.Trait == "" {
					n -= e.Modifier
				}
			}
			return n
		}),
		rules.ShownNumber("stresses", "How many sources are sustained.", func() int { return len(c.Stresses) }),
		rules.Shown("held-by", "Who holds the character.", func() string { return rules.NameOf(g.Characters, c.HeldBy) }),
		rules.ShownSwitch("holding", "Whether an action is held.", func() bool { return c.Battle.Holding }),
		rules.ShownSwitch("stuck", "Whether the character is stuck fast.", func() bool { return c.Battle.Stuck > 0 }),
		rules.ShownSwitch("fighting", "Whether the character is in a fight.", func() bool { return g.fightOf(c) != nil }),
		rules.Shown("guarding", "What the character guards.", func() string { return rules.OrNone(g.wardName(c.Battle.Round.Guards)) }),
		rules.ShownNumber("initiative", "This round's initiative.", func() int { return c.Battle.Round.Initiative }),
		rules.Shown("urge", "The first thing in the rampage order that applies.", func() string {
			urge, _ := g.urge(c)
			return urge
		}),
	}
}

// TableKeys lists the keys of the table. They are of the oldest fight.
func (g *Game) TableKeys() rules.Keys {
	f := &Fight{}
	if len(g.Battles) > 0 {
		f = g.Battles[0]
	}
	return rules.Keys{
		rules.ShownNumber("round", "The oldest fight's round, or 0.", func() int { return f.Round }),
		rules.Shown("go", "Whose go it is there.", func() string { return rules.NameOf(g.Characters, f.Go) }),
		rules.ShownNumber("ground", "How often its ground has been reshaped.", func() int { return len(f.Ground) }),
	}
}
