package promise

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

const (
	module  = "snarl.example/snarl"
	apiRoot = "/api/v1"
)

// A program is snarl, built from this source. Its database is in a folder of its own.
type program struct{ path, folder string }

func buildProgram(t *testing.T) program {
	t.Helper()
	folder := t.TempDir()
	// Windows needs the suffix, and other systems do not mind it.
	path := filepath.Join(folder, "snarl.exe")
	// Linking is faster without the debugging tables.
	goTool(t, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", path, module+"/cmd/snarl")
	return program{path, folder}
}

func goTool(t *testing.T, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %q: %v: %s", args, err, &complaint)
	}
	return out
}

// command keeps the program away from the user's own database, even if it has stopped reading SNARL_DB.
func (p program) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.path, args...)
	cmd.Env = append(os.Environ(), "SNARL_DB="+filepath.Join(p.folder, "snarl.db"), "SNARL_DISCORD_TOKEN=",
		"XDG_DATA_HOME="+p.folder, "HOME="+p.folder, "AppData="+p.folder)
	return cmd
}

// run returns what the program prints. A failure is reported, and the listing goes on to name what was lost.
func (p program) run(t *testing.T, args ...string) []byte {
	t.Helper()
	cmd := p.command(t.Context(), args...)
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		t.Errorf("snarl %q: %v: %s", args, err, &complaint)
	}
	return out
}

// A server is the program serving on loopback, with the host's token.
type server struct {
	URL   string `json:"url"`
	Token string `json:"token"`
	// announcement is the line that it printed on starting.
	announcement []byte
}

func (p program) serve(t *testing.T) *server {
	t.Helper()
	// The address after --url is only printed. Nothing connects to it.
	cmd := p.command(t.Context(), "serve", "--json", "--addr", "127.0.0.1:0", "--rate", "1000000",
		"--url", "https://snarl.example", "--db", filepath.Join(p.folder, "served.db"))
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Wait() // The end of the test kills it, which is always an error.
		if t.Failed() && complaint.Len() > 0 {
			t.Logf("the server logged: %.2000s", &complaint)
		}
	})

	s := &server{}
	s.announcement, err = bufio.NewReader(out).ReadBytes('\n')
	if err != nil {
		t.Fatalf("snarl serve: %v: %s", cmd.Wait(), &complaint)
	}
	must(t, json.Unmarshal(s.announcement, s))
	if s.URL == "" || s.Token == "" {
		t.Fatalf("snarl serve --json must print url and token, and printed %s", s.announcement)
	}
	return s
}

// open sends a GET, or a POST if there is a body. The caller closes what it returns.
func (s *server) open(t *testing.T, path string, body map[string]string) io.ReadCloser {
	t.Helper()
	method := http.MethodGet
	var content bytes.Buffer
	if body != nil {
		method = http.MethodPost
		must(t, json.NewEncoder(&content).Encode(body))
	}
	request, err := http.NewRequestWithContext(t.Context(), method, s.URL+path, &content)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+s.Token)
	request.Header.Set("Content-Type", "application/json")
	// The limit only keeps a silent stream from hanging the test.
	client := http.Client{Timeout: time.Minute}
	response, err := client.Do(request)
	must(t, err)
	return response.Body
}

// call reads the reply, or the problem, into the value that reply points to.
func (s *server) call(t *testing.T, path string, body map[string]string, reply any) {
	t.Helper()
	content := s.open(t, path, body)
	text, err := io.ReadAll(content)
	must(t, err)
	must(t, content.Close())
	if err := json.Unmarshal(text, reply); err != nil {
		t.Errorf("%s: %v: %.200s", path, err, text)
	}
}

// A table is one of the server's tables, as its GM sees it.
type table struct {
	server *server
	path   string
}

func (s *server) newTable(t *testing.T, name, system string) table {
	t.Helper()
	var made struct{ ID, Detail string }
	s.call(t, apiRoot+"/tables", map[string]string{"name": name, "system": system}, &made)
	if made.ID == "" {
		t.Errorf("making a table for %s gave no id: %s", system, made.Detail)
	}
	return table{s, apiRoot + "/tables/" + made.ID}
}

// A result is as much of a command's reply as the listing reads.
type result struct {
	// Detail is set if the command failed.
	Detail string
	Lists  []struct {
		Title string
		Items []struct{ Name, Value string }
	}
}

func (tb table) try(t *testing.T, line string) result {
	t.Helper()
	var reply result
	tb.server.call(t, tb.path+"/commands", map[string]string{"line": line}, &reply)
	return reply
}

// do is try for a line that must go through.
func (tb table) do(t *testing.T, line string) result {
	t.Helper()
	reply := tb.try(t, line)
	if reply.Detail != "" {
		t.Errorf("%s: %s", line, reply.Detail)
	}
	return reply
}
