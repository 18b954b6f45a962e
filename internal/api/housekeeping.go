package api

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"snarl.example/snarl/internal/journal/backup"
)

const backupsPath = "/backups"

// housekeepingRoutes open no table, so they also serve one that is damaged.
func (s *server) housekeepingRoutes() {
	route(s, tokenHolder, operation(http.MethodPatch, "/tables/{id}", "rename-table",
		"Rename a table. It takes the host's token."), s.renameTable)
	register(s, tokenHolder, operation(http.MethodDelete, "/tables/{id}", "delete-table",
		"Delete a table, which can be brought back for 30 days. It takes the host's token."), s.deleteTable)
	route(s, tokenHolder, operation(http.MethodPost, "/tables/{id}/undelete", "undelete-table",
		"Bring a deleted table back. It takes the host's token."), s.undeleteTable)

	download := operation(http.MethodGet, "/tables/{id}/backup", "back-up-table",
		"Download the whole table, with every secret. GM only.")
	download.Responses = map[string]*huma.Response{"200": {Description: "The file."}}
	register(s, tokenHolder, download, s.backUpTable)

	upload := operation(http.MethodPost, backupsPath, "restore-backup",
		"Add a backup's tables, or their later entries, all or none. The body is the file. It takes the host's token.")
	upload.DefaultStatus = http.StatusCreated
	upload.MaxBodyBytes = maxBackup + 1
	upload.BodyReadTimeout = backupWait
	upload.Middlewares = huma.Middlewares{admitBackup}
	route(s, tokenHolder, upload, s.restoreBackup)
}

// hostedTable gives the id of a table, if the caller is the host.
func hostedTable(ctx context.Context, at At) (int64, error) {
	id, err := at.table(ctx)
	if err == nil && !guestOf(ctx).IsHost() {
		err = hostOnly
	}
	return id, err
}

// A Renaming is a table's new name.
type Renaming struct {
	Name string `json:"name"`
}

func (s *server) renameTable(ctx context.Context, in *struct {
	At
	Body Renaming
}) (Table, error) {
	id, err := hostedTable(ctx, in.At)
	if err != nil {
		return Table{}, err
	}
	record, err := s.hall.Rename(ctx, id, in.Body.Name)
	return tableOf(record), err
}

func (s *server) deleteTable(ctx context.Context, in *At) (*struct{}, error) {
	id, err := hostedTable(ctx, *in)
	if err != nil {
		return nil, err
	}
	return nil, s.hall.Delete(ctx, id)
}

func (s *server) undeleteTable(ctx context.Context, in *At) (Table, error) {
	id, err := hostedTable(ctx, *in)
	if err != nil {
		return Table{}, err
	}
	record, err := s.hall.Undelete(ctx, id)
	return tableOf(record), err
}

func (s *server) backUpTable(ctx context.Context, in *At) (file *download, err error) {
	id, err := in.table(ctx)
	if err != nil {
		return nil, err
	}
	if !guestOf(ctx).Seat.GM {
		return nil, gmOnly
	}
	err = s.compute(ctx, id, heavy, func() error {
		var body bytes.Buffer
		record, err := s.hall.Backup(ctx, id, &body)
		file = newDownload(record.Name+".backup", "application/octet-stream", body.Bytes())
		return err
	})
	return file, err
}

// admitBackup turns away all but the host before so large a body is read, and gives the host time to send it.
func admitBackup(ctx huma.Context, next func(huma.Context)) {
	_, w := humago.Unwrap(ctx)
	if !guestOf(ctx.Context()).IsHost() {
		hostOnly.write(w)
		return
	}
	deadline := time.Now().Add(backupWait + time.Minute)
	_ = http.NewResponseController(w).SetWriteDeadline(deadline) // If this fails, the server's usual one holds.
	next(ctx)
}

// A RestoredTable is a table of a backup, and what became of it.
type RestoredTable struct {
	Table
	Outcome    backup.Outcome `json:"outcome" enum:"added,updated,passed-over"`
	NewEntries int64          `json:"new_entries" doc:"How many entries of its log were stored."`
}

func (s *server) restoreBackup(ctx context.Context, in *struct {
	Table   string `query:"table" maxLength:"240" doc:"Take only this table."`
	Name    string `query:"name" maxLength:"240" doc:"Give the one table this name, and leave its seats behind."`
	RawBody []byte `contentType:"application/octet-stream"`
}) (tables []RestoredTable, err error) {
	err = s.compute(ctx, 0, heavy, func() error {
		restored, err := s.hall.Restore(ctx, bytes.NewReader(in.RawBody), in.Table, in.Name)
		for _, each := range restored {
			tables = append(tables, RestoredTable{tableOf(each.Table), each.Outcome, each.NewEntries})
		}
		return err
	})
	return tables, err
}
