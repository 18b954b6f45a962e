package journal

import (
	"bufio"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
)

// BackupStart is how every backup begins.
const BackupStart = `{"snarl_backup"`

// A backupLine is one line of a backup, with one field set. The JSON names are the file format.
// Entries, passes and channels belong to the table before them.
type backupLine struct {
	Format  int          `json:"snarl_backup,omitempty"`
	Table   *backupTable `json:"table,omitempty"`
	Entry   *backupEntry `json:"entry,omitempty"`
	Pass    *Pass        `json:"pass,omitempty"`
	Channel *Channel     `json:"channel,omitempty"`
	// End counts the lines before it, so that a file that is cut off is known.
	End int `json:"end,omitempty"`
}

type backupTable struct {
	Name   string          `json:"name"`
	System string          `json:"system"`
	Salt   int64           `json:"salt,string"`
	Seq    int64           `json:"seq"`
	State  json.RawMessage `json:"state"`
}

type backupEntry struct {
	Seq     int64           `json:"seq"`
	Request *string         `json:"request,omitempty"`
	Body    json.RawMessage `json:"body"`
}

const (
	backupPage    = 500
	maxBackupLine = 64 << 20
)

// Backup writes the tables named, or all, as they are at one moment. Play goes on meanwhile.
func (s *Store) Backup(ctx context.Context, to io.Writer, names []string) (tables []Table, err error) {
	w := &backupWriter{Writer: bufio.NewWriter(to)}
	err = s.Consistently(ctx, func(tx *Store) (err error) {
		if tables, err = tx.FindAll(ctx, names); err != nil {
			return err
		}
		w.line(backupLine{Format: Format})
		for i := 0; i < len(tables) && err == nil; i++ {
			err = tx.backUp(ctx, w, tables[i])
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	w.line(backupLine{End: w.lines})
	return tables, cmp.Or(w.err, w.Flush())
}

type backupWriter struct {
	*bufio.Writer
	lines int
	err   error
}

func (w *backupWriter) line(l backupLine) {
	w.lines, w.err = w.lines+1, cmp.Or(w.err, json.NewEncoder(w).Encode(l))
}

func (s *Store) backUp(ctx context.Context, w *backupWriter, table Table) error {
	state, seq, err := s.Log(table).Snapshot(ctx)
	w.line(backupLine{Table: &backupTable{table.Name, table.System, table.Salt, seq, state}})
	for after := int64(0); after < table.Entries && cmp.Or(err, w.err) == nil; after += backupPage {
		var page []backupEntry
		page, err = queryAll(ctx, s, func(rows *sql.Rows) (e backupEntry, err error) {
			err = rows.Scan(&e.Seq, &e.Request, (*[]byte)(&e.Body))
			return e, err
		}, "SELECT seq, request, body FROM entries WHERE table_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq", table.ID, after, after+backupPage)
		for _, e := range page {
			w.line(backupLine{Entry: &e})
		}
	}
	passes, passesErr := s.PassesAt(ctx, table.ID)
	for _, pass := range passes {
		w.line(backupLine{Pass: &pass})
	}
	channels, channelsErr := s.channels(ctx, "WHERE table_id = $1", table.ID)
	for _, channel := range channels {
		w.line(backupLine{Channel: &channel})
	}
	if _, unwritable := errors.AsType[*json.MarshalerError](w.err); unwritable {
		return s.Log(table).Damaged("an entry or its state is not JSON")
	}
	return cmp.Or(err, passesErr, channelsErr, w.err)
}
