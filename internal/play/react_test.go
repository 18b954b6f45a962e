package play_test

import (
	"testing"

	"snarl.example/snarl/internal/playtest"
)

const royHolds = `add Roy player=Ann state=steering primal=19 powers=mothers-touch
	add Zed state=steering primal=9
	add Kip
	fight Roy Zed Kip
	hold Roy force why=test
	`

const zedAttacks = "attack Zed Kip defence=dodge force why=test"

func TestACommandGivenAsAnAnswerTakesNoModifier(t *testing.T) {
	const want = "a command that is given as an answer takes no mod= or difficulty="
	table := playtest.New(t, "kaiju", 1, royHolds)
	table.Fails(gm, zedAttacks+` react="attack Roy Zed mod=2"`, want)
	table.GM(zedAttacks)
	for _, line := range []string{
		"attack Roy Zed mod=+2", "attack Roy Zed diff=0", `answer react="attack Roy Zed difficulty=3"`,
		`answer "attack Roy Zed mod=2"`,
	} {
		table.Fails(ann, line, want)
		table.Fails(gm, line, want)
	}
}

func TestACommandGivenAsAnAnswerStillNeedsTheGMsLeave(t *testing.T) {
	table := playtest.New(t, "kaiju", 1, royHolds)
	table.GM(zedAttacks)
	table.Must(ann, "use Roy mothers-touch Roy primal=8")
	wantAsked(t, table.GM("pending"), "the GM:permit")
	table.Restart()
	wantTold(t, table.GM("answer no"), "so Roy keeps it")
}
