package sheet

import (
	"context"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Report is what an import did, or would do. Its JSON names are a promise.
type Report struct {
	// Format is for people to read.
	Format     string             `json:"format"`
	DryRun     bool               `json:"dry_run"`
	Characters []ruleset.Imported `json:"characters"`
	// Skipped is what the file holds besides characters.
	Skipped []string `json:"skipped,omitempty"`
}

// Import brings the file's characters to a table. Name is what the log calls the file.
func (file File) Import(
	ctx context.Context, table *play.Table, seat rules.Seat, name string, dryRun bool,
) (Report, error) {
	request := play.Import{File: clean(name), System: file.System, Drafts: file.Drafts, DryRun: dryRun}
	characters, err := table.Import(ctx, seat, request)
	return Report{file.Format, dryRun, characters, file.Skipped}, err
}

// Count counts the characters with an outcome.
func (r Report) Count(outcome string) (n int) {
	for _, c := range r.Characters {
		if c.Outcome == outcome {
			n++
		}
	}
	return n
}
