package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

func (a *app) newCommand() *cobra.Command {
	system := a.systems[0].Name
	cmd := &cobra.Command{
		Use: "new NAME", Short: "Make a table that is kept",
		Args: needs(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			if _, err := (play.Host{Systems: a.systems}).System(system); err != nil {
				return err
			}
			return a.withHost(cmd.Context(), true, func(host play.Host) error {
				table, err := host.Create(cmd.Context(), args[0], system)
				switch {
				case err != nil:
					return err
				case a.json:
					return a.writeJSON(journal.Table{Name: table.Name(), System: table.System().Name})
				}
				fmt.Fprintf(a.out, "Made %s, for %s. To play: snarl play --table %s\n",
					table.Name(), table.System().Title, syntax.Typed(table.Name()))
				return nil
			})
		},
	}
	a.systemFlag(cmd, &system, "the game")
	return cmd
}

func (a *app) tablesCommand() *cobra.Command {
	var deleted bool
	cmd := &cobra.Command{
		Use: "tables", Short: "List the tables", Args: needs(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			list, none := a.tables, "No tables yet. To make one: snarl new NAME"
			if deleted {
				list, none = a.deletedTables, "No table has been deleted in the last 30 days."
			}
			tables, err := list(cmd.Context())
			if err != nil {
				return err
			}
			if len(tables) == 0 && !a.json {
				fmt.Fprintln(a.out, none)
			}
			return a.listTables("", tables)
		},
	}
	cmd.Flags().BoolVar(&deleted, "deleted", false, "list the deleted tables that can be brought back")
	return cmd
}

func (a *app) listTables(title string, tables []journal.Table) error {
	if a.json {
		return a.writeJSON(append([]journal.Table{}, tables...))
	}
	list := display.Group{Title: title}
	for _, table := range tables {
		about := aboutTable(table)
		if !table.DeletedAt.IsZero() {
			about += ", deleted on " + table.DeletedAt.Format(time.DateOnly)
		}
		list.Items = append(list.Items, display.Item{Name: table.Name, Value: about})
	}
	if len(tables) > 0 {
		a.printer().list(list)
	}
	return nil
}

func aboutTable(table journal.Table) string {
	return table.System + ", " + words.Count(int(table.Entries), "entry", "entries")
}

func (a *app) tableFlag(cmd *cobra.Command, name *string, usage string) {
	cmd.Flags().StringVarP(name, "table", "t", "", usage)
	a.completeTables(cmd)
}

func (a *app) tablesFlag(cmd *cobra.Command, names *[]string) {
	cmd.Flags().StringArrayVarP(names, "table", "t", nil, "only this table; give it again for more (default all)")
	a.completeTables(cmd)
}

func (a *app) completeTables(cmd *cobra.Command) {
	completeFlag(cmd, "table", func(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
		tables, _ := a.tables(cmd.Context()) // A shell's completion has nowhere to show an error.
		var names []string
		for _, table := range tables {
			names = append(names, table.Name)
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	})
}

func (a *app) tables(ctx context.Context) (tables []journal.Table, err error) {
	err = a.withHost(ctx, false, func(host play.Host) (err error) {
		tables, err = host.Store.Tables(ctx)
		return err
	})
	return tables, err
}
