package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"

	"snarl.example/snarl/internal/journal"
)

// Each migration is one transaction, so a process that is killed leaves a database that the next can go on with.
//
//go:embed migrations
var migrationFiles embed.FS

// migrationsTable is where goose records what it has applied.
const migrationsTable = "snarl_migrations"

func newProvider(d goose.Dialect, folder string, db *sql.DB, options ...goose.ProviderOption) (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations/"+folder)
	if err != nil {
		return nil, err
	}
	options = append(options, goose.WithTableName(migrationsTable), goose.WithDisableGlobalRegistry(true))
	return goose.NewProvider(d, db, files, options...)
}

// migrate brings the schema up to date. It writes nothing until it knows that the database is empty or ours.
func (s *Store) migrate(ctx context.Context) error {
	provider, err := s.migrations(s.writers)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latest := sources[len(sources)-1].Version
	found, err := s.inspect(ctx)
	switch {
	case err != nil || found.migration == latest:
		return err
	case found.migration > latest:
		return errors.New("a newer Snarl wrote this file; upgrade Snarl to open it")
	}
	if err := s.prepare(ctx, s, found.format); err != nil {
		return err
	}
	for {
		_, failure := provider.Up(ctx)
		if failure == nil {
			return nil
		}
		// A migration fails if another process has just applied it. Then there is progress to go on from.
		now, err := s.inspect(ctx)
		if err != nil || now == found {
			return failure
		}
		found = now
	}
}

// A layout says how far a database has come. An empty one has the zero layout.
type layout struct {
	format int
	// counted is set once goose has its table, and migration is then the last that it applied.
	counted   bool
	migration int64
}

// inspect refuses a database that this Snarl must not touch.
func (s *Store) inspect(ctx context.Context) (found layout, err error) {
	tables, err := queryAll(ctx, s, func(rows *sql.Rows) (name string, err error) {
		err = rows.Scan(&name)
		return name, err
	}, s.tablesQuery())
	if err != nil {
		return found, err
	}
	found.counted = slices.Contains(tables, migrationsTable)
	switch {
	case len(tables) == 0 || len(tables) == 1 && found.counted:
		return found, nil
	case !slices.Contains(tables, "snarl_format"):
		return found, errors.New("this is another program's database, so Snarl leaves it alone")
	}
	err = s.r.QueryRowContext(ctx, "SELECT version FROM snarl_format").Scan(&found.format)
	switch {
	case err != nil || found.format < 1:
		return found, journal.Damaged("its format version is missing")
	case found.format > journal.Format:
		return found, fmt.Errorf("a newer Snarl wrote this file (format %d, and this one reads up to %d); "+
			"upgrade Snarl to open it", found.format, journal.Format)
	case found.counted:
		const query = "SELECT coalesce(max(version_id), 0) FROM " + migrationsTable
		err = s.r.QueryRowContext(ctx, query).Scan(&found.migration)
	}
	return found, err
}
