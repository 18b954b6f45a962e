package play_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/store/sqlstore"
	"snarl.example/snarl/internal/systems"
)

func TestARepeatedRequestActsOnce(t *testing.T) {
	table := brawl(t)
	request := play.Request{Seat: ben, Line: "roll Kesh wits willpower", ID: "tap-1"}
	first, _ := table.Do(t.Context(), request)
	table.Restart()
	second, err := table.Do(t.Context(), request)
	if err != nil || first.ID != second.ID || playtest.JSON(first.Notes) != playtest.JSON(second.Notes) {
		t.Errorf("first %+v, then %+v, %v", first, second, err)
	}
	table.GM("expect Kesh willpower=2")
	request.Seat = gm
	if _, err := table.Do(t.Context(), request); err != nil {
		t.Fatal(err)
	}
	table.GM("expect Kesh willpower=1")
}

func onDisk(tb testing.TB, path string) play.Host {
	tb.Helper()
	store, err := sqlstore.Open(tb.Context(), path)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	return play.Host{Systems: systems.All(), Store: store}
}

func do(tb testing.TB, table *play.Table, line string) {
	tb.Helper()
	if _, err := table.Do(tb.Context(), play.Request{Seat: gm, Line: line, Defaults: true}); err != nil {
		tb.Errorf("%s: %v", line, err)
	}
}

func TestWritersOnOneFileLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "snarl.db")
	first, err := onDisk(t, path).Create(t.Context(), "shared", "w20")
	if err != nil {
		t.Fatal(err)
	}
	do(t, first, "add Mara")
	var writers sync.WaitGroup
	for range 4 {
		table, err := onDisk(t, path).Open(t.Context(), "SHARED")
		if err != nil {
			t.Fatal(err)
		}
		writers.Go(func() {
			for range 20 {
				do(t, table, "set Mara xp+=1")
			}
		})
	}
	writers.Wait()
	do(t, first, "expect Mara xp=80")
}

func TestBadLinesNameTheCauseAndChangeNothing(t *testing.T) {
	table := brawl(t)
	for line, want := range map[string]string{
		"atack Mara Thug":                  `unknown verb "atack"; did you mean attack? (example: attack Mara Thug`,
		"attack Mraa Thug":                 "did you mean Mara?",
		"attack Mara":                      "TARGET is missing",
		"attack Mara Thug claw":            "did you mean with=claw?",
		"rage-roll Mara taunt":             "did you mean reason=taunt?",
		"rage-roll Mara Thug":              "one word too many (example",
		"attack Mara Thug with=clw":        "did you mean claw?",
		"attack Mara Thug wilpower":        "did you mean willpower?",
		"attack Mara Thug defnce=dodge":    "did you mean defence?",
		"attack Mara Thug defence=duck":    "try none, dodge, block or parry",
		"add Zed strength=3 brawl=99":      `brawl: must be a whole number from 0 to 10, not "99"`,
		"add Zed strenth=3":                "did you mean strength?",
		"add mara":                         "already a character",
		"add table":                        "cannot be a name",
		"add d20":                          "not read as dice",
		"add Zed count=1000000":            "from 1 to 100",
		"set Mara willpower=9":             "write willpower=9/9",
		"set Mara rage-=6":                 "that would make -1",
		"set Mara lethal=8":                "track of 7",
		"set Mara stunned=yes":             "cannot be set",
		"set Thug form=crinos":             "not Garou or Fera",
		"roll 1000000d10":                  "at most 1,000 dice",
		"roll Mara dex+brawll":             "did you mean brawl?",
		"roll Mara wits difficulty=11":     "from 2 to 10",
		"hurt Mara lots":                   "is not damage",
		"wait forever":                     "not a length of time",
		"moon 2025-13-01":                  "not a date",
		"shift Mara":                       "it can be homid, glabro, crinos, hispo or lupus",
		`note "open`:                       "column 6: this quote is never closed",
		"note \x1b[2J":                     "control character",
		"load rules.yaml":                  "cannot be read from here",
		"note " + strings.Repeat("a", 4e3): "at most 4,000",
	} {
		table.Fails(gm, line, want)
	}
}

func TestDataFileErrorsNameTheirLine(t *testing.T) {
	table := brawl(t)
	bomb := "powers:\n  a:\n    for: &a [" + strings.Repeat("x,", 300) + "]\n"
	for i := range 300 {
		bomb += fmt.Sprintf("  p%d: {for: *a}\n", i)
	}
	for _, c := range [][2]string{
		{"wepons: {}", `line 1: the file: unknown key "wepons"; did you mean weapons?`},
		{"forms:\n  crinos:\n    strength: 99", "line 3: forms.crinos.strength: must be a whole number from -10 to 10"},
		{"forms:\n  krinos: {}", "line 2: forms: unknown name"},
		{
			"\nweapons:\n  axe: {pool: dex+mele, damage: 3}",
			`line 3: weapons.axe: unknown trait "mele"; did you mean melee?`,
		},
		{"weapons:\n  axe: {}", "line 2: weapons.axe: a weapon needs a pool and damage"},
		{"scars:\n  a: {}\n  A: {}", "line 3: scars: \"A\" is already given on line 2"},
		{"abilities:\n  rage: {}", "line 2: abilities.rage: rage already means something else"},
		{
			"powers:\n  p:\n    lasts: scene\n    modifiers:\n      - {on: sok, dice: 1}",
			"line 5: powers.p.modifiers.on: unknown trait or kind of roll",
		},
		{"a: b: c", "line 1: this is not YAML"},
		{"just words", `line 1: the file: must be "key: value" lines`},
		{bomb, "more than 50,000 values"},
	} {
		text, want := c[0], c[1]
		before := string(table.State())
		err := table.Load(text)
		saysWhere := err != nil && strings.Contains(err.Error(), "x.yaml: ") && strings.Contains(err.Error(), want)
		if !saysWhere || string(table.State()) != before {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestCompletion(t *testing.T) {
	table := brawl(t)
	table.GM(`add "Black Spiral"`)
	for typed, want := range map[string][]string{
		"rage":                       {"rage-roll", "rage-actions"},
		"attack bl":                  {`"Black Spiral"`},
		"attack Thug Mara with=p":    {"with=pistol", "with=punch"},
		"attack Thug Mara def":       {"defence="},
		"attack Thug Mara defence=d": {"defence=dodge"},
		"shift Mara H":               {"homid", "hispo"},
		"roll Mara dex+bra":          {"dex+brawl"},
		"set Mara ausp":              {"auspice="},
		"option tens=a":              {"tens=always-double"},
	} {
		var got []string
		for _, c := range table.Complete(gm, typed) {
			got = append(got, c.Word)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for _, system := range systems.All() {
		for _, verb := range play.Verbs(system) {
			f.Add(verb.Example)
		}
	}
	for _, line := range []string{
		`attack “Mara” 'Thug' Thug.defence = dodge dice=1, 2/3 # x`,
		`force why="" secret`, `set Mara gifts+=,`, `=`, `a.=."`, "roll {d10}>",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if line, err := syntax.ParseLine(text); err == nil {
			for _, token := range line.Tokens {
				if token.Start >= token.End || token.End > len(text) {
					t.Errorf("%+v is not within %q", token, text)
				}
			}
		}
		table := brawl(t)
		table.GM("attack Mara Kesh")
		table.Complete(gm, text)
		before := string(table.State())
		_, err := table.Try(gm, text)
		isMalformed := strings.Contains(fmt.Sprint(err), "bug in Snarl") || strings.Contains(fmt.Sprint(err), "\n")
		if isMalformed || err != nil && string(table.State()) != before {
			t.Errorf("%q: %v", text, err)
		}
		table.Restart()
	})
}
