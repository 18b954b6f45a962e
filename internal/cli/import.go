package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/sheet"
	"snarl.example/snarl/internal/textfile"
	"snarl.example/snarl/internal/words"
)

func (a *app) importCommand() *cobra.Command {
	var name string
	var dryRun, yes bool
	cmd := &cobra.Command{
		Use: "import FILE --table NAME", Args: needs(1, 1),
		Short:   "Bring in characters: stat blocks, a roster spreadsheet, YAML or JSON, Foundry or Grapevine",
		Example: "  snarl import troupe.xlsx --table friday --dry-run",
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withTable(cmd.Context(), name, func(table *play.Table) error {
				file, err := a.readSheets(args[0], table.System())
				if err != nil {
					return fmt.Errorf("%s: %w", args[0], err)
				}
				importFile := func(dryRun bool) (sheet.Report, error) {
					report, err := file.Import(cmd.Context(), table, rules.GM, filepath.Base(args[0]), dryRun)
					if err != nil {
						err = a.refuseImport(args[0], err)
					}
					return report, err
				}
				ask := !dryRun && !yes && !a.json && args[0] != "-" && isTerminal(a.in)
				report, err := importFile(dryRun || ask)
				if err != nil {
					return err
				}
				if a.json {
					return a.writeJSON(report.ForPrograms())
				}
				p := a.printer()
				p.imported(report)
				// Only changes to characters that the table already has need a yes.
				proceed := ask
				if ask && report.Count(ruleset.Updated) > 0 {
					proceed = a.confirm("Make these changes?")
				}
				if proceed {
					report, err = importFile(false)
					if err != nil {
						return err
					}
				}
				p.line("", importSummary(report))
				return nil
			})
		},
	}
	a.tableFlag(cmd, &name, "the table that they join")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only show what would change")
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "update characters without asking")
	return cmd
}

// refuseImport words why a file was not imported. Several faults get a line each.
func (a *app) refuseImport(path string, err error) error {
	faults, _ := errors.AsType[ruleset.Faults](err)
	if len(faults) <= 1 {
		return fmt.Errorf("%s: %w; nothing was imported", path, err)
	}
	for line := range strings.SplitSeq(faults.Error(), "\n") {
		fmt.Fprintln(a.errOut, printable("snarl: "+path+": "+line))
	}
	return fmt.Errorf("%s has %d mistakes; nothing was imported", path, len(faults))
}

// open opens a file, or for "-" the standard input.
func (a *app) open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(a.in), nil
	}
	file, err := os.Open(path)
	return file, textfile.Cause(err)
}

func (a *app) readSheets(path string, system *ruleset.System) (sheet.File, error) {
	file, err := a.open(path)
	if err != nil {
		return sheet.File{}, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	raw, err := io.ReadAll(io.LimitReader(file, sheet.MaxSize+1))
	if err != nil {
		return sheet.File{}, textfile.Cause(err)
	}
	return sheet.Read(raw, system)
}

func (a *app) confirm(question string) bool {
	fmt.Fprintf(a.out, "%s%s [y/N] ", margin, question)
	answer, _ := bufio.NewReader(a.in).ReadString('\n') // No answer counts as no.
	yes, _ := words.YesNo(strings.TrimSpace(answer))
	return yes
}

func (p *printer) imported(report sheet.Report) {
	for _, c := range report.Characters {
		p.line("", p.bold.Render(c.Name)+" "+p.faint.Render(c.Outcome))
		var differences []string
		for _, d := range c.Differences {
			differences = append(differences, printable(d.String()))
		}
		if c.Outcome == ruleset.Added && len(differences) > 0 {
			differences = []string{strings.Join(differences, ", ")}
		}
		for _, text := range differences {
			p.line("  ", text)
		}
		if len(c.NotUnderstood) > 0 {
			kept := printable(strings.Join(c.NotUnderstood, "; "))
			p.line("  ", p.ask.Render("Not understood, and kept as notes:")+" "+kept)
		}
		for _, warning := range c.Warnings {
			p.line("  ", p.ask.Render(warning))
		}
	}
	for _, skipped := range report.Skipped {
		p.line("", p.ask.Render("Skipped:")+" "+printable(skipped))
	}
}

func importSummary(report sheet.Report) string {
	counts := report.Summary()
	switch {
	case report.DryRun:
		return counts + " That is only what would happen: nothing has changed."
	case report.Count(ruleset.Unchanged) < len(report.Characters):
		return counts + " One undo takes it all back."
	}
	return counts
}
