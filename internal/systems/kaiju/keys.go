package kaiju

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// Keys lists the keys of a sheet.
func (g *Game) Keys(who rules.Character) keyset.Keys {
	c := who.(*Character)
	powersHelp := "Powers and drawbacks. The rules read " + words.And(knownPowers) +
		"; any other can be used. After a colon, one may have its choice or its dots."
	powers := keyset.List("powers", powersHelp, &c.Powers, powerName)
	powers.Choices = g.data.powerNames()
	rampageHelp := "What a rampage does first. The rest follow in this order: " + strings.Join(urges, ", ") + "."
	return slices.Concat(keyset.Keys{
		keyset.Choice("kind", "What sort of creature.", &c.Kind),
		keyset.Choice("manifests", "How the Kaiju comes.", &c.Manifests),
		keyset.Choice("archetype", "What sort of monster.", &c.Archetype),
		keyset.Choice("state", "Setting it skips the rules that would lead there.", &c.State),
		keyset.Number("primal", "The main reservoir.", &c.Primal, 0, maxEnergy),
		keyset.Number("primal-cap", "The most Primal. 0 is none for a Kaiju, and 3 for a Human.",
			&c.PrimalCap, 0, maxEnergy),
		keyset.Points("hara", "The second reservoir and its size, as 0/5. Giving it gives Powerful Hara.",
			&c.Hara, maxEnergy, false),
		keyset.Number("celestial", "Celestial energy.", &c.Celestial, 0, maxEnergy),
		keyset.Number("celestial-cap", "The most Celestial. 10 if not given.", &c.CelestialCap, 0, maxEnergy),
		powers,
		datafile.ListKey("weapons", "Weapons carried, from the table's data.", &c.Weapons, "weapon", g.data.Weapons),
		keyset.List("gear", "Anything else carried, which can be taken.", &c.Gear, nil).ForPlayers(),
		armourKey(c),
		keyset.List("vulnerabilities", "Those that are known. One may have its own bonus, as in fire:9/9.",
			&c.Vulnerabilities, checkVulnerability),
		keyset.Number("xp", "Unspent XP.", &c.XP, 0, 9999),
		keyset.Number("kp", "Unspent KP.", &c.KP, 0, 9999),
		keyset.Words("emotion", "The triggering emotion.", &c.Emotion),
		keyset.List("rampage", rampageHelp, &c.Rampage, urgeName),
		keyset.Words("desire", "An object of desire that is within reach, for a rampage.", &c.Desire),
		keyset.Parsed("travel", "How long a summoned Kaiju takes to come.", "a time such as 10m", &c.Travel),
		ruleset.Link(g, "touchstone", "The Human half, if that is another character.", &c.Touchstone),
		ruleset.Links(g, "support", "The support structure.", &c.Support),
		ruleset.Link(g, "cause", "Who is causing the pain, for a rampage.", &c.Cause),
		ruleset.Link(g, "in-the-way", "Who is in the way, for a rampage.", &c.InTheWay),
		keyset.NumberFunc("wounds", "Wound points. Setting it makes them one wound.",
			0, 200, c.woundPoints, c.setWounds),
		keyset.List("story", "Lasting changes to the story.", &c.Story, nil),
	}, g.conditionKeys(c), g.ratingKeys(c), g.stateKeys(c))
}

func armourKey(c *Character) keyset.Key {
	key := keyset.Parsed("armour", "The bonus against stun and wound.", "such as 2/3", &c.Armour)
	key.Compound = armourBonus{}
	return key
}

const conditionsKey = "conditions"

// conditionKeys has the key conditions, unless the table has a skill of that name.
func (g *Game) conditionKeys(c *Character) keyset.Keys {
	if words.Index(g.data.ratingNames(), conditionsKey) >= 0 {
		return nil
	}
	return keyset.Keys{g.Referee().ConditionsKey(c)}
}

func urgeName(typed string) (string, error) {
	i, err := words.Find("urge", urges, typed)
	return urges[i], err
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

// powerName spells an entry of a sheet's powers, and keeps any detail after a colon.
func powerName(typed string) (string, error) {
	name, detail, hasDetail := strings.Cut(typed, ":")
	name, err := words.Slug(apostrophes.Replace(name))
	if err != nil || !hasDetail {
		return name, err
	}
	if _, err := words.Number(detail, 1, maxDots); err != nil {
		detail, err = words.Slug(detail)
		return name + ":" + detail, err
	}
	return name + ":" + detail, nil
}

// maxDots is the most that a sheet can give a power.
const maxDots = 10

func (g *Game) ratingKeys(c *Character) (keys keyset.Keys) {
	add := func(prefix, group string, ratings *Ratings, names []string) {
		for _, name := range names {
			get := func() int { return g.baseRating(c, Trait(name), prefix != "") }
			set := func(n int) { ratings.set(Trait(name), n) }
			key := keyset.NumberFunc(prefix+name, "", 0, maxRating, get, set).In(group)
			key.Label = Trait(name).title()
			key.IsBonus = datafile.Get(g.data.Specializations, name) != nil
			if prefix != "" {
				key.Label = "Kaiju " + key.Label
			}
			keys = append(keys, key)
		}
	}
	add("", "Traits, 10 if not given", &c.Human, traitNames)
	add("", "Skills, 10 if not given", &c.Human, datafile.Names(g.data.Skills))
	add("", "Specializations, as bonuses", &c.Human, datafile.Names(g.data.Specializations))
	add(kaijuPrefix, "In Kaiju form, the Human's if not given", &c.Kaiju, g.data.ratingNames())
	return keys
}

func (g *Game) stateKeys(c *Character) keyset.Keys {
	return keyset.Keys{
		keyset.ShownSwitch("dead", "Whether the state is dead.", func() bool { return c.State == dead }),
		keyset.Shown("stun", "None, normal, special or exceptional.", func() string { return c.Stun.String() }),
		keyset.ShownNumber("penalty", "What effects take from all actions, apart from wounds.", func() int {
			return g.penalty(c)
		}),
		keyset.ShownNumber("stresses", "How many sources are sustained.", func() int { return len(c.Stresses) }),
		keyset.Shown("held-by", "Who holds the character.", func() string {
			return rules.NameOf(g.Characters, c.HeldBy)
		}),
		keyset.ShownSwitch("holding", "Whether an action is held.", func() bool { return c.Battle.Holding }),
		keyset.ShownSwitch("stuck", "Whether the character is stuck fast.", func() bool { return c.Battle.Stuck > 0 }),
		keyset.ShownSwitch("fighting", "Whether the character is in a fight.", func() bool {
			return g.fightOf(c) != nil
		}),
		keyset.Shown("guarding", "What the character guards.", func() string {
			return keyset.OrNone(g.wardName(c.Battle.Round.Guards))
		}),
		keyset.ShownNumber("initiative", "This round's initiative.", func() int { return c.Battle.Round.Initiative }),
		keyset.Shown("urge", "The first thing in the rampage order that applies.", func() string {
			urge, _ := g.urge(c)
			return urge
		}),
	}
}

// TableKeys lists the keys of the table. They are of the oldest fight.
func (g *Game) TableKeys() keyset.Keys {
	f := &Fight{}
	if len(g.Battles) > 0 {
		f = g.Battles[0]
	}
	return keyset.Keys{
		keyset.ShownNumber("round", "The oldest fight's round, or 0.", func() int { return f.Round }),
		keyset.Shown("go", "Whose go it is there.", func() string { return rules.NameOf(g.Characters, f.Go) }),
		keyset.ShownNumber("ground", "How often its ground has been reshaped.", func() int { return len(f.Ground) }),
	}
}
