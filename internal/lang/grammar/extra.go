package grammar

import "snarl.example/snarl/internal/rules"

// An Extra is a key or flag that goes with any verb.
type Extra struct{ Name, Usage, Help string }

// The bounds of mod= and difficulty=.
const (
	MaxMod        = 100
	MaxDifficulty = 100
)

// ModLabel is what a screen calls mod=.
const ModLabel = "Modifier"

// Extras lists what may be added to any command, besides answers. A system says under
// which keys its rolls' results are entered.
func Extras(resultKeys []string) []Extra {
	list := []Extra{{
		rules.DiceKey, "dice=7,8,1/6,2",
		"Real dice: the faces, one group for each roll, in the rules' order. 0 reads as 10.",
	}}
	for _, key := range resultKeys {
		list = append(list, Extra{key, key + "=...", "Rolls' results without their faces, with / between them."})
	}
	return append(list,
		Extra{"mod", "mod=+2", "Adjusts the command's first roll."},
		Extra{"difficulty", "difficulty=7", "Sets the base difficulty of the command's first roll."},
		Extra{"secret", "secret", "Keeps the command and its result to its author and the GM."},
		Extra{"force", "force", "The GM's last word: goes through a refusal. It needs why=."},
		Extra{"why", `why="..."`, "The reason for force, which is logged."})
}
