package w20

import "snarl.example/snarl/internal/rules"

// fightBook has the rules of a fight that go beyond a plain attack. Many are played by the data alone,
// whose entries cite them by name.
var fightBook rules.Book

// ruleNamed finds the rule for an entry of the data, or returns the usual one.
func ruleNamed(name string, usual *rules.Rule) *rules.Rule {
	for _, rule := range fightBook {
		if rule.ID == "w20."+name {
			return rule
		}
	}
	return usual
}

// The texts give the numbers that Snarl ships with. A table's data file may change them.
var (
	ruleAmbush = fightBook.Add("w20.ambush",
		"An ambusher rolls Dexterity + Stealth, resisted by the target's Perception + Alertness. "+
			"A win gives one free attack that cannot be defended, with the margin as extra dice. "+
			"A tie gives the attack, and the target may defend. It is lost to another action in the fight, "+
			"or when the first turn ends. "+
			"One who is merely surprised adds no die to the first turn's initiative.")
	ruleDelay = fightBook.Add("w20.delay",
		"On one's go, the action can be held, and then taken at any later point of the turn. "+
			"One who still holds it has the last go, and after that it is lost.")
	rulePosition = fightBook.Add("w20.position",
		"An attack from the flank is 1 easier, and one from behind is 2 easier.")
	ruleOutnumbered = fightBook.Add("w20.outnumbered",
		"Under the option outnumbered, "+
			"each close opponent after the first makes one's attacks and defences 1 harder, up to 4.")
	ruleCalledShot = fightBook.Add("w20.called-shot",
		"An attack on a chosen spot is 2 harder. The GM says what hitting it does.")
	ruleBlinded = fightBook.Add("w20.blinded",
		"The blinded cannot defend, and all else that they do is 2 harder.")
	ruleImmobilised = fightBook.Add("w20.immobilised",
		"One who is pinned cannot dodge, and is 2 easier to attack. One who cannot move at all is always hit.")
	ruleKnockdown = fightBook.Add("w20.knockdown",
		"One who is knocked down counts as pinned, until an action is spent to stand. "+
			"Standing on a split share takes a roll of Dexterity + Athletics at difficulty 4.")
	ruleRange = fightBook.Add("w20.range",
		"A shot is at difficulty 4 within 2 yards, 6 within the weapon's range, and 8 within twice that.")
	ruleAim = fightBook.Add("w20.aim",
		"With a dot of Firearms, each turn of aiming adds a die to one shot at that target, up to Perception. "+
			"A scope adds 2 more. Any other action loses the aim.")
	_ = fightBook.Add("w20.burst",
		"A burst uses three rounds. It has 3 more dice, and is 1 harder.")
	_ = fightBook.Add("w20.full-auto",
		"Full auto needs half a clip, and empties it. It has 10 more dice, and is 2 harder.")
	ruleSpray = fightBook.Add("w20.spray",
		"A spray is full auto whose successes are shared evenly among its targets. With too few, "+
			"the GM picks who is hit. It is rolled against the target who is hardest to hit.")
	ruleCover = fightBook.Add("w20.cover",
		"Shots at one in cover are harder: by 1 if lying flat or moving, 2 behind a wall, "+
			"and 3 with only the head showing. Their own shots are harder by 0, 1, 1 and 2.")
	ruleReload = fightBook.Add("w20.reload",
		"A weapon's rate is the most shots or bursts that it fires in a turn. A new clip takes an action, "+
			"or 2 dice from the shot. Loose rounds take a whole turn, with no extra actions. "+
			"Only a weapon with a clip has its rounds counted.")
	_ = fightBook.Add("w20.tackle",
		"A tackle is at difficulty 7, and does Strength in bashing. "+
			"Each side falls unless it makes Dexterity + Athletics at 6, "+
			"which for the target is harder by the attack's successes.")
	_ = fightBook.Add("w20.sweep",
		"A sweep is at difficulty 8. It knocks down, and does no damage.")
	_ = fightBook.Add("w20.disarm",
		"To disarm, attack with a weapon at 1 harder, or bare-handed at 8 with a die less. "+
			"More successes than the target's Strength disarm, and fewer do the usual damage. "+
			"A botch drops one's own weapon.")
	_ = fightBook.Add("w20.hamstring",
		"In Crinos, Hispo or Lupus, one who has learned it can hamstring at difficulty 8, "+
			"for Strength in aggravated damage. Until that heals, a biped moves at a quarter speed, falls, "+
			"and rises only on Dexterity + Athletics at 8. A quadruped moves at half speed, "+
			"and falls unless it makes that roll at 7.")
	_ = fightBook.Add("w20.jaw-lock",
		"In Crinos, Hispo or Lupus, one who has learned it can bite a fallen foe at difficulty 6, "+
			"and then try a resisted Strength + Athletics. A win pins without damage, and a loss is a plain bite. "+
			"In an escape, the victim rolls at the holder's Brawl + 4, and the holder at the victim's Brawl + 2. "+
			"A tie frees the victim, who must soak the holder's successes.")
	_ = fightBook.Add("w20.evasive-action",
		"One who has learned it, and declares it ahead, dodges with Wits + Athletics at difficulty 6. "+
			"Beating an attacker makes them 1 easier to hit in the next turn, if one acts before them.")
	_ = fightBook.Add("w20.taunt",
		"One who has learned it rolls Manipulation + Intimidation, or + Expression against Garou, "+
			"at the target's Wits + 4. Every two successes take a die from the target's next action, "+
			"and taunts add up. Any success makes a Garou roll Rage.")
	_ = fightBook.Add("w20.leaping-rake",
		"In Crinos or with a weapon, one who has learned it takes two actions: "+
			"a leap of Dexterity + Athletics at difficulty 3, and a rake at 8 for Strength + 1. "+
			"A leap with the successes that the GM asks ends out of reach.")
	rulePackTactics = fightBook.Add("w20.pack-tactics",
		"A pack with a totem knows as many tactics as the lowest Gnosis among its members.")
	_ = fightBook.Add("w20.fur-gnarl",
		"It takes two of a pack. The first attacks at difficulty 7, "+
			"and every two successes strip a soak die from one spot. "+
			"The others attack that spot as a called shot.")
	_ = fightBook.Add("w20.harrying",
		"It takes four of a pack, in Hispo or Lupus. "+
			"A chaser and the prey each roll Dexterity + Athletics at difficulty 5. "+
			"Each win of a chaser's makes it 1 harder for the prey, and costs a human 1 Willpower and, "+
			"after the first, a die. The prey's win adds its margin to the next chaser's difficulty, "+
			"and two in a row escape.")
	_ = fightBook.Add("w20.savage",
		"It takes three of a pack, who pile on a foe that has been knocked down. "+
			"Rising then takes Strength + Athletics at difficulty 4, and 1 more for each of them.")
	_ = fightBook.Add("w20.wishbone",
		"Each of a pack grabs a limb at difficulty 6, less 1 for each partner. A second action pulls, "+
			"for Strength in lethal damage, or aggravated with teeth. "+
			"More than 3 levels from one pull ruin the limb.")
	ruleArmour = fightBook.Add("w20.armour",
		"Armour adds its rating to soak, and its penalty to the difficulty of Dexterity rolls.")
	ruleWeapons = fightBook.Add("w20.weapons",
		"Each weapon has its difficulty and damage, and a ranged one may have a range, a rate and a clip. "+
			"Only an automatic weapon fires bursts or full auto.")
	_ = fightBook.Add("w20.falling",
		"A fall does a die of bashing damage for each 10 feet. Past 100 feet it does 10 dice of lethal, "+
			"and armour counts half.")
	_ = fightBook.Add("w20.fire",
		"Each turn, fire does aggravated levels with no roll: 1 for a torch, 2 for a bonfire, "+
			"3 for an inferno. Armour does not soak it, and its heat sets the difficulty, "+
			"from 3 for a candle to 10 for molten metal.")
	ruleDelirium = fightBook.Add("w20.delirium",
		"A human who sees Crinos reacts by Willpower, from collapse at 1 to nothing at 10. "+
			"Up to 6 they forget it, and at 7 or 8 they explain it away. "+
			"The GM may allow Wits + Occult at difficulty 9, and each success is then a step up.")
	ruleSpirit = fightBook.Add("w20.spirit",
		"A spirit has Willpower, Rage and Gnosis, which it never spends. Their sum is its Essence, "+
			"which is both its health and the fuel of its Charms. It attacks, dodges, "+
			"soaks and rolls initiative with Willpower, does Rage in dice of damage, "+
			"and makes social and mental rolls with Gnosis. It is never stunned, and never frenzies.")
	ruleSlumber = fightBook.Add("w20.slumber",
		"A spirit with no Essence fades into Slumber, and can be bound against its will. "+
			"Outside a fight it regains a point an hour, and wakes with the first.")
	ruleMaterialise = fightBook.Add("w20.materialise",
		"A spirit whose Gnosis is at least the Gauntlet can take a body. It keeps its traits, "+
			"and gains the usual health track. In place of dying it falls into Slumber.")
	_ = fightBook.Add("w20.bastet",
		"Bastet fear silver. Their Chatro brings the full Delirium, and their Crinos a milder one. "+
			"They step sideways only with a Gift.")
	_ = fightBook.Add("w20.corax",
		"Corax have three forms, and gold is their bane in place of silver. Athletics is 1 easier, "+
			"and soaking bashing 2 harder. Perception gains 3 in Crinos, and 4 in Corvid.")
	_ = fightBook.Add("w20.ratkin",
		"Ratkin have three forms, and fear silver. Perception gains 1 in Crinos, and 3 in Rodens. "+
			"Only spirits and Ratkin may see them step sideways.")
	_ = fightBook.Add("w20.gurahl",
		"Gurahl fear silver. A point of Rage buys a health level, "+
			"or a dot of Strength or Stamina up to double. Frenzy takes 5 successes at difficulty 8, "+
			"and is never fox. They step sideways only with a rite.")
)
