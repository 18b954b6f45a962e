package web_test

import "testing"

// approve has the GM grant the one request that waits.
func (s *screen) approve() {
	s.t.Helper()
	s.tap("1 waiting", "Approve", "Close")
}

// buildWren makes a Garou who spends every point, and stops at the summary.
func (s *screen) buildWren() {
	s.t.Helper()
	s.tap("Make your character")
	s.look("builder who")
	s.write("Name", "Wren")
	s.tap("Ahroun", "Fianna", "Next", "Perception 2")
	s.sees("MENTAL 6 of 7 left")
	s.tap("Strength 4", "Dexterity 4", "Stamina 3", "Charisma 3", "Manipulation 2")
	s.sees("Freebies: 10 of 15 left")
	s.look("builder attributes")
	s.tap("Appearance 3", "Intelligence 2", "Wits 2")
	if saves := s.eval("thumb.commands.length"); saves != "1" {
		s.t.Errorf("one finished step was saved %s times", saves)
	}
	s.tap("Next", "Alertness 3", "Athletics 3", "Brawl 3", "Intimidation 3", "Empathy 1")
	s.tap("Melee 3", "Stealth 3", "Survival 3", "Occult 3", "Enigmas 2")
	s.tap("Next", "Allies 3", "Totem 2", "Next", "Master of Fire", "Razor Claws")
	s.look("builder gifts")
	s.tap("Resist Toxin", "Hamstring", "Next", "Gnosis 5", "Willpower 5")
	s.sees("Costs 1 freebie.")
	s.look("builder freebies")
	s.tap("Next", "Next")
	s.sees("Nothing is left to spend or to mend.")
}

func TestAnInvitedPlayerMakesACharacterAndTheGMApprovesIt(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "include starter")
	gm := sit(t, e.table, phone)
	link := gm.invite("Ann")
	ann := visit(t, link, phone)
	ann.sees("Welcome, Ann")
	ann.reaches("builder welcome", "Make your character")
	ann.within(40, "a whole Garou", func() {
		ann.buildWren()
		ann.tap("Send to the GM")
	})
	t.Log(ann.taps, "taps")
	ann.sees("It waits for the GM.")

	gm.reaches("a draft waits", "1 waiting")
	gm.tap("1 waiting", "See the character")
	gm.sees("Razor Claws")
	gm.look("a draft")
	gm.tap("Send back")
	gm.write("What should Ann know?", "Our pack needs more Totem.")
	gm.look("sending back")
	gm.tap("Send it back")
	gm.lacks("1 waiting")

	// Closing saves the step, so another device has it.
	ann.sees("Our pack needs more Totem.")
	ann.look("sent back")
	ann.tap("Change it", "Backgrounds", "Totem 3", "Close")
	ann = visit(t, link, phone)
	ann.tap("Change it")
	ann.sees("This takes 16 freebies, and there are only 15.")
	ann.look("builder summary")
	ann.tap("Backgrounds", "Allies 2", "Summary", "Send to the GM")

	gm.tap("1 waiting", "See the character", "Change it", "Who")
	gm.write("Name", "Wren Ash")
	gm.tap("Summary", "Done", "Approve")
	e.expect(`"Wren Ash" player=Ann dexterity=4 totem=3 allies=2 gnosis=5/5 rank=1`)

	ann.within(2, "adding a rope", func() {
		ann.tap("Gear and notes")
		ann.write("Something to add", "rope")
		ann.tap("Save")
	})
	e.expect(`"Wren Ash" gear=rope`)
}

func TestAKaijuIsMadeWithNoBudget(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "kaiju", "add Ida player=Ann")
	ann, gm := sit(t, e.table.Seat("Ann"), phone), sit(t, e.table, desk)
	ann.tap("Menu", "Make a character")
	ann.write("Name", "Ida")
	ann.tap("Next")
	ann.sees("There is already a character called Ida.")
	ann.look("kaiju builder who")
	ann.write("Name", "Roy")
	ann.tap("Next", "Raise WIL")
	ann.look("kaiju builder human")
	ann.tap("Summary", "Send to the GM", "1 waiting", "See the character", "Throw it away", "Yes, throw")
	e.expect("table requests=0")

	gm.tap("GM’s desk", "Make a character")
	gm.write("Name", "Gorgo")
	gm.tap("Next", "Next")
	gm.write("Kaiju STR", "45")
	gm.tap("Next", "Giant size", "Summary", "Add to the table")
	e.expect("Gorgo kaiju.str=45 str=10 powers=giant-size player=none")
}

func TestAPlayerWithdrawsARequestAndTheGMRefusesAnother(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "option approve-xp=on\nadd Mara player=Ann xp=9 gear=rope,knife")
	for _, ability := range []string{"stealth", "brawl"} {
		e.table.Seat("Ann").Do("advance Mara " + ability)
	}
	ann, gm := sit(t, e.table.Seat("Ann"), phone), sit(t, e.table, phone)
	gm.tap("2 waiting")
	gm.look("what waits")
	ann.tap("2 waiting", "Withdraw", "Close")
	gm.tap("Refuse", "Refuse it")
	gm.sees("Nothing waits for approval.")
	e.expect("Mara xp=9 stealth=0 brawl=0")

	ann.tap("Gear and notes", "Take off rope")
	ann.write("Notes", "Owes Kesh a favour.")
	ann.look("gear and notes")
	ann.tap("Save")
	e.expect(`Mara gear=knife notes="Owes Kesh a favour."`)
}
