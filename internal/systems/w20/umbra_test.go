package w20_test

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
)

func TestTheWaitAfterAFailedCrossingIsToldInWords(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Mara gnosis=2\nstep-sideways Mara gauntlet=6 dice=2,2")
	table.Fails(rules.GM, "step-sideways Mara gauntlet=6", "Mara must wait 1 hour before")
}
