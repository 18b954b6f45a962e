package web_test

import (
	"context"
	"testing"

	"snarl.example/snarl/internal/apitest"
)

func gifts(browser context.Context, t *testing.T) {
	e := gather(browser, t, "w20", `
		include starter
		add Mara player=Ann form=crinos brawl=3 gifts="Resist Pain,Falling Touch,Mother's Touch,Call of the Wyld"
		add Kesh player=Ben conditions=prone
		add Thug kind=human`)
	e.ann.tap("Use")
	e.ann.tap("Resist")
	e.ann.sees("resist-pain")
	e.table.Do("expect Mara effects=1 willpower=2")

	e.table.Do("attack Mara Thug successes=3 defence=none")
	e.ann.sees("Does Mara use falling-touch, for 1 Willpower")
	e.ann.tap("Falling")
	e.ann.sees("Mara uses falling-touch")

	e.ben.sees("2 easier to attack")
	e.ben.tap("Stop")
	e.ben.sees("no longer prone")
	e.table.Do("expect Kesh conditions=none")
}

func newTable(browser context.Context, t *testing.T) {
	host := open(browser, t, apitest.Serve(t, "", apitest.Generous).Client, phone)
	host.write("Table name", "Friday")
	host.tap("Lay it", "Log")
	host.sees("The table has the starter set.")
}
