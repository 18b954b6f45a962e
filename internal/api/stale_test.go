package api_test

import (
	"net/http"
	"testing"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/play"
)

// brawl returns the GM's and Ann's clients at a fight in which it is Mara's go.
func brawl(t *testing.T) (gm, ann apitest.Client) {
	t.Helper()
	gm = apitest.Serve(t, "", apitest.Generous).NewTable("Tonight", "w20", `
		add Mara player=Ann
		add Kesh
		add Thug
		fight Mara Kesh Thug dice=10/6/1
		begin`)
	return gm, gm.Seat("Ann")
}

func newestEntry(c apitest.Client) string {
	return apitest.Must[play.LogPage](c, "GET", c.Table+"/log", nil).Entries[0].ID
}

func wantStatus(t *testing.T, c apitest.Client, command api.Command, want int) {
	t.Helper()
	status, text := c.Call("POST", c.Table+"/commands", command)
	if status != want {
		t.Errorf("%+v gave %d, not %d: %s", command, status, want, text)
	}
}

func TestASecondTapOnTheSameScreenDoesNothing(t *testing.T) {
	gm, _ := brawl(t)
	seen := newestEntry(gm)
	wantStatus(t, gm, api.Command{Verb: "next", Seen: seen, RequestID: "first"}, http.StatusOK)
	wantStatus(t, gm, api.Command{Verb: "next", Seen: seen, RequestID: "second"}, http.StatusPreconditionFailed)
	gm.Do("expect table go=Kesh")
}

func TestATapThatIsSentAgainGetsItsFirstResult(t *testing.T) {
	gm, _ := brawl(t)
	tap := api.Command{Verb: "next", Seen: newestEntry(gm), RequestID: "only"}
	wantStatus(t, gm, tap, http.StatusOK)
	wantStatus(t, gm, tap, http.StatusOK)
	gm.Do("expect table go=Kesh")
}

func TestATapIsStaleOnceSomeoneElseHasActed(t *testing.T) {
	gm, ann := brawl(t)
	seen := newestEntry(gm)
	ann.Do("next Mara")
	wantStatus(t, gm, api.Command{Verb: "next", Seen: seen}, http.StatusPreconditionFailed)
	gm.Do("expect table go=Kesh")
}

func TestASecretNeverMakesATapStale(t *testing.T) {
	gm, ann := brawl(t)
	seen := newestEntry(ann)
	gm.Do("add Lurker hidden")
	gm.Do("secret roll Lurker 5")
	wantStatus(t, ann, api.Command{Line: "next Mara", Seen: seen}, http.StatusOK)
}

func TestAScreenWithAnEmptyLogHasSeenEntryZero(t *testing.T) {
	gm := apitest.Serve(t, "", apitest.Generous).NewTable("Tonight", "w20", "")
	wantStatus(t, gm, api.Command{Line: "add Mara", Seen: "0"}, http.StatusOK)
	wantStatus(t, gm, api.Command{Line: "add Kesh", Seen: "0"}, http.StatusPreconditionFailed)
}
