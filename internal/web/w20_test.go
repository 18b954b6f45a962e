package web_test

import "testing"

func TestAnEveningOfWerewolf(t *testing.T) {
	t.Parallel()
	e := gather(t, "w20", `
		include starter
		add Mara player=Ann side=pack rage=5 form=crinos brawl=3 gifts="Resist Pain,Falling Touch,Razor Claws"
		add Kesh player=Ben side=pack dexterity=3
		add Guard count=3 kind=human side=wyrm
		fight Mara Kesh Guard1 Guard2 Guard3 dice=10/8/1/1/1`)
	e.ann.look("w20 declaring")
	e.ann.tap("+1")
	e.gm.tap("Begin")
	e.ann.look("w20 go")
	e.ann.tap("Attack", "Guard1")
	e.ann.sees("%")
	e.ann.look("w20 attack")
	e.ann.tap("Close", "Dexterity", "Brawl")
	e.ann.sees("succeeds")
	e.ann.look("w20 tray")
	e.ann.tap("Roll", "End go")
	e.ben.tap("End go")
	e.table.Do("round dice=10/8/1/1/1")
	e.table.Do("force why=x attack Guard1 Kesh successes=2")
	e.ben.sees("%")
	e.ben.look("w20 defence")
	e.gm.look("w20 gm")
}
