package rules

// TableRules holds the rules that are the same in every system.
var TableRules Book

// The rules of the table itself.
var (
	RuleSheet = TableRules.Add("table.sheet",
		"The GM adds, edits and removes characters. A player sees their own sheets, and nothing of a hidden character.")
	RuleSeat = TableRules.Add("table.seat",
		"A player acts and answers only for their own characters. The GM may act and answer for anyone.")
	RuleOption = TableRules.Add("table.option",
		"The GM sets house rules and loads data files. Each change is logged.")
	RuleAnswer = TableRules.Add("table.answer",
		"A question offers only what is legal, and its first choice is the default. "+
			"One that times out takes an answer that agrees to nothing, spends nothing and kills nobody, "+
			"if there is one. An answer to a question that no longer waits is refused.")
	RuleBusy = TableRules.Add("table.busy",
		"An action that waits for an answer changes nothing until it ends. "+
			"Until then, whoever began it, rolled in it or is asked in it cannot begin another.")
	RuleDice = TableRules.Add("table.dice",
		"Real dice may be entered, and the log marks them. Players enter only their own. "+
			"A roll that was shown is final.")
	RuleTurn = TableRules.Add("table.turn",
		"In a fight, a character acts only on their own go, and is in one fight at a time.")
	RuleTactics = TableRules.Add("table.tactics",
		"The GM can let a character's tactics play its go. Its foes are those in its fight who are on another side. "+
			"It harms nobody else, and picks out nobody hidden unless it is hidden too.")
	RuleUndo = TableRules.Add("table.undo",
		"Undo reverses a whole action, unless something it changed has changed since, or the table would be "+
			"left impossible. The GM can then unwind it along with all that came after. Only the GM may undo a roll, "+
			"what a roll has since built on, an action that someone else has answered in, or another's action.")
	RuleForce = TableRules.Add("table.force",
		"The GM may force a command past a rule, giving a reason. Both are logged.")
	RuleModifier = TableRules.Add("table.modifier",
		"A house rule says whether a player's own modifier or difficulty goes through, waits for the "+
			"GM's leave, or is refused. A player always enters a plain roll's difficulty, and never changes "+
			"one that a rule fixes, nor another's roll.")
	RuleOdds = TableRules.Add("table.odds",
		"A player is shown only the odds that are exact from what they know. "+
			"With the house rule for open odds, they are shown the GM's.")
	RuleCondition = TableRules.Add("table.condition",
		"A condition has a source and an end. The table's data gives the named ones their rules, "+
			"and the GM can give any word, with a modifier.")
	RuleTrigger = TableRules.Add("table.trigger",
		"A power's triggers fire at their moment, in order. Its owner is then asked about reactions, "+
			"and can take one. A chain of triggers stops at the fourth.")
	RuleClock = TableRules.Add("table.clock", "The game clock and the scene move only when the GM says so.")
	RuleNote  = TableRules.Add("table.note",
		"Anyone may write in the log. A secret command is seen only by its author and the GM, "+
			"but a player is told what it did to their own character.")
	RuleWhisper = TableRules.Add("table.whisper",
		"A whisper is read only by its author, the players of the characters it names, and the GM.")
	RuleApproval = TableRules.Add("table.approval",
		"A player's new character, and whatever else the table says must be approved, waits in one list. "+
			"It holds nobody up. The GM approves it or sends it back, and the player can withdraw it.")
	RuleLedger = TableRules.Add("table.ledger",
		"The GM gives awards at any time, and to everyone as a session ends. "+
			"A character's ledger has all that was gained and spent, with its session and its reason.")
	RuleScenes = TableRules.Add("table.scenes",
		"Storytellers can run several scenes at once, each with its own people, log and durations. "+
			"Nobody acts on anyone in another scene. While more than one is open, time passes for each by itself, "+
			"and the table's clock stands still.")
	RuleRecap = TableRules.Add("table.recap",
		"A recap says who fought, frenzied, fell and gained what, as far as its reader could follow that in the log.")
	RuleHelp = TableRules.Add("table.help", "Looking things up changes nothing and is not logged.")
)
