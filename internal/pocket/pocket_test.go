package pocket_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"snarl.example/snarl/internal/journal"
	"snarl.example/snarl/internal/pocket"
	"snarl.example/snarl/internal/store/disktest"
)

// A device is a pocket that has been opened on a disk.
type device struct {
	t   *testing.T
	api http.Handler
}

func open(t *testing.T, disk *disktest.Disk) device {
	t.Helper()
	api, err := pocket.Open(t.Context(), disk, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	return device{t, api}
}

// post sends no token, checks the status, and returns the body.
func (d device) post(path, body string, status int) string {
	d.t.Helper()
	request := httptest.NewRequestWithContext(d.t.Context(), "POST", "/api/v1"+path, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	reply := httptest.NewRecorder()
	d.api.ServeHTTP(reply, request)
	if reply.Code != status {
		d.t.Fatalf("%s gave %d, not %d: %s", body, reply.Code, status, reply.Body)
	}
	return reply.Body.String()
}

func (d device) give(line string, status int) string {
	d.t.Helper()
	return d.post("/tables/1/commands", fmt.Sprintf(`{"line":%q}`, line), status)
}

func TestOnlyWhatTheDiskTookIsShownOrKept(t *testing.T) {
	disk := &disktest.Disk{}
	gm := open(t, disk)
	gm.post("/tables", `{"name":"Park","system":"w20"}`, http.StatusCreated)
	gm.give("add Mara rage=4", http.StatusOK)

	disk.FailWith(fmt.Errorf("this device is full, so %w", journal.ErrNotStored))
	problem := gm.give("set Mara rage=1", http.StatusInsufficientStorage)
	if !strings.Contains(problem, `"plain":"This device is full, so nothing was changed."`) {
		t.Errorf("the problem is %s", problem)
	}
	gm.give("expect Mara rage=4", http.StatusOK)

	disk.FailWith(nil)
	gm.give("set Mara gnosis=2/2", http.StatusOK)
	open(t, disk).give("expect Mara rage=4 gnosis=2", http.StatusOK)
}

func TestAnInvitationNeedsAServer(t *testing.T) {
	gm := open(t, &disktest.Disk{})
	gm.post("/tables", `{"name":"Park","system":"larp"}`, http.StatusCreated)
	problem := gm.post("/tables/1/invitations", `{"seats":[{"name":"Ann"}]}`, http.StatusBadRequest)
	if !strings.Contains(problem, "need a server") {
		t.Errorf("the problem is %s", problem)
	}
}
