package larp

import (
	"strings"

	"snarl.example/snarl/internal/rules/ruleset"
)

var upgrades = []ruleset.Upgrade{{
	Number: 2, Note: "Powers in effect are now stored as in every other game, and work as they did.",
	State: boonsToModifiers,
}}

// boonsToModifiers rewrites what each stored effect gives. It kept those numbers even if its data changed later,
// so they become modifiers of its own.
func boonsToModifiers(state map[string]any) error {
	game, _ := state["game"].(map[string]any)
	characters, _ := game["characters"].([]any)
	for _, c := range characters {
		stored, _ := c.(map[string]any)["effects"].([]any)
		for _, effect := range stored {
			rewriteBoon(effect.(map[string]any))
		}
	}
	return nil
}

func rewriteBoon(effect map[string]any) {
	var modifiers []any
	add := func(on, of string, amount any) {
		modifiers = append(modifiers, map[string]any{"on": on, "of": of, "amount": amount})
	}
	for _, each := range []struct{ key, on, of string }{
		{"traits", "physical", "traits"}, {"damage", "", "damage"}, {"doublings", "", "doublings"},
		{"extra_actions", "", "extra-actions"},
	} {
		if amount, has := effect[each.key]; has {
			add(each.on, each.of, amount)
		}
		delete(effect, each.key)
	}
	if typed, has := effect["retest"].(string); has {
		// The category was stored as the data file spelt it.
		on := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(strings.ToLower(typed))
		add(strings.TrimPrefix(on, "any"), "retests", 1)
	}
	delete(effect, "retest")
	if len(modifiers) > 0 {
		effect["modifiers"] = modifiers
	}
}
