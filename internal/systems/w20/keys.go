package w20

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// Keys lists the keys of a sheet.
func (g *Game) Keys(who rules.Character) keyset.Keys {
	c := who.(*Character)
	guessed := &guess{}
	return slices.Concat(
		g.natureKeys(c, guessed), g.traitKeys(c),
		keyset.Keys{g.otherAbilitiesKey(c), g.feraKey(c, guessed), essenceKey(c)},
		g.possessionKeys(c), c.Damage.Keys(), g.stateKeys(c, guessed), g.chronicleKeys(c), g.variant().Keys(g, c))
}

// chronicleKeys come after the abilities, so that a table's own ability of the same name keeps its key.
func (g *Game) chronicleKeys(c *Character) keyset.Keys {
	return slices.Concat(keyset.Keys{
		c.RenownKey(&g.data.Renown, chronicle.Honor),
		c.RenownKey(&g.data.Renown, chronicle.Wisdom),
		g.Downtime(c).key(),
		keyset.Parsed("mending", "The rest so far toward the next level that heals naturally.",
			"a time such as 2d", &c.Mending),
		g.projectsKey(c),
	}, taskKeys(c), g.packKeys(c))
}

func (g *Game) natureKeys(c *Character, guessed *guess) keyset.Keys {
	return keyset.Keys{
		keyset.Choice("kind", kindHelp, &c.Kind),
		wordKey(g, c, "breed", "Sets the breed form, and Gnosis if that is not given.", breedWords, &c.Breed, guessed),
		keyset.Choice("auspice", "Sets the auspice moon, and Rage if that is not given.", &c.Auspice),
		keyset.Words("tribe", "Sets Willpower if that is not given.", &c.Tribe),
		keyset.Words("pack", "A wound to one of a pack may enrage the others.", &c.Pack),
		c.RankKey("Rank, above which no Gift is learned."),
		c.XPKey(),
		c.RenownKey(&g.data.Renown, chronicle.Glory),
		pointsKey(c, rage, "Rage. The current may pass the permanent."),
		pointsKey(c, gnosis, "Gnosis."),
		pointsKey(c, willpower, "Willpower."),
		keyset.Number("rage-difficulty",
			"The difficulty of Rage rolls, in place of the moon's. 0 leaves it to the rule.", &c.RageDifficulty, 0, 10),
		keyset.Number("extra-health", "More boxes at the top of the health track.", &c.ExtraHealth, 0, 50),
		soaksKey(c),
	}
}

const kindHelp = "Garou and Fera shift and regenerate. A spirit lives on Essence. " +
	"Kinfolk are humans who are spared the Delirium."

func soaksKey(c *Character) keyset.Key {
	get := func() string {
		if c.Soaks == nil {
			return "usual"
		}
		var names []string
		for _, t := range *c.Soaks {
			names = append(names, t.String())
		}
		return keyset.OrNone(strings.Join(names, ","))
	}
	set := func(value string) error {
		if words.Same(value, "usual") {
			c.Soaks = nil
			return nil
		}
		typed := words.Split(value)
		types := make([]damage.Type, len(typed))
		for i := range typed {
			if err := types[i].UnmarshalText([]byte(typed[i])); err != nil {
				return err
			}
		}
		c.Soaks = &types
		return nil
	}
	const help = "The types of damage that the body soaks, in place of its kind's."
	return keyset.Plain("soaks", help, "usual, or a list of types", get, set)
}

func (g *Game) traitKeys(c *Character) (keys keyset.Keys) {
	dots := func(trait Trait, group string) keyset.Key {
		get := func() int { return c.Dots.Of(trait) }
		set := func(n int) { c.Dots.set(trait, n) }
		return keyset.NumberFunc(string(trait), "", 0, maxRating, get, set).In(group)
	}
	for _, attribute := range attributes {
		keys = append(keys, dots(attribute, "Attributes"))
		keys[len(keys)-1].Stated = true
	}
	for group := talent; group <= background; group++ {
		for _, ability := range g.data.Abilities {
			if ability.Group == group {
				keys = append(keys, dots(Trait(ability.Name), group.title()))
			}
		}
	}
	for _, attribute := range attributes {
		rating := func() int { return g.Rating(c, attribute) }
		keys = append(keys, keyset.ShownNumber("current."+string(attribute), "", rating).In("In the present form"))
	}
	return keys
}

var powerListKeys = []string{
	"gifts", "known-rites", "fetishes", "merits", "flaws", "talens", "charms", "manoeuvres", "powers",
}

func (g *Game) possessionKeys(c *Character) keyset.Keys {
	weapon := func(typed string) (string, error) {
		names := slices.Concat(datafile.Names(c.Arms), datafile.Names(g.data.Weapons))
		i, err := FindName("weapon", names, typed)
		if err != nil {
			return "", words.Frame("", err, " (arm makes a new one)")
		}
		return names[i], nil
	}
	weapons := keyset.List("weapons", "Weapons carried, from the table's data.", &c.Weapons, weapon)
	weapons.Choices = datafile.Names(g.data.Weapons)
	powers := g.data.catalogue
	return keyset.Keys{
		keyset.List("specialties",
			"Reminders, as in brawl:claws. A roll that uses the trait suggests the flag specialty.",
			&c.Specialties, nil),
		powers.ListKey("gifts", "Gifts. Snarl resolves those that are in the table's data.", &c.Gifts),
		powers.ListKey("known-rites", "Rites, likewise.", &c.KnownRites),
		powers.ListKey("fetishes", "Fetishes, likewise.", &c.Fetishes),
		powers.ListKey("merits", "Merits, likewise. A choice or a rating follows a colon, as in acute-sense:hearing.",
			&c.Merits),
		powers.ListKey("flaws", "Flaws, likewise.", &c.Flaws),
		powers.ListKey("talens", "Talens, likewise. Each is used up when it works.", &c.Talens),
		powers.ListKey("charms", "A spirit's Charms, besides those that all have.", &c.Charms),
		powers.ListKey("manoeuvres", "Manoeuvres that have been learned, and the pack's tactics.", &c.Manoeuvres),
		powers.ListKey("powers", "Fomori powers, and powers of any other kind.", &c.Powers),
		datafile.EntriesKey("rite-levels", "The level of each known rite that is not in the table's data.",
			&c.RiteLevels, func(*RiteLevel) error { return nil }),
		datafile.EntriesKey("arms", "The character's own weapons, by name, each as in a data file.",
			&c.Arms, func(w *Weapon) error { return g.carry(c, w) }),
		weapons,
		g.wearsKey(c),
		keyset.Number("armour", "More dice added to soak.", &c.Armour, 0, maxRating),
		g.armourPiecesKey(c),
		keyset.List("gear", "Anything else carried.", &c.Gear, nil).ForPlayers(),
		keyset.List("scars", "Battle scars.", &c.Scars, nil),
	}
}

func (g *Game) stateKeys(c *Character, guessed *guess) keyset.Keys {
	return keyset.Keys{
		wordKey(g, c, "form", "The present form.", formWords, &c.Form, guessed),
		keyset.Number("silver", "How many of the aggravated levels silver made.", &c.Silver, 0, 200),
		keyset.Switch("dead", "Whether the character is dead.", &c.Dead),
		keyset.Choice("frenzy", "The frenzy that the character is in.", &c.Frenzy),
		keyset.Choice("realm", "Which side of the Gauntlet, or caught in it.", &c.Realm),
		g.Referee().ConditionsKey(c),
		keyset.Shown("health", "The health level, or unhurt.", func() string { return g.healthLevel(c) }),
		keyset.ShownNumber("penalty", "The dice lost to wounds.", func() int { return g.woundPenalty(c) }),
		keyset.ShownSwitch("stunned", "Whether a stun costs this turn or the next.",
			func() bool { return c.Turn.Stunned || c.Turn.StunnedNext }),
		keyset.ShownSwitch("lost-wolf", "Whether the wolf is lost.", func() bool { return c.LostWolf }),
		keyset.ShownSwitch("fighting", "Whether the character is in a fight.",
			func() bool { return g.fightOf(c) != nil }),
		keyset.Shown("cover", "The cover that has been taken.", func() string { return keyset.OrNone(c.Cover) }),
		keyset.ShownNumber("rounds", "The rounds left in the weapon last fired, or else in the usual one.", func() int {
			return c.rounds(cmp.Or(g.weapon(c, c.Clips.InUse.Weapon), g.weapon(c, g.usualWeapon(c)))).Current
		}),
		keyset.Shown("held-by", "Who holds the character.", func() string {
			return rules.NameOf(g.Characters, c.HeldBy)
		}),
		keyset.ShownNumber("initiative", "This turn's initiative.", func() int { return c.Turn.Initiative }),
		keyset.ShownNumber("actions", "The actions and split shares left this turn.",
			func() int { return g.actionsLeft(c) }),
		keyset.ShownNumber("progress", "The successes gathered in the latest extended roll that is still open.",
			c.latestTaskTotal),
		keyset.ShownNumber("effects", "How many powers are in effect.", c.PowersInEffect),
	}
}

// TableKeys lists the keys of the table. Those of a fight are of the oldest.
func (g *Game) TableKeys() keyset.Keys {
	f := &Fight{}
	if len(g.Battles) > 0 {
		f = g.Battles[0]
	}
	return keyset.Keys{
		keyset.Switch("stress", "Lets Rage be spent outside a fight.", &g.Stress),
		g.gauntletKey(),
		keyset.Shown("moon", "The moon's phase.", func() string { return g.Moon.String() }),
		keyset.ShownNumber("turn", "The oldest fight's turn, or 0.", func() int { return f.Turn }),
		keyset.ShownNumber("round", "The same as turn.", func() int { return f.Turn }),
		keyset.ShownNumber("pass", "Its pass of Rage actions, or 0.", func() int { return f.Pass }),
		keyset.Shown("go", "Whose go it is there. During declarations it is none.",
			func() string { return rules.NameOf(g.Characters, f.Go) }),
	}
}
