package w20

import "snarl.example/snarl/internal/rules"

var book rules.Book

// The texts give the numbers that Snarl ships with. A table's data file may change them.
var (
	rulePool = book.Add("w20.pool",
		"Roll a pool of d10s against a difficulty of 2 to 10, usually 6. "+
			"Each die that meets it is a success and each 1 cancels one, down to 0. "+
			"It is a botch only if a 1 shows and no die succeeded. A pool of no dice cannot be rolled.")
	ruleSpecialty = book.Add("w20.specialty",
		"With a specialty, each 10 counts as two successes, of which a 1 cancels only one.")
	ruleWillpower = book.Add("w20.willpower",
		"Once a turn, a point of Willpower buys a success that cannot be cancelled, so the roll cannot botch. "+
			"It cannot go on damage, soak or Rage rolls.")
	ruleUntrained = book.Add("w20.untrained",
		"Using a Skill with no dots is 1 harder. Using a Knowledge with no dots needs the GM's leave.")
	ruleExtended = book.Add("w20.extended",
		"An extended roll gathers successes toward a target over several tries, and keeps its difficulty. "+
			"A botch loses all that was gathered.")
	ruleResisted = book.Add("w20.resisted",
		"In a resisted roll both sides roll, and the one with more successes wins by the difference. "+
			"One who cannot act does not roll to resist.")
	ruleSplit = book.Add("w20.split",
		"To do several things with one action, share out the smallest of their pools: no more things than Wits, "+
			"and a die or more for each. The GM may veto the mix. Rage actions are never split.")

	ruleTrigger = book.Add("rage.trigger",
		"The GM may call for a Rage roll on humiliation, strong emotion, extreme hunger, confinement, helplessness, "+
			"a superior enemy's taunt, much silver nearby, a wound, or a packmate's wound. "+
			"Snarl points out the ones that it sees.")
	ruleRageRoll = book.Add("rage.roll",
		"A Rage roll uses permanent or current Rage, whichever is higher. "+
			"The moon sets its difficulty: new 8, crescent 7, half 6, gibbous 5, full 4. "+
			"Fera roll at 6 unless their sheet differs.")
	ruleFrenzy = book.Add("rage.frenzy",
		"Four successes on any Rage roll bring a frenzy. "+
			"Berserk takes Crinos, or keeps Hispo, and attacks; fox takes Lupus and runs. "+
			"A point of Willpower and the rest of the turn hold it off. "+
			"The frenzied ignore wound penalties, and cannot use gifts or step sideways.")
	ruleThrall = book.Add("rage.thrall",
		"Six successes on a Rage roll bring the Thrall of the Wyrm: a berserk frenzy that no Willpower holds off.")
	ruleCalm = book.Add("rage.calm",
		"When what set it off is gone, a frenzy ends with a Willpower roll whose difficulty is permanent Rage. "+
			"There is one try a turn.")
	ruleStress = book.Add("rage.stress",
		"Rage can be spent only under stress: in a fight, or while the table has stress=yes.")
	ruleExtraActions = book.Add("rage.extra-actions",
		"While a turn's actions are being declared, each point of Rage buys one more, "+
			"up to half permanent Rage rounded up. They come in passes after everyone's normal action. "+
			"Rage spent on other things is not capped, and may be spent at any time.")
	ruleSpeed = book.Add("rage.speed",
		"Buying more extra actions than Dexterity or Wits, whichever is lower, "+
			"makes every roll of that turn 3 harder. In frenzy, Wits is no limit.")
	ruleRageShift = book.Add("rage.shift",
		"A point of Rage shifts to any form in an instant, with no roll.")
	ruleStun = book.Add("rage.stun",
		"One who loses more health levels than Stamina within a turn of a fight cannot act in the next. "+
			"A point of Rage shakes that off.")
	rulePain = book.Add("rage.pain",
		"Each point of Rage spent against pain eases the wound penalty by one health level for the turn.")
	ruleRemainActive = book.Add("rage.remain-active",
		"Once a scene, one with Rage who is hurt past the end of the track, or lies Incapacitated, "+
			"may make a Rage roll at difficulty 8. Each success heals a level, worst first, "+
			"and success leaves a battle scar on anyone but the kind Other. It can bring a frenzy. "+
			"Past the end of the track, anything but success is death.")
	ruleBeastWithin = book.Add("rage.beast-within",
		"Social rolls lose a die for each point by which Rage exceeds Willpower.")
	ruleLostWolf = book.Add("rage.lost-wolf",
		"One with neither Rage nor Willpower left has lost the wolf. "+
			"Rage cannot return before some Willpower does. Until Rage is back, the only shift is to breed form.")
	ruleMoon = book.Add("rage.moon",
		"Seeing the moon for the first time in a night restores Rage, up to the permanent rating: 1 if it is new, "+
			"2 if waning, 3 if half or waxing, 4 if full, and all of it under one's auspice moon. "+
			"The moon can be seen from 18:00 until 06:00.")
	ruleAward = book.Add("rage.award",
		"The GM may award a point of Rage for a botch, a humiliation or a confrontation. "+
			"It may pass permanent Rage, but not 10.")
	ruleGnosis = book.Add("rage.gnosis",
		"Nobody uses both Rage and Gnosis in the same turn, unless a power allows it.")

	ruleShift = book.Add("w20.shift",
		"To shift, roll Stamina + Primal-Urge at the difficulty of the form being left. "+
			"Each success is one step along Homid, Glabro, Crinos, Hispo, Lupus. Returning to breed form is free.")
	ruleHealth = book.Add("w20.health",
		"Damage fills one track, worst type first. The last box filled takes dice from Attribute and Ability pools "+
			"and from initiative. On a full track, more damage replaces bashing, "+
			"and with no bashing left it goes past the end. "+
			"One felled by lethal or aggravated damage returns to breed form.")
	ruleSoak = book.Add("w20.soak",
		"Soak with Stamina and armour at difficulty 6. "+
			"Humans soak only bashing, and others lethal too; shifters also soak aggravated, "+
			"except homids and lupus in breed form. What the body cannot soak, armour soaks alone. "+
			"Damage and soak rolls never botch.")
	ruleSilver = book.Add("w20.silver",
		"Silver does aggravated damage to Garou and Fera, and nothing soaks it but a power that says so. "+
			"To a homid or lupus in breed form it is like any other metal.")
	ruleRegeneration = book.Add("w20.regeneration",
		"Shifters heal a level of bashing, or else lethal, each turn, except homids and lupus in breed form. "+
			"In a fight that takes a Stamina roll at difficulty 8 as the turn ends. "+
			"A day of rest heals a level of aggravated damage.")
	ruleScar = book.Add("w20.scar",
		"The GM chooses a battle scar. It goes on the sheet, and earns its Glory. "+
			"A spirit, or one of the kind Other, earns neither.")

	ruleInitiative = book.Add("w20.initiative",
		"Each turn, roll d10 + Dexterity + Wits, less the wound penalty. "+
			"The one who added more to the die wins a tie. "+
			"Everyone may declare, the lowest first if the table likes, until the GM begins the actions, "+
			"which go from highest to lowest.")
	ruleAttack = book.Add("w20.attack",
		"Roll to attack, less the successes of any dodge, block or parry. "+
			"Roll damage at difficulty 6, with a die more for each success beyond the first; then soak. "+
			"In a fight a defence uses up an action, and costs a point of Willpower if that action was declared as "+
			"something else. Guns can only be dodged, at 9.")

	ruleStepSideways = book.Add("w20.step-sideways",
		"Roll Gnosis against the Gauntlet to cross it. "+
			"One success takes five minutes, two take thirty seconds, and three no time. "+
			"A failure bars another try for an hour. A botch does too, and leaves one caught between the worlds. "+
			"Nothing reaches across the Gauntlet, and one who is inside it cannot act.")
	rulePower = book.Add("w20.power",
		"Gifts, rites, fetishes, merits and other powers are the table's data, from include, load or define. "+
			"The cost is paid first, and is lost if the roll fails. One success is enough unless the power says. "+
			"A length in turns counts the present one. "+
			"Using a power again renews it, and it never stacks with itself. "+
			"One that is only on the sheet is paid for and rolled as the line says, and the GM says what it does.")
	ruleExperience = book.Add("w20.experience",
		"A dot costs the present rating times 4 for an Attribute, 2 for an Ability (3 if new) or Gnosis, "+
			"and 1 for Rage or Willpower. A gift costs 3 a level, or 5 from outside one's breed, auspice and tribe. "+
			"Each dot of Rites covers one level of rites.")
)
