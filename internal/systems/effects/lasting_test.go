package effects_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

// playWith loads a file into a table at which Mara has the power p, and gives some lines.
func playWith(t *testing.T, file, lines string) *playtest.Table {
	t.Helper()
	table := playtest.New(t, "w20", 1, "add Mara powers=p brawl=2 willpower=0/10\nadd Kesh kind=human stamina=0")
	if err := table.Load(file); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		table.GM(strings.TrimSpace(line))
	}
	return table
}

func TestAnEffectLastsOnlyWhileItsTestHolds(t *testing.T) {
	playWith(t, power("lasts: scene", "while: wounds > 0", "modifiers: {dice: 1}"), `
		use Mara p
		expect Mara effects=0
		hurt Mara 2B
		use Mara p
		heal Mara 1B
		expect Mara effects=1
		heal Mara 1B
		expect Mara effects=0
		hurt Mara 1B
		expect Mara effects=0`)
}

func TestAnEffectThatEndsByItsTestHasNotRunOut(t *testing.T) {
	const ending = "triggers: {on: ending, do: {give: 1 if ran-out else 2 willpower}}"
	playWith(t, power("lasts: scene", "while: homid", ending), `
		use Mara p
		set Mara form=lupus
		expect Mara willpower=2/10`)
}

func TestAShiftEndsWhatHoldsOnlyInAForm(t *testing.T) {
	playWith(t, power("lasts: scene", "while: homid", "modifiers: {dice: 1}"), `
		use Mara p
		shift Mara glabro successes=2
		expect Mara form=glabro effects=0`)
}

func TestACopyKeepsOnlyInnateConditions(t *testing.T) {
	playWith(t, "conditions:\n  winged: {innate: yes}\n  wet: {text: Drips.}\n", `
		set Kesh conditions=winged,wet
		add Twin like=Kesh
		expect Twin conditions=winged`)
}

func TestAStepKnowsThatItsRollWasBotched(t *testing.T) {
	playWith(t, power("do: {roll: wits, else: {give: 3 if botched else 1 willpower}}"), `
		use Mara p dice=6,2
		expect Mara willpower=0/10
		use Mara p dice=2,2
		expect Mara willpower=1/10
		use Mara p dice=1,2
		expect Mara willpower=4/10`)
}

func TestAContestHasTwoDifficultiesAndAMargin(t *testing.T) {
	const step = "do: {roll: wits, against: wits, difficulty: 8, resisted-at: 4, " +
		"else: {to: self, give: lost-by willpower}}"
	playWith(t, power("target: other", step), `
		use Mara p Kesh dice=7,7/4,4
		expect last who=Kesh difficulty=4
		expect Mara willpower=2/10
		use Mara p Kesh dice=8,7/4,4
		expect Mara willpower=3/10
		use Mara p Kesh dice=8,7/4,3
		use Mara p Kesh dice=8,8/4,3
		expect Mara willpower=3/10`)
}

func TestEffortGoesIntoTheOpeningRollAlone(t *testing.T) {
	playWith(t, power("do: [{roll: wits, give: successes gnosis}, {roll: wits, give: successes gnosis}]"), `
		set Mara willpower=5 gnosis=0/10
		use Mara p willpower dice=2,2/2,2
		expect Mara willpower=4/10 gnosis=1/10`)
}

func TestLentRulesHoldForOneAttack(t *testing.T) {
	const above = "positions:\n  above: {modifiers: [{on: attack, dice: 2}, {on: damage, dice: 1}]}\n"
	lunge := power("kind: manoeuvre", "attack: {damage: strength}", "modifiers: {on: damage, dice: count}",
		"triggers: {on: hit, do: {count: 3}}")
	table := playWith(t, above+lunge, `
		attack Mara Kesh from=above successes=0
		expect last dice=6
		attack Mara Kesh with=p from=above defence=none successes=1/0
		expect last dice=6
		expect Mara effects=0 conditions=none
		attack Mara Kesh defence=none successes=1/0
		expect last dice=2`)
	// Nothing is left on a sheet by an attack that is refused, or that waits and is dropped.
	table.Fails(rules.GM, "attack Mara Kesh with=p from=above defence=parry mod=-9", "no die")
	table.GM("attack Mara Kesh with=p from=above successes=1")
	table.GM("cancel Mara")
	table.Restart()
	table.GM("expect Mara effects=0 conditions=none")
}

func TestAWordForAFailureOrAnEndIsRefusedOutOfPlace(t *testing.T) {
	checkRefusals(t, map[string][2]string{
		"while with no length": {power("while: homid", "do: {heal: 1}"), "line 3 … needs lasts"},
		"while and always":     {power("lasts: always", "while: homid"), "line 4 … needs lasts"},
		"while of another":     {power("lasts: scene", "while: other.homid"), "line 4 … nobody else"},
		"while that is false":  {power("lasts: scene", "while: homid and lupus"), "line 4 … never hold"},
		"an innate power":      {power("innate: yes"), "line 3 … innate"},
		"botched with no roll": {power("do: {if: botched, heal: 1}"), "line 3 … else of a step"},
		"botched on a success": {power("do: {roll: wits, then: {if: botched, heal: 1}}"), "line 3 … else of a step"},
		"lost-by with no roll": {power("do: {if: homid, heal: 1, else: {heal: lost-by}}"), "line 3 … else of a step"},
		"lost-by with no contest": {
			power("do: {roll: wits, against: wits, else: {heal: lost-by}}"), "line 3 … resisted-at",
		},
		"resisted-at alone": {power("do: {roll: wits, resisted-at: 5, heal: 1}"), "line 3 … goes with against"},
		"resisted-at too high": {
			power("do: {roll: wits, against: wits, resisted-at: 11, heal: 1}"), "line 3 … 2 to 10",
		},
		"a lent rule's word": {"covers:\n  fog:\n    modifiers: {on: atack, dice: 1}", "line 3 … did you mean attack?"},
		"an attack that lasts": {
			power("kind: manoeuvre", "attack: {difficulty: 7}", "lasts: scene"), "line 2 … lasts no longer",
		},
		"after nothing": {power("kind: manoeuvre", "after: nothing", "do: {heal: 1}"), "line 2 … unknown manoeuvre"},
	})
}

func TestAGameWithNoContestsRefusesTheirWords(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "")
	for step, want := range map[string]string{
		"{roll: wil, against: wil, resisted-at: 5, say: Won.}": "no difficulty of its own",
		"{roll: wil, else: {if: lost-by > 1, say: Lost.}}":     "by how much",
	} {
		if err := table.Load(power("do: " + step)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", step, err, want)
		}
	}
}
