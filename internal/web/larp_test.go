package web_test

import (
	"testing"

	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/show/seen"
)

const hunter = "Bartholomew-Who-Hunts-Under-The-Winter-Moons"

const troupe = `Name;Player;Side;Kind;Physical;Social;Mental;Rage;Gnosis;Willpower;Abilities;Gifts
Ash;Ann;sept;garou;brawny:4,quick:3,tough:3;fierce:3,proud:2;4;4;3;3;Brawl 2, Intimidation 2, Occult 1;Bramble Hide
Bram;Ben;sept;garou;8;5;5;2;3;2;;
` + hunter + `;;hunters;human;7;5;5;;;2;;
`

// The attacker's sign is drawn first. The faces 1, 2 and 3 are rock, paper and scissors.
var (
	attackerWins  = []int{2, 1}
	attackerLoses = []int{1, 2}
)

func TestAnEveningOfLiveAction(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := begin(t, "larp", troupe)
	staringContest(e)
	e.gm.tap("Start a fight", "Start a fight")
	e.expect("table go=Ash")
	normalActions(e)
	rageRounds(e)
	heldAction(e)
	endOfTheNight(e)
}

// staringContest is a Social challenge between two players, with no fight and no GM.
func staringContest(e evening) {
	e.ann.within(4, "a sealed challenge", func() {
		e.ann.tap("Challenge", "Sealed throws")
		e.ann.look("larp challenge whom")
		e.ann.tap("Bram")
		e.ann.sees("Intimidation Bids a Social trait")
		e.ann.lacks("%") // The chance rests on Bram's sheet.
		e.ann.look("larp challenge bid")
		e.ann.tap("Intimidation")
	})
	e.ben.tap("Resist")
	e.ann.find("Rock")
	e.ann.look("larp hands")
	e.ann.within(1, "a throw", func() { e.ann.tap("Rock") })
	e.gm.lacks("Rock")
	e.gm.lacks("rock")
	e.ben.lacks("rock")
	e.ben.until("document.body.textContent.split('Rock').length === 2") // It is on his own button, and nowhere else.
	e.ben.tap("Paper")
	e.gm.sees("Ash throws rock against paper, and loses.")

	e.ann.tap("Intimidation")
	e.ben.tap("Scissors")
	e.ann.tap("Rock")
	e.expect("Ash intimidation=1 social=5 physical=10")
	e.expect("Bram social=4 physical=8")
}

func normalActions(e evening) {
	e.ben.within(3, "standing by", func() {
		e.ben.tap("Stand by")
		e.ben.lacks("Stand by nobody")
		e.ben.tap("Ash")
		e.ben.look("larp stand by")
		e.ben.tap("Stand by them")
	})
	e.ben.sees("standing by Ash")
	e.ben.tap("Stand by", "Stop standing by")
	e.ben.lacks("standing by Ash")
	e.ben.tap("Stand by", "Ash", "Stand by them")

	e.ann.within(2, "moving", func() {
		e.ann.tap("Move")
		e.ann.look("larp move")
		e.ann.tap("2")
	})
	e.ann.sees("Steps to take 1")
	e.ann.look("larp go")
	e.ann.within(4, "a grapple without damage", func() {
		e.ann.tap("Attack", hunter, "Grapple, no damage")
		e.ann.look("larp attack")
		e.ann.tap("Fist")
	})
	e.server.Dice.Load(attackerWins...)
	e.gm.tap("Dodge")
	e.expect(hunter + " held-by=Ash bashing=0 physical=6")
	e.ann.sees("Normal Action Gone")
	e.ann.sees("grappling " + hunter)
	e.ann.tap("End go")

	// Only a shot from afar has the gun's free retest.
	e.ben.within(4, "a shot from afar", func() { e.ben.tap("Attack", hunter, "Far", "Gun") })
	e.server.Dice.Load(attackerLoses...)
	e.gm.tap("Dodge")
	e.server.Dice.Load(attackerWins...)
	e.ben.tap("Ballistic", "End go")
	e.expect(hunter + " lethal=2 physical=5")

	// Bram's Normal Action is gone, so stepping in takes a Rage action.
	e.gm.tap("Attack", "Ash", "Fist")
	e.ann.find("Dodge")
	e.ben.sees("Step in 1 action + 1 Rage")
	e.ben.look("larp step in")
	e.server.Dice.Load(attackerLoses...)
	e.ben.within(1, "stepping in", func() { e.ben.tap("Step in") })
	e.expect("Bram rage=1")
	e.expect(hunter + " bashing=1 physical=4")
	e.gm.tap("End go")
}

func rageRounds(e evening) {
	e.ann.sees("Rage round 1")
	e.ann.within(3, "shifting at once", func() { e.ann.tap("Shift form", "At once", "Crinos") })
	e.ann.within(1, "the same attack again", func() { e.ann.tap("Again") })
	e.gm.tap("Relent")
	e.expect("Ash form=crinos rage=2")
	e.expect(hunter + " bashing=2")
	e.ann.sees("Rage actions 2 Rage to spend 2 Use of Gnosis Locked")
	e.ann.tap("End go", "End go")
	e.ben.tap("End go")
	e.gm.tap("Next round")
}

func heldAction(e evening) {
	e.ann.within(2, "holding", func() { e.ann.tap("Hold action", "Hold action") })
	e.ann.sees("Normal Action Held")

	// Bram throws with his real hand, for this attack only.
	e.ben.tap("Attack", "Throw by hand", "Far", "Gun")
	e.gm.tap("Dodge")
	e.ben.find("Lose")
	e.ben.look("larp by hand")
	e.ben.tap("Lose", "Ballistic", "Win", "End go")
	e.expect(hunter + " lethal=4 physical=3")

	e.gm.tap("Escape", "Escape")
	e.ann.tap("Relent")
	e.expect(hunter + " held-by=none")
	e.gm.tap("End go")

	e.ann.sees("Last call")
	e.ann.look("larp last call")
	e.ann.within(2, "cutting in", func() { e.ann.tap("Attack…", "Claw") })
	e.gm.tap("Relent")
	e.expect(hunter + " aggravated=1")
	e.expect("Ash holding=no")
}

func endOfTheNight(e evening) {
	e.server.Dice.Load(attackerLoses...)
	e.gm.within(2, "a frenzy test", func() { e.gm.tap("Frenzy test", "Frenzy test") })
	e.expect("Ash frenzy=yes willpower=2")
	e.gm.look("larp gm")
	e.gm.tap("End the frenzy", "End the fight")
	e.expect("Ash frenzy=no fighting=no")
	e.ben.lacks("standing by")

	e.server.Dice.Load(attackerWins...)
	e.ben.within(3, "stepping sideways", func() {
		e.ben.tap("Step sideways", "7")
		e.ben.look("larp step sideways")
		e.ben.tap("Step sideways")
	})
	e.expect("Bram realm=umbra gnosis=3")

	e.gm.lacks("New game night")
	e.gm.within(3, "a new game night", func() { e.gm.tap("GM’s desk", "New game night", "New game night") })
	e.expect("Ash intimidation=2")
	e.expect("Bram social=5")
	e.expect(hunter + " physical=7")
}

func TestAnAbilityOnTheSheetBidsItsOwnCategory(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "larp", `
		add Ash player=Ann physical=quick:2,tough social=fierce:2/3,proud:2 form=crinos negatives=lame
		set Ash intimidation=0/2 brawl=1/2 occult=0/1 gifts=bramble-hide
		add Bram`)
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.find("Occult")
	ann.look("larp sheet")
	e.server.Dice.Load(attackerLoses...)
	ann.tap("Intimidation", "Fixed number")
	ann.write("Static traits", "\b4")
	// Her 4 Social traits lose a tie against 4, and her 11 Physical traits win it.
	ann.sees("Intimidation Succeeds 33%")
	ann.sees("Physical Succeeds 67%")
	ann.look("larp static")
	ann.tap("Intimidation")
	e.expect("Ash social=3 physical=3 form-traits=8")

	// Any other category can still be bid with it.
	e.server.Dice.Load(attackerLoses...)
	ann.tap("Occult", "Fixed number", "Willpower")
	e.expect("Ash willpower=0 mental=5")

	ann.tap("Challenge", "Fixed number")
	ann.sees("Brawl Succeeds 67%")
	ann.look("larp chances")
	ann.tap("Change", "Close")

	e.server.Dice.Load(attackerWins...)
	ann.within(2, "a simple test", func() { ann.tap("Challenge", "Simple test") })
	ann.sees("Ash passes the simple test.")

	// An edit keeps what has been lost: one Fierce from the start, and one that was bid.
	gm := sit(t, e.table, phone)
	gm.tap("Table", "Ash", "Edit", "Traits", "Remove Proud")
	gm.look("larp edit traits")
	gm.tap("Save changes")
	e.expect("Ash social=1/3")
}

func TestAGiftCanBeThePersonalActivation(t *testing.T) {
	t.Parallel()
	e := lay(t, "larp", `
		include starter
		add Ash player=Ann physical=9 gifts=bramble-hide,persuasion
		add Bram
		fight surprise=Bram`)
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.sees("One who is surprised can only soak")
	ann.lacks("Use of Gnosis")
	ann.look("larp surprised")
	e.table.Do("next continue=yes")
	ann.within(3, "a Personal Activation", func() { ann.tap("Bramble Hide", "As Personal Activation", "Use it") })
	ann.sees("Normal Action Ready Personal Activation Gone")
	ann.sees("Rage actions Locked Rage to spend Locked")
	ann.sees("Persuasion")
	ann.tap("Spend points", "Raise Willpower", "Spend points")
	e.expect("Ash gnosis=0 willpower=0 effects=1")
}

func TestAGMWhoTapsASealedRockTwiceGivesOneThrow(t *testing.T) {
	t.Parallel()
	e := lay(t, "larp", "add Ash\nadd Bram\nattack Ash Bram sealed resist=dodge")
	gm := sit(t, e.table, phone)
	place, _ := gm.press("Rock")
	// The second tap falls on Bram's Rock, which has come up in the same place.
	gm.sees("What does Bram throw?")
	gm.settle()
	if under := gm.find("Rock"); under != place {
		t.Fatalf("the second Rock is at %v, and the first was at %v", under, place)
	}
	gm.pass(bounce)
	gm.click(place)
	gm.settle()
	waiting := apitest.Must[seen.View](e.table, "GET", e.table.Table, nil).Pending
	if len(waiting) != 1 || waiting[0].For != "Bram" {
		t.Fatalf("only Bram's throw should wait, but there is %s", playtest.JSON(waiting))
	}
	gm.tap("Scissors")
	e.expect("Bram bashing=1")
}

func TestALoreIsBidAndRetestsByTouch(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := begin(t, "larp", "Name;Player;Other Abilities\nAsh;Ann;Lore: Rivers 2, Stickball 1\nBram;Ben;\n")
	e.ann.tap("Challenge", "Sealed throws", "Bram")
	e.ann.sees("Lore: Rivers Bids a Mental trait")
	e.ann.look("larp lore")
	e.ann.tap("Lore: Rivers")
	e.ben.tap("Resist")
	e.ann.tap("Rock")
	e.ben.tap("Paper")
	e.gm.sees("Ash throws rock against paper, and loses.")
	e.ann.tap("Lore: Rivers")
	e.ben.tap("Scissors")
	e.ann.tap("Rock")
	e.expect("Ash other-abilities=lore-rivers:1/2,stickball:1")

	gm := sit(t, e.table, phone)
	gm.tap("Table", "Ash", "Edit", "Abilities", "Remove Stickball")
	gm.look("larp other abilities")
	gm.tap("Save changes")
	e.expect("Ash other-abilities=lore-rivers:1/2")
}
