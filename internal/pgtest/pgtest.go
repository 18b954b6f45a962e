// Package pgtest runs throwaway PostgreSQL clusters for tests, each on a Unix socket of its own.
package pgtest

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"snarl.example/snarl/internal/playtest"
)

// A Cluster lasts as long as its test.
type Cluster struct {
	tb        testing.TB
	bin, dir  string
	databases atomic.Int32
}

// New starts a cluster with Debian's PostgreSQL, or the one on the PATH.
func New(tb testing.TB) *Cluster {
	tb.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Only a malformed pattern can fail.
	if path, err := exec.LookPath("initdb"); err == nil && found == nil {
		found = []string{path}
	}
	if len(found) == 0 || runtime.GOOS == "windows" {
		playtest.Lacks(tb, "PostgreSQL")
	}
	//nolint:usetesting // A socket's path must be short, and another user must be able to reach it.
	dir, err := os.MkdirTemp("", "pg")
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	c := &Cluster{tb: tb, bin: filepath.Dir(found[len(found)-1]), dir: dir}
	if os.Geteuid() == 0 {
		c.must(exec.CommandContext(tb.Context(), "chown", "nobody", dir))
	}
	c.must(c.command("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"))
	tb.Cleanup(func() { _ = c.command("pg_ctl", "-D", "data", "-m", "immediate", "stop").Run() })
	c.Start()
	return c
}

func (c *Cluster) command(name string, args ...string) *exec.Cmd {
	args = append([]string{filepath.Join(c.bin, name)}, args...)
	if os.Geteuid() == 0 { // PostgreSQL will not run as root
		args = append([]string{"runuser", "-u", "nobody", "--"}, args...)
	}
	cmd := exec.CommandContext(context.WithoutCancel(c.tb.Context()), args[0], args[1:]...)
	cmd.Dir = c.dir
	return cmd
}

func (c *Cluster) must(cmd *exec.Cmd) {
	c.tb.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		c.tb.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}

// Start starts the cluster, after a Crash.
func (c *Cluster) Start() {
	c.tb.Helper()
	c.must(c.command("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", "-k "+c.dir+" -c listen_addresses=''", "start"))
}

// Crash stops the cluster at once, with no checkpoint.
func (c *Cluster) Crash() {
	c.tb.Helper()
	c.must(c.command("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop"))
}

// Database makes an empty database, and returns its URL.
func (c *Cluster) Database() string {
	c.tb.Helper()
	name := fmt.Sprint("test", c.databases.Add(1))
	Exec(c.tb, c.url("postgres"), "CREATE DATABASE "+name)
	return c.url(name)
}

func (c *Cluster) url(database string) string {
	return "postgres://test@/" + database + "?host=" + c.dir
}

// Exec runs SQL, which may be a whole script, in a database.
func Exec(tb testing.TB, url, script string) {
	tb.Helper()
	conn, err := pgx.Connect(tb.Context(), url)
	if err == nil {
		_, err = conn.Exec(tb.Context(), script)
		err = cmp.Or(err, conn.Close(tb.Context()))
	}
	if err != nil {
		tb.Fatal(err)
	}
}
