package w20

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/words"
)

// Keys lists the keys of a sheet.
func (g *Game) Keys(who rules.Character) rules.Keys {
	c := who.(*Character)
	return slices.Concat(natureKeys(c), g.traitKeys(c), g.possessionKeys(c), c.Damage.Keys(), g.stateKeys(c), g.variant().Keys(g, c))
}

func natureKeys(c *Character) rules.Keys {
	return rules.Keys{
		rules.Choice("kind", "Garou and Fera shift, regenerate and fear silver.", &c.Kind),
		rules.Choice("breed", "Sets the breed form, and Gnosis if that is not given.", &c.Breed),
		rules.Choice("auspice", "Sets the auspice moon, and Rage if that is not given.", &c.Auspice),
		rules.Words("tribe", "Sets Willpower if that is not given.", &c.Tribe),
		rules.Words("pack", "A wound to one of a pack may enrage the others.", &c.Pack),
		rankKey(c),
		rules.Number("xp", "Unspent experience.", &c.XP, 0, 9999),
		rules.Number("glory", "Temporary Glory, which scars add to.", &c.Glory, 0, 9999),
		c.Rage.Key("rage", "Rage. The current may pass the permanent.", maxRating, true),
		c.Gnosis.Key("gnosis", "Gnosis.", maxRating, false),
		c.Willpower.Key("willpower", "Willpower.", maxRating, false),
		rules.Number("rage-difficulty", "The difficulty of Rage rolls, in place of the moon's. 0 leaves it to the rule.", &c.RageDifficulty, 0, 10),
		rules.Number("extra-health", "More boxes at the top of the health track.", &c.ExtraHealth, 0, 50),
		soaksKey(c),
	}
}

var ranks = []string{"cub", "cliath", "fostern", "adren", "athro", "elder", "legend"}

func rankKey(c *Character) rules.Key {
	key := rules.Number("rank", "Counts under the option rank-calm. Its name will do, from cub to legend.", &c.Rank, 0, len(ranks)-1)
	set := key.Set
	key.Set = func(op rules.Op, value string, fresh bool) error {
		if i := words.Index(ranks, value); i >= 0 {
			value = strconv.Itoa(i)
		}
		return set(op, value, fresh)
	}
	return key
}

func soaksKey(c *Character) rules.Key {
	get := func() string {
		if c.Soaks == nil {
			return "usual"
		}
		var names []string
		for _, t := range *c.Soaks {
			names = append(names, t.String())
		}
		return rules.OrNone(strings.Join(names, ","))
	}
	return rules.Plain("soaks", "The types of damage that the body soaks, in place of its kind's.", "usual, or a list of types", get, func(value string) error {
		if c.Soaks = nil; words.Same(value, "usual") {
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
	})
}

func (g *Game) traitKeys(c *Character) (keys rules.Keys) {
	dots := func(trait Trait, group string) rules.Key {
		get, set := func() int { return c.Dots.Of(trait) }, func(n int) { c.Dots.set(trait, n) }
		return rules.NumberFunc(string(trait), "", 0, maxRating, get, set).In(group)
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
		keys = append(keys, rules.ShownNumber("current."+string(attribute), "", func() int { return g.Rating(c, attribute) }).In("In the present form"))
	}
	return keys
}

func (g *Game) possessionKeys(c *Character) rules.Keys {
	weapon := func(typed string) (string, error) {
		names := slices.Concat(datafile.Names(c.Arms), datafile.Names(g.data.Weapons))
		i, err := words.Find("weapon", names, typed)
		if err != nil {
			return "", fmt.Errorf("%w (arm makes a new one)", err)
		}
		return names[i], nil
	}
	weapons := rules.List("weapons", "Weapons carried, from the table's data.", &c.Weapons, weapon)
	weapons.Choices = datafile.Names(g.data.Weapons)
	return rules.Keys{
		rules.List("specialties", "Reminders, as in brawl:claws. A roll that uses the trait suggests the flag specialty.", &c.Specialties, nil),
		rules.List("gifts", "Gifts. Those in the table's data can be used.", &c.Gifts, nil),
		rules.List("known-rites", "Rites, likewise.", &c.KnownRites, nil),
		rules.List("fetishes", "Fetishes, likewise.", &c.Fetishes, nil),
		rules.List("merits", "Merits and flaws, likewise.", &c.Merits, nil),
		datafile.EntriesKey("rite-levels", "The level of each known rite that is not in the table's data.", &c.RiteLevels, func(*RiteLevel) error { return nil }),
		datafile.EntriesKey("arms", "The character's own weapons, by name, each as in a data file.", &c.Arms, func(w *Weapon) error { return g.carry(c, w) }),
		weapons,
		rules.Number("armour", "Dice added to soak.", &c.Armour, 0, maxRating),
		rules.List("gear", "Anything else carried.", &c.Gear, nil),
		rules.List("scars", "Battle scars.", &c.Scars, nil),
	}
}

func (g *Game) stateKeys(c *Character) rules.Keys {
	return rules.Keys{
		rules.Choice("form", "The present form.", &c.Form),
		rules.Number("silver", "How many of the aggravated levels silver made.", &c.Silver, 0, 200),
		rules.Switch("dead", "Whether the character is dead.", &c.Dead),
		rules.Choice("frenzy", "The frenzy that the character is in.", &c.Frenzy),
		rules.Choice("realm", "Which side of the Gauntlet, or caught in it.", &c.Realm),
		rules.Shown("health", "The health level, or unhurt.", func() string { return g.healthLevel(c) }),
		rules.ShownNumber("penalty", "The dice lost to wounds.", func() int { return g.woundPenalty(c) }),
		rules.ShownSwitch("stunned", "Whether a stun costs this turn or the next.", func() bool { return c.Turn.Stunned || c.Turn.StunnedNext }),
		rules.ShownSwitch("lost-wolf", "Whether the wolf is lost.", func() bool { return c.LostWolf }),
		rules.ShownSwitch("fighting", "Whether the character is in a fight.", func() bool { return g.fightOf(c) != nil }),
		rules.Shown("held-by", "Who holds the character.", func() string { return rules.NameOf(g.Characters, c.HeldBy) }),
		rules.ShownNumber("initiative", "This turn's initiative.", func() int { return c.Turn.Initiative }),
		rules.ShownNumber("actions", "The actions and split shares left this turn.", c.Turn.actionsLeft),
		rules.ShownNumber("progress", "The successes gathered in the latest extended roll that is still open.", func() int {
			if len(c.Tasks) == 0 {
				return 0
			}
			return c.Tasks[len(c.Tasks)-1].Total
		}),
		rules.ShownNumber("effects", "How many powers are in effect.", func() int { return len(c.Effects) }),
	}
}

// TableKeys lists the keys of the table. Those of a fight are of the oldest.
func (g *Game) TableKeys() rules.Keys {
	f := &Fight{}
	if len(g.Battles) > 0 {
		f = g.Battles[0]
	}
	return rules.Keys{
		rules.Switch("stress", "Lets Rage be spent outside a fight.", &g.Stress),
		rules.Shown("moon", "The moon's phase.", func() string { return g.Moon.String() }),
		rules.ShownNumber("turn", "The oldest fight's turn, or 0.", func() int { return f.Turn }),
		rules.ShownNumber("round", "The same as turn.", func() int { return f.Turn }),
		rules.ShownNumber("pass", "Its pass of Rage actions, or 0.", func() int { return f.Pass }),
		rules.Shown("go", "Whose go it is there. During declarations it is none.", func() string { return rules.NameOf(g.Characters, f.Go) }),
	}
}
