package web_test

import "testing"

const (
	longFoe = "Ghidorrax-the-Unending-Devourer-of-Harbours1"

	kaijuRoster = `Name,Player,Kind,Side,State,Emotion,Primal,Hara,WIL,AWA,Kaiju.STR,Kaiju.WIL,XP,Powers,Weapons,Support
Roy,Ann,kaiju,city,,anger,12,,13,30,30,16,12,"giant-size,furnace-breath",,Ida
Ida,Ben,kaiju,city,,fear,6,,14,20,28,,,,club,
` + longFoe + `,,kaiju,deep,steering,,9,2/5,,,30,,,,,
Zed,,kaiju,deep,steering,,9,,,5,30,,,,,
`
)

func TestAnEveningOfKaiju(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := begin(t, "kaiju", kaijuRoster)
	aBadDay(e)
	anEruption(e)
	aBattle(e)
	theMorningAfter(e)
}

func aBadDay(e evening) {
	e.ann.look("kaiju calm")
	e.gm.tap("Roy")
	e.gm.within(2, "stress", func() { e.gm.tap("Stress", "Frustration") })
	e.expect("Roy primal=13")
	e.gm.within(3, "stress for two", func() { e.gm.tap("Stress", "Ida", "Trouble") })
	e.expect("Roy primal=15 stresses=1")
	e.expect("Ida primal=8 stresses=1")
	e.gm.look("kaiju gm")
	e.gm.tap("End it")
	e.expect("Roy stresses=0")
	e.gm.within(3, "relief by the hour", func() {
		e.gm.tap("Relief", "Exercise")
		e.gm.look("kaiju hours")
		e.gm.tap("2 hours")
	})
	e.expect("Roy celestial=6")
	e.ann.tap("Burn off", "Raise Points", "Burn off")
	e.expect("Roy primal=14 celestial=5")

	// Ida's WIL of 14, a boost of 1 and a 5 make 20, against 10 and a 5.
	e.server.Dice.Load(5)
	e.ben.within(3, "a boosted roll", func() { e.ben.tap("Willpower", "Raise boost", "Roll") })
	e.gm.sees("Primal into a roll")
	e.gm.tap("Allow")
	e.expect("Ida primal=7")
	e.ben.sees("20 against 15")

	// Her Stealth is ROG 10, and Roy spots with AWA 30.
	e.ben.tap("Stealth", "Roy", "Spot")
	e.ben.look("kaiju roll")
	e.ben.tap("Roll")
	e.ben.sees("exceptional failure")
}

func anEruption(e evening) {
	// WIL 13 cannot resist 17 Primal on equal dice.
	e.gm.within(3, "a trigger", func() {
		e.gm.tap("Stress", "Trigger: anger")
		e.gm.sees("%")
		e.gm.sees("2 or more Primal at once")
		e.gm.look("kaiju stress")
		e.gm.tap("Bad news")
	})
	e.ann.sees("The beads will catch up")
	e.ann.look("kaiju warning")
	e.ann.tap("Repress")
	e.ann.look("kaiju celestial")
	e.ann.tap("None")
	e.expect("Roy state=rampaging primal=17")
	e.ann.look("kaiju rampage")

	// The Kaiju's WIL of 16 only ties with 16 Primal, so it takes a point of Celestial.
	e.gm.tap("Wait 5 minutes")
	e.ann.within(2, "steering", func() { e.ann.tap("Steer", "1 Celestial") })
	e.expect("Roy state=steering primal=16 celestial=4")
	e.ben.tap("Walk abroad")
	e.expect("Ida state=abroad primal=6")
}

func aBattle(e evening) {
	e.gm.tap("Start a fight", "Start a fight")
	e.ann.look("kaiju first go")
	e.ann.sees("Guard… 1 action")
	e.ann.sees("Use terrain… 1 action + 1–3 Primal Use what is around")
	e.ann.sees("Furnace Breath")
	covered := e.ann.eval("[...document.querySelectorAll('[inert] .powers b')].map((name) => name.textContent)")
	if covered != "Furnace Breath…" {
		e.ann.t.Errorf("the powers that wait for the table are %q", covered)
	}
	e.ben.tap("Guard")
	e.ben.look("kaiju guard")
	e.ben.tap("Roy")
	e.expect("Ida guarding=Roy")

	// Zed is the second of two foes.
	e.ann.tap("All are ready")
	e.ann.look("kaiju actions")
	e.ann.within(3, "terrain", func() {
		e.ann.tap("Use terrain")
		e.ann.look("kaiju terrain")
		e.ann.tap("Confound")
		e.ann.look("kaiju terrain target")
		e.ann.tap("Zed")
	})
	e.expect("Zed penalty=3")
	e.expect("Roy primal=14")
	e.ann.sees("Someone has acted")
	e.ann.tap("End go")

	// The guard's parry ties with the attack, which misses.
	e.gm.tap("Attack", "Roy", "Unarmed")
	e.ben.tap("Step in")
	e.ann.tap("Use terrain", "Interrupt", "Do it")
	e.ben.tap("Hold back")
	e.expect("Roy primal=12")
	e.gm.tap("Next round")
	e.expect("table round=2")

	e.ann.tap("All are ready", "Hold action")
	e.ben.tap("Use terrain", "Grant Primal")
	shown := e.ben.eval("[...document.querySelectorAll('.targets .tile b')].map((name) => name.textContent)")
	if shown != "Roy" {
		e.ben.t.Errorf("a grant is offered to %s", shown)
	}
	e.ben.tap("Roy")
	e.expect("Roy primal=13")
	e.expect("Ida primal=2")
	e.ben.tap("End go")

	e.gm.tap("End go", "Attack", "Roy", "Unarmed")
	e.ann.sees("Use what is around.")
	e.ann.look("kaiju cutting in")
	// Ann picks no target, since Zed is attacking her.
	e.ann.tap("Attack", "Called shot", "Raise boost")
	e.ann.sees("Spends 1 Primal")
	e.ann.look("kaiju attack")
	// The hit is 10 - 3 + 1 + 5 against 10 - 3 + 5. With the shot's 6, a 10 and a 5 make the stun exceptional.
	e.server.Dice.Load(5, 5, 10, 5)
	e.ann.tap("Unarmed")
	e.ben.lacks("Do not cut in")
	e.gm.sees("How does Zed defend?")
	e.gm.sees("Dodge is Athletics 10.")
	e.gm.look("kaiju defence")
	e.gm.tap("Dodge")
	e.ann.look("kaiju called shot")
	e.ann.tap("Subdue")
	e.expect("Zed state=out")
	e.expect("Roy holding=no primal=12")
	e.gm.tap("End the fight")
}

func theMorningAfter(e evening) {
	e.gm.tap("Zed", "Wake")
	e.expect("Zed state=human")

	// Roy has 11 Primal after the last round. His WIL of 16, less 3, beats that on equal dice, but not with a 1.
	e.ann.sees("Comes down 64%")
	e.server.Dice.Load(1, 5)
	e.ann.within(2, "coming down", func() { e.ann.tap("Come down", "None") })
	e.expect("Roy state=steering primal=11")
	e.ben.within(2, "talking down", func() {
		e.ben.tap("Talk down")
		e.ben.look("kaiju talk down")
		e.ben.tap("Roy")
	})
	e.ann.tap("None")
	e.expect("Roy state=human primal=1")
	e.ben.tap("Come down")
	e.expect("Ida state=human")

	e.ann.tap("Spend XP")
	e.ann.sees("13 XP and 1 KP")
	e.ann.look("kaiju xp")
	e.ann.tap("Kaiju Strength")
	e.gm.approve()
	e.expect("Roy kaiju.str=31 xp=1")
	e.gm.tap("Roy", "Spend XP", "Buy a power", "Thunder Roar")
	e.gm.look("kaiju kp")
	e.gm.tap("Buy it")
	e.expect("Roy kp=0 powers=giant-size,furnace-breath,thunder-roar")
}

func TestAKaijuBrawlWithNoSides(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "kaiju", `
		add June player=Ann kind=human awa=20
		add Roy player=Ann state=steering primal=9 hara=0/3 awa=30 kaiju.str=20 touchstone=June armour=1/2 wounds=1
		add Zed state=steering primal=9 kaiju.str=20
		always Zed defence=dodge
		always Roy reservoir=main
		fight dice=5/5/5`)
	e.server.Dice.Load(5)
	ann := sit(t, e.table.Seat("Ann"), phone)
	nextRound := func() {
		e.table.Do("round")
		ann.tap("All are ready")
	}

	ann.tap("June", "Guard", "The bridge")
	e.expect(`June guarding="the bridge"`)
	ann.tap("Roy", "All are ready", "Use terrain", "Large weapon", "Do it")
	nextRound()
	// The wound is 20 + 8 - 1 and a 1, against 20 and a 7.
	e.server.Dice.Load(7, 5, 1, 10, 1, 7, 5)
	ann.within(3, "an attack", func() { ann.tap("Attack", "Zed", "Torn-up weapon") })
	e.expect("Zed wounds=1")

	nextRound()
	e.server.Dice.Load(10, 5)
	ann.tap("Attack", "Called shot", "Unarmed", "Grapple")
	e.expect("Zed held-by=Roy")
	nextRound()
	ann.find("Throw")
	ann.look("kaiju holding")
	e.server.Dice.Load(8, 5)
	ann.tap("Throw", "Zed")
	e.expect("Zed held-by=none")

	// Four rounds and the weapon leave 2 Primal, and the d4 shows 4.
	nextRound()
	ann.tap("Muster")
	e.expect("Roy primal=6")
	e.table.Do("round")
	ann.tap("Defend")
	ann.sees("Roy defends")

	// Each has a wound point. Zed's 10 and a 9 would beat Roy's 10, 3 for defending and a 5, but for the boost.
	e.expect("Zed wounds=1")
	e.table.Do("next")
	e.table.Do("attack Zed Roy")
	e.server.Dice.Load(9, 5)
	ann.within(3, "a boosted defence", func() { ann.tap("Raise boost", "Raise boost", "Dodge") })
	ann.sees("Zed misses Roy")
	e.expect("Roy primal=3")
	nextRound()
	ann.tap("Use terrain", "Minor story change", "Suggest another")
	ann.look("kaiju story change")
	ann.tap("Do it")
	ann.sees("STORY Was caught on camera, tearing up the street.")
	ann.sees("ALWAYS Reservoir Main reservoir")
	ann.tap("Roy")
	ann.find("Spot")
	ann.eval("document.querySelector('.ratings').scrollIntoView()")
	ann.sees("Touchstone June")
	ann.look("kaiju sheet")
}

func TestTheGMSaysHowMuchStress(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "kaiju", "add Roy\nadd Zed")
	gm := sit(t, e.table, phone)
	gm.tap("Stress", "Others", "Zed", "Violence", "The victim was helpless", "3 wound points")
	e.expect("Roy primal=7")
	e.expect("Zed primal=7")
	gm.tap("Relief", "Every day", "Something else", "2 Celestial")
	e.expect("Roy celestial=2 stresses=1")
	e.expect("Zed celestial=0")

	gm.tap("Change the story", "Suggest something", "Suggest another")
	gm.look("kaiju story")
	gm.tap("Put it on the sheet")
	e.expect("Roy story=1")
	gm.tap("Take off: Was caught on camera, tearing")
	e.expect("Roy story=0")
}
