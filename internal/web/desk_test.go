package web_test

import (
	"strings"
	"testing"
)

// longRosterName has 44 characters.
const longRosterName = "Walks-the-Long-Road-Under-the-Winter-Moon II"

func TestTheGMKeepsTheClockTheMoonAndTheHouseRules(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann")
	gm := sit(t, e.table, phone)
	gm.within(3, "letting an hour pass", func() {
		gm.tap("GM’s desk")
		gm.look("desk")
		gm.tap("Let time pass")
		gm.look("desk wait")
		gm.tap("An hour")
	})
	gm.tap("GM’s desk", "Let time pass", "Raise Or exactly: Minutes", "Let it pass")
	e.expect("table time=21:01")

	gm.tap("GM’s desk", "New scene")
	gm.write("Title", "At the caern")
	gm.tap("Start the scene")
	e.expect("table scene=2")

	gm.tap("GM’s desk", "Set the moon")
	gm.look("desk moon")
	gm.tap("Waning gibbous")
	e.expect("table moon=waning-gibbous")
	gm.sees("The moon is waning gibbous")

	gm.tap("GM’s desk", "Stress and Gauntlet", "Stress", "7")
	gm.look("desk table keys")
	gm.tap("Save the changes")
	e.expect("table stress=yes gauntlet=7")
	gm.sees("Stress: yes")
	gm.tap("Undo")
	e.expect("table stress=no")
	gm.tap("GM’s desk", "Redo")
	e.expect("table stress=yes")

	gm.tap("GM’s desk", "Include the starter set", "GM’s desk")
	gm.find("House rules")
	gm.lacks("Include the starter set")

	gm.tap("House rules", "Always double")
	gm.sees("RAGE Auspice moon")
	gm.look("desk house rules")
	gm.write("Lowest difficulty", "33")
	gm.until("document.querySelector('[data-param=lowest-difficulty] .problem')?.innerText.includes('from 2 to 10')")
	gm.write("Lowest difficulty", "3")
	gm.tap("Save the changes")

	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("Menu")
	ann.look("menu")
	ann.lacks("backup")
	ann.tap("House rules")
	ann.sees("Tens: Always double When a 10 counts double")
	ann.sees("Lowest difficulty: 3")
	ann.sees("THE PLAYERS Entered dice")
	ann.look("menu house rules")
	ann.tap("Close", "Menu", "Look up a rule")
	ann.write("Words to find", "specialty two successes")
	ann.sees("each 10 counts as two successes")
	ann.lacks("Using a Skill with no dots")
	ann.look("menu rule")
}

func TestPlayersWriteNotesAndWhisper(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := gather(t, "larp", "add Ash player=Ann\nadd Bo player=Ben")
	e.ann.tap("Menu", "Whisper", "The GM")
	e.ann.write("Message", "I pocket the key.")
	e.ann.look("menu whisper")
	e.ann.tap("Whisper it", "Menu", "Whisper", "Bo")
	e.ann.write("Message", "Cover me.")
	e.ann.tap("Whisper it", "Menu", "Write a note")
	e.ann.write("Note", "The door was open.")
	e.ann.tap("Write it")
	e.gm.sees("I pocket the key.")
	e.ben.sees("The door was open.")
	e.ben.sees("Cover me.")
	e.ben.look("whisper")
	e.ben.tap("Got it", "Log")
	e.ben.sees("Cover me.")
	e.ben.lacks("pocket")
}

func TestAnyDiceAreRolledFromThePadInEveryGame(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	for _, system := range []string{"w20", "larp", "kaiju"} {
		e := lay(t, system, "")
		e.server.Dice.Load(4)
		gm := sit(t, e.table, phone)
		gm.tap("GM’s desk", "Roll any dice", "d6", "Raise Dice", "Raise Bonus", "Roll 2d6+1")
		e.expect("last total=9")
		gm.within(3, "the same roll again", func() { gm.tap("GM’s desk", "Roll any dice", "Roll 2d6+1") })
		gm.tap("GM’s desk", "Roll any dice", "Successes on d10s", "Lower Difficulty", "Lower Difficulty")
		if system == "w20" {
			gm.look("desk dice")
		}
		gm.tap("Roll 2 dice at difficulty 4")
		e.expect("last total=2")
	}
}

func TestTypedDiceAreRemarkedOnUntilTheTableChoosesARoller(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "")
	e.server.Dice.Load(4)
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Roll any dice")
	gm.write("Other dice", "3 d8+1")
	gm.tap("Roll 3 d8+1")
	e.expect("last total=13")
	gm.sees("Dice Maiden would make that many separate rolls")
	gm.look("dice remark")
	gm.tap("Log")
	gm.look("dice remark in the log")

	gm.tap("GM’s desk", "House rules", "Dice Maiden")
	gm.tap("Save the changes", "GM’s desk", "Roll any dice")
	gm.sees("This table reads typed dice as Dice Maiden does.")
	gm.tap("Roll 3 d8+1")
	gm.sees("5, 5, 5 (15 in all)")
	gm.look("dice repeated")
}

func TestAnImportIsPreviewedAndItsMistakeIsPlaced(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "add Mara brawl=1")
	gm := sit(t, e.table, desk)
	gm.tap("GM’s desk", "Import characters")
	gm.choose("roster.csv", "Name,Brawl\nMara,3\nKesh,33\n")
	gm.sees("Line 3, column B")
	gm.choose("roster.csv", "Name,Brawl,Motto\nMara,3,\n"+longRosterName+",2,<img src=x>\n")
	gm.sees("Brawl 1 → 3")
	gm.sees("<img src=x>")
	gm.look("desk import")
	e.expect("Mara brawl=1")
	gm.tap("Add 1 and update 1")
	e.expect("Mara brawl=3")
	e.expect("table characters=2")
}

func TestAPastedStatBlockIsMendedInItsPreview(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara")
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Import characters")
	gm.look("desk paste empty")
	gm.paste("Paste stat blocks", "**Oda Brandvik**\nHomid Ahroun\nStrength four, Dexterity 3\nMele 4 (axes)\n"+
		"Gifts: (1) Ember Step, Low Whistle\nRage: 6; Gnosis: 3\nMotto: <img src=x>")
	gm.sees("Line 3: Oda Brandvik's Strength must be a whole number")
	gm.sees("Correct 1 mistake first")
	gm.look("desk paste with a fault")
	gm.paste("Line 3", "Strength 4, Dexterity 3")
	gm.tap("Correct line 3")
	gm.sees("Add 1 character")
	gm.tap("\"Mele\" is not a trait")
	gm.paste("Line 4", "Melee 4 (axes)")
	gm.tap("Correct line 4")
	gm.sees("Melee (axes)")
	gm.sees("<img src=x>")
	gm.look("desk paste mended")
	e.expect("table characters=1")
	gm.tap("Add 1 character")
	e.expect(`"Oda Brandvik" auspice=ahroun strength=4 melee=4 specialties=melee:axes gifts=2 rage=6/6`)

	gm.tap("GM’s desk", "Import characters")
	gm.choose("guard.txt", "Guard\r\nKind: human\r\nBrawl ?")
	gm.paste("Line 3", "Brawl 2")
	gm.tap("Correct line 3", "Add 1 character")
	e.expect("Guard kind=human brawl=2")
}

func TestOnlyThePlayersCharactersArePrintedUnlessTheGMIsWarned(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", `add Mara player=Ann
		add "`+longRosterName+`" player=Ben
		add Thug notes=bribable
		add Lurker hidden
		secret note The key is false.`)
	gm := sit(t, e.table, phone)
	holds := func(label string, want map[string]bool) {
		t.Helper()
		gm.saves(label)
		file := gm.eval("saved.text()")
		for text, isWanted := range want {
			if strings.Contains(file, text) != isWanted {
				t.Errorf("%s: that it holds %q is not %v", label, text, isWanted)
			}
		}
	}
	gm.tap("GM’s desk", "Print and download")
	gm.lacks("Keep this file from the players")
	holds("Sheets", map[string]bool{"Mara": true, longRosterName: true, "bribable": false, "Lurker": false})
	gm.tap("Everyone")
	gm.sees("It gives away Lurker, whom you have hidden. It shows all about Thug, with your notes.")
	gm.look("desk print")
	holds("Spreadsheet", map[string]bool{"bribable": true, "Lurker": true})
	holds("For the players", map[string]bool{"Mara": true, "key is false": false})
	holds("With secrets", map[string]bool{"key is false": true})
}

func TestASimulationAsksForSidesFirst(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", `add "`+longRosterName+`" form=crinos strength=5 brawl=5 side=pack
		add Thug kind=human
		fight`)
	gm := sit(t, e.table, desk)
	gm.tap("Simulate")
	gm.sees("Thug has no side")
	gm.lacks("wins")
	gm.look("simulate sides")
	gm.tap("Choose sides")
	e.table.Do("set Thug side=wyrm")
	gm.tap("Close")
	gm.sees("A win for Wyrm")
	gm.sees("2,000 fights")
	gm.look("simulate")
}
