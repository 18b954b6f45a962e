package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/words"
)

func (a *app) renameCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rename NAME NEW-NAME", Short: "Give a table another name",
		Args: needs(2, 2), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withRecord(cmd.Context(), args[0], func(store *sqlstore.Store, old journal.Table) error {
				table, err := store.Rename(cmd.Context(), old.ID, args[1])
				if err != nil {
					return err
				}
				return a.reportTable(table, fmt.Sprintf("%s is now called %s.", old.Name, table.Name))
			})
		},
	}
}

func (a *app) deleteCommand() *cobra.Command {
	return &cobra.Command{
		Use: "delete NAME", Short: "Delete a table, which can be brought back for 30 days",
		Args: needs(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withRecord(cmd.Context(), args[0], func(store *sqlstore.Store, table journal.Table) error {
				if _, err := store.Delete(cmd.Context(), table.ID, time.Now()); err != nil {
					return err
				}
				const text = "Deleted %s. To bring it back within 30 days: snarl undelete %s"
				return a.reportTable(table, fmt.Sprintf(text, table.Name, syntax.Typed(table.Name)))
			})
		},
	}
}

func (a *app) undeleteCommand() *cobra.Command {
	return &cobra.Command{
		Use: "undelete NAME", Short: "Bring a deleted table back",
		Long: "Bring a deleted table back, with its seats.\n" +
			"If several had that name, the last one deleted comes back.",
		Args: needs(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			deleted, err := a.findDeleted(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return a.withDatabase(cmd.Context(), func(store *sqlstore.Store) error {
				table, err := store.Undelete(cmd.Context(), deleted.ID, time.Now())
				if err != nil {
					return err
				}
				return a.reportTable(table, "Brought back as "+table.Name+".")
			})
		},
	}
}

// withRecord looks a table up without opening it, so that a damaged one can be renamed or deleted too.
func (a *app) withRecord(ctx context.Context, name string, do func(*sqlstore.Store, journal.Table) error) error {
	return a.withHost(ctx, false, func(host play.Host) error {
		table, err := journal.Find(ctx, host.Store, name)
		if err != nil {
			return err
		}
		return do(host.Store.(*sqlstore.Store), table) // Only a missing database is of another kind, and it is empty.
	})
}

func (a *app) deletedTables(ctx context.Context) (tables []journal.Table, err error) {
	err = a.withHost(ctx, false, func(host play.Host) (err error) {
		if store, exists := host.Store.(*sqlstore.Store); exists {
			tables, err = store.Deleted(ctx, time.Now())
		}
		return err
	})
	return tables, err
}

func (a *app) findDeleted(ctx context.Context, name string) (journal.Table, error) {
	tables, err := a.deletedTables(ctx)
	if err != nil {
		return journal.Table{}, err
	}
	var names []string
	for _, table := range tables {
		if words.Same(table.Name, name) {
			return table, nil
		}
		names = append(names, table.Name)
	}
	return journal.Table{}, words.Unknown("deleted table", names, name)
}

// reportTable says what has become of a table, or with --json gives the table.
func (a *app) reportTable(table journal.Table, text string) error {
	if a.json {
		return a.writeJSON(table)
	}
	fmt.Fprintln(a.out, text)
	return nil
}
