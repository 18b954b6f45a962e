package w20

import "snarl.example/snarl/internal/rules"

// chronicleBook has the rules for what happens between fights.
var chronicleBook rules.Book

var (
	ruleCreation = chronicleBook.Add("w20.creation",
		"A new Garou shares 7, 5 and 3 dots among the categories of Attributes, which start at 1, and 13, 9 and 5 "+
			"among those of Abilities, with none over 3. Add 5 dots of Backgrounds, a manoeuvre, and a level 1 Gift "+
			"each from breed, auspice and tribe. The rest takes freebies, of which there are 15, and up to 7 more "+
			"for flaws: 5 an Attribute, 2 an Ability or Gnosis, 7 a Gift, and 1 a Background, Rage or Willpower. "+
			"A lupus has the Abilities of human life only for freebies.")
	ruleKinfolk = chronicleBook.Add("w20.kinfolk",
		"Kinfolk are humans whom the Delirium spares. They are built on 6, 4 and 3 dots of Attributes, "+
			"11, 7 and 4 of Abilities, 5 of Backgrounds, Willpower 3 and 21 freebies, with no Rage, rank or Gifts.")
	ruleRenown = chronicleBook.Add("w20.renown",
		"Glory, Honor and Wisdom are each temporary and permanent. A rite makes a permanent point of 10 temporary "+
			"ones, and any more are lost. A loss that goes under 0 breaks a permanent point into 10.")
	ruleRank = chronicleBook.Add("w20.rank",
		"Each rank takes a challenge won, and permanent Renown that depends on the auspice. "+
			"One who has a rank learns no Gift of a higher level.")
	ruleTotem = chronicleBook.Add("w20.totem",
		"A pack pays for its totem with its members' dots in Totem. The spirit has 8 points for Rage, Gnosis and "+
			"Willpower, and 3 more for each dot to spare. Each member has its boons, but a pack boon serves "+
			"whoever claims it first in a scene. Any member can draw on its pool, which refills at a story's end. "+
			"A pack that breaks the ban has none of this until it atones.")
	ruleTeamwork = chronicleBook.Add("w20.teamwork",
		"Those who work together each roll, and their successes add up. "+
			"They botch only if one of them does and none has a success.")
	rulePackCrossing = chronicleBook.Add("w20.pack-crossing",
		"One Gnosis roll takes all willing packmates across the Gauntlet, and they share its outcome. "+
			"Any who are caught try again alone.")
	ruleRite = chronicleBook.Add("w20.rite",
		"Most rites need three Garou, and the GM must allow one with fewer. A rite takes 10 minutes a level. "+
			"Every five more who take part make it 1 easier, down to 3. "+
			"Learning one of the starter set takes Rituals of its level.")
	ruleHealing = chronicleBook.Add("w20.healing",
		"Anyone who does not regenerate heals one level at a time, the worst first. A level takes from 1 to 12 "+
			"hours if it is bashing, and else from 1 to 150 days. A shifter who is Incapacitated in breed form "+
			"heals that level in a day. The GM is reminded that a human's untreated lethal damage past Injured "+
			"worsens by a level a day.")
	ruleRegainWillpower = chronicleBook.Add("w20.regain-willpower",
		"A point of Willpower returns with each night's sleep, and all of it at a story's end. "+
			"The GM may give 1 to 3 for serving one's auspice. None of it comes by the clock alone.")
	ruleRegainGnosis = chronicleBook.Add("w20.regain-gnosis",
		"Once a day, meditation rolls Wits + Enigmas at difficulty 8, and 1 more for each earlier try in the last "+
			"week. Each success gives a point of Gnosis, and each point takes an hour. A sacred hunt gives back all. "+
			"Between stories, each success on Charisma + Enigmas gives a point.")
	ruleDowntime = chronicleBook.Add("w20.downtime",
		"Projects, rest and meditation take a character's own time, which does not move the table's clock. "+
			"The GM can ration it. A player whose time is not rationed needs the GM's leave to heal by resting.")
)
