package sheet_test

import (
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
)

func TestACellsDotsAndTickedBoxesAreNotAddedUp(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Old")
	_, err := try(t, table, "Name,Willpower\nMara,●●●○○ ■■□□□", false)
	if err == nil || !strings.Contains(err.Error(), "line 2, column B") {
		t.Errorf("three dots and two ticked boxes gave %v, and no error at their cell", err)
	}
}
