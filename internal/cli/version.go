package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
)

// released is set by scripts/release.
var released string

func version() string {
	if released != "" {
		return released
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "(built from source)"
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Give the version, and the newest database format that it reads",
		Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if a.json {
				return a.writeJSON(struct {
					Version string `json:"version"`
					Format  int    `json:"format"`
				}{version(), journal.Format})
			}
			fmt.Fprintf(a.out, "snarl %s, database format %d\n", version(), journal.Format)
			return nil
		},
	}
}
