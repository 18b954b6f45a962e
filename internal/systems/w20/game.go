package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/world"
	"snarl.example/snarl/internal/words"
)

type lists = world.World[Character, Fight, *Character, *Fight]

// A Game is one table's whole state.
type Game struct {
	ruleset.Common
	House  HouseRules `json:"options"`
	Moon   moon.Phase `json:"moon"`
	Sky    *Sky       `json:"sky,omitempty"`
	Stress bool       `json:"stress,omitempty"`
	// Place is the Gauntlet where the scene is, or 0 if the GM has not said.
	Place int `json:"gauntlet,omitempty"`
	// Packs holds those that have a totem.
	Packs []Pack `json:"packs,omitempty"`

	lists
	// Variant is nil for the plain game.
	Variant Variant `json:"variant,omitempty"`

	// base holds the system's own data files. data is the result of laying the table's Files over them.
	base []rules.File
	data *data
	// lent is the check that the variant is adjusting. Passing the original would put every check on the heap.
	lent    Check
	scratch scratch
}

// character finds one by id, or returns nil. It is [rules.ByID] without the method call at each step,
// which would slow a simulated fight.
func (g *Game) character(id rules.ID) *Character {
	cast := g.Characters
	// Ids are given in order, so unless someone has been removed, the place follows from the id.
	if place := uint(id - 1); place < uint(len(cast)) && cast[place].ID == id {
		return cast[place]
	}
	for len(cast) > 0 {
		middle := len(cast) / 2
		switch c := cast[middle]; {
		case c.ID == id:
			return c
		case c.ID < id:
			cast = cast[middle+1:]
		default:
			cast = cast[:middle]
		}
	}
	return nil
}

// Blank returns a sheet with nothing given.
func (g *Game) Blank() rules.Character { return new(blankCharacter()) }

func blankCharacter() (c Character) {
	for _, attribute := range attributes {
		c.Dots.set(attribute, 2)
	}
	return c
}

// Add adds a character. A copy starts unhurt and at peace, with the original's ratings.
func (g *Game) Add(p rules.Persona, like rules.Character) rules.Character {
	c := g.Blank().(*Character)
	original, _ := like.(*Character)
	if original != nil {
		*c = *original
		c.State = State{Form: c.Form}
		c.Effects = g.data.catalogue.Innate(original)
		if c.isSpirit() {
			c.Realm = original.Realm
		}
	}
	c.Persona = p
	g.Characters = append(g.Characters, c)
	g.variant().Added(c, original)
	return c
}

// Edited fills in what a new sheet left out, and checks the sheet.
func (g *Game) Edited(t *rules.Table, who rules.Character, edit common.Edit) {
	c := who.(*Character)
	g.settleKind(t, c, edit)
	if edit.Blank {
		g.fillIn(c, edit)
	}
	g.settleSpirit(t, c, edit)
	if !c.Shifter() && !edit.Gave("form") {
		c.Form = 0
	}
	if edit.Gave("realm") {
		c.Arrives, c.NextCrossing = 0, 0
	}
	if !edit.Gave("silver") {
		c.Silver = min(c.Silver, c.Damage.Aggravated)
	}
	if !g.isDown(c) || edit.Gave("form") {
		c.Fell = Fall{}
	}
	if g.isDown(c) && !edit.Gave("frenzy") {
		c.Frenzy = calm
	}
	if !edit.Blank {
		g.loosenHolds(t, c)
	}
	if edit.Gave(otherAbilities) {
		g.forgetLostAbilities(c)
	}
	g.settleBond(t, c)
	if !edit.Blank && (edit.Gave("pack") || edit.Gave(string(totem))) {
		g.forgetEmptyPacks(t)
		g.warnOfTooFewDots(t)
	}
	t.Stop(g.checkSheet(c))
	t.Stop(checkLimits(c))
	g.variant().Edited(t, g, c, edit.Gave)
	if slices.ContainsFunc(powerListKeys, edit.Gave) {
		g.warnOfWrongLists(t, c)
		g.raiseMoment(t, onGained, c, &setting{}, 0)
	}
	if edit.FromFile {
		g.warnOfUnknown(t, c, edit)
	}
	if edit.Gave("manoeuvres") {
		g.warnOfTooManyTactics(t, c)
	}
	g.updateLostWolf(t, c)
	g.endLapsedEffects(t, c)
}

// warnOfUnknown tells the GM what a file has put on a sheet that the table has no rules for.
func (g *Game) warnOfUnknown(t *rules.Table, c *Character, edit common.Edit) {
	var entries []string
	for kind, list := range c.powerLists() {
		if edit.Gave(powerListKeys[kind]) {
			entries = append(entries, *list...)
		}
	}
	g.data.catalogue.WarnOfUnknown(t, rulePower, c, entries)
	if edit.Gave("kind") && c.Kind == kindFera && c.Fera == "" {
		t.Advise(ruleShift, "%s is of no people of the Fera that this table knows, and so has the Garou's forms.", c)
	}
}

func (g *Game) fillIn(c *Character, edit common.Edit) {
	start := g.startingPoints(c)
	for _, trait := range innateTraits {
		if !edit.Gave(string(trait)) {
			*c.points(trait) = rules.Full(*start.of(trait))
		}
	}
	if c.Shifter() && !edit.Gave("form") {
		c.Form = c.Breed.Form()
	}
}

// startingPoints are the Rage, Gnosis and Willpower that c's kind, breed, auspice and tribe give.
func (g *Game) startingPoints(c *Character) pointPool {
	n := g.natureOf(c)
	start := pointPool{Rage: n.Rage, Gnosis: n.Gnosis, Willpower: cmp.Or(n.Willpower, g.data.Willpower)}
	if i := words.IndexName(datafile.Names(g.data.Tribes), c.Tribe); i >= 0 {
		start.Willpower = cmp.Or(g.data.Tribes[i].Willpower, start.Willpower)
	}
	if c.Shifter() {
		breed := &n.breeds[c.Breed]
		start.Rage = cmp.Or(breed.rage, n.Rage, g.data.Auspices[c.Auspice].Rage)
		start.Gnosis = cmp.Or(breed.Gnosis, n.Gnosis)
	}
	return start
}

// Remove takes a character out of its fight and the game.
func (g *Game) Remove(t *rules.Table, who rules.Character) {
	c := who.(*Character)
	g.withdraw(t, c)
	for _, f := range g.Battles {
		f.forgetDeparture(c)
	}
	g.variant().Removed(c)
	g.Characters = slices.DeleteFunc(g.Characters, func(other *Character) bool { return other == c })
	g.forgetEmptyPacks(t)
}

// Pass lets time go by.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	g.followSky(t)
	fights := g.fightsByMember()
	for _, c := range g.Characters {
		turns := 0
		if fights[c.ID] == nil {
			turns = g.turnsIn(span)
			c.Turn, c.Ambush = Turn{}, Ambush{}
			g.rest(t, c, span)
			g.variant().Rested(g, c, span)
		}
		g.arrive(t, c)
		g.passTurns(t, c, turns)
	}
}

// NewScene ends the effects that last a scene, and frees each pack's boon.
func (g *Game) NewScene(t *rules.Table) {
	for _, pack := range g.Packs {
		g.freeBoon(t, pack)
	}
	fights := g.fightsByMember()
	for _, c := range g.Characters {
		g.wearOff(t, c, effects.Elapsed{Scene: true})
		if fights[c.ID] == nil {
			c.clearFightState()
		}
	}
}
