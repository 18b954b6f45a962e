package effects_test

import (
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

// These tests use Werewolf's words, since the package has none of its own.

// power puts the lines of one power into a file, so that the first of them is line 3.
func power(lines ...string) string {
	return "powers:\n  p:\n    " + strings.Join(lines, "\n    ") + "\n"
}

func checkRefusals(t *testing.T, cases map[string][2]string) {
	t.Helper()
	table := playtest.New(t, "w20", 1, "add Mara")
	for name, c := range cases {
		text, want := c[0], c[1]
		t.Run(name, func(t *testing.T) {
			before := string(table.State())
			err := table.Load(text)
			line, cause, _ := strings.Cut(want, " … ")
			got := fmt.Sprint(err)
			if !strings.Contains(got, "x.yaml: "+line+":") || !strings.Contains(got, cause) {
				t.Errorf("got %v, want %s", err, want)
			}
			if string(table.State()) != before {
				t.Error("the table changed")
			}
		})
	}
}

func TestAMisspeltWordIsRefusedAtItsLine(t *testing.T) {
	checkRefusals(t, map[string][2]string{
		"a key":         {power("level: 1", "cots: {rage: 1}"), "line 4 … did you mean cost?"},
		"a pool":        {power("cost:", "  rage: 1", "  gnosos: 1"), "line 5 … did you mean gnosis?"},
		"a trait":       {power("roll: wits+ocult"), "line 3 … did you mean occult?"},
		"a fact":        {power("roll: wits", "difficulty: target.willpowr"), "line 4 … did you mean willpower?"},
		"a person":      {power("roll: wits", "difficulty: taget.wits"), "line 4 … did you mean target?"},
		"a tag":         {power("lasts: scene", "modifiers: {if: clw, dice: 1}"), "line 4 … did you mean claw?"},
		"a quantity":    {power("lasts: scene", "modifiers:", "  dicee: 1"), "line 5 … did you mean dice?"},
		"an action":     {power("lasts: scene", "modifiers: {forbids: atack}"), "line 4 … did you mean attack?"},
		"a grant":       {power("lasts: scene", "modifiers: {grants: bitte}"), "line 4 … did you mean bite?"},
		"a moment":      {power("reactions:", "  on: struk", "  do: {stun: yes}"), "line 4 … did you mean struck?"},
		"a deed":        {power("do:", "  - {heal: 1}", "  - {drian: 1 rage}"), "line 5 … did you mean drain?"},
		"a condition":   {power("do: {condition: pronne}"), "line 3 … did you mean prone?"},
		"a length":      {power("lasts: 3 truns"), "line 3 … is not always, scene"},
		"a limit":       {power("limit: onse a scene"), "line 3 … once a scene"},
		"a deed's word": {power("do: {damage: 2 lethl}"), "line 3 … it takes bashing, lethal"},
		"in a condition": {
			"conditions:\n  c:\n    modifiers: {on: atack, dice: 1}", "line 3 … did you mean attack?",
		},
	})
}

func TestWhatCouldNeverFireIsRefusedAtItsLine(t *testing.T) {
	standing := func(modifier string) string { return power("lasts: scene", "modifiers: "+modifier) }
	reacting := func(reaction string) string { return power("level: 1", "reactions: "+reaction) }
	checkRefusals(t, map[string][2]string{
		"a modifier that lasts no time": {power("modifiers: {dice: 1}"), "line 2 … need lasts"},
		"a modifier of nothing":         {standing("{on: attack, dice: 0}"), "line 4 … something to change"},
		"two weapons at once":           {standing("{if: claw and bite, dice: 1}"), "line 4 … never hold"},
		"two forms at once":             {standing("{if: homid and crinos, dice: 1}"), "line 4 … never hold"},
		"a word and its opposite":       {standing("{if: prone and not prone, dice: 1}"), "line 4 … never hold"},
		"a false sum":                   {standing("{if: 1 > 2, dice: 1}"), "line 4 … never hold"},
		"two kinds of roll at once":     {standing("{on: soak, if: attack, dice: 1}"), "line 4 … never hold on soak"},
		"armour on an attack":           {standing("{on: attack, armour: 1}"), "line 4 … only on soak"},
		"successes with no roll":        {power("do: {heal: successes}"), "line 3 … needs a roll"},
		"failure with no roll":          {power("failure: {stun: yes}"), "line 2 … go with a roll"},
		"resisting oneself":             {power("target: self", "roll: wits", "against: wits"), "line 2 … resist"},
		"else with nothing to fail":     {power("do: {heal: 1, else: {heal: 2}}"), "line 3 … never be reached"},
		"a weapon as a turn ends":       {reacting("{on: turn-end, if: claw, do: {heal: 1}}"), "line 4 … never hold"},
		"another as a turn ends":        {reacting("{on: turn-end, do: {to: other, heal: 1}}"), "line 4 … nobody else"},
		"a reroll of no roll":           {reacting("{on: struck, do: {reroll: yes}}"), "line 4 … on failed"},
		"an ally as a turn ends":        {reacting("{on: turn-end, if: ally, do: {heal: 1}}"), "line 4 … user.ally"},
		"a rating for a tag":            {standing("{if: brawl, dice: 1}"), "line 4 … write uses.brawl"},
		"a tag for a quantity":          {standing("{soak: 2}"), "line 4 … {on: soak, dice: 2}"},
		"a count with no effect":        {power("do: {count: 1}"), "line 3 … count.NAME"},
		"the end of what never ends": {
			power("lasts: always", "triggers: {on: ending, do: {heal: 1}}"), "line 4 … never fire",
		},
	})
}

func TestAnEndlessChainIsRefusedAtItsLine(t *testing.T) {
	checkRefusals(t, map[string][2]string{
		"damage that answers damage": {
			power("lasts: always", "triggers: {on: damaged, do: {to: other, damage: 1}}"), "line 4 … endless chain",
		},
		"a blow that answers a blow": {
			power("lasts: always", "triggers: {on: struck, do: {to: other, strike: usual}}"), "line 4 … endless chain",
		},
		"two that set each other off": {
			power("lasts: always", "triggers: {on: damaged, do: {form: crinos}}") +
				"conditions:\n  c:\n    triggers: {on: shifted, do: {damage: 1}}",
			"line 4 … endless chain",
		},
	})
}

func TestAChainThatMustEndIsLoaded(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	for name, trigger := range map[string]string{
		"by a limit":              "{on: damaged, limit: once a turn, do: {to: other, damage: 1}}",
		"by a cost":               "{on: damaged, cost: {rage: 1}, do: {to: other, damage: 1}}",
		"by asking":               "{on: damaged, ask: yes, do: {to: other, damage: 1}}",
		"by needing a weapon":     "{on: damaged, if: natural, do: {to: other, damage: 1}}",
		"by ending its own power": "{on: damaged, do: [{end: this}, {to: other, damage: 1}]}",
	} {
		if err := table.Load(power("lasts: scene", "triggers: "+trigger)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALongChainStopsAtTheTable(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara gifts=p,q extra-health=10\nadd Kesh like=Mara")
	err := table.Load(power("lasts: always",
		"triggers: {on: damaged, limit: 50 a scene, do: {to: other, damage: 1 bashing unsoakable}}") +
		"  q: {target: other, do: {damage: 1 bashing unsoakable}}")
	if err != nil {
		t.Fatal(err)
	}
	result := table.GM("use Mara q Kesh")
	// The first level is followed by four triggers, which take turns.
	table.GM("expect Kesh bashing=3")
	table.GM("expect Mara bashing=2")
	if told := playtest.JSON(result); !strings.Contains(told, "the chain stops") {
		t.Errorf("the GM is not told: %s", told)
	}
}

func TestAFormulaIsWorkedOutAsTheManualSays(t *testing.T) {
	// Mara has Wits 4 and is prone. Kesh has Wits 2, and is in Crinos with Strength 3 + 4.
	table := playtest.New(t, "w20", 1, "add Mara wits=4 gifts=p conditions=prone\n"+
		"add Kesh wits=2 strength=3 form=crinos willpower=10")
	for formula, want := range map[string]string{
		"1 + 2 * 3":                "7",
		"(1 + 2) * 3":              "9",
		"7 / 2":                    "3",
		"wits-1":                   "3",
		"wits - target.wits":       "2",
		"target.strength":          "7",
		"wits / (target.wits - 2)": "0",
		"wits - 9":                 "0",
		"wits + 4 up to 5":         "5",
		"wits - 4 down to 2":       "2",
		"1 if target.prone else 2 if prone else 3": "2",
		"5 if not wits < 4 else 6":                 "5",
		"5 if prone or homid and lupus else 6":     "5",
		"1 + target.crinos + knows.p":              "3",
		"2 × Wits":                                 "8",
	} {
		if err := table.Load(power("target: other", "do: {give: "+formula+" willpower}")); err != nil {
			t.Fatal(err)
		}
		table.GM("set Kesh willpower=0/10")
		table.GM("use Mara p Kesh")
		if _, err := table.Try(rules.GM, "expect Kesh willpower="+want+"/10"); err != nil {
			t.Errorf("%s: %v", formula, err)
		}
	}
}

func TestAFormulaThatCannotBeReadIsRefused(t *testing.T) {
	healing := func(formula string) string { return power(`do: {heal: "` + formula + `"}`) }
	checkRefusals(t, map[string][2]string{
		"an open bracket": {healing("(1 + 2"), "line 3 … is missing"},
		"a missing sign":  {healing("wits 2"), "line 3 … needs a sign"},
		"if with no else": {healing("1 if prone"), "line 3 … is missing"},
		"dividing by 0":   {healing("wits / 0"), "line 3 … divides by 0"},
		"a huge number":   {healing("99999999999999999999"), "line 3 … from 0 to 100"},
		"a long one":      {healing(strings.Repeat("1+", 200) + "1"), "line 3 … at most 100"},
	})
}

// FuzzPower checks that a power which loads can be used in a fight, and leaves a table that opens.
func FuzzPower(f *testing.F) {
	for _, seed := range []string{
		"{target: other, roll: wits, against: wits, do: {damage: successes * 9 dice silver}}",
		"{lasts: scene, modifiers: [{dice: times 10}, {health-levels: 3}, {strength: to wits * 99}]}",
		"{lasts: scene, modifiers: [{dice: -99 * wits}, {actions: 99 * wits}, {health-levels: 0 - 99 * wits}]}",
		"{lasts: 1 turn, triggers: {on: ending, do: {start: this}}}",
		"{target: others, cost: {lethal: targets}, do: {ask: [a, b], then: {if: b, form: crinos}}}",
		"{lasts: always, reactions: {on: [struck, hit], do: {to: other, strike: usual}}}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		table := playtest.New(t, "w20", 1, "add Mara gifts=p brawl=3\nadd Kesh like=Mara\nfight\nbegin")
		if err := table.Load("powers:\n  p: " + text); err != nil {
			return
		}
		for _, line := range []string{
			"use Mara p", "use Mara p Kesh", "use Kesh p Mara", "attack Mara Kesh", "attack Kesh Mara", "round",
			"begin", "attack Mara Kesh", "attack Kesh Mara", "end", "wait 1h", "scene",
		} {
			_, err := table.Try(rules.GM, line)
			if err != nil && strings.Contains(err.Error(), "bug in Snarl") {
				t.Fatalf("%s: %v", line, err)
			}
		}
		table.Restart()
	})
}
