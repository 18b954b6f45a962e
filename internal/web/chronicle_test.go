package web_test

import "testing"

const packToBe = `include starter
	option approve-xp=yes
	add Mara player=Ann auspice=ahroun totem=3 willpower=2/5 gnosis=1/4 glory=8/1 honor=0/1
	set Mara crafts=1 enigmas=1 rituals=1
	add "Old Kesh" player=Ben auspice=galliard totem=3 gnosis=2/2
	add Fomor1
	add Fomor2`

// gatherOnPhones is [gather] with the GM on a phone too.
func gatherOnPhones(t *testing.T, system, setup string) evening {
	t.Helper()
	e := lay(t, system, setup)
	e.gm = sit(t, e.table, phone)
	e.ann = sit(t, e.table.Seat("Ann"), phone)
	e.ben = sit(t, e.table.Seat("Ben"), phone)
	return e
}

func TestAPackEndsASessionAndSpendsItsDowntime(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := gatherOnPhones(t, "w20", packToBe)
	// Every die is a success at the usual difficulty.
	e.server.Dice.Load(8)
	e.formPack()
	e.endSession()
	e.riseInRank()
	e.spendDowntime()
	e.rollTogether()
}

func (e evening) formPack() {
	e.gm.tap("GM’s desk")
	e.gm.tap("Packs…")
	e.gm.write("Name", "Rust")
	e.gm.sees("The members have 6 dots of Totem.")
	// Falcon costs 5, so the spirit has 8 points and 3 for the spare dot.
	e.gm.tap("Choose a totem", "Falcon", "Raise Rage")
	e.gm.sees("1 of 11")
	e.gm.look("chronicle pack form")
	e.gm.tap("Form the pack")
	e.expect("Mara pack=Rust pack.totem=falcon")

	e.ann.tap("Pack", "Draw 1 Willpower", "Claim the pack boon")
	e.expect("Mara willpower=3 pack.pool=3 pack.boon=yes")
	e.ann.look("chronicle pack")
	e.ann.tap("Give up the pack boon")

	e.gm.tap("GM’s desk", "Packs…", "Break the ban")
	e.ann.sees("The ban is broken.")
	e.gm.tap("Atone", "Change the pack")
	e.gm.sees("1 of 11")
	e.gm.write("New name", "Iron")
	e.gm.tap("Save the pack", "Close")
	e.expect("Mara pack=Iron")
}

func (e evening) endSession() {
	// Two taps open it, six are amounts, one is the reason, two open the extras, and one ends it.
	e.gm.within(12, "the end of a session", func() {
		e.gm.tap("GM’s desk", "End the session", "Raise XP", "Raise XP", "Raise XP")
		e.gm.write("Reason", "the raid")
		e.gm.look("chronicle session")
		e.gm.tap("Extra for Mara", "Raise Glory for Mara", "Raise Glory for Mara")
		e.gm.tap("Extra for Old Kesh", "Raise Wisdom for Old Kesh")
		e.gm.tap("End the session")
	})
	e.expect("Mara xp=3 glory=10/1 willpower=4")
	e.expect(`"Old Kesh" xp=3 wisdom=1`)
	e.expect("Fomor1 xp=0")
	e.gm.sees("Old Kesh gained 2 Honor, 3 XP and 1 Wisdom.")
	e.gm.look("chronicle recap")
	if e.gm.eval(`document.querySelector("dialog[open] footer button").disabled`) != "true" {
		e.gm.t.Error("the first session's recap offers an earlier one")
	}
	e.gm.tap("Later")
	e.gm.sees("There is nothing to recap.")
	e.gm.tap("Close")

	e.ann.tap("Menu", "Recap")
	e.ann.sees("Mara gained 2 Honor, 3 XP and 2 Glory.")
	e.ann.lacks("Kesh gained")
	e.ann.tap("Close")
}

func (e evening) riseInRank() {
	e.ann.tap("Renown")
	e.ann.sees("takes 1 more permanent Glory.")
	e.ann.sees("Permanent Glory: Mara")
	e.ann.find("Ask for the rite for Glory")
	e.ann.look("chronicle renown")
	e.gm.tap("Renown", "Hold the rite for Glory", "The challenge is won")
	e.expect("Mara glory=0/2 rank=cliath")

	e.ann.tap("Ledger")
	e.ann.sees("+3 XP (the raid)")
	e.ann.tap("Close", "Spend XP", "Stealth", "Ask the GM")
	e.expect("Mara xp=3 stealth=0")

	e.gm.tap("Give an award", "Raise Honor")
	e.gm.tap("Give it")
	e.expect("Mara honor=3/1")
	e.gm.tap("More…", "Edit the sheet", "Nature", "Raise Wisdom: Permanent", "Raise Honor: Temporary")
	e.gm.tap("Save changes")
	e.expect("Mara glory=0/2 honor=4/1 wisdom=0/1")
}

func (e evening) spendDowntime() {
	e.gm.within(3, "downtime for the party", func() { e.gm.tap("GM’s desk", "Set downtime", "A week") })
	e.ann.tap("Downtime")
	e.ann.tap("Start a project")
	e.ann.write("What it is", "a klaive")
	e.ann.write("Successes to gather", "12")
	e.ann.tap("4 hours")
	e.ann.look("chronicle new project")
	e.ann.tap("Dexterity", "Crafts", "Start it", "Work once")
	e.ann.sees("3 of 12")
	e.ann.sees("4 hours spent")
	e.ann.look("chronicle project")

	// Kesh adds two dice to Mara's three, so two more rolls finish it.
	e.ann.tap("With helpers", "Old Kesh", "Work to the end")
	e.ben.tap("Join in")
	e.ann.sees("6 days 12 hours")
	e.ann.lacks("Work once")

	e.ann.tap("Meditate")
	e.ann.tap("Meditate", "Rest")
	e.ann.tap("A day")
	// Three hours of meditation and a day's rest have gone.
	e.ann.sees("5 days 9 hours")
	e.table.Do("set Mara gnosis=1/4")
	e.gm.tap("GM’s desk", "Give points back")
	e.gm.tap("A sacred hunt")
	e.expect("Mara gnosis=4")
}

func (e evening) rollTogether() {
	e.gm.within(5, "a roll for the party", func() {
		e.gm.tap("GM’s desk", "Have several roll")
		e.gm.look("chronicle several roll")
		e.gm.tap("Perception", "Roll for each")
	})
	e.ann.tap("Dexterity", "Crafts")
	e.ann.look("chronicle two traits")
	e.ann.tap("+3rd trait", "Wits")
	e.ann.sees("Dexterity + Crafts + Wits")
	e.ann.tap("Put the dice down")

	e.table.Do("set Mara known-rites=rite-of-cleansing")
	e.ann.tap("Rite of Cleansing", "Fomor1")
	e.ann.find("Raise Other Garou")
	e.ann.look("chronicle rite")
	e.ann.tap("Close", "Step sideways", "With packmates", "Old Kesh")
	e.ann.tap("By number", "5")
	e.ben.tap("Join in")
	e.expect(`"Old Kesh" realm=umbra`)

	e.gm.useCastTool("Several…")
	e.gm.tap("Every Fomor")
	e.gm.sees("2 characters picked.")
	e.gm.tap("The pack Iron")
	e.gm.sees("4 characters picked.")
}

func TestAProjectGoesOnBesideAVirus(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "tainted-web", `add Kit player=Ann kind=human computer=3 crafts=1
		project Kit a radio pool=dexterity+crafts target=9 each=2h
		virus Kit encryption=1 potency=1 speed=1 intelligence=1 countermeasures=1 name=moth`)
	e.server.Dice.Load(8)
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("Work once")
	ann.sees("3 of 9")
	e.table.Do("hurt Kit 1B")
	ann.sees("A level of bashing heals in 1 hour.")

	// The virus is first on the sheet, so the first button is its own.
	ann.tap("Abandon")
	ann.sees("Moth")
	ann.tap("Give it up")
	ann.sees("3 of 9")
	ann.tap("Abandon", "Give it up")
	ann.lacks("Work once")
}

func TestAKaijuSessionEndsWithoutOneWhoWasAway(t *testing.T) {
	t.Parallel()
	e := lay(t, "kaiju", "add Rin player=Ann\nadd Tam player=Ben\nadd Imp\nfight Tam Imp")
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "End the session")
	gm.sees("You have chosen no award")
	gm.sees("A fight is still on")
	gm.shoot("chronicle session in a fight")
	gm.tap("Extra for Tam", "Raise KP for Tam")
	gm.sees("They get only their extras")
	gm.tap("Raise XP", "Tam")
	gm.lacks("A fight is still on")
	gm.tap("End the session")
	gm.sees("Rin gained 1 XP.")
	e.expect("Tam xp=0 kp=0")
	gm.tap("Close", "Ledger")
	gm.sees("+1 XP")
}

func TestASuggestedBoonShowsAllTheChoicesFirst(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "include starter\nadd Mara player=Ann totem=5\npack Rust members=Mara totem=fenris")
	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("Choose a boon", "Quick", "Pack")
	ann.sees("Chosen boon: Quick")
}

func TestAnAnswerThatTellsNothingIsNotLeftWaitingInTheLog(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", `add Mara player=Ann
		add Kesh player=Ben
		add Tor player=Cy`)
	e.table.Seat("Ann").Do("roll Mara strength with=Kesh,Tor")
	e.table.Seat("Ben").Do("answer yes")
	e.table.Seat("Cy").Do("answer yes")
	gm := sit(t, e.table, phone)
	gm.tap("Log")
	gm.sees("Nothing came of this step by itself.")
	gm.until(`!!document.querySelector('.entry [aria-label^="Undo: entry"][aria-label$="by Ben"]')`)
}
