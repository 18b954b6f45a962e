package cli

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"snarl.example/snarl/internal/hall/shelf"
	"snarl.example/snarl/internal/store/sqlstore"
)

// A backupCount is the flag that says how many dated backups a server keeps.
type backupCount int

const usualBackups backupCount = 7

func (n *backupCount) addFlag(cmd *cobra.Command) {
	*n = usualBackups
	cmd.Flags().Var(n, "backups", "how many dated backups of a SQLite file to keep in a folder beside it; 0 for none")
}

func (n *backupCount) String() string { return strconv.Itoa(int(*n)) }
func (*backupCount) Type() string     { return "int" }

func (n *backupCount) Set(typed string) error {
	count, err := strconv.Atoi(typed)
	if err != nil || count < 0 {
		return errors.New("it must be a whole number, or 0 for no backups")
	}
	*n = backupCount(count)
	return nil
}

// start keeps backups of a store until finish is called, which waits for the last one.
// That one has all that was acknowledged, since an interrupt does not end the keeping.
func (n *backupCount) start(ctx context.Context, store *sqlstore.Store, log *slog.Logger) (finish func()) {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	var keeping sync.WaitGroup
	keeping.Go(func() { shelf.Keep(ctx, store, int(*n), log) })
	return func() {
		stop()
		keeping.Wait()
	}
}
