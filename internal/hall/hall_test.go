package hall_test

import (
	"log/slog"
	"runtime"
	"testing"
	"time"
	"weak"

	"snarl.example/snarl/internal/hall"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
)

func newTable(t *testing.T, system string, seed uint64, lines string) *playtest.Table {
	t.Helper()
	store, err := sqlstore.OpenScratch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return playtest.NewOn(t, play.Host{Systems: systems.All(), Store: store}, system, seed, lines)
}

func open(t *testing.T, table *playtest.Table) (*hall.Hall, weak.Pointer[play.Table]) {
	t.Helper()
	h := hall.Open(table.Host, table.Host.Store.(*sqlstore.Store), slog.New(slog.DiscardHandler))
	t.Cleanup(h.Close)
	loaded, err := h.Table(t.Context(), table.ID())
	if err != nil {
		t.Fatal(err)
	}
	return h, weak.Make(loaded)
}

func gone(table weak.Pointer[play.Table]) bool {
	runtime.GC()
	return table.Value() == nil
}

func TestAnIdleTableLeavesMemoryAndItsFollowerMissesNothing(t *testing.T) {
	table := newTable(t, "w20", 1, "add Mara")
	h, loaded := open(t, table)
	follower := h.Follow(table.ID(), rules.GM, 1)
	defer follower.Stop()
	<-follower.Woken
	h.Sweep(t.Context(), time.Hour)
	if gone(loaded) {
		t.Error("a table in use was let go")
	}
	h.Sweep(t.Context(), 0)
	if !gone(loaded) {
		t.Error("an idle table is still in memory")
	}
	table.GM("note Back again.")
	news, err := follower.Read(t.Context())
	if err != nil || len(news.Entries) != 1 || news.Entries[0].Line != "note Back again." {
		t.Errorf("got %+v, %v", news.Entries, err)
	}
}

func TestATableStaysUntilItsQuestionHasTimedOut(t *testing.T) {
	table := newTable(t, "w20", 1, "option prompt-timeout=1h\nadd Mara\nadd Imp\nattack Imp Mara successes=1")
	h, loaded := open(t, table)
	h.Sweep(t.Context(), 0)
	if gone(loaded) {
		t.Error("nobody is left to watch the clock")
	}
	table.Now = table.Now.Add(time.Hour)
	h.Sweep(t.Context(), 0)
	if !gone(loaded) {
		t.Error("it stays, or the question still waits")
	}
}
