package effects_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestFormulasAreExplainedInPlainEnglish(t *testing.T) {
	table := playtest.New(t, "w20", 1, "")
	for keys, want := range map[string]string{
		`choices=wounds,scar cost.gnosis="2 if scar else 1"`: "Costs 1 Gnosis (2 Gnosis if the choice is Scar)",
		`choices=near,far cost.rage="1 if far else 0"`:       "Costs 1 Rage if the choice is Far and",
		`boost=2 cost.rage="1 + boost"`:                      "Costs 1 Rage plus 1 Rage for each point of boost",

		`roll=wits difficulty="target.wits + target.animal-ken"`: "equal to the target's Wits plus Animal Ken",

		`choices=near,far roll=wits difficulty="(8 if far else 6) - rank"`: "(6, or 8 if the choice is Far) minus Rank",

		`roll=wits lasts="3 * successes hours"`: "lasts 3 hours for each success",
		`lasts="scene, at most 90m"`:            "Lasts for the scene (at most 1 hour and 30 minutes)",

		`needs="not hispo and not lupus"`:      "only if this one is not in the form Hispo or Lupus.",
		`needs="not hispo or not lupus"`:       "only if this one is not in the form Hispo or this one is not in",
		`needs="not (night and rank > 2)"`:     "only if it is not night or Rank is at most 2.",
		`needs="(homid or glabro) and ally"`:   "only if this one is in the form Homid or Glabro, and the two are on",
		`needs="target.current-rage"`:          "only if the target's Current Rage is not 0.",
		`needs="(rank + 1) * 2 > 5"`:           "only if (Rank plus 1) times 2 is more than 5.",
		`do="{drain: 2 rage, to: target}"`:     "When it works, it drains 2 Rage from the target.",
		`do="{roll: wits, else: {stun: yes}}"`: "has this one roll Wits and on a failure stuns",
		`lasts=1 modifiers="{forbids: move}"`:  "Means that its bearer cannot move",

		`roll=wits lasts=1 modifiers="{dice: successes / 2, if: not made}"`: "+1 die for every 2 successes " +
			"on everything if the weapon is part of the body",
		`lasts=1 triggers="{on: damaged, do: {give: 1 rage}}"`: "When the bearer has lost health levels, " +
			"it gives 1 Rage.",
	} {
		if told := table.GM("define howl " + keys).Notes[0].Text; !strings.Contains(told, want) {
			t.Errorf("%s gives %q, which lacks %q", keys, told, want)
		}
		table.GM("undo")
	}
}

func TestAnExplanationWritesTraitsAsTheGameDoes(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, "")
	for keys, want := range map[string]string{
		`roll=str against=wil`:                    "rolls STR against the target's WIL",
		`needs="target.awa > 5"`:                  "the target's AWA is more than 5",
		`lasts=1 modifiers="{str: 2}"`:            "+2 STR",
		`lasts=1 modifiers="{on: rog, bonus: 2}"`: "on ROG",
	} {
		if told := table.GM("define howl " + keys).Notes[0].Text; !strings.Contains(told, want) {
			t.Errorf("%s gives %q, which lacks %q", keys, told, want)
		}
		table.GM("undo")
	}
}

func TestAGameWithNoDiceExplainsItsPowersByChallenges(t *testing.T) {
	table := playtest.New(t, "larp", 1, "")
	for keys, want := range map[string]string{
		`challenge=physical ability=medicine`: "calls a challenge of Physical + Medicine",
		`challenge=social no-roll=crinos`:     "It needs no challenge if",
		`do="{give: 1 rage}"`:                 "Needs no points and no challenge",
	} {
		if told := table.GM("define howl " + keys).Notes[0].Text; !strings.Contains(told, want) {
			t.Errorf("%s gives %q, which lacks %q", keys, told, want)
		}
		table.GM("undo")
	}
}

func TestAReactionWithNoReminderIsExplainedByItsSteps(t *testing.T) {
	table := playWith(t, power("reactions: {on: damaged, do: {give: 1 willpower}}"), "")
	asked := playtest.JSON(table.GM("hurt Mara 1B"))
	if !strings.Contains(asked, `"Gives 1 Willpower."`) {
		t.Errorf("the answer is not explained: %s", asked)
	}
}

func TestARefusalSaysInWordsWhatAPowerNeeds(t *testing.T) {
	table := playWith(t, power("needs: not homid", "do: {give: 1 willpower}"), "")
	table.Fails(rules.GM, "use Mara p", "can be used only if this one is not in the form Homid")
}

func TestAnEffectNamesItsChoiceAsTheButtonDid(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\nadd Mara\nfight Mara")
	told := playtest.JSON(table.GM("hazard Mara torch-fire choice=molten-metal").Notes)
	if !strings.Contains(told, "(Molten metal, ") {
		t.Errorf("the choice is not named: %s", told)
	}
}

func TestAReminderThatSpeaksOfItsCountGivesTheNumber(t *testing.T) {
	table := playtest.New(t, "w20", 1, "include starter\nadd Mara powers=p")
	table.GM(`define p do="{condition: harried, count: 2}"`)
	told := playtest.JSON(table.GM("use Mara p").Notes)
	if !strings.Contains(told, "The count is now 2.") {
		t.Errorf("the count is not given: %s", told)
	}
}
