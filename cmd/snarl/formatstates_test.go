//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/journal/stored"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
)

// upgradedByHand does to a stored state what the upgrades that it has not had say, and no more.
func upgradedByHand(t *testing.T, text []byte, system *ruleset.System) []byte {
	t.Helper()
	var had struct{ Version int }
	failOn(t, json.Unmarshal(text, &had))
	for _, upgrade := range system.Upgrades {
		if upgrade.Number <= had.Version {
			continue
		}
		var state map[string]any
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&state); err != nil {
			t.Fatal(err)
		}
		if upgrade.State != nil {
			if err := upgrade.State(state); err != nil {
				t.Fatal(err)
			}
		}
		text = must(json.Marshal(state))
	}
	return text
}

func wantSameWhenWrittenAgain(t *testing.T, where string, text []byte, system *ruleset.System) {
	t.Helper()
	text = upgradedByHand(t, text, system)
	state := stored.State{Game: system.Empty()}
	err := json.Unmarshal(text, &state)
	sorted := func(text []byte) []byte { return must(must(journal.ParseDocument(text)).JSON()) }
	was, is := sorted(text), sorted(must(json.Marshal(state)))
	if err != nil || !bytes.Equal(was, is) {
		t.Fatalf("Today's Go types no longer read and write %s as it is stored, so old tables would lose a value "+
			"or fail verify. Add a ruleset.Upgrade to %s that makes the same change to the stored JSON, or give "+
			"a new field omitempty. Never regenerate the fixture.\nerror: %v\ndifferences: %s",
			where, system.Name, err, playtest.JSON(journal.Diff(was, is)))
	}
}

func TestEveryStoredStateIsWrittenAgainAsItWas(t *testing.T) {
	t.Parallel()
	for _, f := range formats {
		t.Run(f.name, f.wantStatesWrittenAgain)
	}
}

func (f format) wantStatesWrittenAgain(t *testing.T) {
	// The format's other fixtures hold the same records, as opensWhole shows.
	store := must(sqlstore.Open(t.Context(), f.file(t)))
	defer store.Close() //nolint:errcheck // it was only read
	states := 0
	for _, table := range must(store.Tables(t.Context())) {
		system, reader := must(playtest.Host(0).System(table.System)), journal.Read(store, table)
		first := must(reader.First(t.Context()))
		wantSameWhenWrittenAgain(t, table.Name+"'s first state", first, system)
		wantSameWhenWrittenAgain(t, table.Name+"'s snapshot", must(reader.Snapshot(t.Context())).State, system)
		state := must(journal.ParseDocument(first))
		for _, e := range must(reader.Since(t.Context(), 0)) {
			if err := state.Apply(e.Changes); err != nil {
				t.Fatal(err)
			}
			wantSameWhenWrittenAgain(t, fmt.Sprint(table.Name, " after entry ", e.Seq), must(state.JSON()), system)
			states++
		}
	}
	if states != f.entries {
		t.Errorf("%d states were checked, want %d", states, f.entries)
	}
}

// withOtherDefaults returns the games with new tables that differ in a value that old tables
// stored, and in values that they stored by leaving them out.
func withOtherDefaults() (all []*ruleset.System) {
	leftOut := map[string]string{
		"w20":         `{"options":{"auto_next":true}}`,
		"tainted-web": `{"options":{"auto_next":true}}`,
	}
	for _, system := range systems.All() {
		changed := *system
		changed.New = func() ruleset.Game {
			game := system.New()
			game.Shared().Scene = 5
			game.Shared().PromptTimeout = rules.Span(90)
			if text := leftOut[system.Name]; text != "" && json.Unmarshal([]byte(text), game) != nil {
				panic(text)
			}
			return game
		}
		all = append(all, &changed)
	}
	return all
}

func (p program) state(table string) string {
	store := must(sqlstore.Open(p.Context(), p.db))
	defer store.Close() //nolint:errcheck // it was only read
	host := playtest.Host(0)
	host.Systems, host.Store = p.systems, store
	return string(must(host.Open(p.Context(), table)).State())
}

func TestOldTablesKeepTheirValuesWhenDefaultsChange(t *testing.T) {
	t.Parallel()
	for _, f := range formats {
		t.Run(f.name, func(t *testing.T) {
			want := program{t, systems.All(), f.file(t)}.states(f.tables)
			program{t, withOtherDefaults(), f.file(t)}.keeps(want)
			program{t, withOtherDefaults(), newFile(t)}.restored(f.backup()).keeps(want)
		})
	}
	t.Run("today", func(t *testing.T) {
		today := program{t, systems.All(), newFile(t)}
		var tables []string
		for _, system := range today.systems {
			today.run("new", system.Name, "--system", system.Name)
			today.do(system.Name, "add Mara")
			tables = append(tables, system.Name)
		}
		want := today.states(tables)
		program{t, withOtherDefaults(), newFile(t)}.restored(today.run("backup")).keeps(want)
		program{t, withOtherDefaults(), today.db}.keeps(want)
	})
}

func (p program) states(tables []string) map[string]string {
	states := map[string]string{}
	for _, table := range tables {
		states[table] = p.state(table)
	}
	return states
}

// keeps checks that a program with other defaults leaves the tables' states as they were, and uses them for a new one.
func (p program) keeps(states map[string]string) {
	p.Helper()
	p.run("verify")
	for table, want := range states {
		p.playOn(table)
		if got := p.state(table); got != want {
			p.Errorf("%s: got %s\nwant %s", table, got, want)
		}
	}
	p.run("new", "later")
	if got := p.state("later"); !strings.Contains(got, `"scene":5,"prompt_timeout"`) {
		p.Errorf("a new table starts as %s", got)
	}
	p.run("verify")
}
