package rules

import "snarl.example/snarl/internal/words"

// Numbers that word themselves with their noun: "1 level", "3 levels".
type (
	Dice      int
	Levels    int
	Successes int
)

func (n Dice) String() string      { return words.Count(int(n), "die", "dice") }
func (n Levels) String() string    { return words.Count(int(n), "level", "levels") }
func (n Successes) String() string { return words.Count(int(n), "success", "successes") }
