package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/export"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

func (a *app) exportCommand() *cobra.Command {
	var name, formatName, output, player string
	var public bool
	cmd := &cobra.Command{
		Use: "export --table NAME [CHARACTER...]", ValidArgsFunction: cobra.NoFileCompletions,
		Short: "Write out characters, sheets or cards to print, or the log",
		Example: "  snarl export --table friday -o troupe.csv\n" +
			"  snarl export --table friday --format cards -o cards.html\n" +
			"  snarl export --table friday --format log-md --players",
		RunE: func(cmd *cobra.Command, args []string) error {
			format := export.ForFile(output)
			if a.json {
				formatName = cmp.Or(formatName, "json")
			}
			format, err := export.Find(cmp.Or(formatName, format.Name))
			if err != nil {
				return err
			}
			seat, err := seatOf(player)
			if err != nil {
				return err
			}
			if public {
				seat = rules.Seat{}
			}
			if holdsTables(output) {
				return errors.New(output + ": that is a backup or a database, and an export would replace it")
			}
			return a.withTable(cmd.Context(), name, func(table *play.Table) error {
				return a.write(output, func(w io.Writer) error {
					return format.Write(cmd.Context(), w, table, seat, args)
				})
			})
		},
	}
	a.tableFlag(cmd, &name, "the table")
	flags := cmd.Flags()
	flags.StringVar(&formatName, "format", "", words.Or(export.Names())+" (default by the output's name, or yaml)")
	flags.StringVar(&player, "as", "", "only what this player may read")
	flags.BoolVar(&public, "players", false, "only what every player may read, for the log")
	outputFlag(cmd, &output)
	cmd.MarkFlagsMutuallyExclusive("as", "players")
	completeChoices(cmd, "format", export.Names())
	return cmd
}
