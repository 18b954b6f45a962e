package kaiju

import "snarl.example/snarl/internal/rules"

var book rules.Book

var (
	ruleCheck = book.Add("kaiju.check",
		"Roll d10 plus a trait and modifiers, against d10 plus a difficulty or the other's trait. Ahead by 1 to 3 "+
			"is a success, by 4 to 6 special, and by 7 exceptional; failures go by the same bands. A tie fails.")
	ruleGroupCheck = book.Add("kaiju.group-check",
		"The GM rolls once against each character's own roll, and only those who beat it learn what there was to "+
			"notice.")
	ruleHelp = book.Add("kaiju.help",
		"If the GM allows, each helper adds 1, up to the GM's cap. To raw STR each adds all or half of their own. "+
			"Nobody helps an attack.")

	rulePrimal = book.Add("kaiju.primal",
		"Stress, bad news, trouble, violence, pain and brooding each give Primal energy. A Human holds 3 at most.")
	ruleSustained = book.Add("kaiju.sustained",
		"A source of energy that lasts gives its amount again every day, until it ends.")
	ruleCelestial = book.Add("kaiju.celestial",
		"Celestial energy comes at one point each midnight, and from company, leisure, prayer, exercise, a first "+
			"drink, and love. What does not fit can be spent at once.")
	ruleBurnOff = book.Add("kaiju.burn-off",
		"A point of Celestial energy removes a point of Primal.")
	ruleCelestialBonus = book.Add("kaiju.celestial-bonus",
		"Each point of Celestial spent adds 3 to steer or to come down. A Kaiju's support structure can give it "+
			"theirs.")
	ruleTransfer = book.Add("kaiju.transfer",
		"With the power for it, a character can bestow either energy, harvest Primal, or convert one to the other, "+
			"point for point.")
	ruleBoost = book.Add("kaiju.boost",
		"Each point of Primal spent adds 1 to one real roll, but never to steer, come down, or hold off an eruption.")
	ruleIntimidate = book.Add("kaiju.intimidate",
		"Intimidation is WIL against WIL. In Human form the first point of Primal spent on it adds 3. A Roar "+
			"reaches all who hear.")
	ruleHara = book.Add("kaiju.hara",
		"Powerful Hara is a second reservoir. It can be spent, adds to no difficulty, and is left alone by "+
			"eruptions and walks.")
	rulePower = book.Add("kaiju.power",
		"Other powers are the table's own data: a cost in Primal, Celestial or wounds, a check, and what follows. "+
			"The check's grade, from 1 to 3, counts as its successes. A power is renewed, and never "+
			"stacks with itself.")

	ruleTrigger = book.Add("kaiju.trigger",
		"Gaining 2 or more Primal at once from the triggering emotion calls for the Human's WIL against Primal. "+
			"Failure brings the warning.")
	ruleWarning = book.Add("kaiju.warning",
		"In the warning, either let go, for 1 Primal and +3 to steer, or roll WIL once more to repress. Repressing "+
			"gains 2 Primal if it works, and erupts if it does not.")
	ruleManifest = book.Add("kaiju.manifest",
		"The Kaiju transforms, possesses, or comes when summoned; a permanent one is there already. It does nothing "+
			"until it has arrived. One with Roar must then roar, unless it let go or steers.")
	ruleSteer = book.Add("kaiju.steer",
		"As the Kaiju manifests, roll its WIL against Primal, or rampage. One that rampages tries again after each "+
			"round's initiative, or every five minutes.")
	ruleRampage = book.Add("kaiju.rampage",
		"A rampage does only the first thing that applies, in its player's order: attack the cause, get what it "+
			"desires, attack what is in the way, a Giant-Size Kaiju, another Kaiju or a Celestial, clear space, or "+
			"get to safety.")
	ruleUpkeep = book.Add("kaiju.upkeep",
		"Once the Kaiju has arrived, an eruption burns 1 Primal for each round of a fight, the last one included, "+
			"or else for each five minutes.")
	ruleCrash = book.Add("kaiju.crash",
		"At no Primal the eruption ends in a crash: -1 to all actions for 24 hours, or -2 with No Landing Gears.")
	ruleKnockedOut = book.Add("kaiju.knocked-out",
		"A Kaiju that is knocked out goes when the fight ends, and wakes at -1 to all actions for 2 hours, or 24 "+
			"with No Landing Gears.")
	ruleLastingWounds = book.Add("kaiju.lasting-wounds",
		"A permanent Kaiju keeps half an eruption's wound points, rounded up, or all with No Landing Gears. Other "+
			"Kaiju's wounds go with the form. Neither happens until the fight is over.")
	ruleComeDown = book.Add("kaiju.come-down",
		"To end an eruption, roll WIL - 3 against Primal, once a round or every five minutes. A permanent Kaiju "+
			"needs no roll, and one with No Landing Gears cannot. Every eruption leaves 1 Primal.")
	ruleWalkAbroad = book.Add("kaiju.walk-abroad",
		"For 1 Primal, take the Kaiju form calmly, with no roll. The main reservoir is empty 1d4 hours after the "+
			"Kaiju has come.")
	ruleBanish = book.Add("kaiju.banish",
		"Elder Gods, Aetherial Kaiju and possessing Kaiju can be banished, and are out of play until the GM recalls "+
			"them.")

	ruleInitiative = book.Add("kaiju.initiative",
		"Each round, roll d10 + AWA. The highest goes first.")
	ruleAttack = book.Add("kaiju.attack",
		"Attack with PRO or a skill, against a parry with PRO or a dodge with ATH. Missiles and thrown things "+
			"cannot be parried. A hit rolls stun, then wound.")
	ruleDamage = book.Add("kaiju.damage",
		"Stun and wound are each STR plus the weapon's bonus, against STR, toughness and armour. A special hit adds "+
			"3 to both, and an exceptional one 6. A tie is soaked.")
	ruleFirearm = book.Add("kaiju.firearm",
		"A rating such as 16/22/28 is the whole of stun and wound, for a normal, special and exceptional hit.")
	ruleRiposte = book.Add("kaiju.riposte",
		"A special or exceptional parry earns a free attack, which can be parried and answered in its turn.")
	ruleReposition = book.Add("kaiju.reposition",
		"A special or exceptional dodge earns a better position, but no riposte.")
	ruleStun = book.Add("kaiju.stun",
		"A normal stun costs the next action. A special one knocks down, until WIL beats the stun on one's own "+
			"initiative, 3 easier each round. An exceptional one knocks out. A stunned fighter can still parry and "+
			"dodge, but starts nothing.")
	ruleWound = book.Add("kaiju.wound",
		"Wounds are 1, 3 or 5 points by grade. In a fight each point is -1 to every roll, except to resist stun and "+
			"wounds.")
	ruleHealing = book.Add("kaiju.healing",
		"With care, a normal wound heals overnight, a special one a point in two days, and an exceptional one a "+
			"point a week.")
	ruleDouble = book.Add("kaiju.double-exceptional",
		"An exceptional wound with an exceptional hit or stun knocks out a Kaiju, and kills a Human. An exceptional "+
			"stun with an exceptional hit knocks out.")
	ruleCalledShot = book.Add("kaiju.called-shot",
		"Attack at -3, and on a hit choose: +6/+6, knock down, disarm, subdue for +6/-6, grapple, an effect, a "+
			"known vulnerability, or something for the story.")
	ruleGrapple = book.Add("kaiju.grapple",
		"One who is held is at -6 to defend, and can only break free, by STR against STR or by terrain. The holder "+
			"can only deal with the one held: attack or intimidate at +6, throw, take something, talk down at -3, use "+
			"Mother's Touch with no roll, or let go.")
	ruleHold = book.Add("kaiju.hold",
		"A held action can be taken at any time, even in the middle of another's, and keeps from round to round. "+
			"One is held at a time.")
	ruleDefend = book.Add("kaiju.defend",
		"In place of initiative, defend: +3 to all defences this round.")
	ruleGuard = book.Add("kaiju.guard",
		"In place of initiative, guard someone or something. Only teleporting, flying or phasing gets past. A guard "+
			"may parry its blows or take its missiles, and attack one enemy who comes to blows. Kaiju who guard the "+
			"same add 1 to each other's defences and ripostes.")
	ruleDistract = book.Add("kaiju.distract",
		"Roll ROG against AWA, or make a harmless attack, which is met like any other. Until the next round ends, "+
			"the target is at -1, -2 or -3 by grade in whatever does not concern the distracter.")
	ruleTalkDown = book.Add("kaiju.talk-down",
		"Roll WIL against a Kaiju's Primal to give it an extra roll to steer or come down, at +1, +2 or +3 by grade.")
	ruleMuster = book.Add("kaiju.muster",
		"Spend the whole action to gain 1d4 Primal.")
	ruleTerrain = book.Add("kaiju.terrain",
		"Spend 1 to 3 Primal, and say what the Kaiju itself does with what is around it. Each effect serves a "+
			"character once in a fight.")
	ruleCoup = book.Add("kaiju.coup-de-grace",
		"As a free action, kill a knocked-out Kaiju or touchstone that nobody guards. The two die together. A "+
			"Giant-Size Kaiju takes Epic damage to kill, unless it fell in Human form.")
	ruleTouchstone = book.Add("kaiju.touchstone",
		"A Kaiju dies when its touchstone does.")
	ruleFocus = book.Add("kaiju.focus",
		"A Kaiju with Focus may feed on the fallen and not kill. The fallen one is then at -2 to all actions for 24 "+
			"hours.")

	ruleReward = book.Add("kaiju.reward",
		"After a battle with another Kaiju, each Kaiju gains 1 XP, and 1 KP unless it was knocked out. One with "+
			"Focus gains its XP only by getting its focus.")
	ruleCreation = book.Add("kaiju.creation",
		"A new character has no budget, unless the table's data sets one. The GM approves the sheet.")
	ruleAdvance = book.Add("kaiju.advance",
		"A step up costs twice the new rating less 10 in XP, or less 25 for a Giant-Size Kaiju's STR, and at least "+
			"2. KP buy powers at the GM's price.")
)
