package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/scene"
)

// sessionFlags say at which table, and as whom, lines are given.
type sessionFlags struct{ table, player string }

func (a *app) addSessionFlags(cmd *cobra.Command, s *sessionFlags) {
	a.tableFlag(cmd, &s.table, "the stored table to play on")
	cmd.Flags().StringVar(&s.player, "as", "", "play as this player, and not as the GM")
	a.seedFlag(cmd)
}

// seatOf reads the flag --as. Without it, the seat is the GM's.
func seatOf(player string) (rules.Seat, error) {
	seat, err := rules.SeatOf(cmp.Or(player, rules.GM.Name))
	if err != nil {
		return seat, fmt.Errorf("--as: %w", err)
	}
	return seat, nil
}

// withSession opens a session on the stored table, or on scratch ones if none is named.
func (a *app) withSession(ctx context.Context, s sessionFlags, do func(*scene.Session, play.Host) error) error {
	seat, err := seatOf(s.player)
	if err != nil {
		return err
	}
	session := &scene.Session{Seat: seat, File: fileReader(".")}
	if s.table == "" {
		host := a.scratchHost()
		session.Scratch = &host
		return do(session, host)
	}
	return a.withHost(ctx, false, func(host play.Host) (err error) {
		session.Table, err = host.Open(ctx, s.table)
		if err != nil {
			return err
		}
		return do(session, host)
	})
}

func (a *app) doCommand() *cobra.Command {
	var s sessionFlags
	cmd := &cobra.Command{
		Use: "do --table NAME LINE", Short: "Give one line to a stored table", Args: needs(1, -1),
		Example: "  snarl do --table friday attack Mara Thug with=claw\n  snarl do --table friday answer dodge",
		RunE: func(cmd *cobra.Command, args []string) error {
			if s.table == "" {
				return errWhichTable
			}
			return a.withSession(cmd.Context(), s, func(session *scene.Session, _ play.Host) error {
				step := session.Do(cmd.Context(), joinLine(args))
				return cmp.Or(a.show(a.printer(), step), step.Err)
			})
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			line := strings.Join(quoteArgs(args), " ") + " " + typed
			return a.completeLine(cmd.Context(), s, line), cobra.ShellCompDirectiveNoFileComp
		},
	}
	a.addSessionFlags(cmd, &s)
	return cmd
}

// completeLine lists the ways to finish a line's last word. It drops errors, since a shell has nowhere to show them.
func (a *app) completeLine(ctx context.Context, s sessionFlags, line string) (list []string) {
	_ = a.withSession(ctx, s, func(session *scene.Session, _ play.Host) error {
		if session.Table == nil {
			return nil
		}
		for _, c := range session.Table.Complete(session.Seat, line) {
			list = append(list, cobra.CompletionWithDesc(strings.ReplaceAll(c.Word, `"`, ""), c.Help))
		}
		return nil
	})
	return list
}

// joinLine takes a line as one argument, or as many.
func joinLine(args []string) string {
	if len(args) == 1 {
		return args[0]
	}
	return strings.Join(quoteArgs(args), " ")
}

// quoteArgs puts back the quotes that a shell took off.
func quoteArgs(args []string) []string {
	quoted := make([]string, len(args))
	for i, arg := range args {
		key, value, keyed := strings.Cut(arg, "=")
		switch {
		case !strings.Contains(arg, " ") || strings.Contains(arg, `"`):
			quoted[i] = arg
		case keyed:
			quoted[i] = syntax.Typed(key) + "=" + syntax.Typed(value)
		default:
			quoted[i] = syntax.Typed(arg)
		}
	}
	return quoted
}
