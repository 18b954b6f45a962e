// Package w20 is Werewolf 20th at the tabletop, with its Rage. Each file holds one topic of the rules.
package w20

import (
	"reflect"
	"slices"
	"sync"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems/common"
)

// System returns the game.
func System() *ruleset.System { return build(Additions{Name: "w20", Title: "Werewolf 20th"}, "") }

// Additions are what makes a system of a [Variant].
type Additions struct {
	Name, Title string
	Rules       rules.Book
	Prompts     []*rules.Prompt
	// Commands are added, or take the place of those of the same name.
	Commands []*ruleset.Command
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
	prompts := append([]*rules.Prompt{askDefence, askEffort, askReact, askGrapple, askFrenzy, askRemain, askScar, askLeave, askCause}, more.Prompts...)
	commands := slices.Concat(common.Commands(prompts, common.Examples{
		Add:    "add Mara auspice=ahroun strength=3 dexterity=3 brawl=3",
		Set:    "set Mara rage=2/5 xp+=3",
		Always: "always Mara defence=dodge react=no",
	}), rollCommands(), fightCommands(), rageCommands(), bodyCommands())
	for _, command := range more.Commands {
		if i := slices.IndexFunc(commands, func(c *ruleset.Command) bool { return c.Name == command.Name }); i >= 0 {
			commands[i] = command
		} else {
			commands = append(commands, command)
		}
	}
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
		Name: more.Name, Title: more.Title, Extends: extends, Rules: slices.Concat(book, more.Rules),
		Prompts: prompts, Commands: commands, ResultKeys: []string{"successes"}, New: newGame, Empty: empty, Upgrades: more.Upgrades, Files: common.Files(prompts),
	}
}

func rollCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).RollCommand, grammar.Verb{Name: "roll", Use: grammar.Acts, Example: "roll Mara dexterity+brawl difficulty=7 willpower",
			Summary: "Roll a character's traits, or any dice. It takes no action and needs no turn."}),
		ruleset.Define((*Game).act, grammar.Verb{Name: "act", Use: grammar.Acts, Example: "act Mara dexterity+athletics",
			Summary: "Spend an action on something that has no verb of its own."}),
		ruleset.Define((*Game).use, grammar.Verb{Name: "use", Use: grammar.Acts, Example: "use Mara bramble-hide", Summary: "Use a gift, rite, fetish or merit."}),
		ruleset.Define((*Game).spendCommand, grammar.Verb{Name: "spend", Use: grammar.Acts, Example: "spend Mara gnosis=1",
			Summary: "Spend points on something that is not in the table's data."}),
		ruleset.Define((*Game).stepSideways, grammar.Verb{Name: "step-sideways", Use: grammar.Acts, Example: "step-sideways Mara gauntlet=town",
			Summary: "Cross the Gauntlet, either way."}),
		ruleset.Define((*Game).advance, grammar.Verb{Name: "advance", Use: grammar.Acts, Example: "advance Mara brawl", Summary: "Spend experience."}),
	}
}

func fightCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).fight, grammar.Verb{Name: "fight", Example: "fight Mara Thug", Summary: "Start a fight, and roll initiative."}),
		ruleset.Define((*Game).join, grammar.Verb{Name: "join", Example: "join Kesh", Summary: "Bring characters into a fight."}),
		ruleset.Define((*Game).leave, grammar.Verb{Name: "leave", Example: "leave Thug", Summary: "Take characters out of a fight."}),
		ruleset.Define((*Game).declare, grammar.Verb{Name: "declare", Use: grammar.Acts, Example: "declare Mara dodge", Summary: "Declare this turn's action."}),
		ruleset.Define((*Game).split, grammar.Verb{Name: "split", Use: grammar.Acts, Example: "split Mara punch:2 dodge:1", Summary: "Declare several actions on one pool."}),
		ruleset.Define((*Game).begin, grammar.Verb{Name: "begin", Example: "begin", Summary: "Close the declarations. The GM's first action does that too."}),
		ruleset.Define((*Game).attack, grammar.Verb{Name: "attack", Use: grammar.Acts, Example: "attack Mara Thug with=kick defence=dodge",
			Summary: "Attack, with the defence, damage and soak."}),
		ruleset.Define((*Game).escape, grammar.Verb{Name: "escape", Use: grammar.Acts, Example: "escape Mara", Summary: "Try to break a hold."}),
		ruleset.Define((*Game).release, grammar.Verb{Name: "release", Use: grammar.Acts, Example: "release Mara", Summary: "Let go of whomever a character holds."}),
		ruleset.Define((*Game).next, grammar.Verb{Name: "next", Use: grammar.Acts, Example: "next",
			Summary: "End a go. An action that was not taken can still pay for a defence."}),
		ruleset.Define((*Game).round, grammar.Verb{Name: "round", Example: "round", Summary: "Skip to the next turn, with regeneration and new initiative."}),
		ruleset.Define((*Game).end, grammar.Verb{Name: "end", Example: "end", Summary: "End a fight."}),
	}
}

func rageCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).setMoon, grammar.Verb{Name: "moon", Example: "moon today", Summary: "Set the moon."}),
		ruleset.Define((*Game).seeMoon, grammar.Verb{Name: "see-moon", Use: grammar.Acts, Example: "see-moon Mara", Summary: "Regain Rage at the night's first sight of the moon."}),
		ruleset.Define((*Game).awardRage, grammar.Verb{Name: "award-rage", Example: "award-rage Mara reason=botch", Summary: "Give a point of Rage."}),
		ruleset.Define((*Game).rageRollCommand, grammar.Verb{Name: "rage-roll", Use: grammar.Acts, Example: "rage-roll Mara reason=taunt", Summary: "Roll Rage, and perhaps frenzy."}),
		ruleset.Define((*Game).calmDown, grammar.Verb{Name: "calm", Use: grammar.Acts, Example: "calm Mara", Summary: "Try to end a frenzy whose cause is gone."}),
		ruleset.Define((*Game).rageActions, grammar.Verb{Name: "rage-actions", Use: grammar.Acts, Example: "rage-actions Mara 2", Summary: "Buy extra actions with Rage."}),
		ruleset.Define((*Game).shakeOff, grammar.Verb{Name: "shake-off", Use: grammar.Acts, Example: "shake-off Mara", Summary: "Spend Rage to cancel a stun."}),
		ruleset.Define((*Game).ignorePain, grammar.Verb{Name: "ignore-pain", Use: grammar.Acts, Example: "ignore-pain Mara", Summary: "Spend Rage to ease the wound penalty for a turn."}),
		ruleset.Define((*Game).remainActiveCommand, grammar.Verb{Name: "remain-active", Use: grammar.Acts, Example: "remain-active Mara",
			Summary: "Roll Rage to get up from Incapacitated."}),
	}
}

func bodyCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).Shift, grammar.Verb{Name: "shift", Use: grammar.Acts, Example: "shift Mara crinos rage", Summary: "Change form."}),
		ruleset.Define((*Game).hurt, grammar.Verb{Name: "hurt", Example: "hurt Mara 3L+1A soak", Summary: "Deal damage."}),
		ruleset.Define((*Game).healCommand, grammar.Verb{Name: "heal", Example: "heal Mara 2L", Summary: "Heal damage."}),
		ruleset.Define((*Game).scarCommand, grammar.Verb{Name: "scar", Example: "scar Mara broken-jaw", Summary: "Give a battle scar, with its Glory."}),
		ruleset.Define((*Game).arm, grammar.Verb{Name: "arm", Example: "arm Mara klaive damage=strength+2 type=aggravated silver",
			Summary: "Give a character a weapon that is not in the table's data."}),
	}
}
