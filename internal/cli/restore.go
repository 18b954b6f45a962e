package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/words"
)

func (a *app) restoreCommand() *cobra.Command {
	var only, as string
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Add the tables of a backup, or bring them up to date, all or none",
		Args:    needs(1, 1),
		Example: "  snarl restore chronicle.backup\n  snarl restore chronicle.backup --table friday --name last-friday",
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := a.openBackup(cmd.Context(), args[0])
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			defer file.Close() //nolint:errcheck // It was only read.
			return a.withHost(cmd.Context(), true, func(host play.Host) error {
				tables, err := host.Restore(cmd.Context(), file, only, as)
				if err != nil {
					return fmt.Errorf("%s: %w; nothing was restored%s", args[0], err, a.offerOfCopy(args[0], err))
				}
				return a.listRestored(tables)
			})
		},
	}
	cmd.Flags().StringVarP(&only, "table", "t", "", "take only this table")
	cmd.Flags().StringVar(&as, "name", "", "give it this name, and leave its seats behind")
	return cmd
}

func (a *app) listRestored(tables []backup.Restored) error {
	if a.json {
		return a.writeJSON(tables)
	}
	list := display.Group{Title: "Restored"}
	for _, table := range tables {
		about := aboutTable(table.Table) + "; " + outcomeOf(table)
		list.Items = append(list.Items, display.Item{Name: table.Name, Value: about})
	}
	a.printer().list(list)
	return nil
}

func outcomeOf(table backup.Restored) string {
	switch table.Outcome {
	case backup.Updated:
		return "brought up to date with " + words.Count(int(table.NewEntries), "new entry", "new entries")
	case backup.PassedOver:
		return "passed over, since it has everything already"
	default:
		return "added"
	}
}

// offerOfCopy gives the command that gets past a clash. It is "" for any other error.
func (a *app) offerOfCopy(file string, err error) string {
	clash, ok := errors.AsType[*backup.Clash](err)
	if !ok {
		return ""
	}
	command := fmt.Sprintf("snarl restore %s --table %s --name %s",
		shellWord(file), shellWord(clash.Table), shellWord(clash.FreeName))
	switch {
	case sqlstore.IsURL(a.db): // It may hold a password.
		return ". To keep it as a copy, run this with the same --db: " + command
	case a.db != "":
		command += " --db " + shellWord(a.db)
	}
	return ". To keep it as a copy, run: " + command
}

var (
	needsNoQuotes = regexp.MustCompile(`^[\pL\pN_./:-]+$`)
	// needsSingleQuotes matches what a shell would still act on between double ones.
	needsSingleQuotes = regexp.MustCompile("[\"$`!]" + `|\\\\|\\$`)
)

// shellWord quotes a word for a shell. It prefers double quotes, since those work on Windows too.
func shellWord(word string) string {
	switch {
	case needsNoQuotes.MatchString(word):
		return word
	case needsSingleQuotes.MatchString(word):
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return `"` + word + `"`
}

// openBackup also takes a SQLite file, such as a rescued copy, and gives the backup that it would make.
func (a *app) openBackup(ctx context.Context, path string) (io.ReadCloser, error) {
	if path == "-" || !strings.HasPrefix(startOf(path), sqliteStart) {
		return a.open(path)
	}
	store, err := sqlstore.OpenToRead(ctx, path)
	if err != nil {
		return nil, withoutStoreName(err)
	}
	reader, writer := io.Pipe()
	go func() {
		_, err := backup.Write(ctx, store, writer, nil)
		writer.CloseWithError(withoutStoreName(cmp.Or(err, store.Close())))
	}()
	return reader, nil
}

// withoutStoreName is for an error before which the caller puts the file's name.
func withoutStoreName(err error) error {
	if failure, ok := errors.AsType[*journal.StoreError](err); ok {
		return failure.Err
	}
	return err
}
