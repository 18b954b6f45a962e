package larp

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/world"
)

type lists = world.World[Character, Fight, *Character, *Fight]

// A Game is one table's whole state.
type Game struct {
	ruleset.Common
	House HouseRules `json:"options"`
	// Moon is nil while the table goes by the real one.
	Moon *moon.Phase `json:"moon,omitempty"`
	lists

	data    *data
	scratch scratch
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
		keyset.Choice("throws", "How a throw that is not entered is made: at random, "+
			"by hand with its result asked for, or sealed on two devices.", &h.Throws).For(ruleChallenge),
		keyset.Either("equal-ties", "Who wins a tie between equal totals.",
			&h.EqualsBothLose, "defender", "both-lose").For(ruleTie),
		keyset.Toggle("ties-add-ability", "Whether unspent levels of the fitting ability count on ties.",
			&h.TiesAddAbility).For(ruleTie),
		keyset.Either("gnosis-lock", "For how long Gnosis bars spending Rage on anything but actions.",
			&h.LockByTurn, "round", "turn").For(ruleGnosisLock),
	}
}

func emptyGame() ruleset.Game { return &Game{data: baseData()} }

func newGame() ruleset.Game { return &Game{Common: ruleset.NewCommon(), data: baseData()} }

func (g *Game) character(id rules.ID) *Character { return rules.ByID(g.Characters, id) }

var dataOf = datafile.Remembering(readData)

// ReadFiles works out the game's data from its files.
func (g *Game) ReadFiles() error {
	if len(g.Files) == 0 {
		g.data = baseData()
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
	standing := slices.DeleteFunc(slices.Clone(g.Characters), g.isDown)
	g.Files = files
	if err := g.ReadFiles(); err != nil {
		t.Stop(err)
		return
	}
	for _, c := range standing {
		if g.isDown(c) { // The file has changed the health track.
			g.collapse(t, c)
		}
	}
	t.Stop(g.Validate())
}
