package journal_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/systems"
)

type object = map[string]any

var ann = rules.Seat{Name: "Ann"}

const stopsAtUpgrade = "undo and redo stop at that point"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// newer returns the host of a later Snarl, whose games have more upgrades. Their numbers count on from today's.
func newer(host play.Host, upgrades ...ruleset.Upgrade) play.Host {
	host.Systems = nil
	for _, system := range systems.All() {
		later := *system
		later.Upgrades = slices.Clone(system.Upgrades)
		for _, upgrade := range upgrades {
			upgrade.Number += 1000
			later.Upgrades = append(later.Upgrades, upgrade)
		}
		host.Systems = append(host.Systems, &later)
	}
	return host
}

func upgrade(table *playtest.Table, upgrades ...ruleset.Upgrade) {
	table.Host = newer(table.Host, upgrades...)
	table.Restart()
}

func firstCharacter(state object) object {
	return state["game"].(object)["characters"].([]any)[0].(object)
}

// digit is an upgrade that writes its number at the end of the first character's experience.
// So the experience spells which upgrades have run, how often, and in what order.
func digit(number int) ruleset.Upgrade {
	note := fmt.Sprintf("Digit %d is added.", number)
	return ruleset.Upgrade{Number: number, Note: note, State: func(s object) error {
		c := firstCharacter(s)
		c["xp"] = json.Number(fmt.Sprint(c["xp"].(json.Number), number))
		return nil
	}}
}

func maraAndKesh(t *testing.T) *playtest.Table {
	t.Helper()
	return playtest.New(t, "w20", 1, "add Mara xp=7 player=Ann\nadd Kesh")
}

func load(t *testing.T, table *playtest.Table, name, text string) {
	t.Helper()
	read := func(string) (string, error) { return text, nil }
	must(table.Do(t.Context(), play.Request{Seat: rules.GM, Line: "load " + name, File: read}))
}

func backUp(t *testing.T, host play.Host) string {
	t.Helper()
	var text strings.Builder
	must(backup.Write(t.Context(), host.Store, &text, nil))
	return text.String()
}

func record(t *testing.T, host play.Host) journal.Table {
	t.Helper()
	return must(host.Store.Named(t.Context(), "test"))
}

func wantSound(t *testing.T, host play.Host, entries int64) {
	t.Helper()
	if err := host.Verify(t.Context(), record(t, host)); err != nil {
		t.Error(err)
	}
	if got := record(t, host).Entries; got != entries {
		t.Errorf("it has %d entries, want %d", got, entries)
	}
}

func TestUpgradesRunOnceEachAndInOrder(t *testing.T) {
	table := maraAndKesh(t)
	upgrade(table, digit(2), digit(1))
	table.Restart()
	table.GM("expect Mara xp=712")
	wantSound(t, table.Host, 3)

	table.GM("set Mara xp=5")
	upgrade(table, digit(1), digit(2), digit(3))
	table.GM("expect Mara xp=53")
	wantSound(t, table.Host, 5)

	for range 40 {
		table.GM("set Mara xp+=1")
	}
	table.Restart()
	table.GM("expect Mara xp=93")
	wantSound(t, table.Host, 45)
}

func TestAVariantsUpgradesFallInAmongItsBaseGames(t *testing.T) {
	table := playtest.New(t, "tainted-web", 1, "add Mara xp=7")
	merged := ruleset.MergeUpgrades([]ruleset.Upgrade{digit(1), digit(3)}, []ruleset.Upgrade{digit(2)})
	if got := fmt.Sprint(merged[0].Number, merged[1].Number, merged[2].Number); got != "1 2 3" {
		t.Errorf("merged as %s", got)
	}
	upgrade(table, merged...)
	table.GM("expect Mara xp=7123")
	wantSound(t, table.Host, 2)
}

func TestANewTableNeedsNoUpgrade(t *testing.T) {
	table := playtest.NewOn(t, newer(playtest.Host(1), digit(1)), "w20", 1, "add Mara xp=7")
	table.Restart()
	table.GM("expect Mara xp=7")
	wantSound(t, table.Host, 1)
}

// rewritten moves a table to a new store, with a text replaced all through its backup.
// That makes a table in a shape that today's Snarl cannot write, or even read.
func rewritten(t *testing.T, table *playtest.Table, today, once string) {
	t.Helper()
	text := backUp(t, table.Host)
	if !strings.Contains(text, today) {
		t.Fatalf("no %s in %s", today, text)
	}
	table.Host.Store = playtest.Host(1).Store
	unchecked := backup.Restoring{Check: func(journal.Store, journal.Table) error { return nil }}
	text = strings.ReplaceAll(text, today, once)
	must(backup.Restore(t.Context(), table.Host.Store, strings.NewReader(text), unchecked))
}

func TestAnUpgradeReadsAShapeThatTheGameCannot(t *testing.T) {
	table := maraAndKesh(t)
	rewritten(t, table, `"xp":7`, `"xp":{"earned":9,"spent":2}`)
	_, err := table.Host.Open(t.Context(), "test")
	wantError(t, err, "damaged")
	upgrade(table, ruleset.Upgrade{Number: 1, Note: "Experience is one number.", State: func(s object) error {
		xp := firstCharacter(s)["xp"].(object)
		firstCharacter(s)["xp"] = must(xp["earned"].(json.Number).Int64()) - must(xp["spent"].(json.Number).Int64())
		return nil
	}})
	table.GM("expect Mara xp=7")
	wantSound(t, table.Host, 3)
}

func TestAnUpgradeRewritesEachDataFile(t *testing.T) {
	table := maraAndKesh(t)
	load(t, table, "crinos.yaml", "forms: {crinos: {strength: 6}}")
	load(t, table, "glabro.yaml", "forms: {glabro: {strength: 5}}")
	rewritten(t, table, "forms: ", "shapes: ")
	_, err := table.Host.Open(t.Context(), "test")
	wantError(t, err, "shapes")

	upgrade(table, ruleset.Upgrade{Number: 1, Note: "Shapes are forms.", File: func(f rules.File) (string, error) {
		return strings.Replace(f.Text, "shapes:", "forms:", 1), nil
	}})
	table.GM("set Mara form=crinos")
	table.GM("set Kesh form=glabro")
	table.Restart()
	table.GM("expect Mara current.strength=8")
	table.GM("expect Kesh current.strength=7")
	wantSound(t, table.Host, 7)
}

func TestAnUpgradeRewritesAWaitingAction(t *testing.T) {
	table := maraAndKesh(t)
	table.GM("attack Kesh Mara successes=1")
	rewritten(t, table, `"line":"attack`, `"line":"smite`)
	upgrade(table, ruleset.Upgrade{Number: 1, Note: "Smite is attack.", State: func(s object) error {
		action := s["open"].([]any)[0].(object)
		action["line"] = strings.Replace(action["line"].(string), "smite", "attack", 1)
		return nil
	}})
	table.GM("answer none successes=2/0")
	table.GM("expect Mara bashing=2")
	wantSound(t, table.Host, 5)
}

func TestAFailingUpgradeLeavesTheTableAsItWas(t *testing.T) {
	setting := func(key string, value any) func(object) error {
		return func(s object) error {
			firstCharacter(s)[key] = value
			return nil
		}
	}
	giving := func(text string, err error) func(rules.File) (string, error) {
		return func(rules.File) (string, error) { return text, err }
	}
	for want, failing := range map[string]ruleset.Upgrade{
		"upgrade 1002: no luck":             {State: func(object) error { return errors.New("no luck") }},
		"upgrade 1002: house.yaml: no luck": {File: giving("", errors.New("no luck"))},
		"the state is not what it expects":  {State: func(s object) error { return s["nothing"].(error) }},
		"less than none":                    {State: setting("xp", -1)},
		"cannot unmarshal":                  {State: setting("xp", "seven")},
		`unknown field "old_xp"`:            {State: setting("old_xp", 7)},
		"nonsense":                          {File: giving("nonsense: 1", nil)},
	} {
		t.Run(want, func(t *testing.T) {
			table := maraAndKesh(t)
			load(t, table, "house.yaml", "forms: {crinos: {strength: 6}}")
			before := backUp(t, table.Host)
			failing.Number = 2
			_, err := newer(table.Host, digit(1), failing).Open(t.Context(), "test")
			wantError(t, err, "the table test cannot be upgraded, and is as it was")
			wantError(t, err, want)
			if backUp(t, table.Host) != before {
				t.Error("the table has changed")
			}
			table.Restart()
			table.GM("expect Mara xp=7")
		})
	}
}

func TestVerifyAndBackupUpgradeNoTable(t *testing.T) {
	table := maraAndKesh(t)
	before, later := backUp(t, table.Host), newer(table.Host, digit(1))
	wantSound(t, later, 2)
	backUp(t, later)
	if backUp(t, table.Host) != before {
		t.Error("the table has changed")
	}
}

func TestAnOldBackupIsUpgradedOnOpeningAndANewOneIsNot(t *testing.T) {
	table := maraAndKesh(t)
	for _, entries := range []int64{2, 3} {
		text := backUp(t, table.Host)
		table.Host = newer(playtest.Host(1), digit(1))
		must(table.Host.Restore(t.Context(), strings.NewReader(text), "", ""))
		wantSound(t, table.Host, entries)
		table.Restart()
		table.GM("expect Mara xp=71")
		wantSound(t, table.Host, 3)
	}
}

func TestVerifyFindsDamageOnEitherSideOfAnUpgrade(t *testing.T) {
	for sound, damaged := range map[string]string{
		`"old":7,"new":8`:   `"old":7,"new":9`,
		`"old":81,"new":82`: `"old":80,"new":82`,
	} {
		table := maraAndKesh(t)
		table.GM("set Mara xp=8")
		upgrade(table, digit(1))
		table.GM("set Mara xp=82")
		rewritten(t, table, sound, damaged)
		wantError(t, table.Host.Verify(t.Context(), record(t, table.Host)), "is not what came after it")
	}
}

func TestUndoAndRedoStopAtAnUpgrade(t *testing.T) {
	table := maraAndKesh(t)
	table.GM("set Kesh glory=1")
	table.GM("undo")
	upgrade(table, digit(1))
	for _, line := range []string{"undo", "undo 2", "undo 5", "redo"} {
		table.Fails(rules.GM, line, stopsAtUpgrade)
	}
	table.Fails(ann, "undo "+table.Must(ann, "log 1").Log[0].ID, stopsAtUpgrade)

	table.GM("set Mara xp=1")
	table.GM("undo")
	table.GM("expect Mara xp=71")
	table.Fails(rules.GM, "undo", stopsAtUpgrade)
	table.GM("redo")
	table.GM("expect Mara xp=1")
	table.Fails(rules.GM, "redo", stopsAtUpgrade)
	wantSound(t, table.Host, 8)
}

func TestAQuestionOutlastsAnUpgrade(t *testing.T) {
	waiting := func(t *testing.T) *playtest.Table {
		t.Helper()
		table := maraAndKesh(t)
		table.GM("attack Kesh Mara successes=1")
		upgrade(table, digit(1))
		return table
	}
	for _, undo := range []string{"undo", "undo 3"} {
		t.Run("it is answered, and then "+undo, func(t *testing.T) {
			table := waiting(t)
			table.GM("answer none successes=2/0")
			table.GM("expect Mara bashing=2")
			table.GM(undo)
			table.GM("expect Mara bashing=0 xp=71")
			wantSound(t, table.Host, 6)
		})
	}
	t.Run("it is cancelled", func(t *testing.T) {
		table := waiting(t)
		table.GM("cancel")
		table.Fails(ann, "answer none", "")
		table.GM("expect Mara bashing=0 xp=71")
		wantSound(t, table.Host, 5)
	})
}

func TestTwoWhoOpenAtOnceUpgradeOnce(t *testing.T) {
	table := maraAndKesh(t)
	// Neither can store its upgrade until both have read the old state.
	var bothRead, opening sync.WaitGroup
	bothRead.Add(2)
	for range 2 {
		arrive := sync.OnceFunc(bothRead.Done)
		meet := ruleset.Upgrade{Number: 2, Note: "They meet.", State: func(object) error {
			arrive()
			bothRead.Wait()
			return nil
		}}
		opening.Go(func() {
			opened, err := newer(table.Host, digit(1), meet).Open(t.Context(), "test")
			if err == nil {
				_, err = opened.Do(t.Context(), play.Request{Seat: rules.GM, Line: "expect Mara xp=71"})
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	opening.Wait()
	wantSound(t, newer(table.Host, digit(1), digit(2)), 3)
}

func TestAnEntryMadeDuringAnUpgradeIsUpgradedToo(t *testing.T) {
	table := maraAndKesh(t)
	older := table.Table
	interrupt := sync.OnceFunc(func() {
		must(older.Do(t.Context(), play.Request{Seat: rules.GM, Line: "set Mara xp=8"}))
	})
	upgrade(table, digit(1), ruleset.Upgrade{Number: 2, Note: "It is interrupted.", State: func(object) error {
		interrupt()
		return nil
	}})
	table.GM("expect Mara xp=81")
	wantSound(t, table.Host, 4)
}

func TestAnOlderSnarlRefusesAnUpgradedTable(t *testing.T) {
	const want = "a newer Snarl has upgraded the table test; upgrade Snarl"
	older := maraAndKesh(t)
	later := newer(older.Host, digit(1))
	must(later.Open(t.Context(), "test"))

	for _, line := range []string{"set Mara xp=1", "show", "undo", "log", "set Nobody xp=1"} {
		older.Fails(rules.GM, line, want)
	}
	_, err := older.News(t.Context(), ann, 2, 3)
	wantError(t, err, want)
	_, err = older.Host.Open(t.Context(), "test")
	wantError(t, err, want)
	wantError(t, older.Host.Verify(t.Context(), record(t, later)), want)
	_, err = playtest.Host(1).Restore(t.Context(), strings.NewReader(backUp(t, later)), "", "")
	wantError(t, err, want)
	wantSound(t, later, 3)
}

func TestPlayersReadOfAnUpgradeOnlyItsNotes(t *testing.T) {
	table := playtest.New(t, "w20", 1, "add Lurker hidden xp=7")
	upgrade(table, digit(1), digit(2))
	log := table.Must(ann, "log").Log
	if len(log) != 1 || log[0].Line != "" || strings.Contains(playtest.JSON(log), "Lurker") {
		t.Fatalf("Ann reads %s", playtest.JSON(log))
	}
	var told []string
	for _, note := range log[0].Notes {
		told = append(told, note.Text)
		table.Must(ann, "rule "+note.Rule)
	}
	want := []string{
		"Snarl has upgraded this table. What came before can no longer be undone.",
		"Digit 1 is added.", "Digit 2 is added.",
	}
	if !slices.Equal(told, want) {
		t.Errorf("Ann reads %q", told)
	}
}

// A list with no omitempty is stored as null until something is put in it.
func TestAChangeToANullCanBeTakenBack(t *testing.T) {
	const before, after = `{"cast":[{"id":1,"gifts":null}]}`, `{"cast":[{"id":1,"gifts":["a"]}]}`
	document := must(journal.ParseDocument([]byte(after)))
	if err := document.Apply(journal.Diff([]byte(after), []byte(before))); err != nil {
		t.Fatal(err)
	}
	if !document.Holds(journal.Change{New: []byte(before)}) {
		t.Errorf("got %s, which verify would call damaged", must(document.JSON()))
	}
}
