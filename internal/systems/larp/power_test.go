package larp_test

import (
	"encoding/json"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/larp"
)

// told runs a line, and returns all that it says.
func (g game) told(line string) string {
	g.tb.Helper()
	t := rules.NewTable(tieAndDefault{}, rules.Terms{Author: rules.GM, Worded: true, Live: true})
	g.bind(line).Run(g.Game, t)
	if t.Stopped() {
		g.tb.Fatalf("%s: %v", line, t.Err())
	}
	var text strings.Builder
	for _, note := range t.Notes() {
		text.WriteString(note.Text + "\n")
	}
	return text.String()
}

func (g game) load(text string) error {
	t := rules.NewTable(tieAndDefault{}, rules.Terms{Author: rules.GM, Worded: true})
	g.Game.(*larp.Game).Load(t, rules.File{Name: "house.yaml", Text: text})
	return t.Err()
}

func TestTheWorkingNamesThePowersThatCounted(t *testing.T) {
	g := newGame(t, "include starter", "add Bram physical=9 gifts=scent-of-running-water",
		"add Ash form=crinos rage=5 lethal=3 gifts=razor-claws,resist-pain,storm-heart",
		"set Ash fetishes=hare-foot-charm gnosis=3/3",
		"use Ash razor-claws", "use Ash resist-pain", "use Ash storm-heart", "use Ash hare-foot-charm gnosis")
	for _, step := range []struct{ line, want string }{
		{"attack Ash Bram", "less 1 for wounds, plus 1 for Resist Pain, plus 3 for Storm Heart."},
		{"attack Ash Bram", "The damage to Bram comes to 2: the usual 1, plus 1 for Razor Claws."},
		{"challenge Ash Bram mental about=scent", "less 2 for Scent of Running Water."},
		{"move Ash 8", "Ash's steps are changed by Hare Foot Charm."},
	} {
		if got := g.told(step.line); !strings.Contains(got, step.want) {
			t.Errorf("%s does not say %q in:\n%s", step.line, step.want, got)
		}
	}
}

func TestAPowerThatCouldNeverWorkIsRefusedWithItsLine(t *testing.T) {
	for entry, want := range map[string]string{
		"{damage: 1}":                                                     "needs lasts",
		"{lasts: scene, retest: psychic}":                                 "unknown kind of retest",
		"{roll: brawl}":                                                   "a challenge is a category",
		"{against: social}":                                               "against goes with a challenge",
		"{roll: social, needed: 2}":                                       "could never have more",
		"{cost: {ability: 1}}":                                            "needs cost-ability",
		"{innate: yes, normal-action: yes}":                               "cannot both",
		"{lasts: always at most 1h}":                                      "has no end",
		"{lasts: always, modifiers: {spare-levels: 1}}":                   "used up",
		"{lasts: scene, modifiers: {on: social, damage: 1}}":              "counts only on blow",
		"{lasts: scene, modifiers: {if: social and mental, traits: 1}}":   "could never hold",
		"{lasts: scene, modifiers: {on: clwa, traits: 1}}":                `"clwa"`,
		"{do: {roll: social+mental, heal: 1}}":                            "a challenge is a category",
		"{reactions: {on: losing, as: overbid, do: {reroll: yes}}}":       "already names a retest",
		"{lasts: scene, triggers: {on: damaged, do: {damage: 1 lethal}}}": "endless chain",
	} {
		t.Run(entry, func(t *testing.T) {
			err := newGame(t).load("powers:\n  odd: " + entry)
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 2") {
				t.Errorf("got %v, want %q at line 2", err, want)
			}
		})
	}
}

func TestAnAbilityKeepsANameThatLaterBecameAKey(t *testing.T) {
	g := newGame(t)
	if err := g.load("abilities: {rank, conditions}"); err != nil {
		t.Fatal(err)
	}
	g.run("add Ash rank=2 conditions=3")
	ash := g.find("Ash").(*larp.Character)
	if ash.Abilities["rank"].Current != 2 || ash.Abilities["conditions"].Current != 3 {
		t.Errorf("the abilities are %v", ash.Abilities)
	}
}

func TestAnOlderFileKeepsTheNamesThatATroupesSheetLaterTook(t *testing.T) {
	table := playtest.New(t, "larp", 1, "add Bram")
	err := table.Load(`
abilities: {resources, tribe, xp}
conditions: {security: {text: Is guarded.}}
powers:
  disguise: {kind: gift, lasts: scene, retest: social}
  bookish: {kind: gift, lasts: always, reactions: {on: losing, as: lore, do: {reroll: yes}}}`)
	if err != nil {
		t.Fatal(err)
	}
	table.GM("add Ash resources=2 tribe=1 xp=3 gifts=disguise conditions=security")
	table.Restart()
	table.GM("use Ash disguise")
	table.GM("challenge Ash Bram social ability=resources resist=passive throws=lose,lose,win " +
		"Ash.retest=resources Ash.retest=disguise")
	table.GM("expect Ash resources=1/2 tribe=1/1 xp=3/3 social=5")
	table.GM("expect Bram social=4")
}

func TestEveryWordOfTheDictionaryHasHelp(t *testing.T) {
	d := newGame(t).Game.(*larp.Game).Referee().Dictionary
	check := func(name, help string) {
		if !strings.HasSuffix(help, ".") {
			t.Errorf("%s has the help %q", name, help)
		}
	}
	for _, word := range append(d.Facts, d.Tags...) {
		check(word.Name, word.Help)
	}
	for _, q := range d.Quantities {
		check(q.Name, q.Help)
	}
	for _, m := range d.Moments {
		check(m.Name, m.Help)
	}
	for _, deed := range d.Deeds {
		check(deed.Name, deed.Help)
	}
	for _, key := range system.PowerKeys {
		check(key.Name, key.Help)
	}
}

// The first effect's power is not in the data, as after a file has been loaded again without it.
const storedByFormat1 = `{"game": {"clock": 72000, "scene": 1, "options": {}, "characters": [
	{"id": 1, "name": "Ash", "physical": [{"count": 5}], "social": [{"count": 5}], "effects": [
		{"power": "old-oath", "traits": 3, "damage": 2, "doublings": 1, "extra_actions": 1,
			"retest": "Social", "rounds": 2},
		{"power": "bramble-hide", "retest": "any", "turns": 1}]},
	{"id": 2, "name": "Bram", "physical": [{"count": 7}]}]}}`

func TestAStoredEffectKeepsWhatItGave(t *testing.T) {
	var state map[string]any
	if err := json.Unmarshal([]byte(storedByFormat1), &state); err != nil {
		t.Fatal(err)
	}
	for _, upgrade := range system.Upgrades {
		if err := upgrade.State(state); err != nil {
			t.Fatal(err)
		}
	}
	text, err := json.Marshal(state["game"])
	if err != nil {
		t.Fatal(err)
	}
	g := game{system.Empty(), t}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(g.Game); err != nil {
		t.Fatal(err)
	}
	sheet := g.Sheet(g.find("Ash"))
	const details = "name=old-oath lasts=rounds left=2 traits=3 damage=2 doublings=1 extra-actions=1 retest=social"
	if got := typedValues(sheet.Details, "effect"); !strings.HasPrefix(got, details) {
		t.Errorf("the effects are %s", got)
	}
	if got := typedValues(sheet.Groups, "retests"); got != "old-oath=social bramble-hide=any" {
		t.Errorf("the retests are %s", got)
	}
	for _, step := range []struct{ line, want string }{
		{"attack Ash Bram", "Bram takes 3 bashing"}, // The tie is won with 5 + 3 traits against 7.
		{"wait 5s", "Bramble Hide wears off"},
		{"wait 5s", "Old Oath wears off"},
	} {
		if got := g.told(step.line); !strings.Contains(got, step.want) {
			t.Errorf("%s does not say %q in:\n%s", step.line, step.want, got)
		}
	}
}
