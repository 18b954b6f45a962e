package backup_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/store/memstore"
	"snarl.example/snarl/internal/store/seating"
	"snarl.example/snarl/internal/store/sqlstore"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A trip is a table at home, and the same table as it was taken out.
type trip struct {
	*testing.T
	home, away *playtest.Table
}

func setOut(t *testing.T, store journal.Store) trip {
	t.Helper()
	host := playtest.Host(1)
	host.Store = store
	const cast = "add Mara xp=7 player=Ann\nadd Kesh"
	tr := trip{T: t, home: playtest.NewOn(t, host, "w20", 1, cast), away: playtest.New(t, "w20", 2, "")}
	tr.away.Host.Store = &memstore.Store{}
	must(tr.away.Host.Restore(t.Context(), strings.NewReader(tr.backUp(tr.home)), "", ""))
	tr.away.Restart()
	return tr
}

func (t trip) backUp(table *playtest.Table) string {
	var text strings.Builder
	must(backup.Write(t.Context(), table.Host.Store, &text, nil))
	return text.String()
}

// brings restores a backup at home, checks what became of each table, and verifies them.
func (t trip) brings(file string, want ...string) {
	t.Helper()
	tables, err := t.home.Host.Restore(t.Context(), strings.NewReader(file), "", "")
	var got []string
	for _, table := range tables {
		got = append(got, fmt.Sprintf("%s: %s, %d of %d", table.Name, table.Outcome, table.NewEntries, table.Entries))
		err = errors.Join(err, t.home.Host.Verify(t.Context(), table.Table))
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %q, %v; want %q", got, err, want)
	}
}

// fails restores a backup that must change nothing at home.
func (t trip) fails(file, as, want string) error {
	t.Helper()
	before := t.backUp(t.home)
	_, err := t.home.Host.Restore(t.Context(), strings.NewReader(file), "", as)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
	if t.backUp(t.home) != before {
		t.Error("the store has changed")
	}
	return err
}

func (t trip) clashes(file, as string, kind backup.ClashKind, freeName string) {
	t.Helper()
	clash, _ := errors.AsType[*backup.Clash](t.fails(file, as, "already a table"))
	if clash == nil || clash.Kind != kind || clash.FreeName != freeName {
		t.Errorf("got %#v, want %s and %s", clash, kind, freeName)
	}
}

func (t trip) replaced(file, old, by string) string {
	t.Helper()
	if !strings.Contains(file, old) {
		t.Fatalf("no %s in %s", old, file)
	}
	return strings.ReplaceAll(file, old, by)
}

// upgrade opens a table in a later Snarl, whose one new upgrade sets Mara's experience.
func upgrade(table *playtest.Table, xp int) {
	learn(table, xp)
	table.Restart()
}

// learn gives a table's host the upgrade, and leaves the table as it is.
func learn(table *playtest.Table, xp int) {
	later := *must(table.Host.System("w20"))
	later.Upgrades = append(slices.Clone(later.Upgrades), ruleset.Upgrade{
		Number: 1000, Note: "Experience is counted anew.", State: func(state map[string]any) error {
			state["game"].(map[string]any)["characters"].([]any)[0].(map[string]any)["xp"] = xp
			return nil
		},
	})
	table.Host.Systems = []*ruleset.System{&later}
}

// overtaken is a store in which something else happens just before a restore first appends.
type overtaken struct {
	journal.Store
	meanwhile *func()
}

func (s overtaken) Atomically(ctx context.Context, do func(journal.Store) error) error {
	return s.Store.Atomically(ctx, func(tx journal.Store) error { return do(overtaken{tx, s.meanwhile}) })
}

func (s overtaken) Log(table journal.Table) journal.Log { return overtakenLog{s.Store.Log(table), s} }

type overtakenLog struct {
	journal.Log
	store overtaken
}

func (l overtakenLog) Append(ctx context.Context, record journal.Record, state []byte) error {
	meanwhile := *l.store.meanwhile
	*l.store.meanwhile = func() {}
	meanwhile()
	return l.Log.Append(ctx, record, state)
}

var onEveryStore = map[string]func(trip){
	"the later entries and the snapshot are added, and an open table catches up": func(t trip) {
		for range 20 {
			t.away.GM("set Mara xp+=1")
		}
		t.brings(t.backUp(t.away), "test: updated, 20 of 22")
		if t.backUp(t.home) != t.backUp(t.away) {
			t.Errorf("home has %s\naway has %s", t.backUp(t.home), t.backUp(t.away))
		}
		t.home.GM("expect Mara xp=27")
		t.home.GM("undo")
		t.home.GM("expect Mara xp=26")
	},
	"a question that waits in the backup is answered at home": func(t trip) {
		t.away.GM("attack Kesh Mara successes=1")
		t.brings(t.backUp(t.away), "test: updated, 1 of 3")
		t.home.GM("answer none successes=2/0")
		t.home.GM("expect Mara bashing=2")
	},
	"nothing is overwritten if both have moved on": func(t trip) {
		t.away.GM("set Mara xp=1")
		t.home.GM("set Mara xp=2")
		t.clashes(t.backUp(t.away), "", "both-moved-on", "test 2")
		t.away.GM("set Mara xp=3")
		t.clashes(t.backUp(t.away), "", "both-moved-on", "test 2")
	},
	"damage in the later entries leaves none of them": func(t trip) {
		t.away.GM("set Mara xp=8")
		t.away.GM("set Mara xp=9")
		file := t.backUp(t.away)
		_ = t.fails(t.replaced(file, `"old":8`, `"old":6`), "", "the backup is damaged")
		_ = t.fails(strings.TrimSuffix(file, "{\"end\":6}\n"), "", "cut off")
		_ = t.fails(t.replaced(file, `"body"`, `"request":"twice","body"`), "", "for one request")
		t.home.GM("set Mara xp+=1")
		t.home.GM("expect Mara xp=8")
	},
	"a command at the same moment comes wholly before or wholly after": func(t trip) {
		t.away.GM("set Mara xp+=10")
		t.away.GM("set Mara xp+=10")
		file, done := t.backUp(t.away), make(chan error)
		go func() {
			_, err := t.home.Try(rules.GM, "set Mara xp+=1")
			done <- err
		}()
		_, err := t.home.Host.Restore(t.Context(), strings.NewReader(file), "", "")
		must(0, <-done)
		if err == nil {
			t.home.GM("expect Mara xp=28")
		} else {
			t.home.GM("expect Mara xp=8")
			t.clashes(file, "", "both-moved-on", "test 2")
		}
		must(0, t.home.Host.Verify(t.Context(), must(t.home.Host.Store.Named(t.Context(), "test"))))
	},
}

// Only PostgreSQL lets another write while a restore is under way.
var onPostgreSQL = map[string]func(trip){
	"a command that overtakes a restore stands, and the restore is refused": func(t trip) {
		t.away.GM("set Mara xp=1")
		t.away.GM("set Kesh xp=1")
		command := func() { t.home.GM("set Mara xp=2") }
		host := t.home.Host
		host.Store = overtaken{host.Store, &command}
		_, err := host.Restore(t.Context(), strings.NewReader(t.backUp(t.away)), "", "")
		if err == nil || !strings.Contains(err.Error(), "both moved on") {
			t.Error(err)
		}
		t.home.GM("expect Mara xp=2")
		t.home.GM("expect Kesh xp=0")
	},
	"a restore that overtakes another leaves it the rest": func(t trip) {
		t.away.GM("set Mara xp=1")
		shorter := t.backUp(t.away)
		t.away.GM("set Kesh xp=1")
		quicker := t.home.Host
		restore := func() { must(quicker.Restore(t.Context(), strings.NewReader(shorter), "", "")) }
		t.home.Host.Store = overtaken{quicker.Store, &restore}
		t.brings(t.backUp(t.away), "test: updated, 1 of 4")
	},
}

func openSQL(t *testing.T, name string) *sqlstore.Store {
	t.Helper()
	store := must(sqlstore.Open(t.Context(), name))
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func openSQLite(t *testing.T) *sqlstore.Store {
	t.Helper()
	return openSQL(t, filepath.Join(t.TempDir(), "snarl.db"))
}

func TestBringingATableHomeInMemoryAndOnSQLite(t *testing.T) {
	for name, test := range onEveryStore {
		t.Run("memory/"+name, func(t *testing.T) { test(setOut(t, &memstore.Store{})) })
		t.Run("SQLite/"+name, func(t *testing.T) { test(setOut(t, openSQLite(t))) })
	}
}

func TestBringingATableHomeOnPostgreSQL(t *testing.T) {
	t.Parallel()
	cluster := pgtest.New(t)
	for _, suite := range []map[string]func(trip){onEveryStore, onPostgreSQL} {
		for name, test := range suite {
			t.Run(name, func(t *testing.T) { test(setOut(t, openSQL(t, cluster.Database()))) })
		}
	}
}

func TestALongJournalIsComparedAndAddedAcrossPages(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	for _, want := range []string{"test: updated, 600 of 602", "test: updated, 600 of 1202"} {
		for range 600 {
			tr.away.GM("note On we go.")
		}
		tr.brings(tr.backUp(tr.away), want)
	}
}

func TestATableThatComesHomeKeepsItsOwnSeatsAndChannels(t *testing.T) {
	store := openSQLite(t)
	tr := setOut(t, store)
	id := tr.home.ID()
	must(0, store.Grant(t.Context(), seating.Pass{Holder: "discord:1", Table: id, Seat: rules.Seat{Name: "Ann"}}))
	must(store.Bind(t.Context(), seating.Channel{ID: "7", Table: id, Posted: []byte("{}")}))
	seats := func() string {
		return fmt.Sprint(must(store.PassesAt(t.Context(), id)), must(store.ChannelsAt(t.Context(), id)))
	}
	before := seats()
	tr.away.GM("note Away.")
	tr.brings(tr.replaced(tr.backUp(tr.away), `{"end":5}`, `
		{"pass":{"holder":"discord:1","seat":{"name":"Ann","gm":true}}}
		{"pass":{"holder":"discord:2","seat":{"name":"Ben"}}}
		{"channel":{"id":"8","posted":{}}}
		{"end":8}`), "test: updated, 1 of 3")
	if seats() != before {
		t.Errorf("got %s, want %s", seats(), before)
	}
}

func TestEntriesAreComparedWhateverTheirSpacingEscapesAndOrder(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	tr.away.GM("note Away.")
	var respelt strings.Builder
	for line := range strings.Lines(tr.backUp(tr.away)) {
		var sorted map[string]any
		must(0, json.Unmarshal([]byte(line), &sorted))
		respelt.WriteString(strings.ReplaceAll(string(must(json.MarshalIndent(sorted, "", " "))), "\n", "") + "\r\n")
	}
	tr.brings(tr.replaced(respelt.String(), "Mara", `\u004dara`), "test: updated, 1 of 3")
}

func TestABackupIsReadWithAnyLineEndsAndByteOrderMark(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	entries := 2
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			tr.away.GM("note Zoë is away.")
			entries++
			file := must(saved.NewEncoder().String(tr.replaced(tr.backUp(tr.away), "\n", end)))
			tr.brings(file, fmt.Sprint("test: updated, 1 of ", entries))
		}
	}
}

func TestATableWithAnotherGameSaltOrFirstStateIsAnotherTable(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	tr.away.GM("note Away.")
	for old, by := range map[string]string{
		`"system":"w20"`: `"system":"tainted-web"`, `"salt":"0"`: `"salt":"1"`, `"first":{`: `"first":{"more":1,`,
	} {
		tr.clashes(tr.replaced(tr.backUp(tr.away), old, by), "", "another-table", "test 2")
	}
}

func TestABackupWithNothingNewIsRefused(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	tr.clashes(tr.backUp(tr.away), "", "nothing-new", "test 2")
	tr.home.GM("note Further on.")
	tr.clashes(tr.backUp(tr.away), "", "nothing-new", "test 2")
}

func TestACopyNeverAddsToATable(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	tr.away.GM("note Away.")
	tr.clashes(tr.backUp(tr.away), "TEST", "name-taken", "test 2")
}

func TestOfSeveralTablesOneWithNothingNewIsPassedOverAndOneThatClashesStopsAll(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	early := must(tr.away.Host.Create(t.Context(), "early", "larp"))
	tr.brings(tr.backUp(tr.away), "early: added, 0 of 0", "test: passed-over, 0 of 2")
	_ = tr.fails(tr.backUp(tr.away), "", "and so do the other tables")

	must(early.Do(t.Context(), play.Request{Seat: rules.GM, Line: "note Away."}))
	must(tr.away.Host.Create(t.Context(), "test 2", "larp"))
	tr.away.GM("note Away.")
	tr.home.GM("note At home.")
	tr.clashes(tr.backUp(tr.away), "", "both-moved-on", "test 3")
}

func TestDamageAtHomeIsBlamedNeitherOnTheBackupNorOnPlay(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	sound := tr.backUp(tr.away)
	tr.away.GM("note Away.")
	for old, by := range map[string]string{`"state":{`: `"state":{"more":1,`, `"new":1`: `"new":5`} {
		tr.home.Host.Store = &memstore.Store{}
		unchecked := backup.Restoring{Check: func(journal.Store, journal.Table) error { return nil }}
		must(backup.Restore(t.Context(), tr.home.Host.Store, strings.NewReader(tr.replaced(sound, old, by)), unchecked))
		tr.clashes(sound, "", "damaged", "test 2")
		tr.clashes(tr.backUp(tr.away), "", "damaged", "test 2")
	}
}

func TestAnUpgradeComesHomeWithTheOtherEntries(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	upgrade(tr.away, 70)
	tr.away.GM("set Mara xp+=1")
	_ = tr.fails(tr.backUp(tr.away), "", "upgrade Snarl")
	learn(tr.home, 70)
	tr.brings(tr.backUp(tr.away), "test: updated, 2 of 4")
	tr.home.Restart()
	tr.home.GM("expect Mara xp=71")
}

func TestAnUpgradeThatEachSideMadeByItselfCountsAsOne(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	upgrade(tr.away, 70)
	upgrade(tr.home, 70)
	for _, want := range []string{"test: updated, 1 of 4", "test: updated, 1 of 5"} {
		tr.away.GM("set Mara xp+=1")
		tr.brings(tr.backUp(tr.away), want)
	}
	tr.home.GM("expect Mara xp=72")
}

func TestUpgradesThatDifferOrComeAtDifferentPointsCountAsMovingOn(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	upgrade(tr.home, 70)
	upgrade(tr.away, 80)
	tr.away.GM("note Away.")
	tr.clashes(tr.backUp(tr.away), "", "both-moved-on", "test 2")

	tr = setOut(t, &memstore.Store{})
	upgrade(tr.home, 70)
	tr.away.GM("set Mara xp+=1")
	tr.clashes(tr.backUp(tr.away), "", "both-moved-on", "test 2")
}

func TestABackupThatWasOnlyUpgradedHasNothingNew(t *testing.T) {
	tr := setOut(t, &memstore.Store{})
	upgrade(tr.away, 70)
	tr.home.GM("note At home.")
	tr.clashes(tr.backUp(tr.away), "", "nothing-new", "test 2")
}
