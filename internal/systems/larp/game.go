package larp

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/systems/world"
)

type lists = world.World[Character, Fight, *Character, *Fight]

// A Game is one table's whole state.
type Game struct {
	ruleset.Common
	House HouseRules `json:"options"`
	lists

	data *data
}

// HouseRules are a table's options.
type HouseRules struct {
	Throws         throwing `json:"throws,omitempty"`
	EqualsBothLose bool     `json:"equals_both_lose,omitempty"`
	TiesAddAbility bool     `json:"ties_add_ability,omitempty"`
	LockByTurn     bool     `json:"lock_by_turn,omitempty"`
}

// Options lists the house rules.
func (g *Game) Options() keyset.Keys {
	h := &g.House
	return keyset.Keys{
		keyset.Choice("throws", "How a throw that is not entered is made: at random, by hand with its result asked for, or sealed on two devices.", &h.Throws).For(ruleChallenge),
		keyset.Either("equal-ties", "Who wins a tie between equal totals.", &h.EqualsBothLose, "defender", "both-lose").For(ruleTie),
		keyset.Toggle("ties-add-ability", "Whether unspent levels of the fitting ability count on ties.", &h.TiesAddAbility).For(ruleTie),
		keyset.Either("gnosis-lock", "For how long Gnosis bars spending Rage on anything but actions.", &h.LockByTurn, "round", "turn").For(ruleGnosisLock),
	}
}

func emptyGame() ruleset.Game { return &Game{data: baseData()} }

func newGame() ruleset.Game { return &Game{Common: ruleset.NewCommon(), data: baseData()} }

func (g *Game) character(id rules.ID) *Character { return rules.ByID(g.Characters, id) }

// ReadFiles works out the game's data from its files.
func (g *Game) ReadFiles() (err error) {
	if len(g.Files) > 0 {
		g.data, err = readData(g.Files)
	}
	return err
}

// Validate says what is impossible about the game, if anything.
func (g *Game) Validate() error {
	return cmp.Or(common.CheckSheets(g.Characters, g.checkSheet), turnorder.Check(g.Characters, g.Battles))
}

// Load lays a file over the table's data.
func (g *Game) Load(t *rules.Table, file rules.File) {
	g.Files = datafile.With(g.Files, file)
	if err := g.ReadFiles(); err != nil {
		t.Stop(err)
		return
	}
	t.Stop(g.Validate())
}

func (g *Game) checkSheet(c *Character) error {
	least := min(c.Rage.Current, c.Gnosis.Current, c.Willpower.Current, c.Damage.Bashing, c.Damage.Lethal, c.Damage.Aggravated)
	for _, trait := range slices.Concat(c.Physical, c.Social, c.Mental) {
		least = min(least, trait.Lost, trait.Count-trait.Lost)
	}
	for _, levels := range c.Abilities {
		least = min(least, levels.Current)
	}
	switch {
	case least < 0:
		return fmt.Errorf("%s has less than none of something", c)
	case c.Damage.Total() > g.boxes(c):
		return fmt.Errorf("%s would have %d levels of damage on a track of %d", c, c.Damage.Total(), g.boxes(c))
	case c.Kind != kindGarou && c.Form != 0:
		return fmt.Errorf("%s is not Garou, and so has no form but homid", c)
	case c.HeldBy != 0 && g.character(c.HeldBy) == nil:
		return fmt.Errorf("%s is held by nobody", c)
	}
	for _, name := range c.Weapons {
		if datafile.Get(g.data.Weapons, name) == nil {
			return fmt.Errorf("%s carries %s, which would be no weapon", c, name)
		}
	}
	return nil
}

// Blank returns a sheet with nothing given.
func (g *Game) Blank() rules.Character {
	plain := Traits{{Count: g.data.Traits}}
	return &Character{Physical: plain, Social: plain, Mental: plain, Willpower: rules.Full(1)}
}

// Add adds a character. A copy starts unhurt, with the original's sheet.
func (g *Game) Add(p rules.Persona, like rules.Character) rules.Character {
	c := g.Blank().(*Character)
	if like != nil {
		*c = *like.(*Character)
		c.State = State{Form: c.Form}
		c.refresh()
	}
	c.Persona = p
	g.Characters = append(g.Characters, c)
	return c
}

// Edited fills in what a new sheet left out, and checks the sheet.
func (g *Game) Edited(t *rules.Table, who rules.Character, edit common.Edit) {
	c := who.(*Character)
	fresh := edit.Blank && c.Kind == kindGarou
	if fresh && !edit.Gave("rage") {
		c.Rage = rules.Full(1)
	}
	if fresh && !edit.Gave("gnosis") {
		c.Gnosis = rules.Full(1)
	}
	switch {
	case edit.Gave("form"):
	case fresh:
		c.Form = c.Breed.Form()
	case c.Kind != kindGarou:
		c.Form = 0
	}
	if err := g.checkSheet(c); err != nil {
		t.Stop(err)
	}
}

// Remove takes a character out of its fight and the game.
func (g *Game) Remove(t *rules.Table, who rules.Character) {
	c := who.(*Character)
	g.withdraw(t, c)
	g.setNear(c, nil)
	g.Characters = slices.DeleteFunc(g.Characters, func(other *Character) bool { return other == c })
}

// roundLength is what a round counts for when the clock moves. A fight does not move it.
const roundLength = 5 * rules.Second

// Pass lets time go by, in rounds, for those in no fight.
func (g *Game) Pass(t *rules.Table, span rules.Span) {
	rounds := int(span / roundLength)
	for _, c := range g.Characters {
		if g.fightOf(c) == nil && rounds > 0 {
			g.regenerate(t, c, rounds)
			g.wearOff(t, c, rounds, rounds)
		}
	}
}

// NewScene ends every effect.
func (g *Game) NewScene(t *rules.Table) {
	for _, c := range g.Characters {
		for _, e := range c.Effects {
			t.Whisper(c, ruleRound, "%s's %s wears off.", c, e.Power)
		}
		c.Effects = nil
	}
}

type refreshArgs struct {
	Who []*Character `arg:"[NAME...]" help:"Everyone, if nobody is named."`
}

func (g *Game) refresh(t *rules.Table, a *refreshArgs) {
	who := a.Who
	if len(who) == 0 {
		who = g.Characters
	}
	for _, c := range who {
		t.Require(g.fightOf(c) == nil, ruleChallenge, "%s is in a fight, and traits come back between game nights", c)
		c.refresh()
		t.Whisper(c, ruleChallenge, "%s has all their traits and ability levels back.", c)
	}
}

func (c *Character) refresh() {
	for in := physical; in <= mental; in++ {
		traits := c.traits(in)
		*traits = traits.at(traits.points().Permanent)
	}
	for ability, levels := range c.Abilities {
		c.setAbility(ability, rules.Full(levels.Permanent))
	}
	c.FormLost, c.Slowed = 0, 0
}
