package larp

var (
	ruleFloor = book.Add("larp.floor",
		"People can settle a challenge by hand, and a storyteller then records how it came out. "+
			"Nobody is asked anything, the loser's bid is taken, and the go moves on. "+
			"From then on it also moves on after an action that the storyteller gives with no challenge. "+
			"The order, the actions and the limits on Rage and Gnosis hold as ever.")
	ruleMob = book.Add("larp.mob",
		"At most five attack one in a turn. Against several at once, the defender bids a trait for each, "+
			"relents to any who are left over, and throws once. Each pair is then settled by itself.")
	ruleArmour = book.Add("larp.armour",
		"One worn piece has health levels that are lost first, and never heal. Light armour has 1, chain 2 and "+
			"plate 3, none of them against guns. A ballistic vest has 2, but not against close blows, and a riot "+
			"suit 3. Chain is Heavy, and plate and riot suits are Heavy and Clumsy.")
	ruleRageHeal = book.Add("larp.rage-heal",
		"A Garou who is Incapacitated or worse can spend 1 Rage on a static Rage challenge, against 8 under a new "+
			"moon down to 4 under a full one. A win clears Wounded and every worse level, and calls for a frenzy "+
			"test. One throw then gives a scar: superficial on a win, minor on a tie, and major on a loss.")
	ruleRefresh = book.Add("larp.refresh",
		"A new game night, or signing in to one, gives back lost traits, ability levels and 1 Willpower. "+
			"Rage and Gnosis carry over. Ten minutes' meditation and a level of Meditation give back 1 Gnosis.")
	ruleCreation = book.Add("larp.creation",
		"A new Garou has 7, 5 and 3 traits, 5 abilities, 5 backgrounds, a basic Gift each from breed, auspice and "+
			"tribe, and 20 freebies. Up to 5 negative traits and 7 points of flaws bring one more each, and merits "+
			"stop at 7 points. Kinfolk have 6, 4 and 3 traits, Willpower 3, no Gifts and 15 freebies.")
	ruleTraitCap = book.Add("larp.trait-cap",
		"A category holds at most 10 traits for a Cub, 11 for a Cliath, 12 for a Fostern, 14 for an Adren, "+
			"16 for an Athro and 18 for an Elder. For Kinfolk it holds 13.")
	ruleAbilities = book.Add("larp.abilities",
		"The abilities are those of the tabletop game, less Alertness and Technology, and with sixteen more. "+
			"A table can add its own. A sheet that has Alertness keeps it, but nobody can buy it.")
	ruleExperience = book.Add("larp.experience",
		"A trait, an ability or a background costs 1 XP or freebie, and Rage, Gnosis or Willpower 3. "+
			"A basic, intermediate or advanced Gift costs 3, 6 or 9, and a rite 2, 4 or 6. Losing a negative trait "+
			"costs 2. An intermediate Gift takes rank 3, and an advanced one rank 5.")
	ruleRenown = book.Add("larp.renown",
		"Renown costs no XP. A rite makes a permanent point of 10 temporary ones, and a loss that goes under 0 "+
			"breaks one into 10. Each rank takes a challenge won, and permanent Renown that depends on the auspice.")
)
