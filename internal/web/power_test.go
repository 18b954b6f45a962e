package web_test

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
)

// previews waits for the words under a definition's form to hold a text.
func (s *screen) previews(text string) {
	s.t.Helper()
	s.until("document.querySelector('.entry-preview').innerText.includes(" + playtest.JSON(text) + ")")
}

func TestAGiftIsMadeByTouchAndDoesWhatItsPreviewSaid(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", `add Mara gnosis=3 stamina=2 occult=1 gifts=howl
		add Thug kind=human dexterity=3 brawl=1`)
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Powers and conditions")
	gm.write("Its name", "Frost Breath")
	gm.tap("Make it", "Add to the cost", "Gnosis", "Takes an action", "Used on", "Someone else")
	gm.previews("Costs 1 Gnosis, takes an action and is used on someone else")
	gm.tap("Rolls", "Stamina", "Occult", "Done", "Difficulty", "7")
	gm.look("power form")
	gm.tap("Add to the steps")
	gm.look("power deeds")
	gm.tap("Damage", "Varies: How much", "1 for each success", "Of what sort", "Lethal", "Unsoakable", "Done")
	gm.tap("Add to the modifiers", "Dice", "Lower Dice", "Lower Dice", "Which rolls", "Dexterity")
	gm.look("power rolls")
	gm.tap("Done")
	gm.until("document.querySelector('[data-param=lasts] .problem')?.innerText.includes('how long it lasts')")

	gm.tap("Close", "GM’s desk", "Powers and conditions", "Make it")
	gm.tap("Lasts", "The scene")
	gm.previews("-1 die on dexterity")
	gm.look("power modifiers")
	gm.tap("Save", "Mara")
	e.expect("Mara gifts=howl,frost-breath")

	// Two of Mara's three dice meet 7. Thug's four dice are then one fewer for the Gift, and one for being Hurt.
	e.table.Do("use Mara frost-breath Thug dice=7,7,6")
	e.expect("Mara gnosis=2")
	e.expect("Thug lethal=2")
	e.table.Do("roll Thug dexterity+brawl")
	e.expect("last dice=2")
}

func TestAPowersTestsAndFurtherStepsAreChangedByTouch(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", `include starter
		define leech cost.rage=1 target=other
		define leech do="[{if: rage > 0, then: {drain: 2 willpower}}, {give: 1 gnosis, to: self}]"
		add Mara rage=3 gnosis=2/5 gifts=leech
		add Thug kind=human willpower=5`)
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Powers and conditions")
	gm.find("Resist Pain")
	gm.look("power list")
	gm.tap("Leech")
	gm.tap("Remove Rage", "Raise How much")
	gm.previews("checks that Rage is more than 0, and if so drains 3 Willpower")
	gm.tap("Add a test", "Prone", "Is not so")
	gm.previews("checks that Rage is more than 0, and this one is not under Prone, and if so")
	gm.look("power steps")
	gm.tap("Add to the steps", "Condition", "Condition", "Prone")
	gm.previews("condition Prone")
	gm.look("power changed")
	gm.tap("Save")
	e.table.Do("use Mara leech Thug")
	e.expect("Mara rage=3 gnosis=3")
	e.expect("Thug willpower=2 conditions=prone")
}

func TestAConditionAndAPowerAreMadeInTheLiveActionGame(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "larp", "add Ash")
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Powers and conditions", "Condition")
	gm.write("Its name", "Rooted")
	gm.tap("Make it", "Add to the modifiers", "Forbids", "Forbids", "Move", "Done", "Save")
	e.table.Do("condition Ash rooted")
	gm.sees("cannot move")

	gm.tap("GM’s desk", "Powers and conditions")
	gm.write("Its name", "Grasping Earth")
	gm.tap("Make it", "Challenge", "Mental", "Retested with", "Survival", "Opposed")
	gm.previews("Mental + Survival")
	gm.look("power larp")
}

func TestAWeaponIsMadeForTheTable(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "add Mara strength=2 melee=2\nadd Thug kind=human")
	gm := sit(t, e.table, phone)
	gm.tap("GM’s desk", "Weapons")
	gm.write("Its name", "Boat hook")
	gm.tap("Make it", "Rolls", "Dexterity", "Melee", "Done")
	gm.tap("Adds Strength", "Raise Damage: Dice", "Type of damage", "Lethal")
	gm.previews("Rolls Dexterity + Melee at difficulty 6, then Strength + 1 dice of lethal damage.")
	gm.look("weapon form")
	gm.tap("Save", "Mara")
	e.expect("Mara weapons=boat-hook")
	gm.look("weapon given")
	// One success adds no dice to Strength 2 + 1, and a human soaks no lethal damage.
	e.server.Dice.Load(8)
	e.table.Do("attack Mara Thug with=boat-hook successes=1 defence=none")
	e.expect("Thug lethal=3")
}

func TestADataFileIsLoadedHoweverItWasSaved(t *testing.T) {
	skipUnlessWanted(t)
	t.Parallel()
	e := lay(t, "w20", "")
	gm := sit(t, e.table, desk)
	gm.tap("GM’s desk", "Load a data file")
	gm.choose("house.yaml", "powers:\n  howl:\n    cost: {luck: 1}\n")
	gm.sees("On line 3 of house.yaml")
	gm.look("desk load")

	const codes = `[...'powers:\r\n  NAME: {text: Café NAME}\r\n'.replaceAll('NAME', name)].map((c) => c.charCodeAt(0))`
	for name, script := range map[string]string{
		"wide":    "((name) => new Uint16Array([0xfeff, ..." + codes + "]))('wide')",
		"windows": "((name) => new Uint8Array(" + codes + "))('windows')",
	} {
		gm.chooseMade(name+".yaml", script)
		gm.sees("finds no mistake")
		gm.tap("Load it", "GM’s desk", "Powers and conditions")
		gm.sees("Café " + name)
		gm.tap("Close", "GM’s desk", "Load a data file")
	}

	// The largest file that the command line takes fits in a request, and one byte more is refused in the same words.
	gm.chooseMade("large.yaml", "'#'.repeat(256 * 1024)")
	gm.sees("finds no mistake")
	gm.chooseMade("larger.yaml", "'#'.repeat(3_000_000)")
	gm.sees("larger than the limit of 256 KiB")
}
