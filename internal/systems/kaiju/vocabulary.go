package kaiju

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
			add(unwritten, "It is not in the table's data. Give its cost and its roll, if it has them.")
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
			places = append(places, display.Meaning{Word: place, Label: words.Capital(place), Group: "Places"})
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

// amounts words each energy of which there is some, as in "2 Primal".
func (e Energy) amounts() (parts []string) {
	if e.Primal > 0 {
		parts = append(parts, fmt.Sprint(e.Primal, " Primal"))
	}
	if e.Celestial > 0 {
		parts = append(parts, fmt.Sprint(e.Celestial, " Celestial"))
	}
	return parts
}

// sourceLabels name the shipped sources whose words say too little.
var sourceLabels = map[string]string{
	"defend-verbal":   "Defending with words",
	"defend-physical": "Defending by force",
	"wound":           "Being wounded",
	"brood":           "Brooding",
	"drink":           "A drink",
	"love":            "An act of love",
}

func sourceLabel(name string) string { return cmp.Or(sourceLabels[name], words.Label(name)) }

// sourcePhrase names a source in the middle of a sentence.
func sourcePhrase(name string) string { return strings.ToLower(sourceLabel(name)) }

func (g *Game) sourceMeanings() []display.Meaning {
	var stress, relief []display.Meaning
	for i := range g.data.Sources {
		s := &g.data.Sources[i]
		meaning := display.Meaning{
			Word: s.Name, Label: sourceLabel(s.Name), Help: s.help(), Group: "Stress", Takes: s.takes(),
		}
		if s.Celestial > 0 {
			meaning.Group = "Relief"
			relief = append(relief, meaning)
		} else {
			stress = append(stress, meaning)
		}
	}
	return append(stress, relief...)
}

// takes names the parameters of gain that the source's amount depends on.
func (s *source) takes() (params []string) {
	if s.Hourly {
		params = append(params, "hours")
	}
	if s.PerWound > 0 {
		params = append(params, "wounds")
	}
	if s.IfHelpless > 0 {
		params = append(params, "helpless")
	}
	return params
}

func (s *source) help() string {
	var parts []string
	amounts := Energy{Primal: s.Primal, Celestial: s.Celestial}.amounts()
	if s.Die > 0 {
		amounts = append(amounts, fmt.Sprintf("1d%d Primal", s.Die))
	}
	if len(amounts) > 0 {
		parts = append(parts, strings.Join(amounts, " plus "))
		if s.Hourly {
			parts[0] += " an hour"
		}
	}
	if s.PerWound > 0 {
		parts = append(parts, fmt.Sprintf("%d Primal for each wound point", s.PerWound))
	}
	if s.IfHelpless > 0 {
		parts = append(parts, fmt.Sprintf("%d Primal more if the victim was helpless", s.IfHelpless))
	}
	text := "Gives " + cmp.Or(words.And(parts), "as much as the GM says")
	if s.Sustained {
		text += ", and again each day until it is relieved"
	}
	if s.OnceADay {
		text += ", only once a day"
	}
	return text + "."
}

// terrainUses say what each use of terrain does. SIZE stands for its size in the table's data.
var terrainUses = [...]struct{ label, help string }{
	terrainDisarm:       {"", "The target drops their weapon, and needs an action to pick it up."},
	terrainShove:        {"", "The target is moved, which ends their guard and any hold that they are part of."},
	terrainReshape:      {"", "The ground changes as you describe, for the rest of the fight."},
	terrainMinor:        {"Minor story change", "A small change to the story goes on a target's sheet, or yours."},
	terrainDistract:     {"", "The target is at -SIZE to all actions until the next round ends."},
	terrainSmallWeapon:  {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
	terrainDelay:        {"", "The target loses their next action."},
	terrainTake:         {"", "You take a weapon or another thing from the target."},
	terrainStick:        {"", "The target cannot move or dodge a blow until their STR beats yours."},
	terrainBreakFree:    {"", "You break a hold or get unstuck, with no roll."},
	terrainInterrupt:    {"", "An attack on someone else is lost. This takes no action."},
	terrainRestrain:     {"", "The target loses their next action, and is held while you win STR against STR."},
	terrainModerate:     {"Moderate story change", "A fair change to the story goes on a target's sheet, or yours."},
	terrainConfound:     {"", "The target is at -SIZE to all actions for this round and three more."},
	terrainMediumWeapon: {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
	terrainAbsorb:       {"", "The next attack on you does no stun or wound. This takes your held action."},
	terrainGrant:        {"Grant Primal", "The target, who must be a Kaiju, gains SIZE Primal."},
	terrainStun:         {"", "The target takes a normal stun, and loses their next action."},
	terrainInjure:       {"", "The target is at -SIZE to all actions for the rest of the fight."},
	terrainTradeWounds:  {"", "You and the target each take a wound of 3 points."},
	terrainMajor:        {"Major story change", "A great change to the story goes on a target's sheet, or yours."},
	terrainLargeWeapon:  {"", "You gain a weapon of +SIZE to stun and wound, for this fight."},
}

// terrainMeanings lists the uses of terrain, cheapest first, since a table's data may change their prices.
func (g *Game) terrainMeanings() []display.Meaning {
	rows := g.data.Terrain
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rows[a].Primal - rows[b].Primal })
	meanings := make([]display.Meaning, len(rows))
	for i, effect := range order {
		row, use := rows[effect], terrainUses[effect]
		meanings[i] = display.Meaning{
			Word:  row.Name,
			Label: use.label,
			Help:  strings.ReplaceAll(use.help, "SIZE", fmt.Sprint(row.Size)),
			Group: fmt.Sprint(row.Primal, " Primal"),
			Takes: terrainEffect(effect).takes(),
		}
	}
	return meanings
}

// takes names the parameters of terrain that the effect is aimed with.
func (e terrainEffect) takes() []string {
	switch {
	case e == terrainTake:
		return []string{"target", "item"}
	case e.needsTarget():
		return []string{"target"}
	}
	return nil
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
