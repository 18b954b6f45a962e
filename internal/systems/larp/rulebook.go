package larp

import "snarl.example/snarl/internal/rules"

var book rules.Book

// The texts give the numbers that Snarl ships with. A table's data file may change them.
var (
	ruleChallenge = book.Add("larp.challenge",
		"Whoever calls a challenge is its attacker. Both bid a trait and throw rock, paper, scissors. Whoever loses "+
			"the last throw loses their bid, and one with nothing to bid must relent.")
	ruleTie = book.Add("larp.tie",
		"On a tied throw the higher total in that category wins, counting form and weapon traits. The defender wins "+
			"if they are equal.")
	ruleRetest = book.Add("larp.retest",
		"Whoever is losing may throw again. Each side has one ability retest, for a level of the ability that fits; "+
			"the other side can cancel it with a level, giving up their own. Surprise, a gun, each power, "+
			"and an overbid (with twice the other's traits, for one more bid) each serve once.")
	ruleStatic = book.Add("larp.static",
		"A static challenge is against a fixed number of traits. A simple test is one throw with no bid, and a tie "+
			"passes it.")
	ruleNegative = book.Add("larp.negative",
		"Name one of your opponent's negative traits. If you are right they bid one more, and if you are wrong you "+
			"do.")
	ruleHealth = book.Add("larp.health",
		"The track is two levels of Healthy, three of Bruised (a trait down on ties), two of Wounded (loses ties), "+
			"Incapacitated and Mortally Wounded. Garou heal a level of bashing or lethal as each round ends, except "+
			"homids and lupus in breed form.")
	ruleFrenzy = book.Add("larp.frenzy",
		"When the GM calls for it, make a static challenge of current Willpower against current Rage, or frenzy. "+
			"Equal totals resist.")

	ruleInitiative = book.Add("larp.initiative",
		"At the top of each round the order is set by base Physical traits plus form traits, highest first.")
	ruleRound = book.Add("larp.round",
		"A round is a turn of Normal Actions, then up to three Rage rounds in the same order, which other powers' "+
			"extra actions share. Then the GM says whether the fight goes on. Someone in no fight must join one "+
			"before acting on those in it.")
	ruleNormalAction = book.Add("larp.normal-action",
		"A Normal Action is one attack, challenge against someone, athletic act, gift, fetish or talen, slow shift to "+
			"the next form, or step sideways. An innate gift takes none. Moving, acting and a Personal Activation can "+
			"come in any order.")
	ruleFetish = book.Add("larp.fetish",
		"A fetish or talen needs a Gnosis challenge, unless a point of Gnosis is spent first to make sure of it.")
	rulePower = book.Add("larp.power",
		"A power does what the table's data says. Its cost is paid first, and at most 3 traits can boost it. A "+
			"challenge with no opponent and no difficulty is static against 7. Using a power again renews it, and "+
			"it never stacks with itself.")
	rulePersonal = book.Add("larp.personal-activation",
		"Just before or just after the Normal Action, one more gift, fetish or talen may be used, if it does nothing "+
			"to an opponent or an opposing force, and its data does not ask for the Normal Action.")
	ruleHold = book.Add("larp.hold",
		"A Normal Action can be held, and taken at any later moment of that turn. It is lost when the Rage rounds "+
			"begin.")
	ruleRageAction = book.Add("larp.rage-action",
		"A point of Rage buys one action in each Rage round: an attack or Physical challenge, movement, an athletic "+
			"act, or a gift that needs no Gnosis. One who passes, or cannot pay, has no go in that round's later Rage "+
			"rounds, but may still pay to resist actively.")
	ruleRageCap = book.Add("larp.rage-cap",
		"Nobody spends more than 5 Rage in a round, for whatever purposes.")
	ruleGnosisLock = book.Add("larp.gnosis-lock",
		"Once Gnosis is spent or bid in a round, there are no Rage actions and no spending of Rage. Once Rage is "+
			"used, there is no spending or bidding of Gnosis.")
	ruleCapException = book.Add("larp.cap-exception",
		"A power ignores the limits on Rage and Gnosis only if its data says so. Even then it spends no Rage in a "+
			"surprise round.")
	ruleSurprise = book.Add("larp.surprise",
		"A fight may open with one surprise round. Nobody spends Rage in it, and the ambushers have a surprise "+
			"retest. The surprised have no go, can only soak an attack, and resist any other challenge passively.")
	ruleHidden = book.Add("larp.hidden",
		"An attack or challenge from hiding has the surprise retest, every time until the attacker is seen, but "+
			"brings no surprise round.")

	rulePassive = book.Add("larp.passive",
		"Winning by passive resistance does nothing to the attacker. Things only stay as they were.")
	ruleRelent = book.Add("larp.relent",
		"To relent is to give the attacker their effect, with no throw and no trait lost.")
	ruleDodge = book.Add("larp.dodge",
		"Any physical attack can be dodged, which is passive and retested with Dodge, not Athletics. A win avoids "+
			"all the damage.")
	ruleSoak = book.Add("larp.soak",
		"To soak, bid a stamina trait, and retest with Survival. A win stops three quarters of the damage, rounded "+
			"down, least lethal first; Garou also shrug off all bashing.")
	ruleSilver = book.Add("larp.silver",
		"Werewolves cannot soak what silver does. Those levels are set aside before the three quarters are counted.")
	ruleActive = book.Add("larp.active",
		"The target of an attack or challenge, or someone close by, can give up their next action to counter: the "+
			"Normal Action if it is still to come, or else one of the round's three Rage actions, paid for now. "+
			"Whoever wins has their effect.")
	ruleAthletics = book.Add("larp.athletics",
		"Tumbling or climbing clear is active resistance. It always costs a Rage action, and is retested with "+
			"Athletics.")
	ruleBallistic = book.Add("larp.ballistic",
		"A gun has a free retest against a target who dodges beyond arm's reach. It cannot be cancelled, and after "+
			"it Firearms can neither retest nor cancel.")
	ruleCalledShot = book.Add("larp.called-shot",
		"A called shot bids two more Physical traits: to disarm, to hit a vital spot for one more level, to "+
			"hamstring for a step less, to subdue, or to grapple.")
	ruleGrapple = book.Add("larp.grapple",
		"A grapple is a called shot from within arm's reach, and its damage can be waived. The one held cannot move "+
			"away, step sideways or dodge the holder, and is two traits down to dodge others' Brawl and Melee.")
	ruleEscape = book.Add("larp.grapple-escape",
		"Escaping a grapple is a Physical challenge, retested with Brawl. It may be a Rage action.")
	ruleGrappleMove = book.Add("larp.grapple-move",
		"To drag the one held along, the holder must win a Physical challenge, or the hold is lost.")

	ruleMove = book.Add("larp.move",
		"With a Normal Action, Homid and Glabro take 3 steps, Crinos 4, Hispo 5 and Lupus 6. A Rage action takes 1, "+
			"or all of them if it does nothing else.")
	ruleDoubleMove = book.Add("larp.double-move",
		"A Normal Action spent only on moving doubles the steps. Every doubling, from any source, adds the base "+
			"number once.")
)
