package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// This file has an attack that was settled by hand.

// An outcome is how such an attack came out.
type outcome uint8

const (
	wasHit outcome = iota
	wasDodged
	wasSoaked
	wasCountered
	wasTumbled
	wasOverpowered
	wasRelented
)

var outcomes = words.NewEnum[outcome]("result",
	"hit", "dodged", "soaked", "countered", "tumbled", "overpowered", "relented")

func (o *outcome) UnmarshalText(text []byte) error { return outcomes.Parse(o, text) }
func (outcome) Choices() []string                  { return outcomes.Names() }

var outcomeMeanings = []display.Meaning{
	{Word: "hit", Label: "Hit", Help: "The blow lands, and the target loses the bid."},
	{Word: "dodged", Label: "Dodged", Help: "The blow misses, and the attacker loses the bid."},
	{Word: "soaked", Label: "Soaked", Help: "Most of the damage is stopped, and the attacker loses the bid."},
	{Word: "countered", Label: "Countered", Help: "The target gave up an action, and hits back instead."},
	{Word: "tumbled", Label: "Tumbled clear", Group: "Rarer", Help: "The target gave up a Rage action, and evades."},
	{Word: "overpowered", Label: "Fought back, and lost", Group: "Rarer",
		Help: "The target gave up an action, to hit back or to tumble, and the blow lands anyway."},
	{Word: "relented", Label: "Relented", Group: "Rarer",
		Help: "The blow lands with no throw, and nobody loses a trait."},
}

// A Recording is what the storyteller says of an attack that was settled by hand.
type Recording struct {
	Result   *outcome   `key:"result" for:"gm" label:"Settled by hand" words:"outcome" odds:"no" detail:"yes" help:"For the storyteller: how it came out. Nobody is asked anything, and the go moves on."`
	By       *Character `key:"by" for:"gm" label:"Who stepped in" odds:"no" detail:"yes" help:"With a result: the bystander who fought back in the target's place."`
	Retested bool       `flag:"retested" for:"gm" label:"The attacker retested" odds:"no" detail:"yes" help:"With a result: the attacker spent a level of the weapon's ability."`
	Defended Ability    `key:"defender-retested" for:"gm" label:"The defender retested with" words:"defence-ability" odds:"no" detail:"yes" help:"With a result: the ability of which the defender spent a level."`
}

// resistance is the answer that the defender must have given, as the question about resisting words it.
// After a plain hit nobody need remember which it was, unless a retest shows it. It is then passive.
func (r *Recording) resistance() string {
	switch result := *r.Result; {
	case result == wasDodged, result == wasHit && r.Defended == dodge:
		return "dodge"
	case result == wasSoaked, result == wasHit && r.Defended == survival:
		return "soak"
	case result == wasTumbled, result == wasOverpowered && r.Defended == athletics:
		return "athletics"
	case result == wasCountered, result == wasOverpowered:
		return "active"
	case result == wasRelented:
		return "relent"
	}
	return "passive"
}

// passiveResistance says how the target of a plain hit resisted. It stays "passive" if they could dodge or soak.
func (g *Game) passiveResistance(t *rules.Table, b *blow) string {
	mayDodge := t.Allows(func() { g.requireCanDodge(t, b.target, b.attacker) })
	maySoak := t.Allows(func() { g.requireCanSoak(t, b.target, b.attacker) })
	switch {
	case mayDodge && maySoak:
		return "passive"
	case mayDodge:
		return "dodge"
	case maySoak:
		return "soak"
	}
	return "relent"
}

func (r *Recording) winner() winner {
	if *r.Result == wasHit || *r.Result >= wasOverpowered {
		return attackerWins
	}
	return defenderWins
}

// recordBlow takes the place of the target's question and the throws. It refuses what the rules would not have offered.
func (g *Game) recordBlow(t *rules.Table, ch *challenge, r *Recording) {
	t.Stop(words.InKey("defender-retested", g.data.respellAbility(&r.Defended)))
	how, c := r.resistance(), ch.target
	if r.By != nil {
		c = r.By
		t.Require(how == "active", ruleActive, "one who steps in can only fight back")
		g.requireCanStepIn(t, ch, c)
		t.Tell(ruleActive, "%s steps in for %s.", c, ch.target)
	}
	if how == "passive" {
		t.Require(r.Defended == "", ruleRetest,
			"%s retests neither a dodge nor a soak, so the result is that the target fought back and lost%s",
			r.Defended.title(), words.Wording{Typed: ": result=overpowered"})
		how = g.passiveResistance(t, ch.blow)
	}
	t.Engage(c)
	g.requireResistance(t, ch.blow, c, how)
	ch.defender = side{who: c, bid: 1, retested: r.Defended}
	if r.Retested {
		ch.attacker.retested = ch.attacker.ability
	}
	g.requireRetestsFit(t, ch, how)
	g.resolveResistance(t, ch, how)
}

// requireRetestsFit refuses a retest that the challenge did not allow, or that its side had no level for.
func (g *Game) requireRetestsFit(t *rules.Table, ch *challenge, how string) {
	for _, s := range [...]*side{&ch.attacker, &ch.defender} {
		if s.retested == "" {
			continue
		}
		t.Require(how != "relent", ruleRelent, "nobody throws against one who relents, so there is no retest")
		t.Require(s.who.Abilities[s.retested].Current > 0, ruleRetest,
			"%s has no level of %s left", s.who, s.retested.title())
		g.requireAllowed(t, s.who, ch.other(s).who, toRetest)
	}
	ability := ch.defender.retested
	fitting := map[string][]Ability{
		"dodge": {dodge}, "soak": {survival}, "athletics": {athletics}, "active": g.data.weaponAbilities(),
	}
	if ability != "" && how != "relent" {
		t.Require(slices.Contains(fitting[how], ability), ruleRetest,
			"%s does not retest the way in which %s resisted", ability.title(), ch.defender.who)
	}
}

// counterWeapon is what c hits back with, unless the line says: the usual weapon, or one that fits a recorded retest.
func (g *Game) counterWeapon(c *Character, retested Ability) string {
	usual := g.usualWeapon(c)
	if retested == "" {
		return usual
	}
	for _, name := range slices.Concat([]string{usual}, c.Weapons) {
		if datafile.Get(g.data.Weapons, name).Ability == retested {
			return name
		}
	}
	for i := range g.data.Weapons {
		w := &g.data.Weapons[i]
		if _, common := w.damageIn(c.Form); common && w.Ability == retested {
			return w.Name
		}
	}
	return usual
}

func (d *data) weaponAbilities() (abilities []Ability) {
	for _, w := range d.Weapons {
		if !slices.Contains(abilities, w.Ability) {
			abilities = append(abilities, w.Ability)
		}
	}
	return abilities
}

// defenceAbilityMeanings lists the abilities that retest any way of resisting an attack.
func (g *Game) defenceAbilityMeanings() (list []display.Meaning) {
	add := func(ability Ability, help string) {
		list = append(list, display.Meaning{Word: string(ability), Label: ability.title(), Help: help})
	}
	add(dodge, "It retests a dodge.")
	add(survival, "It retests a soak.")
	add(athletics, "It retests tumbling clear.")
	for _, ability := range g.data.weaponAbilities() {
		if ability != athletics {
			add(ability, "It retests fighting back.")
		}
	}
	return list
}
