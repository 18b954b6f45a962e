package manual

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/sheet"
	"snarl.example/snarl/internal/systems"
	"snarl.example/snarl/internal/systems/effects"
)

var update = flag.Bool("update", false, "write the reference pages")

func TestTheReferenceIsCurrent(t *testing.T) {
	for _, system := range systems.All() {
		checkOrUpdate(t, "reference/"+system.Name+"-reference.md", Reference(system))
		checkOrUpdate(t, "schema/"+system.Name+".json", string(sheet.Schema(system)))
		checkOrUpdate(t, "schema/"+system.Name+"-data.json", string(DataSchema(system)))
		view, err := playtest.New(t, system.Name, 1, "include starter").SeenBy(t.Context(), rules.GM)
		if err != nil {
			t.Fatal(err)
		}
		checkOrUpdate(t, "reference/"+system.Name+"-powers.md", Powers(system, view.Game.(effects.Game)))
	}
}

func checkOrUpdate(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("..", "..", "docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s is stale; run: go generate ./internal/manual", path)
	}
}
