package sqlstore

import (
	"context"
	"database/sql"
	"sync"
)

// prepared reads with statements that are each compiled once. Compiling is most of what a small query costs in SQLite.
type prepared struct {
	db         *sql.DB
	statements sync.Map // of *sql.Stmt, by the program's own few queries
}

func (p *prepared) statement(ctx context.Context, query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.db.PrepareContext(ctx, query)
	if err == nil {
		p.statements.Store(query, statement)
	}
	return statement, err
}

func (p *prepared) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(ctx, query) //nolint:sqlclosecheck // it is closed with the database
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(ctx, args...)
}

func (p *prepared) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	return p.db.QueryRowContext(ctx, query, args...)
}
