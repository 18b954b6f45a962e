package promise

import (
	"regexp"
	"slices"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

var rangeInTakes = regexp.MustCompile(`(-?\d+) to (-?\d+)`)

// listGames lists what the program does not tell in full, and so reads it from internal packages.
func listGames(t *testing.T, all facts) {
	t.Helper()
	all.addf("game %s is the default", systems.All()[0].Name)
	for _, system := range systems.All() {
		game := "game " + system.Name
		g := system.New()
		for _, rule := range slices.Concat(system.Rules, rules.TableRules) {
			all.addf("%s rule %s", game, rule.ID)
		}
		for _, tactic := range g.Tactics() {
			all.addf("%s tactic %s", game, tactic.Name)
		}
		for _, prompt := range system.Prompts {
			subject := game + " prompt " + prompt.Key
			all.addf("%s", subject)
			all.addChoices(subject, prompt.Choices)
			if prompt.Free {
				all.addf("%s takes any text", subject)
			}
		}
		for _, option := range ruleset.Options(g) {
			all.addf("%s option %s defaults to %s", game, option.Name, option.Get())
		}
		listKeys(all, game+" option", ruleset.Options(g))
		listKeys(all, game+" table key", ruleset.TableKeys(g))
		listKeys(all, game+" sheet key", ruleset.SheetKeys(g, g.Blank()))
		listKeys(all, game+" character file key", system.Files.Keys(g, g.Blank()))
		listDataFile(all, game+" data file $", system.DataSchema())
		listPowers(t, all, game, system)
	}
}

func listKeys(all facts, kind string, keys keyset.Keys) {
	for _, key := range keys {
		subject := kind + " " + key.Name
		all.addf("%s", subject)
		all.addChoices(subject, key.Choices)
		if key.Set != nil {
			all.addf("%s can be set", subject)
		}
		if key.Own {
			all.addf("%s can be set by a player", subject)
		}
		if key.Takes == "a list" {
			all.addf("%s takes a list", subject)
		}
		if match := rangeInTakes.FindStringSubmatch(key.Takes); match != nil {
			all.addRange(subject, match[1], match[2])
		}
	}
}
