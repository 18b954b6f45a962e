package web_test

import "testing"

func TestAPlayerWithNoSignalOpensHerSheetAsSheLastSawIt(t *testing.T) {
	t.Parallel()
	e := lay(t, "w20", "include starter\nadd Mara player=Ann rage=4 gifts=razor-claws\nadd Lurker")
	ann := sit(t, e.table.Seat("Ann"), phone)
	e.table.Do("set Mara rage=2/4")
	ann.until(`!!document.querySelector('.sheet [aria-label="Rage 2 of 4"]')`)
	ann.until("localStorage['snarl.seats'].includes('\"current\":2,\"max\":4')")
	ann.eval("navigator.serviceWorker.ready")

	e.server.Stop()
	ann.eval("sessionStorage.clear()")
	ann.reload()
	ann.sees("as you last saw it")
	ann.sees("Razor Claws")
	ann.until(`!!document.querySelector('[aria-label="Rage 2 of 4"]')`)
	ann.lacks("Lurker")
	ann.look("last seen")

	// She is back at the table by herself, and a character that is no longer hers is not kept.
	e.server.Start()
	ann.find("Strength")
	ann.lacks("as you last saw it")
	e.table.Do("set Mara player=Ben")
	ann.until("!localStorage['snarl.seats'].includes('Mara')")
}
