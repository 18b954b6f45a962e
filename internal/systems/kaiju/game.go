package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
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
	House HouseRules `json:"options"`
	lists

	data *data
	// contest is lent to the table for each check, so that one allocates nothing.
	contest contest
	// incoming is the attack that others are being asked about, within one command.
	incoming incoming
	scratch  scratch
}

// HouseRules are a table's options.
type HouseRules struct {
	RerollTies    bool  `json:"reroll_ties,omitempty"`
	FirstResist   bool  `json:"first_resist"`
	InitiativeUse Trait `json:"initiative_trait"`
}

// Options lists the house rules.
func (g *Game) Options() keyset.Keys {
	h := &g.House
	choices := []string{"awa", "pro", "ath"}
	get := func() string { return string(h.InitiativeUse) }
	set := func(typed string) error {
		i, err := words.Find("trait", choices, typed)
		h.InitiativeUse = Trait(choices[i])
		return err
	}
	trait := keyset.Plain("initiative-trait", "The trait added to initiative.", "awa, pro, ath", get, set)
	trait.Choices = choices
	ties := keyset.Either("ties", "What a tied check does. A tie on stun or wound is always soaked.",
		&h.RerollTies, "fail", "reroll")
	resist := keyset.Toggle("first-resist", "Whether a WIL roll to resist comes before the warning.", &h.FirstResist)
	return keyset.Keys{ties.For(ruleCheck), resist.For(ruleTrigger), trait.For(ruleInitiative)}
}

func emptyGame() ruleset.Game { return &Game{data: baseData()} }

func newGame() ruleset.Game {
	house := HouseRules{FirstResist: true, InitiativeUse: awa}
	return &Game{Common: ruleset.NewCommon(), House: house, data: baseData()}
}

func (g *Game) character(id rules.ID) *Character { return rules.ByID(g.Characters, id) }

var dataOf = datafile.Remembering(readData)

// ReadFiles works out the game's data from its files.
func (g *Game) ReadFiles() error {
	if len(g.Files) == 0 {
		return nil
	}
	d, err := dataOf(g.Files)
	if err == nil {
		g.data = d
	}
	return err
}

// Load lays a file over the table's data.
func (g *Game) Load(t *rules.Table, file rules.File) { g.SetDataFiles(t, datafile.With(g.Files, file)) }

// SetDataFiles gives the table other files.
func (g *Game) SetDataFiles(t *rules.Table, files []rules.File) {
	g.Files = files
	err := g.ReadFiles()
	if err != nil {
		t.Stop(err)
		return
	}
	t.Stop(g.Validate())
}

// Blank returns a sheet with nothing given.
func (g *Game) Blank() rules.Character { return &Character{CelestialCap: usualCelestialCap} }

// Add adds a character. A copy has the original's sheet and state, but not its history.
func (g *Game) Add(p rules.Persona, like rules.Character) rules.Character {
	c := g.Blank().(*Character)
	if like != nil {
		*c = *like.(*Character)
		c.History = History{}
	}
	c.Persona = p
	g.Characters = append(g.Characters, c)
	return c
}

// Edited follows a change of state by hand, and checks the sheet.
func (g *Game) Edited(t *rules.Table, who rules.Character, edit common.Edit) {
	c := who.(*Character)
	if c.Hara.Permanent > 0 && !c.has(powerfulHara) {
		c.Powers = append(slices.Clip(c.Powers), powerfulHara)
	}
	if c.Kind != kindKaiju {
		c.Eruption.Coming = false
	}
	if c.erupted() && c.Stun == knockedOut {
		c.clearStunAndEruption()
	}
	switch {
	case c.erupted() && c.Eruption.Upkeep == 0:
		c.Eruption = Eruption{Upkeep: g.Clock.Add(fiveMinutes)}
	case !edit.Gave("state") || c.erupted():
	case c.State == dead:
		g.die(t, c)
	case c.State == out:
		c.Stun = knockedOut
		c.Eruption = Eruption{}
	default:
		c.clearStunAndEruption()
	}
	if edit.Gave("state") && c.isDown() {
		c.Battle.Holding = false
		g.breakHolds(t, c)
	}
	t.Stop(g.checkSheet(c))
}

// Remove takes a character out of its fight and the game.
func (g *Game) Remove(t *rules.Table, who rules.Character) {
	c := who.(*Character)
	g.breakHolds(t, c)
	for _, f := range g.Battles {
		if f.Has(c.ID) {
			g.noteDeparture(f, c)
		}
		f.forgetLeaver(c.ID)
	}
	g.withdraw(t, c)
	g.crashAllDry(t) // Moving the fight on may have spent someone's last Primal.
	for _, other := range g.Characters {
		other.forget(c.ID)
	}
	g.Characters = slices.DeleteFunc(g.Characters, func(other *Character) bool { return other == c })
}

// forget ends c's ties to one who is leaving the table.
func (c *Character) forget(gone rules.ID) {
	c.Support = without(c.Support, func(id rules.ID) bool { return id == gone })
	c.Eruption.forgetTalk(gone)
	for _, link := range []*rules.ID{&c.Touchstone, &c.Cause, &c.InTheWay} {
		if *link == gone {
			*link = 0
		}
	}
	if c.Battle.LastWard.Character == gone || c.Battle.Round.Guards.Character == gone {
		c.Battle.dropGuard()
	}
}

// NewScene ends what lasts a scene, but not for those who are in a fight, whose scene goes on.
func (g *Game) NewScene(t *rules.Table) {
	g.endScuffles(t)
	for _, c := range g.Characters {
		if g.fightOf(c) == nil {
			g.wearOff(t, c, effects.Elapsed{Scene: true})
		}
	}
	g.crashAllDry(t)
}

// endScuffles ends what is left of any scuffle outside a fight.
func (g *Game) endScuffles(t *rules.Table) {
	for _, c := range g.Characters {
		if g.fightOf(c) == nil {
			g.standDown(t, c)
		}
	}
}
