package journal_test

import (
	"fmt"
	"slices"
	"testing"

	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

// checkNumbering says what is wrong with the games' upgrades. Games share a number only by sharing the upgrade.
func checkNumbering(all []*ruleset.System) error {
	notes := map[int]string{}
	for _, system := range all {
		last := 0
		for _, u := range system.Upgrades {
			note, taken := notes[u.Number]
			switch {
			case u.Number <= last:
				return fmt.Errorf("%s has upgrade %d after %d, but numbers must rise", system.Name, u.Number, last)
			case u.Note == "":
				return fmt.Errorf("upgrade %d has no note", u.Number)
			case taken && note != u.Note:
				return fmt.Errorf("two upgrades have the number %d", u.Number)
			}
			last = u.Number
			notes[u.Number] = u.Note
		}
		if err := checkInherited(system, all); err != nil {
			return err
		}
	}
	for number := 1; number <= len(notes); number++ {
		if notes[number] == "" {
			return fmt.Errorf("no game has upgrade %d", number)
		}
	}
	return nil
}

func checkInherited(variant *ruleset.System, all []*ruleset.System) error {
	for _, base := range all {
		if base.Name != variant.Extends {
			continue
		}
		for _, u := range base.Upgrades {
			same := func(own ruleset.Upgrade) bool { return own.Number == u.Number }
			if !slices.ContainsFunc(variant.Upgrades, same) {
				return fmt.Errorf("%s lacks %s's upgrade %d; use ruleset.MergeUpgrades",
					variant.Name, base.Name, u.Number)
			}
		}
	}
	return nil
}

func TestAllGamesNumberTheirUpgradesOnOneLine(t *testing.T) {
	if err := checkNumbering(systems.All()); err != nil {
		t.Error(err)
	}
}

func TestWrongNumbersAreFound(t *testing.T) {
	type list = []ruleset.Upgrade
	for want, test := range map[string]struct{ base, variant, other list }{
		"":                        {list{digit(1), digit(4)}, list{digit(1), digit(2), digit(4)}, list{digit(3)}},
		"upgrade 0 after 0":       {other: list{digit(0)}},
		"upgrade 1 after 2":       {other: list{digit(2), digit(1)}},
		"upgrade 1 after 1":       {other: list{digit(1), digit(1)}},
		"no game has upgrade 1":   {other: list{digit(2)}},
		"no game has upgrade 2":   {variant: list{digit(1)}, other: list{digit(3)}},
		"upgrade 1 has no note":   {other: list{{Number: 1}}},
		"have the number 1":       {variant: list{digit(1)}, other: list{{Number: 1, Note: "Another."}}},
		"lacks base's upgrade 1;": {base: list{digit(1)}, variant: list{digit(2)}},
	} {
		err := checkNumbering([]*ruleset.System{
			{Name: "base", Upgrades: test.base},
			{Name: "variant", Extends: "base", Upgrades: test.variant},
			{Name: "other", Upgrades: test.other},
		})
		if want != "" {
			wantError(t, err, want)
		} else if err != nil {
			t.Error(err)
		}
	}
}
