package manual

import (
	"path/filepath"
	"strings"
	"testing"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/sheet"
)

func TestTheManualsRosterOfATroupeIsUnderstood(t *testing.T) {
	_, roster, _ := strings.Cut(read(t, filepath.Join("..", "..", "docs", "guide", "troupe.md")), "```csv larp\n")
	roster, _, _ = strings.Cut(roster, "```")
	table := playtest.New(t, "larp", 1, "")
	file, err := sheet.Read([]byte(roster), table.System())
	if err != nil {
		t.Fatal(err)
	}
	report, err := table.Import(t.Context(), rules.GM, play.Import{File: "troupe.csv", Drafts: file.Drafts})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range report {
		if len(c.NotUnderstood) > 0 {
			t.Errorf("%s has %v", c.Name, c.NotUnderstood)
		}
	}
	table.GM("expect Ash player=Ann auspice=ahroun rank=cliath physical=10 dodge=2 rage=5 xp=4")
}
