package taintedweb

import "snarl.example/snarl/internal/rules"

var book rules.Book

var (
	ruleGauntlet = book.Add("tw.gauntlet",
		"For Garou every Gauntlet is 4 higher, and one over 9 is shut. "+
			"Five minutes of mindset make the roll 1 easier, but open nothing.")
	ruleRegeneration = book.Add("tw.regeneration",
		"A shifter who regenerates heals a level of bashing or lethal as each turn ends, with no roll.")
	ruleCombatHealing = book.Add("tw.combat-healing",
		"The gift costs 1 Rage, and rolls Stamina + Primal-Urge at 8. "+
			"Each success is a turn in which its user heals two levels. "+
			"Two successes and a turn's healing can be traded for an aggravated level that silver did not make.")
	rulePregnancy = book.Add("tw.pregnancy",
		"Carrying a human or wolf child stops shifting only in the final days. "+
			"Carrying a metis, from the second trimester, makes Crinos 1 easier and other forms 1 harder.")
	ruleStrain = book.Add("tw.pregnancy-strain",
		"In the third trimester with a metis, each shift to any form but Crinos does 3 aggravated, "+
			"which is not soaked.")
	ruleWithstand = book.Add("tw.pregnancy-resist",
		"From the second trimester with a metis, Stamina + Primal-Urge at 5 withstands being forced out of Crinos.")

	ruleLinguistics = book.Add("tw.linguistics",
		"Each dot of Linguistics is a language besides the native one. Only some creatures can pass 5.")
	ruleLinguist = book.Add("tw.natural-linguist",
		"A Natural Linguist has two languages for each dot, and 3 more dice on linguistic puzzles.")
	ruleRitualMaster = book.Add("tw.ritual-master",
		"For 2 points, every rite and every Rituals roll is 1 easier, "+
			"and each dot of Rites covers one more level of rites.")
	ruleAptitude = book.Add("tw.aptitude",
		"For 2 points, rolls of one chosen ability are 2 easier. It can be taken only once.")
	ruleEquipment = book.Add("tw.equipment",
		"An Expert Crafted item is 1 point, and a Master Crafted one 2. "+
			"It needs a name, an origin and its special traits.")

	ruleHack = book.Add("tw.hack",
		"Roll Intelligence + Computer, usually at 7, once every 20 minutes, until the successes reach the network's "+
			"security.")
	ruleHackGear = book.Add("tw.hack-gear",
		"Gear changes the successes needed: a good computer 1 to 3 fewer, broadband 1, scripts 2, "+
			"passwords 3; an outdated machine 2 more, and a slow link 3.")
	ruleContest = book.Add("tw.hack-contest",
		"An admin or active defences roll after the hacker each time, toward the hacker's Intelligence + Computer. "+
			"If they get there first, or together, the hacker is blocked for the rest of the day. "+
			"An admin who cannot be at the console does not roll.")
	ruleHackBotch = book.Add("tw.hack-botch",
		"A hacker who botches is locked out for 24 hours, and an admin may trace them. "+
			"An admin who botches lets the hacker in.")

	ruleVirus = book.Add("tw.virus",
		"A virus has five ratings of 1 to 5, and needs their sum in successes. "+
			"Its difficulty is the highest, plus 1, 2 or 3 for each other at 3, 4 or 5, and less 1 for each lower.")
	ruleThreshold = book.Add("tw.threshold",
		"Difficulty stops at 9. Each point beyond it is one more success needed.")
	ruleAid = book.Add("tw.virus-aid",
		"After the threshold, Computer aptitude is 2 easier and each friend 1. "+
			"A top machine needs 1 success fewer, and a test lab 2.")
	ruleWork = book.Add("tw.virus-work",
		"Each hour is a roll of Intelligence + Computer. "+
			"A failure makes it 1 harder for good, or adds a needed success if it was rolled at 9. "+
			"A botch loses 2 successes for each 1.")
	ruleBreak = book.Add("tw.virus-break",
		"After Stamina + Intelligence hours of work a break is due, of that many hours less current Willpower. "+
			"Time that passes on the table's clock counts toward it.")
	ruleFatigue = book.Add("tw.virus-fatigue",
		"Past three times Willpower in hours of work, each further hour is another 1 harder, until a night's sleep. "+
			"Eight hours on the table's clock count as one.")
	ruleUse = book.Add("tw.virus-use",
		"A virus evades with Intelligence + Countermeasures and hides with Encryption, both resisted. "+
			"It harms with Potency and spreads with Speed. In a hack it counts as scripts.")

	ruleResources = book.Add("tw.resources",
		"Resources are storage: 15, 100, 300, 1,000 or 10,000 square feet. "+
			"From 3 dots it can be divided among caches. Only those who know of a store see it.")
	ruleBarter = book.Add("tw.barter",
		"There is no money. A trade needs both owners' consent, and moves goods both ways or not at all. "+
			"Goods on credit are a debt until it is settled.")
)
