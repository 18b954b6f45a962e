package main

import (
	"bufio"
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"snarl.example/snarl/internal/cli"
	"snarl.example/snarl/internal/systems"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"snarl": profiled}) }

// profiled is the program. With SNARL_PROFILE, it writes a profile of its run to that file.
func profiled() {
	if path := os.Getenv("SNARL_PROFILE"); path != "" {
		file, _ := os.Create(path)
		_ = pprof.StartCPUProfile(file)
		cli.Run(context.Background(), systems.All(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
		pprof.StopCPUProfile()
		return
	}
	main()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("SNARL_DB", filepath.Join(env.WorkDir, "snarl.db"))
			stored, err := filepath.Abs("testdata")
			env.Setenv("STORED", stored)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "sql": runSQL, "scribble": scribble,
		},
	})
}

// status runs "status N ARG...": snarl must exit with N, and say why in one line.
func status(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("snarl", args[1:]...)
	if stderr := ts.ReadFile("stderr"); fmt.Sprint(err) != "exit status "+args[0] || strings.Count(stderr, "\n") != 1 {
		ts.Fatalf("got %v and %q, want exit status %s and one line", err, stderr, args[0])
	}
}

func runSQL(ts *testscript.TestScript, _ bool, args []string) {
	db, err := sql.Open("sqlite", ts.MkAbs(args[0]))
	ts.Check(err)
	defer db.Close()
	_, err = db.Exec(args[1]) //nolint:noctx // A script has no context.
	ts.Check(err)
}

// scribble overwrites all of a database but its first page.
func scribble(ts *testscript.TestScript, _ bool, args []string) {
	data := []byte(ts.ReadFile(args[0]))
	for i := 4096; i < len(data); i++ {
		data[i] = byte(i * 7)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), data, 0o600))
}

func snarl(t testing.TB, db string, args ...string) *exec.Cmd {
	t.Helper()
	return exec.CommandContext(t.Context(), "snarl", append([]string{"--db", db}, args...)...)
}

func run(t *testing.T, db string, args ...string) string {
	t.Helper()
	out, err := snarl(t, db, args...).CombinedOutput()
	if err != nil {
		t.Errorf("%q: %v: %s", args, err, out)
	}
	return string(out)
}

func TestKilledInMidQuestionItAsksAgainWithTheSameDice(t *testing.T) {
	db := filepath.Join(t.TempDir(), "snarl.db")
	run(t, db, "new", "night")
	cmd := snarl(t, db, "play", "--table", "night")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	// Willpower makes sure of a success, and so of the question.
	_, _ = io.WriteString(in, "add Mara dexterity=10 brawl=10\nadd Thug kind=human\nattack Mara Thug willpower\n")
	var shown []string
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		if line := lines.Text(); len(shown) > 0 || strings.Contains(line, "Mara, attack:") {
			shown = append(shown, line)
			if strings.Contains(line, "defence=none") {
				break
			}
		}
	}
	if err := cmd.Process.Kill(); err != nil {
		t.Fatalf("killing it: %v", err)
	}
	if err := cmd.Wait(); err == nil || len(shown) != 4 {
		t.Fatalf("it ended with %v, after %q", err, shown)
	}
	if again := run(t, db, "play", "--table", "night"); !strings.Contains(again, strings.Join(shown, "\n")) {
		t.Errorf("it showed\n%s\nand after the restart\n%s", strings.Join(shown, "\n"), again)
	}
	run(t, db, "do", "--table", "night", "dodge")
	run(t, db, "do", "--table", "night", "expect Mara willpower=2")
}

func TestProcessesShareAFileFromItsFirstMoment(t *testing.T) {
	db := filepath.Join(t.TempDir(), "snarl.db")
	together := func(do func(i int)) {
		var all sync.WaitGroup
		for i := range 6 {
			all.Go(func() { do(i) })
		}
		all.Wait()
	}
	together(func(i int) { run(t, db, "new", fmt.Sprint("t", i)) })
	run(t, db, "do", "--table", "t0", "add Mara")
	together(func(int) {
		for range 3 {
			run(t, db, "do", "--table", "t0", "set Mara xp+=1")
		}
	})
	run(t, db, "do", "--table", "t0", "expect Mara xp=18")
}
