package conformance

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
)

// pikes holds a data file for each system, which adds a weapon.
var pikes = map[string]string{
	"w20":         "weapons: {pike: {pool: dex+melee, damage: str+2}}",
	"tainted-web": "weapons: {pike: {pool: dex+melee, damage: str+2}}",
	"larp":        "weapons: {pike: {ability: melee, damage: 2B, traits: 3}}",
	"kaiju":       "weapons: {pike: {damage: 2/6}}",
}

// upheaval holds lines that change a game's lists and its data, which random play seldom or never does.
// Those with a ! must be refused, which shows that the data went with its file.
var upheaval = []string{
	"load pike.yaml", "add Extra", "add Spare", "set Extra weapons+=pike", "undo", "undo", "undo", "undo",
	"add Extra", "!set Extra weapons+=pike", "load pike.yaml", "undo", "redo", "set Extra weapons+=pike",
	"add Spare", "remove Extra", "undo", "fight Extra Spare", "end Extra", "undo", "redo",
	"remove Extra", "remove Spare", "undo", "redo",
}

// A pair is two processes at one table. They take turns, so each must catch up with the other.
type pair struct {
	*game
	tables [2]*play.Table
}

func (p *pair) last() *journal.Entry {
	store := p.table.Host.Store
	record, err := store.Named(p.Context(), p.table.Name())
	if err != nil {
		p.Fatal(err)
	}
	e, err := journal.Read(store, record).At(p.Context(), record.Entries)
	if err != nil {
		p.Fatal(err)
	}
	return e
}

// give checks all that a line did to either table and to the journal, and returns the line's error.
func (p *pair) give(seat rules.Seat, line string) error {
	p.Helper()
	turn := p.IntN(2)
	writer, follower := p.tables[turn], p.tables[1-turn]
	before, head := writer.State(), p.last().Seq
	read := func(string) (string, error) { return pikes[p.system], nil }
	_, refused := writer.Do(p.Context(), play.Request{Seat: seat, Line: line, File: read})

	var changes []journal.Change
	if e := p.last(); e.Seq > head {
		changes = e.Changes
		if e.Status == journal.Done {
			p.wantAllKept(writer, line)
		}
	}
	if got, want := playtest.JSON(changes), playtest.JSON(journal.Diff(before, writer.State())); got != want {
		p.Fatalf("%s stored: %s\nbut changed: %s", line, got, want)
	}
	if _, err := follower.SeenBy(p.Context(), rules.GM); err != nil {
		p.Fatalf("%s: %v", line, err)
	}
	// The sheets show the data too, which is worked out from the state and is no part of it.
	if got, want := p.sheets(follower), p.sheets(writer); got != want {
		p.Fatalf("after %s the follower has: %s\nand the writer: %s", line, got, want)
	}
	return refused
}

// wantAllKept compares a table's game with the copy that its rule has just run on. A change that was
// not noticed is only there, so the entry and the states around it would all agree without it.
func (p *pair) wantAllKept(table *play.Table, line string) {
	p.Helper()
	field := reflect.ValueOf(table).Elem().FieldByName("scratch")
	if !field.IsValid() || field.Type() != reflect.TypeFor[ruleset.Game]() {
		p.Fatal("play.Table no longer keeps the game that rules run on in its field scratch")
	}
	ranOn := *(*ruleset.Game)(field.Addr().UnsafePointer())
	if lost := journal.Diff([]byte(playtest.JSON(table.Copy())), []byte(playtest.JSON(ranOn))); lost != nil {
		p.Fatalf("%s made changes that were not kept: %s", line, playtest.JSON(lost))
	}
}

func (p *pair) sheets(table *play.Table) string {
	game := table.Copy()
	all := []any{game.Fights(), game.Vocabulary("weapon", nil)}
	for _, c := range game.Cast() {
		all = append(all, game.Sheet(c))
	}
	return fmt.Sprintf("%s\n%s", table.State(), playtest.JSON(all))
}

// The journal copies, stores and reads back only the part of a game that a command touched.
func TestAnEntryHoldsAllThatChangedAndAFollowerKeepsUp(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		second, err := g.table.Host.Open(g.Context(), g.table.Name())
		if err != nil {
			g.Fatal(err)
		}
		p := &pair{g, [2]*play.Table{g.table.Table, second}}
		for _, line := range upheaval {
			line, barred := strings.CutPrefix(line, "!")
			if err := p.give(rules.GM, line); barred != (err != nil) {
				g.Fatalf("%s: %v", line, err)
			}
		}
		// From here on a refusal is part of the game.
		return func(m move) {
			_ = p.give(m.seat, m.line)
			if g.IntN(4) == 0 {
				_ = p.give(rules.GM, pick(g.player, upheaval...))
			}
		}
	})
}
