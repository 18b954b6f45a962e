// Package w20 is Werewolf 20th at the tabletop, with its Rage. Each file holds one topic of the rules.
package w20

import (
	"slices"
	"sync"

	"snarl.example/snarl/internal/moon"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/common"
)

// System returns the game.
func System() *rules.System { return build(Additions{Name: "w20", Title: "Werewolf 20th"}, "") }

// Additions are what makes a system of a [Variant].
type Additions struct {
	Name, Title string
	Rules       rules.Book
	Prompts     []*rules.Prompt
	// Commands are added, or take the place of those of the same name.
	Commands []*rules.Command
	// Data is laid over the base data.
	Data []rules.File
	// New returns the variant's state at an empty table.
	New func() Variant
}

// Vary returns the game with additions.
func Vary(more Additions) *rules.System { return build(more, "w20") }

func build(more Additions, extends string) *rules.System {
	prompts := append([]*rules.Prompt{askDefence, askEffort, askReact, askGrapple, askFrenzy, askRemain, askScar, askLeave, askCause}, more.Prompts...)
	commands := slices.Concat(common.Commands(prompts, common.Examples{
		Add:    "add Mara auspice=ahroun strength=3 dexterity=3 brawl=3",
		Set:    "set Mara rage=2/5 xp+=3",
		Always: "always Mara defence=dodge react=no",
	}), rollCommands(), fightCommands(), rageCommands(), bodyCommands())
	for _, command := range more.Commands {
		if i := slices.IndexFunc(commands, func(c *rules.Command) bool { return c.Name == command.Name }); i >= 0 {
			commands[i] = command
		} else {
			commands = append(commands, command)
		}
	}
	baseData := sync.OnceValues(func() (*data, error) { return readData(more.Data) })
	newGame := func() rules.Game {
		d, err := baseData()
		if err != nil {
			panic(err) // the files are part of the program
		}
		g := &Game{Common: rules.NewCommon(), House: HouseRules{LowestDifficulty: 2}, Moon: moon.FirstQuarter, base: more.Data, data: d}
		if more.New != nil {
			g.Variant = more.New()
		}
		return g
	}
	return &rules.System{
		Name: more.Name, Title: more.Title, Extends: extends, Rules: slices.Concat(book, more.Rules),
		Prompts: prompts, Commands: commands, ResultKeys: []string{"successes"}, New: newGame, Files: common.Files(prompts),
	}
}

func rollCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).RollCommand, rules.Verb{Name: "roll", Use: rules.Acts, Example: "roll Mara dexterity+brawl difficulty=7 willpower",
			Summary: "Roll a character's traits, or any dice. It takes no action and needs no turn."}),
		rules.Define((*Game).act, rules.Verb{Name: "act", Use: rules.Acts, Example: "act Mara dexterity+athletics",
			Summary: "Spend an action on something that has no verb of its own."}),
		rules.Define((*Game).use, rules.Verb{Name: "use", Use: rules.Acts, Example: "use Mara bramble-hide", Summary: "Use a gift, rite, fetish or merit."}),
		rules.Define((*Game).spendCommand, rules.Verb{Name: "spend", Use: rules.Acts, Example: "spend Mara gnosis=1",
			Summary: "Spend points on something that is not in the table's data."}),
		rules.Define((*Game).stepSideways, rules.Verb{Name: "step-sideways", Use: rules.Acts, Example: "step-sideways Mara gauntlet=town",
			Summary: "Cross the Gauntlet, either way."}),
		rules.Define((*Game).advance, rules.Verb{Name: "advance", Use: rules.Acts, Example: "advance Mara brawl", Summary: "Spend experience."}),
	}
}

func fightCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).fight, rules.Verb{Name: "fight", Example: "fight Mara Thug", Summary: "Start a fight, and roll initiative."}),
		rules.Define((*Game).join, rules.Verb{Name: "join", Example: "join Kesh", Summary: "Bring characters into a fight."}),
		rules.Define((*Game).leave, rules.Verb{Name: "leave", Example: "leave Thug", Summary: "Take characters out of a fight."}),
		rules.Define((*Game).declare, rules.Verb{Name: "declare", Use: rules.Acts, Example: "declare Mara dodge", Summary: "Declare this turn's action."}),
		rules.Define((*Game).split, rules.Verb{Name: "split", Use: rules.Acts, Example: "split Mara punch:2 dodge:1", Summary: "Declare several actions on one pool."}),
		rules.Define((*Game).begin, rules.Verb{Name: "begin", Example: "begin", Summary: "Close the declarations. The GM's first action does that too."}),
		rules.Define((*Game).attack, rules.Verb{Name: "attack", Use: rules.Acts, Example: "attack Mara Thug with=kick defence=dodge",
			Summary: "Attack, with the defence, damage and soak."}),
		rules.Define((*Game).escape, rules.Verb{Name: "escape", Use: rules.Acts, Example: "escape Mara", Summary: "Try to break a hold."}),
		rules.Define((*Game).release, rules.Verb{Name: "release", Use: rules.Acts, Example: "release Mara", Summary: "Let go of whomever a character holds."}),
		rules.Define((*Game).next, rules.Verb{Name: "next", Use: rules.Acts, Example: "next",
			Summary: "End a go. An action that was not taken can still pay for a defence."}),
		rules.Define((*Game).round, rules.Verb{Name: "round", Example: "round", Summary: "Skip to the next turn, with regeneration and new initiative."}),
		rules.Define((*Game).end, rules.Verb{Name: "end", Example: "end", Summary: "End a fight."}),
	}
}

func rageCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).setMoon, rules.Verb{Name: "moon", Example: "moon today", Summary: "Set the moon."}),
		rules.Define((*Game).seeMoon, rules.Verb{Name: "see-moon", Use: rules.Acts, Example: "see-moon Mara", Summary: "Regain Rage at the night's first sight of the moon."}),
		rules.Define((*Game).awardRage, rules.Verb{Name: "award-rage", Example: "award-rage Mara reason=botch", Summary: "Give a point of Rage."}),
		rules.Define((*Game).rageRollCommand, rules.Verb{Name: "rage-roll", Use: rules.Acts, Example: "rage-roll Mara reason=taunt", Summary: "Roll Rage, and perhaps frenzy."}),
		rules.Define((*Game).calmDown, rules.Verb{Name: "calm", Use: rules.Acts, Example: "calm Mara", Summary: "Try to end a frenzy whose cause is gone."}),
		rules.Define((*Game).rageActions, rules.Verb{Name: "rage-actions", Use: rules.Acts, Example: "rage-actions Mara 2", Summary: "Buy extra actions with Rage."}),
		rules.Define((*Game).shakeOff, rules.Verb{Name: "shake-off", Use: rules.Acts, Example: "shake-off Mara", Summary: "Spend Rage to cancel a stun."}),
		rules.Define((*Game).ignorePain, rules.Verb{Name: "ignore-pain", Use: rules.Acts, Example: "ignore-pain Mara", Summary: "Spend Rage to ease the wound penalty for a turn."}),
		rules.Define((*Game).remainActiveCommand, rules.Verb{Name: "remain-active", Use: rules.Acts, Example: "remain-active Mara",
			Summary: "Roll Rage to get up from Incapacitated."}),
	}
}

func bodyCommands() []*rules.Command {
	return []*rules.Command{
		rules.Define((*Game).Shift, rules.Verb{Name: "shift", Use: rules.Acts, Example: "shift Mara crinos rage", Summary: "Change form."}),
		rules.Define((*Game).hurt, rules.Verb{Name: "hurt", Example: "hurt Mara 3L+1A soak", Summary: "Deal damage."}),
		rules.Define((*Game).healCommand, rules.Verb{Name: "heal", Example: "heal Mara 2L", Summary: "Heal damage."}),
		rules.Define((*Game).scarCommand, rules.Verb{Name: "scar", Example: "scar Mara broken-jaw", Summary: "Give a battle scar, with its Glory."}),
		rules.Define((*Game).arm, rules.Verb{Name: "arm", Example: "arm Mara klaive damage=strength+2 type=aggravated silver",
			Summary: "Give a character a weapon that is not in the table's data."}),
	}
}
