package larp

import (
	"cmp"
	"slices"
	"sync"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/words"
)

const maxRating = 10

const kindHelp = "Garou shift, regenerate, shrug off bashing and fear silver."

// Keys lists the keys of a sheet.
func (g *Game) Keys(who rules.Character) keyset.Keys {
	c := who.(*Character)
	return slices.Concat(keyset.Keys{
		keyset.Choice("kind", kindHelp, &c.Kind),
		keyset.Choice("breed", "Sets the breed form.", &c.Breed),
		c.Physical.key("physical"), c.Social.key("social"), c.Mental.key("mental"),
		keyset.List("negatives", "Negative traits.", &c.Negatives, words.Slug),
		keyset.Points("rage", "Rage.", &c.Rage, maxRating, false),
		keyset.Points("gnosis", "Gnosis.", &c.Gnosis, maxRating, false),
		keyset.Points("willpower", "Willpower.", &c.Willpower, maxRating, false),
		g.data.catalogue.ListKey("gifts", "Gifts. Those in the table's data do what it says.", &c.Gifts),
		g.data.catalogue.ListKey("fetishes", "Fetishes, likewise.", &c.Fetishes),
		g.data.catalogue.ListKey("talens", "Talens, likewise. Each is used up when it works.", &c.Talens),
		datafile.ListKey("weapons", "Weapons carried, from the table's data.",
			&c.Weapons, "weapon", g.data.Weapons),
		g.gearKey(c),
		keyset.Number("doublings", "Doublings of movement that always hold.", &c.Doublings, 0, 10),
		keyset.Number("extra-actions", "Actions in the Rage rounds that cost no Rage, as a vampire might have.",
			&c.ExtraActions, 0, rageRounds),
		keyset.Number("extra-health", "More boxes at the top of the health track.", &c.ExtraHealth, 0, 50),
	}, g.abilityKeys(c), c.Damage.Keys(), g.stateKeys(c), g.lateKeys(c))
}

// takenNames lists the sheet's keys, which a row of the data must not be named after. The late keys were added
// after the first release. An older data file may have an ability with such a name, so abilities are spared those.
var takenNames = sync.OnceValues(func() (early, late []string) {
	plain := &Game{data: &data{}}
	late = plain.lateKeys(&Character{}).Names()
	all := append(ruleset.SheetKeys(plain, plain.Blank()).Names(), "count", "like")
	return slices.DeleteFunc(all, func(name string) bool { return slices.Contains(late, name) }), late
})

// lateKeys lists the keys that were added after the first release, less any that is the name of a table's ability.
func (g *Game) lateKeys(c *Character) keyset.Keys {
	keys := slices.Concat(g.troupeKeys(c), keyset.Keys{
		g.otherAbilitiesKey(c),
		c.RankKey("Rank, which caps traits and Gifts."),
		g.Referee().ConditionsKey(c),
		keyset.ShownNumber("spare-levels", "The levels of health from powers that are left to be lost first.",
			func() int { return g.spareLevels(c) }),
		keyset.ShownNumber("armour-left", "The levels that the worn armour has left.",
			func() int { return g.armourLevels(c).Current }),
		keyset.ShownSwitch("signed-in", "Whether the character has come to this game night.", c.HasSignedIn),
		keyset.Shown("in-scene", "The scene that the character is in.",
			func() string { return cmp.Or(g.SideScene(c.In).Title, ruleset.MainScene) }),
	})
	return slices.DeleteFunc(keys, func(key keyset.Key) bool { return datafile.Get(g.data.Abilities, key.Name) != nil })
}

// troupeKeys are lenient, since a roster that was imported before they were keys may have had anything under them.
func (g *Game) troupeKeys(c *Character) keyset.Keys {
	keys := keyset.Keys{
		keyset.Choice("auspice", "It sets the Renown that each rank takes.", &c.Auspice),
		keyset.Words("tribe", "The tribe.", &c.Tribe),
		keyset.Words("pack", "The pack, whose name stands for its members.", &c.Pack),
		c.XPKey(),
	}
	for _, v := range chronicle.Virtues {
		keys = append(keys, c.RenownKey(&g.data.Renown, v))
	}
	keys = slices.Concat(keys, g.backgroundKeys(c, maxRating), keyset.Keys{
		keyset.List("known-rites", "Rites, which the storyteller resolves.", &c.Rites, nil),
		keyset.List("merits", "Merits, likewise. Their points follow a colon, as in lucky:3.", &c.Merits, nil),
		keyset.List("flaws", "Flaws, likewise.", &c.Flaws, nil),
		keyset.List("scars", "Battle scars.", &c.Scars, nil),
		g.wearsKey(c),
		keyset.Number("armour-lost", "The levels of the worn armour that are gone.", &c.ArmourLost, 0, maxArmour),
		keyset.Number("nights", "The game nights attended.", &c.Nights, 0, ruleset.MaxBalance),
	})
	for i := range keys {
		keys[i].Lenient = true
	}
	return keys
}

func (g *Game) backgroundKeys(c *Character, most int) (keys keyset.Keys) {
	for _, name := range datafile.Names(g.data.Backgrounds) {
		get := func() int { return c.Backgrounds[name] }
		set := func(dots int) { c.setBackground(name, dots) }
		keys = append(keys, keyset.NumberFunc(name, "", 0, most, get, set).In("Backgrounds"))
	}
	return keys
}

func (g *Game) abilityKeys(c *Character) (keys keyset.Keys) {
	for _, row := range g.data.Abilities {
		levels := c.Abilities[Ability(row.Name)]
		key := keyset.Points(row.Name, "", &levels, maxRating, false).In("Abilities")
		set := key.Set
		key.Set = func(op syntax.Op, value string, fresh bool) error {
			// An ability that is new to the sheet has no permanent level to stay under.
			err := set(op, value, fresh || levels.Permanent == 0)
			g.setAbility(c, Ability(row.Name), levels)
			return err
		}
		keys = append(keys, key)
	}
	return keys
}

func (g *Game) stateKeys(c *Character) keyset.Keys {
	initiative := func() int {
		if g.fightOf(c) != nil {
			return c.Round.Initiative
		}
		return g.initiative(c)
	}
	return keyset.Keys{
		keyset.Choice("form", "The present form.", &c.Form),
		keyset.Switch("dead", "Whether the character is dead.", &c.Dead),
		keyset.Switch("frenzy", "Whether the character is in frenzy.", &c.Frenzy),
		keyset.Switch("unseen", "In hiding, and so has the surprise retest. A hidden character has it too.",
			&c.Unseen),
		keyset.Switch("disarmed", "Can use only Brawl, until the weapon is recovered.", &c.Disarmed),
		keyset.Number("slowed", "Steps lost to hamstringing.", &c.Slowed, 0, maxSlowed),
		keyset.Either("realm", "Which side of the Gauntlet.", &c.InUmbra, "material", "umbra"),
		g.nearKey(c),
		keyset.Shown("health", "The health level.", func() string { return g.healthLevel(c).Name }),
		keyset.Shown("held-by", "Who holds the character.", func() string {
			return rules.NameOf(g.Characters, c.HeldBy)
		}),
		keyset.ShownSwitch("holding", "Whether the Normal Action is held.", c.Round.holdsAction),
		keyset.ShownSwitch("fighting", "Whether the character is in a fight.",
			func() bool { return g.fightOf(c) != nil }),
		keyset.ShownNumber("form-traits", "The form's traits that are left.",
			func() int { return g.formTraits(c) }),
		keyset.ShownNumber("initiative", "This round's initiative, or outside a fight what it would be.", initiative),
		keyset.ShownNumber("steps", "The steps that go with a Normal Action.",
			func() int { return g.stepsWithAction(c) }),
		keyset.ShownNumber("rage-spent", "The Rage spent this round.", func() int { return c.Round.RageSpent }),
		keyset.ShownNumber("effects", "How many powers are in effect.", c.PowersInEffect),
	}
}

func (g *Game) nearKey(c *Character) keyset.Key {
	key := ruleset.Links(g, "near", "Who is close enough to be asked whether they step in when this one is attacked "+
		"or challenged, and the other way about.", &c.Near)
	set := key.Set
	key.Set = func(op syntax.Op, value string, fresh bool) error {
		before := c.Near
		err := set(op, value, fresh)
		named := c.Near
		c.Near = before // The old list stays, unless setNear finds that the new one differs.
		g.setNear(c, named)
		return err
	}
	return key
}

// setNear makes c near to just the characters named, and each of them near to c.
func (g *Game) setNear(c *Character, named []rules.ID) {
	var own []rules.ID
	for _, other := range g.Characters {
		isNear := slices.Contains(named, other.ID)
		if other == c || !isNear && !slices.Contains(other.Near, c.ID) {
			continue
		}
		theirs := slices.DeleteFunc(slices.Clone(other.Near), func(id rules.ID) bool { return id == c.ID })
		if isNear {
			own = append(own, other.ID)
			theirs = append(theirs, c.ID)
		}
		replaceList(&other.Near, theirs)
	}
	replaceList(&c.Near, own)
}

// TableKeys lists the keys of the table. Those of a fight are of the oldest.
func (g *Game) TableKeys() keyset.Keys {
	f := &Fight{}
	if len(g.Battles) > 0 {
		f = g.Battles[0]
	}
	return keyset.Keys{
		keyset.ShownNumber("round", "The oldest fight's round, or 0. A surprise round is round 1.",
			func() int { return f.Round }),
		keyset.ShownNumber("turn", "Its turn: 1 for Normal Actions, 2 to 4 for the Rage rounds.",
			func() int { return f.Turn }),
		keyset.Shown("go", "Whose go it is there.", func() string { return rules.NameOf(g.Characters, f.Go) }),
		keyset.ShownSwitch("surprise", "Whether it is in a surprise round.", func() bool { return f.Surprise }),
		keyset.ShownNumber("scenes", "How many scenes are open.", func() int { return 1 + len(g.SideScenes) }),
	}
}
