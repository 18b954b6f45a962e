package web_test

import "testing"

func TestAPlayersRollShowsTheHouseRulesThatTheGMChose(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara player=Ann perception=3 alertness=2")
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "House rules")
	gm.look("house rules top")
	gm.tap("Cancel ones", "Raise Difficulty drop for a specialty")
	gm.look("house rules specialties")
	gm.tap("Three more dice")
	gm.look("house rules willpower")
	gm.tap("Save the changes")
	gm.sees("from “One sure success” to “Three more dice”")

	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("Menu", "House rules")
	ann.sees("Willpower on a roll: Three more dice")
	ann.look("house rules read")
	ann.tap("Close", "Perception", "Alertness", "Spend Willpower (+3 dice)", "Specialty (1 easier)")
	ann.look("house rules tray")
	ann.tap("Roll 1 Willpower")
	ann.sees("By a house rule, the specialty makes it 1 easier.")
	ann.look("house rules roll")
	e.expect("last dice=8 difficulty=5")
}
