package larp

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// Vocabulary lists the words that a parameter takes, each with what it does.
func (g *Game) Vocabulary(name string, who rules.Character) []display.Meaning {
	c, _ := who.(*Character)
	switch name {
	case "ability":
		return abilityMeanings(c, g.abilitiesOf(c))
	case "defender-ability": // The defender's levels are their secret, and the attacker's are beside the point.
		return abilityMeanings(nil, g.data.Abilities)
	case "act":
		return actMeanings(c)
	case "called":
		return g.calledShotMeanings()
	case "form":
		return g.formMeanings(c)
	case "power":
		return g.powerMeanings(c)
	case "range":
		return []display.Meaning{
			{Word: reaches.Name(near), Label: "Near", Help: "The target is within arm's reach."},
			{Word: reaches.Name(far), Label: "Far", Help: "Only a gun reaches, with a free retest against a dodge."},
		}
	case "weapon":
		return g.weaponMeanings(c)
	case "trait":
		return g.traitMeanings(c)
	case "circumstance":
		return g.circumstanceMeanings()
	}
	return g.troupeVocabulary(name, c)
}

// troupeVocabulary has the words for the floor, and for a troupe's year.
func (g *Game) troupeVocabulary(name string, c *Character) []display.Meaning {
	switch name {
	case "outcome":
		return slices.Clone(outcomeMeanings)
	case "verdict":
		return slices.Clone(verdictMeanings)
	case "defence-ability":
		return g.defenceAbilityMeanings()
	case "moon":
		return g.moonMeanings()
	case "advance":
		return g.advanceMeanings(c)
	case "adjective":
		return slices.Concat(g.adjectiveMeanings(physical), g.adjectiveMeanings(social), g.adjectiveMeanings(mental))
	case "recovery":
		return slices.Clone(recoveryMeanings)
	}
	return g.Referee().Vocabulary(name, effects.Party(c))
}

// adjectiveMeanings suggests the traits of a category.
func (g *Game) adjectiveMeanings(in category) (list []display.Meaning) {
	a := &g.data.Adjectives
	for _, word := range [...][]string{slices.Concat(a.Strength, a.Speed, a.Stamina), a.Social, a.Mental}[in] {
		help := "It is a " + in.String() + " trait."
		list = append(list, display.Meaning{Word: word, Label: words.Label(word), Group: in.String(), Help: help})
	}
	return list
}

// sentenceOf joins some clauses into one sentence.
func sentenceOf(clauses []string) string { return words.Capital(words.And(clauses)) + "." }

func abilityMeanings(c *Character, rows []abilityRow) (meanings []display.Meaning) {
	for _, row := range rows {
		ability := Ability(row.Name)
		m := display.Meaning{Word: row.Name, Label: ability.title()}
		switch {
		case c == nil:
			m.Help = fmt.Sprintf("A level of %s buys one retest.", m.Label)
		case c.Abilities[ability].Permanent == 0:
			m.Group = "Not on the sheet"
			m.Help = fmt.Sprintf("The sheet has no level of %s to retest with.", m.Label)
		default:
			levels := c.Abilities[ability]
			m.Group = "On the sheet"
			m.Help = fmt.Sprintf("A level of %s buys one retest, with %d of %d left.",
				m.Label, levels.Current, levels.Permanent)
		}
		meanings = append(meanings, m)
	}
	return meanings
}

func actMeanings(c *Character) []display.Meaning {
	if c == nil || !c.Disarmed {
		return nil
	}
	return []display.Meaning{{Word: recoverWord, Label: "Recover weapon", Help: "Picks up the weapon that was lost."}}
}

func (g *Game) calledShotMeanings() (meanings []display.Meaning) {
	for _, shot := range g.data.CalledShots {
		clauses := []string{"bids " + words.Count(g.data.Limits.CalledShotBid, "more trait", "more traits")}
		switch {
		case shot.Harmless:
			clauses = append(clauses, "does no damage")
		case shot.Damage > 0:
			clauses = append(clauses, "does "+moreDamage(shot.Damage))
		}
		if shot.Subdues && !shot.Harmless {
			clauses = append(clauses, "stops at the damage that puts the target down")
		}
		// A shot has only the first of these, as in [Game.applyCalledShot].
		switch {
		case shot.Disarms:
			clauses = append(clauses, "disarms the target")
		case shot.Slows > 0:
			clauses = append(clauses, "slows the target by "+steps(shot.Slows).String())
		case shot.Holds:
			clauses = append(clauses, "holds the target")
		}
		m := display.Meaning{Word: shot.Name, Label: words.Label(shot.Name), Help: sentenceOf(clauses)}
		meanings = append(meanings, m)
	}
	return meanings
}

func moreDamage(levels int) string {
	return words.Count(levels, "more level", "more levels") + " of damage"
}

func (g *Game) formMeanings(c *Character) (meanings []display.Meaning) {
	for _, form := range garou.Forms {
		row := g.data.Forms[form]
		gain := "adds no Physical traits"
		if row.Traits > 0 {
			gain = "adds " + words.Count(row.Traits, "Physical trait", "Physical traits")
		}
		clauses := []string{gain, "moves " + steps(row.Steps).String()}
		if c != nil && c.Kind == kindGarou && c.Breed.Mortal(form) {
			clauses = append(clauses, "does not regenerate")
		}
		m := display.Meaning{Word: form.String(), Label: form.Title().String(), Help: sentenceOf(clauses)}
		meanings = append(meanings, m)
	}
	return meanings
}

// weaponMeanings lists c's own weapons, and then those that anyone can name.
func (g *Game) weaponMeanings(c *Character) []display.Meaning {
	var own, common []display.Meaning
	form := garou.Homid
	var carried []string
	if c != nil {
		form = c.Form
		carried = c.Weapons
	}
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		m := display.Meaning{Word: w.Name, Label: words.Label(w.Name), Help: w.describe(form)}
		switch {
		case slices.Contains(carried, w.Name):
			m.Group = "Carried"
			own = append(own, m)
		case c != nil && g.isGranted(c, w):
			m.Group = "From a power"
			own = append(own, m)
		case w.Common && (c == nil || c.Kind == kindGarou || len(w.Forms) == 0):
			m.Group = "Common weapons"
			common = append(common, m)
		}
	}
	return append(own, common...)
}

func (w *weapon) describe(form garou.Form) string {
	levels, _ := w.damageIn(form)
	clauses := []string{"does " + levels.String()}
	if w.Silver {
		clauses = append(clauses, "cannot be soaked by Garou")
	}
	if w.Traits > 0 {
		clauses = append(clauses, "adds "+words.Count(w.Traits, "trait", "traits")+" on ties")
	}
	if w.Gun {
		clauses = append(clauses, "reaches far")
	}
	return sentenceOf(append(clauses, "is retested with "+w.Ability.title()))
}

func (g *Game) powerMeanings(c *Character) (meanings []display.Meaning) {
	if c == nil {
		return nil
	}
	groups := [...]string{gift: "Gifts", fetish: "Fetishes", talen: "Talens"}
	add := func(p *power, help string) {
		m := display.Meaning{Word: p.Name, Label: words.Capital(p.String()), Help: help, Group: groups[p.Kind]}
		m.Takes = p.Takes()
		if p.Kind != gift {
			m.Takes = append(m.Takes, "gnosis")
		}
		if p.Kind != gift || p.Roll.Given() || g.data.power(p.Name) == nil {
			m.Takes = append(m.Takes, "result")
		}
		meanings = append(meanings, m)
	}
	for _, p := range g.Referee().Usable(c) {
		add(g.data.rowOf(p), g.ExplainPower(p))
	}
	for _, p := range g.powersNotInData(c) {
		add(p, "It is not in the table's data. Give its cost and its challenge, if it has them.")
	}
	return meanings
}

// traitMeanings lists what the challenge of a power can name: a category, and then an ability.
func (g *Game) traitMeanings(c *Character) (meanings []display.Meaning) {
	for in := physical; in <= willpower; in++ {
		help := fmt.Sprintf("The challenge is fought with %s.", in)
		m := display.Meaning{Word: in.word(), Label: in.String(), Help: help, Group: "Categories"}
		meanings = append(meanings, m)
	}
	return append(meanings, abilityMeanings(c, g.data.Abilities)...)
}

func (g *Game) circumstanceMeanings() (meanings []display.Meaning) {
	for _, row := range g.data.Circumstances {
		help := "Powers that concern " + words.Spaced(row.Name) + " will then apply."
		meanings = append(meanings, display.Meaning{Word: row.Name, Label: words.Label(row.Name), Help: help})
	}
	return meanings
}

// advanceMeanings lists what experience buys, and then what is earned. c may be nil.
func (g *Game) advanceMeanings(c *Character) (list []display.Meaning) {
	price := &g.data.Experience
	add := func(word, label, group string, xp int) *display.Meaning {
		help := fmt.Sprintf("It costs %d XP.", xp)
		list = append(list, display.Meaning{Word: word, Label: label, Group: group, Help: help})
		return &list[len(list)-1]
	}
	owner := cmp.Or(c, &Character{})
	raise := func(word, label, group string, now, xp int) *display.Meaning {
		meaning := add(word, label, group, xp)
		if c != nil {
			meaning.Help = fmt.Sprintf("From %d to %d.", now, now+1)
		}
		return meaning
	}
	for in := physical; in <= mental; in++ {
		now := owner.traits(in).points().Permanent
		raise(in.word(), in.String(), "Traits", now, price.Trait).Takes = []string{"adjective"}
	}
	for _, in := range tempers {
		raise(in.word(), in.String(), "Pools", owner.temper(in).Permanent, price.Temper)
	}
	for _, ability := range slices.Concat(g.data.openAbilities(), g.otherAbilities(owner)) {
		raise(string(ability), ability.title(), "Abilities", owner.Abilities[ability].Permanent, price.Ability)
	}
	for _, row := range g.data.Backgrounds {
		raise(row.Name, words.Title(row.Name), "Backgrounds", owner.Backgrounds[row.Name], price.Background)
	}
	for i := range g.data.Powers {
		if p := &g.data.Powers[i]; p.isTaught() && (c == nil || !g.Referee().Has(c, &p.Power)) {
			meaning := add(p.Name, words.Capital(p.String()), "Gifts", entryAt(price.Gifts, int(p.Level)))
			meaning.Help = cmp.Or(p.Text, meaning.Help)
		}
	}
	if c != nil {
		for _, name := range slices.Compact(slices.Clone(c.Negatives)) {
			add(name, "No longer "+words.Label(name), "Negative traits", price.Negative)
		}
	}
	return append(list, g.data.Renown.HonourMeanings()...)
}
