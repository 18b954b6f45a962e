package kaiju

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// Vocabulary lists the words that a parameter takes, with what each means.
func (g *Game) Vocabulary(name string, who rules.Character) []display.Meaning {
	c, _ := who.(*Character)
	switch name {
	case "recovery":
		return slices.Clone(recoveryMeanings)
	case "trait":
		return g.ratingMeanings(c)
	case "rating":
		return g.ratingMeanings(nil) // Someone else rolls it, so c's own numbers would mislead.
	case "attack-skill":
		return slices.DeleteFunc(g.ratingMeanings(c), func(m display.Meaning) bool {
			return !g.data.attacksWith(Trait(m.Word))
		})
	case "source":
		return g.sourceMeanings()
	case "terrain":
		return g.terrainMeanings()
	case "way":
		return slices.Clone(wayMeanings)
	case "called-shot":
		return slices.Clone(calledShotMeanings)
	case "ward":
		return g.wardMeanings(c)
	}
	if shared := g.Referee().Vocabulary(name, effects.Party(c)); shared != nil || c == nil {
		return shared
	}
	return g.ownVocabulary(name, c)
}

// ownVocabulary lists words that come from c's sheet.
func (g *Game) ownVocabulary(name string, c *Character) (meanings []display.Meaning) {
	add := func(word, help string) { meanings = append(meanings, display.Meaning{Word: word, Help: help}) }
	switch name {
	case "weapon":
		if bonus := c.Battle.Improvised; bonus > 0 {
			torn := weapon{Damage: Damage{Stun: bonus, Wound: bonus}}
			meanings = append(meanings, display.Meaning{Word: tornWeapon, Label: "Torn-up weapon", Help: torn.help()})
		}
		add(string(unarmed), "Attack with PRO and the unarmed bonus, and add nothing to stun or wound.")
		for _, w := range g.weaponsOf(c) {
			add(w.Name, w.help())
		}
	case "power":
		for _, p := range g.Referee().Usable(c) {
			meanings = append(meanings, display.Meaning{
				Word: p.ID(), Label: p.String(), Help: g.ExplainPower(p), Takes: p.Takes(),
			})
		}
		for _, unwritten := range g.powersNotInData(c) {
			const help = "It is not in the table's data. Give its cost and its roll, if it has them."
			meanings = append(meanings, display.Meaning{Word: unwritten, Label: words.Title(unwritten), Help: help})
		}
	case "sustained":
		daily := map[string]Energy{}
		var sources []string
		for _, s := range c.Stresses {
			sum, seen := daily[s.Source]
			if !seen {
				sources = append(sources, s.Source)
			}
			daily[s.Source] = Energy{Primal: sum.Primal + s.Primal, Celestial: sum.Celestial + s.Celestial}
		}
		for _, from := range sources {
			add(from, "End the "+words.And(daily[from].amounts())+" that it gives each day.")
		}
	case "emotion":
		if c.Emotion != "" {
			add(c.Emotion, "This is the triggering emotion: 2 or more Primal from it may set off an eruption.")
		}
	case "deed":
		if c.Battle.Disarmed {
			add("recover", "Pick up the weapon that was lost.")
		}
	case "story":
		for _, change := range c.Story {
			meanings = append(meanings, display.Meaning{Word: change, Label: change})
		}
	case "advance":
		return g.advanceMeanings(c)
	}
	return meanings
}

var traitUses = map[Trait]string{
	str: "Dealing and resisting stun and wounds, and breaking holds.",
	pro: "Attacking and parrying.",
	ath: "Dodging, and feats of the body.",
	wil: "Holding off, steering and ending an eruption, intimidating, and getting up.",
	awa: "Noticing things.",
	rog: "Sneaking and distracting.",
}

// ratingMeanings lists traits, skills and specializations. If c is given, each says what c adds to the die.
func (g *Game) ratingMeanings(c *Character) (meanings []display.Meaning) {
	add := func(rating Trait, group, help string, parts ...Trait) {
		if c != nil {
			total := 0
			for _, part := range parts {
				total += g.baseRating(c, part, c.monstrous())
			}
			help = fmt.Sprintf("%s Rated %d.", help, total)
		}
		meanings = append(meanings, display.Meaning{
			Word: string(rating), Label: rating.fullName(), Help: help, Group: group,
		})
	}
	for _, trait := range traits {
		add(trait, "Traits", traitUses[trait], trait)
	}
	for _, row := range g.data.Skills {
		add(Trait(row.Name), "Skills", "A skill, which is rolled by itself.", Trait(row.Name))
	}
	for _, row := range g.data.Specializations {
		add(Trait(row.Name), "Specializations", row.Trait.title()+" with a bonus.", row.Trait, Trait(row.Name))
	}
	return meanings
}

// advanceMeanings lists the ratings that XP can raise, in each form that c has.
func (g *Game) advanceMeanings(c *Character) (meanings []display.Meaning) {
	addForm := func(prefix, group string, monstrous bool) {
		for _, name := range slices.Concat(traitNames, datafile.Names(g.data.Skills)) {
			next, price := g.nextStep(c, Trait(name), monstrous)
			if next <= maxRating {
				meanings = append(meanings, display.Meaning{
					Word: prefix + name, Label: Trait(name).fullName(), Group: group,
					Help: fmt.Sprintf("Raise it from %d to %d, for %d XP.", next-1, next, price),
				})
			}
		}
	}
	addForm("", "Human", false)
	if c.Kind == kindKaiju {
		addForm(kaijuPrefix, "Kaiju", true)
	}
	return meanings
}

// wardMeanings lists the others who are in plain sight, and in the same fight as c or likewise in none.
// Those on c's side come first. After them all come the places that are guarded.
func (g *Game) wardMeanings(c *Character) []display.Meaning {
	var allies, others []display.Meaning
	for _, other := range g.Characters {
		meaning := display.Meaning{Word: other.Name, Label: other.Name}
		switch {
		case other == c || other.Hidden || c != nil && g.fightOf(other) != g.fightOf(c):
		case c != nil && turnorder.Allies(c, other):
			meaning.Group = "Own side"
			allies = append(allies, meaning)
		default:
			others = append(others, meaning)
		}
	}
	return slices.Concat(allies, others, g.guardedPlaces())
}

// guardedPlaces lists the places and things that those in plain sight guard, or guarded in the last round.
// Guards help each other, and bar the way, only where the words are the same.
func (g *Game) guardedPlaces() (places []display.Meaning) {
	for _, guard := range g.Characters {
		place := guard.Battle.LastWard.Thing
		if place != "" && !guard.Hidden && !slices.Contains(display.Words(places), place) {
			places = append(places, display.Meaning{
				Word: place, Label: words.Capital(place), Group: "Places", Kind: "place",
			})
		}
	}
	return places
}

func (w *weapon) help() string {
	text := fmt.Sprintf("Attack with %s, at %+d to stun and %+d to wound",
		cmp.Or(w.Skill, pro).title(), w.Damage.Stun, w.Damage.Wound)
	if w.Damage.missile() {
		ratings := w.Damage.Ratings
		text = fmt.Sprintf("Attack with %s, for stun and wound of %d, %d or %d by the grade of the hit",
			cmp.Or(w.Skill, pro).title(), ratings[0], ratings[1], ratings[2])
	}
	if w.ranged() {
		text += "; it cannot be parried"
	}
	if w.Epic {
		text += "; its damage is Epic"
	}
	return text + "."
}

// weaponsOf lists the weapons that c carries, and then those that powers grant.
func (g *Game) weaponsOf(c *Character) (weapons []*weapon) {
	for _, name := range c.Weapons {
		weapons = append(weapons, datafile.Get(g.data.Weapons, name))
	}
	for _, w := range g.grantedWeapons(c) {
		if !slices.Contains(weapons, w) {
			weapons = append(weapons, w)
		}
	}
	return weapons
}

var wayMeanings = []display.Meaning{
	{Word: "foot", Label: "On foot", Help: "Any guard is in the way."},
	{Word: "teleporting", Help: "Arrive at once, past any guard."},
	{Word: "flying", Help: "Go over any guard."},
	{Word: "phasing", Help: "Go through any guard."},
}

var calledShotMeanings = []display.Meaning{
	{Word: "no", Label: "None", Help: "Make an ordinary attack."},
	{Word: "yes", Label: "Choose on a hit", Help: "Attack at -3, and choose the effect once it has hit."},
	{Word: "power", Help: "Attack at -3, for +6 to stun and wound."},
	{Word: "knock-down", Help: "Attack at -3, to knock the target down in place of damage."},
	{Word: "disarm", Help: "Attack at -3, to make the target drop their weapon in place of damage."},
	{Word: "subdue", Help: "Attack at -3, for +6 to stun and -6 to wound."},
	{Word: "grapple", Help: "Attack at -3, to hold the target in place of damage."},
	{Word: "effect", Help: "Attack at -3, to do damage and lower one of the target's traits for the fight."},
	{Word: "vulnerability", Help: "Attack at -3, for a known weakness's own bonus, or else +6/+6 past armour."},
	{Word: "narrative", Help: "Attack at -3, for something that the GM tells in place of damage."},
}
