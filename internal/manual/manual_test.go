package manual

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"snarl.example/snarl/internal/systems"
)

var update = flag.Bool("update", false, "write the reference pages")

func TestTheReferenceIsCurrent(t *testing.T) {
	for _, system := range systems.All() {
		path, want := filepath.Join("..", "..", "docs", system.Name+"-reference.md"), Reference(system)
		if *update {
			if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s is stale; run: go generate ./internal/manual", path)
		}
	}
}
