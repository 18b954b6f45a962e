package web_test

import "testing"

const pack = `Name,Player,Side,Auspice,Kind,Dexterity,Stamina,Wits,Brawl,Athletics,Gifts
Mara,Ann,pack,ahroun,garou,4,3,3,3,2,"Resist Pain, Falling Touch"
Kesh Who-Walks-the-Long-Road-Under-the-Moons,Ben,pack,galliard,garou,3,2,3,2,2,
`

func TestAnEveningOfWerewolf(t *testing.T) {
	t.Parallel()
	e := begin(t, "w20", pack)
	const kesh = "Kesh Who"
	e.gm.addCharacter("Guard", "Human", "Raise How many", "Raise How many", "Raise How many", "Raise How many",
		"Raise How many")
	e.gm.tap("Sides…", "All with no side: Foes", "Done")

	// A roll from the sheet: Perception 2 and no Alertness are two dice, and Willpower adds a success.
	e.server.Dice.Load(7, 2)
	e.ann.within(4, "a roll with Willpower", func() {
		e.ann.tap("Perception", "Alertness", "Spend Willpower")
		e.ann.sees("2 dice at difficulty")
		e.ann.look("w20 dice in hand")
		e.ann.tap("Roll 1 Willpower")
	})
	e.expect("last successes=2")
	e.expect("Mara willpower=2")

	// Every die shows 6 from here on, so each is a success at the usual difficulty.
	e.server.Dice.Load(6)

	// An extended roll starts from the dice in hand, and goes on from the sheet. Willpower is three dice.
	e.ben.tap("Willpower", "Options…", "Extended roll")
	e.ben.write("Successes to gather", "9")
	e.ben.look("w20 extended roll")
	e.ben.tap("Roll", "Willpower…", "Willpower", "Roll")
	e.ben.sees("6 of 9 so far")

	// A player is shown no chance for a resisted roll, since the other's dice are not hers to know.
	e.ann.tap("Strength", "Options…", "Resisted roll", "Guard1")
	e.ann.sees("The chance to win depends on Guard1’s sheet.")
	e.ann.tap("Close")

	// A new ability costs 3 XP.
	e.table.Do("set Mara xp=4")
	e.ann.tap("Spend XP")
	e.ann.sees("Unspent XP: 4")
	e.ann.tap("Stealth")
	e.ann.look("w20 spend xp")
	e.ann.tap("Ask the GM 3 XP")
	e.gm.approve()
	e.expect("Mara stealth=1 xp=1")

	e.table.Do("set Mara gnosis=3/3")
	e.ann.within(3, "stepping sideways", func() {
		e.ann.tap("Step sideways")
		e.ann.sees("%")
		e.ann.look("w20 step sideways")
		e.ann.tap("By number", "5")
	})
	e.expect("Mara realm=umbra")
	e.table.Do("set Mara realm=material")

	e.gm.tap("Start a fight", "Start a fight with 8")
	e.gm.sees("Not ready: Mara, Kesh")
	e.gm.sees("Award Rage")
	e.gm.reaches("w20 suggestion", "Award Rage", "Skip")
	e.ann.reaches("w20 declaring", "+1", "Crinos", "Ready")
	e.ann.look("w20 declaring")
	e.ann.within(2, "declaring a shift and an extra action", func() { e.ann.tap("Crinos", "+1") })
	e.expect("Mara form=crinos rage=3")
	e.ann.tap("Ready")
	e.gm.sees("Not ready: Kesh")
	e.ben.tap("+1", "Ready")
	e.gm.sees("Every player is ready")
	e.gm.tap("Begin actions")

	// Claws in Crinos do 7 dice of damage and more, which a human cannot soak, so they fill his track.
	e.ann.sees("Your go, Mara")
	e.ann.look("w20 go")
	e.ann.reaches("w20 go", "Attack", "Shift", "Other action")
	e.ben.sees("Attack… It is not Kesh Who")
	e.ann.within(3, "a first attack", func() {
		e.ann.tap("Attack", "Guard1")
		e.ann.sees("%")
		e.ann.look("w20 attack")
		e.ann.tap("Claw")
	})
	e.ben.sees("Waiting for the GM")
	e.gm.reaches("w20 gm defence", "Take the hit", "Dodge", "Block", "More", "Put aside")
	e.gm.tap("More", "Always", "Take the hit")
	e.ann.sees("Falling Touch")
	e.ann.look("w20 reaction")
	e.ann.tap("No")
	e.expect("Guard1 aggravated=7")
	e.ann.tap("End go")

	// Ben rolls his own dice: Dexterity 3 and Brawl 2.
	e.ben.tap("Attack")
	e.ben.sees("Guard1 down")
	e.ben.tap("Guard2", "Real dice", "Punch")
	e.ben.look("w20 real dice")
	e.ben.roll(2, 3, 2, 4, 5)
	e.expect("Guard2 bashing=0")
	e.ben.tap("Attack", "Real dice", "Close", "End go")

	// The first guard picks a target, whose player is asked. The rest miss, and need only repeat the choice.
	e.gm.tap("Attack", kesh, "Punch")
	e.ben.sees("defend?")
	e.ann.sees("Waiting for Kesh")
	e.ben.look("w20 defence")
	e.gm.look("w20 gm")
	e.gm.reaches("w20 gm waiting", "Answer for", "Attack")
	e.ben.reaches("w20 defence", "Take the hit", "Dodge", "Block", "Parry")
	e.ben.tap("Willpower", "Dodge")
	e.expect(`"Kesh Who" bashing=0`)
	e.gm.tap("End go")
	e.server.Dice.Load(2)
	for range 3 {
		e.gm.within(2, "a foe's go", func() { e.gm.tap("Again: "+kesh, "End go") })
	}
	e.gm.within(1, "a foe's go by tactics", func() { e.gm.tap("Let tactics play") })

	// The extra action comes in the Rage pass.
	e.ann.sees("Your go, Mara")
	e.gm.lacks("Let tactics play")
	e.ann.tap("Resist Pain")
	e.ann.sees("Use it")
	e.ann.lacks("Whom it is used on")
	e.ann.tap("Use it")
	e.expect("Mara effects=1 willpower=1")

	// The last go is over for everyone while Ben rolls to regenerate, with Stamina 4, and then for initiative.
	e.table.Do(`set "Kesh Who" rolls=physical form=glabro bashing=1`)
	e.gm.tap("Next turn")
	for _, s := range []*screen{e.gm, e.ann, e.ben} {
		s.sees("The turn is ending")
	}
	e.ben.roll(9, 9, 9, 9)
	for _, s := range []*screen{e.gm, e.ann, e.ben} {
		s.sees("Rolling initiative")
	}
	e.ben.roll(5)

	// A split shows its shares as they are picked. Punch and Dodge are each Dexterity 3 and two dots.
	e.ben.tap("Split the action", "Punch", "Dodge", "Raise Dodge")
	e.ben.sees("Kesh Who-Walk…: Split the action")
	e.ben.sees("3 of 5 dice shared out")
	e.ben.look("w20 split")
	e.ben.tap("Split the action")
	e.ben.sees("1 die of Dexterity + Brawl and 2 dice of Dexterity + Athletics")
	e.gm.tap("End the fight")
	e.ben.sees("No fight is on")
}
