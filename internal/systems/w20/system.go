// Package w20 is Werewolf 20th at the tabletop, with its Rage. Each file holds one topic of the rules.
package w20

import (
	"reflect"
	"slices"
	"sync"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/schema"
	"snarl.example/snarl/internal/systems/chronicle"
	"snarl.example/snarl/internal/systems/common"
	"snarl.example/snarl/internal/systems/effects"
)

// System returns the game.
func System() *ruleset.System { return build(Additions{Name: "w20", Title: "Werewolf 20th"}, "") }

// upgrades are those of the game itself, which every variant has too. Its state is still that of format 1.
var upgrades []ruleset.Upgrade

// Additions are what makes a system of a [Variant].
type Additions struct {
	Name, Title string
	Rules       rules.Book
	Prompts     []*rules.Prompt
	// Commands are added, or take the place of those of the same name.
	Commands []*ruleset.Command
	// Situational lists those of its verbs whose difficulty no rule fixes.
	Situational []string
	// Data is laid over the base data.
	Data []rules.File
	// New returns the variant's state at a new table, as a pointer to a struct.
	New func() Variant
	// Upgrades are those of the variant's own state and data.
	Upgrades []ruleset.Upgrade
}

// Vary returns the game with additions.
func Vary(more Additions) *ruleset.System { return build(more, "w20") }

func build(more Additions, extends string) *ruleset.System {
	prompts := []*rules.Prompt{
		askDefence, askEffort, askReact, askGrapple, askFrenzy, askRemain, askScar, askLeave, askCause, askSprayed,
		askJoinIn, rules.AskLeave, effects.AskInvoke, effects.AskPick,
	}
	prompts = append(prompts, more.Prompts...)
	commands := slices.Concat(common.Commands(prompts, common.Examples{
		Add:    "add Mara auspice=ahroun strength=3 dexterity=3 brawl=3",
		Set:    "set Mara rage=2/5 xp+=3",
		Always: "always Mara defence=dodge react=no",
	}), rollCommands(), fightCommands(), stanceCommands(), rageCommands(), bodyCommands(), perilCommands(),
		packCommands(), downtimeCommands(),
		effects.Commands(starterYAML,
			`define iron-hide cost.gnosis=1 lasts=scene modifiers="{armour: 2}"`))
	for _, command := range more.Commands {
		if i := slices.IndexFunc(commands, func(c *ruleset.Command) bool { return c.Name == command.Name }); i >= 0 {
			commands[i] = command
		} else {
			commands = append(commands, command)
		}
	}
	commands = chronicle.WithCommands(commands, chronicle.Examples{
		Build:      "build name=Wren auspice=theurge tribe=Uktena wits=4 gifts+=spirit-speech",
		Award:      `award Mara glory=2 reason="held the door"`,
		EndSession: `end-session xp=3 reason="the raid" Mara.glory=2 Mara.reason="held the door"`,
	})
	baseData := sync.OnceValues(func() (*data, error) { return readData(more.Data) })
	empty := func() ruleset.Game {
		d, err := baseData()
		if err != nil {
			panic(err) // the files are part of the program
		}
		g := &Game{base: more.Data, data: d}
		if more.New != nil {
			g.Variant = more.New()
			reflect.ValueOf(g.Variant).Elem().SetZero()
		}
		return g
	}
	newGame := func() ruleset.Game {
		g := empty().(*Game)
		g.Common = ruleset.NewCommon()
		g.House.LowestDifficulty = 2
		g.Moon = moon.FirstQuarter
		if more.New != nil {
			g.Variant = more.New()
		}
		return g
	}
	return &ruleset.System{
		Name: more.Name, Title: more.Title, Extends: extends,
		Rules:   slices.Concat(book, fightBook, chronicleBook, more.Rules),
		Prompts: prompts, Commands: commands, ResultKeys: []string{"successes"},
		Announced: rules.Book{ruleDowntime},
		PowerKeys: datafile.Keys[power](), Shelf: effects.ShelfOf,
		DataSchema: func() *schema.Node {
			d := empty().(*Game).data
			return effects.Schema(d, d.catalogue.Dictionary)
		},
		Situational: slices.Concat([]string{"attack", "act", "use", "escape", "ambush"}, more.Situational),
		New:         newGame, Empty: empty,
		Upgrades: ruleset.MergeUpgrades(upgrades, more.Upgrades), Files: common.Files(prompts),
	}
}
