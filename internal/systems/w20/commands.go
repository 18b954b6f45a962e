package w20

import (
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules/ruleset"
)

func rollCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).RollCommand, grammar.Verb{
			Name: "roll", Use: grammar.Acts,
			Summary: "Roll traits or any dice. It takes no action.",
			Example: "roll Mara dexterity+brawl difficulty=7 willpower",
		}),
		ruleset.Define((*Game).Act, grammar.Verb{
			Name: "act", Label: "Other action", Use: grammar.Acts,
			Summary: "Spend an action on anything else.",
			Example: "act Mara dexterity+athletics",
		}),
		ruleset.Define((*Game).usePower, grammar.Verb{
			Name: "use", Label: "Use a power", Use: grammar.Acts,
			Summary: "Use a gift, rite, fetish or other power.",
			Example: "use Mara bramble-hide",
		}),
		ruleset.Define((*Game).condition, grammar.Verb{
			Name: "condition", Label: "Give a condition",
			Summary: "Put a character in a condition, with a modifier and an end if you like.",
			Example: "condition Thug dazed dice=-2 lasts=3",
		}),
		ruleset.Define((*Game).spendCommand, grammar.Verb{
			Name: "spend", Label: "Spend points", Use: grammar.Acts,
			Summary: "Spend points on something that is not in the table's data.",
			Example: "spend Mara gnosis=1",
		}),
		ruleset.Define((*Game).stepSideways, grammar.Verb{
			Name: "step-sideways", Label: "Step sideways", Use: grammar.Acts,
			Summary: "Cross the Gauntlet, either way.",
			Example: "step-sideways Mara gauntlet=town",
		}),
		ruleset.Define((*Game).advance, grammar.Verb{
			Name: "advance", Label: "Spend XP", Use: grammar.Acts,
			Summary: "Spend experience, or gain permanent Renown or a rank.",
			Example: "advance Mara brawl",
		}),
	}
}

func fightCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).fight, grammar.Verb{
			Name: "fight", Label: "Start a fight",
			Summary: "Start a fight, and roll initiative.",
			Example: "fight Mara Thug",
		}),
		ruleset.Define((*Game).join, grammar.Verb{
			Name: "join", Label: "Join the fight",
			Summary: "Bring characters into a fight.",
			Example: "join Kesh",
		}),
		ruleset.Define((*Game).leave, grammar.Verb{
			Name: "leave", Label: "Leave the fight",
			Summary: "Take characters out of a fight.",
			Example: "leave Thug",
		}),
		ruleset.Define((*Game).declare, grammar.Verb{
			Name: "declare", Use: grammar.Acts,
			Summary: "Declare this turn's action.",
			Example: "declare Mara dodge",
		}),
		ruleset.Define((*Game).split, grammar.Verb{
			Name: "split", Label: "Split the action", Use: grammar.Acts,
			Summary: "Declare several actions on one pool.",
			Example: "split Mara punch:2 dodge:1",
		}),
		ruleset.Define((*Game).ready, grammar.Verb{
			Name: "ready", Label: "Done declaring", Use: grammar.Acts,
			Summary: "Tell the GM that a character has nothing more to declare this turn.",
			Example: "ready Mara",
		}),
		ruleset.Define((*Game).begin, grammar.Verb{
			Name: "begin", Label: "Begin actions",
			Summary: "Close the declarations. The GM's first action does that too.",
			Example: "begin",
		}),
		ruleset.Define((*Game).attack, grammar.Verb{
			Name: "attack", Use: grammar.Acts,
			Summary: "Attack, with the defence, damage and soak.",
			Example: "attack Mara Thug with=kick defence=dodge",
		}),
		ruleset.Define((*Game).escape, grammar.Verb{
			Name: "escape", Label: "Break free", Use: grammar.Acts,
			Summary: "Try to break a hold.",
			Example: "escape Mara",
		}),
		ruleset.Define((*Game).release, grammar.Verb{
			Name: "release", Label: "Let go", Use: grammar.Acts,
			Summary: "Let go of whomever a character holds.",
			Example: "release Mara",
		}),
		ruleset.Define((*Game).next, grammar.Verb{
			Name: "next", Label: "End go", Use: grammar.Acts,
			Summary: "End a go. An action that was not taken can still pay for a defence.",
			Example: "next",
		}),
		ruleset.Define((*Game).round, grammar.Verb{
			Name: "round", Label: "Next turn",
			Summary: "Skip to the next turn, with regeneration and new initiative.",
			Example: "round",
		}),
		ruleset.Define((*Game).end, grammar.Verb{
			Name: "end", Label: "End the fight",
			Summary: "End a fight.",
			Example: "end",
		}),
	}
}

// stanceCommands are the ways to prepare for an attack, or to recover from one.
func stanceCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).ambush, grammar.Verb{
			Name: "ambush", Use: grammar.Acts,
			Summary: "Lie in wait before a fight, to win a free attack.",
			Example: "ambush Thug Mara",
		}),
		ruleset.Define((*Game).delay, grammar.Verb{
			Name: "delay", Label: "Hold the action", Use: grammar.Acts,
			Summary: "End the go, and keep its action for any later point of this turn.",
			Example: "delay Mara",
		}),
		ruleset.Define((*Game).aim, grammar.Verb{
			Name: "aim", Use: grammar.Acts,
			Summary: "Spend an action to add a die to one shot.",
			Example: "aim Thug Mara",
		}),
		ruleset.Define((*Game).reload, grammar.Verb{
			Name: "reload", Use: grammar.Acts,
			Summary: "Fill a weapon's clip.",
			Example: "reload Thug",
		}),
		ruleset.Define((*Game).takeCover, grammar.Verb{
			Name: "take-cover", Label: "Take cover", Use: grammar.Acts,
			Summary: "Get into cover or out of it. It counts against every shot until the fight ends.",
			Example: "take-cover Thug wall",
		}),
		ruleset.Define((*Game).stand, grammar.Verb{
			Name: "stand", Label: "Stand up", Use: grammar.Acts,
			Summary: "Spend an action to get up after being knocked down.",
			Example: "stand Thug",
		}),
		ruleset.Define((*Game).setInitiative, grammar.Verb{
			Name: "initiative", Label: "Set initiative",
			Summary: "Set a fighter's initiative, in place of the roll.",
			Example: "initiative Mara 14",
		}),
	}
}

// perilCommands are what the GM brings against the characters.
func perilCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).encounter, grammar.Verb{
			Name: "encounter", Label: "Add foes",
			Summary: "Add some characters from a ready sheet.",
			Example: "encounter guard count=3",
		}),
		ruleset.Define((*Game).saveFoe, grammar.Verb{
			Name: "save-foe", Label: "Save as a ready foe",
			Summary: "Keep a character's sheet among the ready foes.",
			Example: "save-foe Thug as=Bouncer",
		}),
		ruleset.Define((*Game).bringHazard, grammar.Verb{
			Name: "hazard", Label: "Fall or fire",
			Summary: "Bring a fall, a fire or another hazard on a character.",
			Example: "hazard Thug falling feet=30",
		}),
		ruleset.Define((*Game).delirium, grammar.Verb{
			Name:    "delirium",
			Summary: "Have humans react to the sight of a shifter's war form.",
			Example: "delirium Thug sees=Mara",
		}),
	}
}

func rageCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).setMoon, grammar.Verb{
			Name: "moon", Label: "Set the moon",
			Summary: "Set the moon.",
			Example: "moon today",
		}),
		ruleset.Define((*Game).seeMoon, grammar.Verb{
			Name: "see-moon", Label: "See the moon", Use: grammar.Acts,
			Summary: "Regain Rage at the night's first sight of the moon.",
			Example: "see-moon Mara",
		}),
		ruleset.Define((*Game).awardRage, grammar.Verb{
			Name: "award-rage", Label: "Award Rage",
			Summary: "Give a point of Rage.",
			Example: "award-rage Mara reason=botch",
		}),
		ruleset.Define((*Game).rageRollCommand, grammar.Verb{
			Name: "rage-roll", Label: "Roll Rage", Use: grammar.Acts,
			Summary: "Roll Rage, and perhaps frenzy.",
			Example: "rage-roll Mara reason=taunt",
		}),
		ruleset.Define((*Game).calmDown, grammar.Verb{
			Name: "calm", Label: "Calm down", Use: grammar.Acts,
			Summary: "Try to end a frenzy whose cause is gone.",
			Example: "calm Mara",
		}),
		ruleset.Define((*Game).rageActions, grammar.Verb{
			Name: "rage-actions", Label: "Buy extra actions", Use: grammar.Acts,
			Summary: "Buy extra actions with Rage.",
			Example: "rage-actions Mara 2",
		}),
		ruleset.Define((*Game).shakeOff, grammar.Verb{
			Name: "shake-off", Label: "Shake off the stun", Use: grammar.Acts,
			Summary: "Spend Rage to cancel a stun.",
			Example: "shake-off Mara",
		}),
		ruleset.Define((*Game).ignorePain, grammar.Verb{
			Name: "ignore-pain", Label: "Ignore pain", Use: grammar.Acts,
			Summary: "Spend Rage to ease the wound penalty for a turn.",
			Example: "ignore-pain Mara",
		}),
		ruleset.Define((*Game).remainActiveCommand, grammar.Verb{
			Name: "remain-active", Label: "Remain active", Use: grammar.Acts,
			Summary: "Roll Rage to get up from Incapacitated.",
			Example: "remain-active Mara",
		}),
	}
}

func bodyCommands() []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define((*Game).shift, grammar.Verb{
			Name: "shift", Use: grammar.Acts,
			Summary: "Change form.",
			Example: "shift Mara crinos rage",
		}),
		ruleset.Define((*Game).hurt, grammar.Verb{
			Name: "hurt", Label: "Deal damage",
			Summary: "Deal damage.",
			Example: "hurt Mara 3L+1A soak",
		}),
		ruleset.Define((*Game).healCommand, grammar.Verb{
			Name:    "heal",
			Summary: "Heal damage.",
			Example: "heal Mara 2L",
		}),
		ruleset.Define((*Game).scarCommand, grammar.Verb{
			Name: "scar", Label: "Give a scar",
			Summary: "Give a battle scar, with its Glory.",
			Example: "scar Mara broken-jaw",
		}),
		ruleset.Define((*Game).arm, grammar.Verb{
			Name: "arm", Label: "Give a weapon",
			Summary: "Give a character a weapon that is not in the table's data.",
			Example: "arm Mara klaive damage=strength+2 type=aggravated silver",
		}),
	}
}
