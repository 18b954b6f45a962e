package offers_test

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/systems"
)

// keysIn returns the fields of an offer's keys, by name.
func keysIn(offer offers.Offer) map[string]offers.Param {
	keys := map[string]offers.Param{}
	for _, field := range offer.Params[len(offer.Params)-1].Fields {
		keys[field.Name] = field
	}
	return keys
}

func labelsOf(p offers.Param) (labels []string) {
	for _, choice := range p.Choices {
		labels = append(labels, choice.Label)
	}
	return labels
}

func TestANewCharacterIsForeseenBeforeItHasAName(t *testing.T) {
	table := newTable(t)
	keys := keysIn(table.open(rules.GM, "add", values{"keys": values{"auspice": "ahroun", "breed": "lupus"}}))
	same(t, keys["rage"].Becomes, "map[current:5 permanent:5]")
	same(t, keys["gnosis"].Becomes, "map[current:5 permanent:5]")
	same(t, keys["form"].Becomes, "lupus")
	same(t, []any{keys["strength"].Value, keys["strength"].Becomes, keys["name"].Becomes}, "[2 <nil> <nil>]")

	copied := keysIn(table.open(rules.GM, "add", values{"name": "Mara", "like": "Mara", "count": 3}))
	same(t, copied["brawl"].Becomes, 3)
	table.GM("expect table characters=3")
}

func TestABadValueLeavesTheRestForeseen(t *testing.T) {
	bad := values{"strength": 33, "gnosis": values{"current": 44, "permanent": 44}, "auspice": "ahroun", "brawl": 2}
	offer := newTable(t).open(rules.GM, "add", values{"name": "Kesh", "keys": bad})
	keys := keysIn(offer)
	same(t, offer.Ready, false)
	same(t, []any{keys["rage"].Becomes, keys["brawl"].Becomes}, "[map[current:5 permanent:5] 2]")
}

func TestAKaijuRatingFollowsTheHumanOneUntilItIsGiven(t *testing.T) {
	table := table{playtest.New(t, "kaiju", 1, "add Roy armour=2/3 travel=90m"), t}
	given := values{"str": 14, "pro": 12, "kaiju.pro": 10}
	keys := keysIn(table.open(rules.GM, "set", values{"who": "Roy", "keys": given}))
	same(t, []any{keys["kaiju.str"].Value, keys["kaiju.str"].Becomes, keys["kaiju.pro"].Becomes}, "[10 14 <nil>]")
	same(t, keys["armour"].Value, "map[stun:2 wound:3]")
	same(t, keys["travel"].Value, "map[days:0 hours:1 minutes:30 seconds:0]")

	offer := table.open(rules.GM, "set", values{"who": "Roy", "keys": values{"kaiju.wil": 99}})
	same(t, strings.HasPrefix(offer.Problem, "Kaiju WIL must"), true)
}

func TestSidesAndPlayersAreSuggestedOnlyToTheGM(t *testing.T) {
	table := newTable(t)
	table.GM("set Lurker,Mara side=Spirals")
	keys := keysIn(table.open(rules.GM, "add", nil))
	same(t, labelsOf(keys["side"]), "[Spirals]")
	same(t, labelsOf(keys["player"]), "[Ann]")
	same(t, strings.Contains(playtest.JSON(table.open(ann, "set", values{"who": "Mara"})), "Spirals"), false)
}

func TestEveryLayoutFitsItsKeys(t *testing.T) {
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			g := system.New()
			keys := ruleset.SheetKeys(g, g.Blank())
			for _, section := range ruleset.SheetLayout(g) {
				for _, caption := range section.Captions {
					if !slices.Contains(keys.Names(), caption.Key) {
						t.Errorf("%s is no key", caption.Key)
					}
				}
			}
			table := table{playtest.New(t, system.Name, 1, "include starter"), t}
			fields := keysIn(table.open(rules.GM, "add", nil))
			for _, key := range keys {
				field := fields[key.Name]
				if strings.Contains(field.Label, ".") {
					t.Errorf("%s is labelled %q", key.Name, field.Label)
				}
				for _, word := range key.Choices {
					isIt := func(c offers.Choice) bool { return c.Value == word }
					if field.Kind == syntax.Choice && !slices.ContainsFunc(field.Choices, isIt) {
						t.Errorf("%s has lost its choice %s", key.Name, word)
					}
				}
			}
		})
	}
}

func TestEverySuggestionForASheetGoesThroughAndPowersAreExplained(t *testing.T) {
	for _, system := range systems.All() {
		t.Run(system.Name, func(t *testing.T) {
			table := table{playtest.New(t, system.Name, 1, "include starter\nadd Mara"), t}
			keys := keysIn(table.open(rules.GM, "add", nil))
			for _, name := range []string{"gifts", "powers", "weapons", "conditions"} {
				var all []string
				for _, choice := range keys[name].Choices {
					all = append(all, choice.Value)
					if choice.Help == "" {
						t.Errorf("%s is not explained", choice.Value)
					}
				}
				if all != nil {
					same(t, table.open(rules.GM, "set", values{"who": "Mara", "keys": values{name: all}}).Problem, "")
				}
			}
			same(t, len(keys["gifts"].Choices)+len(keys["powers"].Choices) > 5, true)

			lengths := choices(table.open(rules.GM, "condition", nil), "lasts")
			same(t, len(lengths), 10)
			for length := range lengths {
				given := values{"who": "Mara", "condition": "dazed", "lasts": length}
				same(t, table.open(rules.GM, "condition", given).Ready, true)
			}
		})
	}
}

func TestStandingAnswersShowWhatStands(t *testing.T) {
	table := newTable(t)
	table.GM("always Mara defence=dodge")
	table.GM(`always "Old Tom" defence=block`)
	keys := keysIn(table.open(ann, "always", values{"who": "Mara"}))
	same(t, []any{keys["defence"].Value, keys["frenzy"].Value}, "[dodge ask]")
	same(t, labelsOf(keys["defence"]), "[Take the hit Dodge Block Parry Ask each time]")
	same(t, keysIn(table.open(ann, "always", values{"who": "Old Tom"}))["defence"].Value, "<nil>")
}

func TestANewWeaponIsPreviewed(t *testing.T) {
	given := values{"who": "Mara", "weapon": "flail", "damage": values{"strength": 1, "dice": 2}, "silver": true}
	same(t, newTable(t).open(rules.GM, "arm", given).Preview,
		"Rolls Dexterity + Melee at difficulty 6, then Strength + 2 dice of lethal damage, with silver.")
}
