package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"snarl.example/snarl/internal/playtest"
)

// speaksSoftly is a name of 44 letters.
const speaksSoftly = "Speaks-Softly-to-the-Thunder of the Far Hill"

// gmAt lays a table, and seats only its GM, who has no need of the guide.
func gmAt(t *testing.T, system, setup string, width int64) (evening, *screen) {
	t.Helper()
	e := lay(t, system, setup)
	gm := sit(t, e.table, width)
	if !strings.Contains(setup, "fight ") { // A fight hides the guide.
		gm.tap("Dismiss the guide")
	}
	return e, gm
}

// formShows waits for a control to be pressed, or for a box to show a number that has not been touched.
func (s *screen) formShows(label, value string) {
	s.t.Helper()
	s.until("{ const control = document.querySelector(" + playtest.JSON(`dialog [aria-label="`+label+`"]`) + ");" +
		"(control?.ariaPressed ?? control?.placeholder) === " + playtest.JSON(value) + " }")
}

func TestTheFormMakesAWerewolfAndKeepsItsWork(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "w20", "include starter\nadd Kesh side=pack player=Ben", desk)
	gm.tap("Add a character")
	gm.write("Name", "Mara")
	gm.tap("pack", "Ben")
	gm.look("form basics")
	gm.tap("Nature", "Ahroun")
	gm.formShows("Rage 5", "true")
	gm.tap("Gnosis 3")
	gm.look("form nature")

	// Neither a click outside nor closing the form loses anything.
	gm.pass(thought)
	gm.click(point{5, 5})
	gm.tap("Close", "Add a character", "Powers", "Add to Gifts")
	gm.write("Search", "claws")
	gm.tap("Razor Claws")
	gm.look("form gifts")
	gm.write("Search", "Song of Rust")
	gm.tap("Add “Song of Rust”", "Gear", "Add to Weapons", "Sword", "Done")

	// A mistake on another page is told, and is gone to.
	gm.tap("Abilities", "Brawl 5", "Raise Brawl")
	gm.write("Brawl", "33"+kb.Enter)
	gm.tap("Basics")
	gm.sees("Brawl must be")
	gm.tap("Add character", "Lower Brawl")
	gm.write("Brawl", "4"+kb.Enter)
	gm.formShows("Brawl 4", "true")
	gm.tap("Add a specialty", "Brawl")
	gm.write("The specialty", "claws, mostly")
	gm.look("form specialty")
	gm.tap("Add it")
	gm.find("Take off Brawl: claws mostly")
	gm.look("form abilities")
	gm.tap("Add character")
	e.expect(`Mara side=pack player=Ben rage=5/5 gnosis=3/3 brawl=4 weapons=sword gifts="razor-claws,Song of Rust"`)
	e.expect(`Mara specialties="brawl:claws mostly"`)

	// The sheet turns from Kesh to the newcomer.
	gm.sees("Brawl: claws mostly")
	gm.within(4, "raising an ability from 0", func() { gm.tap("Edit", "Abilities", "Stealth 1", "Save changes") })
	gm.tap("Edit", "Nature", "Lower Rage left", "Raise Rage", "Powers", "Take off Razor Claws", "Save changes")
	e.expect(`Mara stealth=1 brawl=4 rage=5/6 gifts="Song of Rust"`)

	gm.tap("Edit", "Remove from the game", "Remove")
	e.expect("table characters=1")
	gm.until("!document.querySelector('dialog')")
}

func TestACopyShowsItsOriginalAndAPlayerEditsOnlyHerOwnKeys(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "tainted-web", "add Mara player=Ann dexterity=4 linguistics=1", desk)
	gm.tap("Add a character")
	gm.write("Name", "Twin")
	gm.tap("Raise How many", "Copy another character", "Mara", "Attributes")
	gm.formShows("Dexterity 4", "true")
	gm.tap("Abilities")
	gm.write("Add to Languages", "Welsh"+kb.Enter)
	gm.tap("Add 2 characters")
	e.expect("Twin2 dexterity=4 languages=Welsh player=none")

	ann := sit(t, e.table.Seat("Ann"), phone)
	ann.tap("Edit")
	ann.write("Notes", "Owes Kesh")
	ann.lacks("Hidden")
	ann.look("form of a player")
	ann.tap("Save changes")
	e.expect(`Mara notes="Owes Kesh"`)
}

func TestTheFormMakesALiveActionCharacter(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "larp", "include starter", phone)
	gm.addCharacter("Ash", "Nature", "Rage 3", "Abilities", "Brawl 2", "Traits", "Raise Social", "Add one", "Strong")
	e.expect("Ash rage=3/3 gnosis=1/1 brawl=2/2 social=6/6 physical=6/6")
	gm.tap("Edit", "Traits", "Add one", "Strong")
	gm.sees("7 in all")
	gm.look("form larp traits")
	gm.tap("Abilities", "Dodge 1", "Lower Brawl left", "Save changes")
	e.expect("Ash dodge=1/1 brawl=1/2 physical=7/7")
}

func TestAKaijuTraitFollowsTheHumanOneUntilItIsTouched(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "kaiju", "", desk)
	gm.tap("Add a character")
	gm.write("Name", "Roy")
	gm.tap("Human form")
	gm.write("STR", "14")
	gm.tap("Raise WIL", "Kaiju form")
	gm.formShows("Kaiju STR", "14")
	gm.formShows("Kaiju WIL", "11")
	gm.write("Kaiju STR", "10")
	gm.look("form kaiju")
	gm.tap("Powers", "Add to Powers", "Roar", "Done", "Add character")
	e.expect("Roy str=14 kaiju.str=10 kaiju.wil=11 powers=roar")

	gm.within(2, "a wound", func() { gm.tap("Hurt", "Wound points 3") })
	gm.tap("Heal")
	gm.look("heal kaiju")
	gm.tap("Wound points 1")
	e.expect("Roy wounds=2")
}

func TestDamageHealingAndConditionsTakeFewTaps(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "w20", "add Mara", phone)
	gm.within(2, "damage", func() { gm.tap("Hurt", "Lethal 2") })
	gm.tap("Hurt", "Silver")
	gm.look("hurt")
	gm.tap("Aggravated 1", "Hurt", "Another amount", "Raise Damage: Bashing", "Raise Damage: Lethal", "Deal damage")
	e.expect("Mara bashing=1 lethal=3 aggravated=1 silver=1")
	gm.within(2, "healing", func() { gm.tap("Heal", "Lethal 2") })
	e.expect("Mara lethal=1")
	gm.tap("Heal", "Heal everything")
	e.expect("Mara health=unhurt")

	gm.within(3, "a condition", func() { gm.tap("Condition", "Prone", "Give it") })
	gm.tap("Condition")
	gm.write("A condition of your own", "dazed")
	gm.tap("10 minutes", "Lower Dice", "Lower Dice", "Only on some rolls", "Soak")
	gm.eval("document.querySelector('.dialog-body').scrollTo(0, 0)")
	gm.look("condition")
	gm.tap("Give it")
	e.expect("Mara conditions=prone,dazed")
	gm.sees("-2 dice")
	gm.within(2, "lifting one", func() { gm.tap("Condition", "Lift Prone") })
	e.table.Do("wait 9m")
	e.expect("Mara conditions=dazed")
	e.table.Do("wait 1m")
	e.expect("Mara conditions=none")
}

func TestTheRestOfACharactersTools(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "w20", "add Mara\nadd Thug\ncondition Mara blinded\nfight Mara Thug dice=9/1", phone)
	gm.tap("More…")
	gm.look("character menu")
	gm.tap("Hide")
	e.expect("Mara hidden=yes")
	gm.tap("More…", "Reveal", "More…", "Lift an effect", "Blinded")
	e.expect("Mara hidden=no conditions=none")

	gm.tap("More…", "Standing answers", "Dodge")
	gm.look("standing answers")
	gm.tap("Save answers")
	gm.sees("Mara always answers")

	gm.tap("More…", "Give a weapon")
	gm.write("Name", "Flail")
	gm.tap("Raise Dice of damage", "Silver")
	gm.sees("Rolls Dexterity + Melee at difficulty 6, then Strength + 2 dice of lethal damage, with silver.")
	gm.look("arm")
	gm.tap("Give a weapon", "More…", "Leave the fight")
	e.expect("Mara weapons=flail fighting=no")
}

func TestSeveralAreHandledAtOnce(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "w20", `
		add Mara side=pack
		add "`+speaksSoftly+`"
		add Guard count=3 kind=human side=wyrm`, desk)
	gm.within(4, "hurting a side", func() { gm.tap("Several", "All of Wyrm", "Hurt", "Bashing 2") })
	e.expect("Guard3 bashing=2")
	e.expect("Mara bashing=0")
	gm.tap("Several", "Guard3")
	gm.look("several")
	gm.lacks("Leave the fight")
	gm.tap("Heal", "Heal everything", "Several", "Condition", "Prone", "Give it", "Several", "Hide")
	gm.tap("Several", "Put on a side")
	gm.write("A new side", "law"+kb.Enter)
	gm.until("!document.querySelector('dialog')")
	e.expect("Guard2 bashing=0 conditions=prone hidden=yes side=law")
	e.expect("Guard3 bashing=2 conditions=none hidden=no side=wyrm")

	gm.tap("Sides")
	gm.look("sides")
	gm.tap("Guard3: Wyrm", "Done", "Several", "Remove from the game", "Remove")
	e.expect("Guard3 side=none")
	e.expect("table characters=3")
}

func TestAFightStartsWithTheLivingAndTakesInOthers(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e, gm := gmAt(t, "larp", `
		add Ash side=pack
		add Thug
		add Lurker hidden side=wyrm
		add Ghost side=wyrm dead`, tablet)
	gm.tap("Start a fight")
	gm.sees("Thug has no side")
	gm.tap("Ambushers", "Ambush: Thug")
	gm.look("start a fight")
	gm.tap("Sides", "Thug: Wyrm", "Done")
	gm.lacks("has no side")
	gm.tap("Start a fight with 2")
	e.expect("table surprise=yes go=Thug")
	e.expect("Lurker fighting=no")
	gm.look("fight tools")

	gm.within(3, "bringing one in", func() { gm.tap("Bring in", "Lurker", "Bring them in") })
	e.expect("Lurker fighting=yes")
	gm.tap("Next round")
	e.expect("table round=2")
	gm.tap("End the fight")
	e.expect("table fights=0")

	// With nobody picked, the server would take everyone.
	gm.tap("Start a fight", "Everyone", "Everyone")
	gm.sees("Still to choose: fighters")
}

func TestOneOfTwoFightsIsJoined(t *testing.T) {
	t.Parallel()
	e, gm := gmAt(t, "kaiju", `
		add Late
		add Extra count=4
		fight Extra1 Extra2 dice=9/1
		fight Extra3 Extra4 dice=9/1`, desk)
	gm.tap("Late", "More…", "Join a fight", "The one with Extra3", "Bring them in")
	e.expect("Late fighting=yes")
	e.table.Do("end Extra4")
	e.expect("Late fighting=no")
}
