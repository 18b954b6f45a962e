package api_test

import (
	"fmt"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/journal/backup"
	"snarl.example/snarl/internal/pgtest"
	"snarl.example/snarl/internal/show/seen"
)

func backupOf(host apitest.Client) string {
	_, file := host.Call("GET", host.Table+"/backup", nil)
	return file
}

// takeOut restores a table on a server of its own, and returns the host there.
func takeOut(t *testing.T, host apitest.Client) apitest.Client {
	t.Helper()
	away := apitest.Serve(t, "", apitest.Generous).NewTable("Another", "larp", "")
	away.Table = "/tables/" + apitest.Must[[]api.RestoredTable](away, "POST", "/backups", backupOf(host))[0].ID
	return away
}

func TestATableComesHomeToItsSeatsAndFollowersInEveryProcess(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(*testing.T) string{
		"SQLite":     func(*testing.T) string { return "" },
		"PostgreSQL": func(t *testing.T) string { return pgtest.New(t).Database() },
	} {
		t.Run(name, func(t *testing.T) {
			server := apitest.Serve(t, database(t), apitest.Generous)
			host := server.NewTable("Friday", "w20", "add Mara player=Ann\nadd Kesh")
			ann, ben := host.Seat("Ann"), host.Seat("Ben")
			away := takeOut(t, host)
			away.Do("attack Kesh Mara successes=1")
			away.Do("note We met in the park.")
			stranger := away.Seat("Cy")
			stranger.URL, stranger.Table = host.URL, host.Table
			wants(t, host, "DELETE", host.Table+"/seats/Ben", nil, 204, "")
			far := through(t, server, ann)
			streams := []*apitest.Stream{ann.Follow(""), far.Follow("")}
			for _, stream := range streams {
				nextEvent[seen.View](t, stream, "view")
			}

			wants(t, host, "POST", "/backups", backupOf(away), 201,
				`[{"id":"1","name":"Friday","system":"w20","outcome":"updated","new_entries":2}]`)
			for _, stream := range streams {
				stream.Until("We met in the park.")
			}
			wants(t, ben, "GET", host.Table, nil, 401, "")
			wants(t, stranger, "GET", host.Table, nil, 401, "")
			far.Do("answer none")
		})
	}
}

func TestARefusedBackupComesWithAFreeNameForACopy(t *testing.T) {
	server := apitest.Serve(t, "", apitest.Generous)
	host := server.NewTable("Friday", "w20", "add Mara")
	server.NewTable("friday 2", "w20", "")
	away := takeOut(t, host)
	away.Do("set Mara xp=1")
	host.Do("set Mara xp=2")
	namesake := apitest.Serve(t, "", apitest.Generous).NewTable("Friday", "kaiju", "")
	for kind, from := range map[backup.ClashKind]apitest.Client{
		"both-moved-on": away, "another-table": namesake, "nothing-new": host,
	} {
		wants(t, host, "POST", "/backups", backupOf(from), 400,
			fmt.Sprintf(`"field":"name","clash":{"kind":%q,"table":"Friday","free_name":"Friday 3"}`, kind))
	}
	wants(t, host, "POST", "/backups?table=Friday&name=Friday+3", backupOf(away), 201, `"outcome":"added"`)
	host.Do("expect Mara xp=2")
}
