package shelf

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/store/memstore"
)

// A testShelf has its own clock, which shows a day of January 2030 and an hour.
type testShelf struct {
	*testing.T
	*shelf
	changes int
}

func newShelf(t *testing.T, room int) *testShelf {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "backups")
	return &testShelf{T: t, shelf: &shelf{store: &memstore.Store{}, folder: folder, room: room}}
}

func (s *testShelf) ok(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *testShelf) change() {
	s.changes++
	table := journal.Table{Name: fmt.Sprint(s.changes)}
	_, err := s.store.Create(s.Context(), table, nil, journal.Snapshot{State: []byte("{}")})
	s.ok(err)
}

func (s *testShelf) addAt(day, hour int) {
	s.Helper()
	_, err := s.add(s.Context(), time.Date(2030, 1, day, hour, 0, 0, 0, time.UTC))
	s.ok(err)
}

func (s *testShelf) restart() { s.shelf = &shelf{store: s.store, folder: s.folder, room: s.room} }

func (s *testShelf) want(want string) {
	s.Helper()
	files, _ := os.ReadDir(s.folder)
	var names []string
	for _, file := range files {
		names = append(names, strings.TrimSuffix(strings.TrimPrefix(file.Name(), "2030-01-"), ".backup"))
	}
	if got := strings.Join(names, " "); got != want {
		s.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestNoBackupIsMadeOfNoTablesOrOfTablesThatHaveNotChanged(t *testing.T) {
	s := newShelf(t, 3)
	s.addAt(1, 18)
	s.want("")
	s.change()
	s.addAt(1, 19)
	s.restart()
	s.addAt(8, 18)
	s.want("01-190000")
}

func TestALongDayTakesOnePlaceAndTheOldestDayMakesRoom(t *testing.T) {
	s := newShelf(t, 2)
	for _, at := range [][2]int{{1, 23}, {2, 23}, {3, 10}, {3, 11}, {3, 12}} {
		s.change()
		s.addAt(at[0], at[1])
	}
	s.want("02-230000 03-120000")
}

func TestABackupFromBeforeARestartIsNotReplacedByThatDaysNext(t *testing.T) {
	s := newShelf(t, 3)
	for range 2 {
		s.change()
		s.addAt(1, 18)
		s.restart()
	}
	s.want("01-180000 01-180001")
}

func TestOnlyItsOwnFilesArePrunedAndTheyArePrivate(t *testing.T) {
	s := newShelf(t, 1)
	s.change()
	s.addAt(1, 18)
	for _, name := range []string{"2029.backup", "2030-01-01-180000 good.backup", partialPrefix + "1"} {
		path, long := filepath.Join(s.folder, name), time.Date(2029, 1, 1, 0, 0, 0, 0, time.UTC)
		s.ok(os.WriteFile(path, nil, 0o600))
		s.ok(os.Chtimes(path, long, long))
	}
	s.change()
	s.addAt(2, 18)
	s.want("2029 01-180000 good 02-180000")
	info, err := os.Stat(filepath.Join(s.folder, s.latest))
	s.ok(err)
	if info.Mode() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the backup's mode is %v", info.Mode())
	}
}

func TestABackupThatFailsLeavesNoFileAndPushesOutNone(t *testing.T) {
	s := newShelf(t, 1)
	s.change()
	s.addAt(1, 18)
	_, err := s.store.Create(t.Context(), journal.Table{Name: "damaged"}, nil, journal.Snapshot{State: []byte("{")})
	s.ok(err)
	_, addErr := s.add(t.Context(), time.Now())
	writeErr := s.write(t.Context(), filepath.Join(s.folder, "half"))
	if addErr == nil || writeErr == nil {
		t.Errorf("got %v and %v", addErr, writeErr)
	}
	s.want("01-180000")
}
