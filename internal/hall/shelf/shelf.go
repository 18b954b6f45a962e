// Package shelf keeps dated backups in a folder beside a SQLite file.
package shelf

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/store/sqlstore"
)

const (
	backupEvery = time.Hour
	// lastBackupWait is how long a server that is stopping waits for its backup.
	lastBackupWait = 20 * time.Second
	// backupName is the layout of a backup's name, which is its local time. Such names sort by date.
	backupName    = "2006-01-02-150405.backup"
	partialPrefix = ".partial-"
)

// Keep keeps so many dated backups of a store, until the context ends. It makes one at the start,
// each hour and at the end, so that a server that runs one evening a week has them too.
func Keep(ctx context.Context, store *sqlstore.Store, count int, log *slog.Logger) {
	if count == 0 || store.Path() == "" {
		return
	}
	s := &shelf{store: store, folder: store.Path() + ".backups", room: count}
	for ctx.Err() == nil {
		s.update(ctx, log)
		select {
		case <-ctx.Done():
		case <-time.After(backupEvery):
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastBackupWait)
	defer cancel()
	s.update(ctx, log)
}

func (s *shelf) update(ctx context.Context, log *slog.Logger) {
	path, err := s.add(ctx, time.Now())
	if path != "" {
		log.Debug("a backup was made", "file", path)
	}
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) && !errors.Is(err, journal.ErrFileLost) {
		log.Error("the backups could not be brought up to date", "folder", s.folder, "error", err)
	}
}

// A shelf is a folder of dated backups. It touches no file there that has another kind of name.
type shelf struct {
	store  journal.Store
	folder string
	room   int
	// latest is the name of the last backup that this process made, and latestAt is when it did.
	latest   string
	latestAt time.Time
}

// add makes a backup and returns its path, unless there are no tables or they are as the newest backup has them.
func (s *shelf) add(ctx context.Context, now time.Time) (path string, err error) {
	names, err := s.list(now)
	if err != nil {
		return "", err
	}
	needed, err := s.isNeeded(ctx, names)
	if err != nil || !needed {
		return "", err
	}
	name := now.Format(backupName)
	for later := now; slices.Contains(names, name); name = later.Format(backupName) {
		later = later.Add(time.Second)
	}
	path = filepath.Join(s.folder, name)
	if err := s.write(ctx, path); err != nil {
		return "", err
	}
	err = s.prune(names, now)
	s.latest, s.latestAt = name, now
	return path, err
}

// list returns the names of the backups, oldest first. It clears away what a killed process left half written.
func (s *shelf) list(now time.Time) (names []string, err error) {
	files, err := os.ReadDir(s.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, file := range files {
		info, err := file.Info()
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if _, err := time.Parse(backupName, file.Name()); err == nil {
			names = append(names, file.Name())
		}
		// A fresh one may be another server's.
		if strings.HasPrefix(file.Name(), partialPrefix) && now.Sub(info.ModTime()) > backupEvery {
			_ = os.Remove(filepath.Join(s.folder, file.Name())) // The next backup tries again.
		}
	}
	return names, err
}

// isNeeded compares the backup that would be made with the newest, without writing anything.
func (s *shelf) isNeeded(ctx context.Context, names []string) (bool, error) {
	wanted := sha256.New()
	tables, err := backup.Write(ctx, s.store, wanted, nil)
	if err != nil || len(tables) == 0 {
		return false, err
	}
	if len(names) == 0 {
		return true, nil
	}
	newest := checksum(filepath.Join(s.folder, names[len(names)-1]))
	return !bytes.Equal(newest, wanted.Sum(nil)), nil
}

// checksum is nil for a file that cannot be read, which is as good as no backup.
func checksum(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return nil
	}
	return sum.Sum(nil)
}

// write makes a file that only this user can read, and names it only once it is whole and on disk.
func (s *shelf) write(ctx context.Context, path string) error {
	if err := os.Mkdir(s.folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	file, err := os.CreateTemp(s.folder, partialPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(file.Name()) //nolint:errcheck // It has been renamed if all went well.
	_, err = backup.Write(ctx, s.store, file, nil)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	sqlstore.SyncFolder(s.folder)
	return nil
}

// prune removes those of the earlier backups for which a new one has left no room.
func (s *shelf) prune(earlier []string, now time.Time) (err error) {
	// A day's backups take one place, or a long day would push out all the days before. Those of an
	// earlier process keep their own places, since the database may have been lost and begun again since.
	var surplus []string
	isSameDay := s.latestAt.Format(time.DateOnly) == now.Format(time.DateOnly)
	if i := slices.Index(earlier, s.latest); i >= 0 && isSameDay {
		surplus = append(surplus, s.latest)
		earlier = slices.Delete(earlier, i, i+1)
	}
	tooMany := max(0, len(earlier)+1-s.room)
	for _, name := range append(surplus, earlier[:tooMany]...) {
		if failure := os.Remove(filepath.Join(s.folder, name)); !errors.Is(failure, fs.ErrNotExist) {
			err = cmp.Or(err, failure)
		}
	}
	return err
}
