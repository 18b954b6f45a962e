package sim

import (
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems"
)

func setUp(tb testing.TB, system, lines string) Setup {
	tb.Helper()
	if lines == "" {
		text, err := os.ReadFile("testdata/" + system + ".snarl")
		if err != nil {
			tb.Fatal(err)
		}
		_, lines, _ = strings.Cut(string(text), "\n")
	}
	g, fight, err := playtest.New(tb, system, 1, lines).Rehearsal("")
	if err != nil {
		tb.Fatal(err)
	}
	return Setup{Game: g, Fight: fight, Seed: 7, Rounds: UsualRounds}
}

func mustPlay(tb testing.TB, setup Setup, run Run) *Report {
	tb.Helper()
	report, err := Play(tb.Context(), setup, run)
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func TestASeedGivesOneResultWithAnyWorkers(t *testing.T) {
	for _, system := range systems.All() {
		setup := setUp(t, system.Name, "")
		one, five := mustPlay(t, setup, Run{Fights: 300, Workers: 1}), mustPlay(t, setup, Run{Fights: 300, Workers: 5})
		setup.Seed++
		if other := mustPlay(t, setup, Run{Fights: 300}); !reflect.DeepEqual(one, five) || reflect.DeepEqual(one.Rounds, other.Rounds) {
			t.Errorf("%s: one worker %+v, five %+v, another seed %+v", system.Name, one, five, other)
		}
		if ends := one.Sides[0].Wins + one.Sides[1].Wins + one.Draws + one.Unfinished; ends != 300 || one.Sides[0].Wins == 0 || one.Sides[1].Wins == 0 {
			t.Errorf("%s: %+v", system.Name, one)
		}
	}
}

func TestAFightThatIsToldIsTheOneThatWasCounted(t *testing.T) {
	used := map[string][]string{
		"w20": {"rage.shift", "rage.extra-actions", "rage.roll"}, "tainted-web": {"rage.shift"},
		"larp": {"larp.retest", "larp.rage-action", "larp.dodge"}, "kaiju": {"kaiju.boost", "kaiju.terrain", "kaiju.riposte"},
	}
	for _, system := range systems.All() {
		setup := setUp(t, system.Name, "")
		quiet, worded, cited := newBout(setup), newBout(setup), map[string]bool{}
		worded.table.Worded, worded.read = true, func(note rules.Note) { cited[note.Rule] = true }
		for n := range 20 {
			winner, rounds, err := quiet.play(n)
			toldWinner, toldRounds, toldErr := worded.play(n)
			if winner != toldWinner || rounds != toldRounds || quiet.source != worded.source || err != nil || toldErr != nil {
				t.Errorf("%s, fight %d: counted %d in %d (%v), told %d in %d (%v)", system.Name, n, winner, rounds, err, toldWinner, toldRounds, toldErr)
			}
		}
		for _, rule := range used[system.Name] {
			if !cited[rule] {
				t.Errorf("%s: the usual tactics never use %s", system.Name, rule)
			}
		}
	}
}

func TestADuelComesOutAsItsRulesSay(t *testing.T) {
	report := mustPlay(t, setUp(t, "larp", `
		add Ash kind=human physical=2 tactics=attack weapons=great-sword
		add Bram kind=human physical=9 tactics=dodge
		hurt Bram 6B
		fight`), Run{Fights: 4000})
	// Bram is Wounded, and so loses ties: Ash hits 2 in 3, and has two tries.
	if share := report.Sides[0].Share; math.Abs(share.P-8.0/9) > 0.03 || report.Unfinished != 4000-share.Count || share.High-share.Low > 0.021 {
		t.Errorf("%+v", report)
	}
}

func TestTacticsChangeTheFight(t *testing.T) {
	const duel = "add Mara auspice=ahroun brawl=3\nadd Kesh like=Mara\n"
	even := mustPlay(t, setUp(t, "w20", duel+"fight"), Run{Fights: 1000})
	meek := mustPlay(t, setUp(t, "w20", duel+"set Kesh tactics-=shift,shift-to-soak,rage-actions\nfight"), Run{Fights: 1000})
	if even.Sides[0].Share.P > 0.62 || even.Sides[0].Share.P < 0.42 || meek.Sides[0].Share.P < 0.9 {
		t.Errorf("Mara wins %v against her equal, and %v against one who stays in Homid", even.Sides[0].Share.P, meek.Sides[0].Share.P)
	}
}

func TestWilsonsInterval(t *testing.T) {
	if s := ShareOf(0, 10); s.Low != 0 || math.Abs(s.High-0.27753) > 1e-5 {
		t.Errorf("0 of 10: %+v", s)
	}
	if s := ShareOf(50, 100); math.Abs(s.Low-0.40383) > 1e-5 || math.Abs(s.High-0.59617) > 1e-5 {
		t.Errorf("50 of 100: %+v", s)
	}
}

func TestAW20FightAllocatesNothingOnceWarm(t *testing.T) {
	b := newBout(setUp(t, "w20", ""))
	tally := newTally(b)
	if allocations := testing.AllocsPerRun(1, func() {
		for n := range 500 {
			_ = tally.play(b, n) // other tests look for errors
		}
	}); allocations != 0 {
		t.Errorf("%v allocations in 500 fights", allocations)
	}
}

var drawn10 int

// BenchmarkFight gives a fight's cost as a multiple of drawing as many dice from math/rand/v2.
func BenchmarkFight(b *testing.B) {
	for _, system := range systems.All() {
		b.Run(system.Name, func(b *testing.B) {
			setup, dice := setUp(b, system.Name, ""), 0
			const sample = 200
			for n := range sample {
				notes, _ := Tell(setup, n)
				for _, note := range notes {
					if note.Roll != nil {
						dice += max(len(note.Roll.Faces), 1)
					}
				}
			}
			bout, n := newBout(setup), 0
			tally := newTally(bout)
			b.ReportAllocs()
			for b.Loop() {
				_ = tally.play(bout, n%sample) // the tests look for errors
				n++
			}
			source, start := rand.New(rand.NewPCG(1, 2)), time.Now()
			for range n * dice / sample {
				drawn10 += source.IntN(10)
			}
			b.ReportMetric(float64(dice)/sample, "dice/op")
			b.ReportMetric(float64(b.Elapsed())/float64(time.Since(start)), "x-dice")
		})
	}
}

// BenchmarkWorkers gives the speed of two workers over one, and the memory that ten times the fights take.
func BenchmarkWorkers(b *testing.B) {
	setup := setUp(b, "w20", "")
	measure := func(run Run) (took time.Duration, bytes uint64) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start := time.Now()
		mustPlay(b, setup, run)
		took = time.Since(start)
		runtime.ReadMemStats(&after)
		return took, after.TotalAlloc - before.TotalAlloc
	}
	for b.Loop() {
		_, few := measure(Run{Fights: 2000, Workers: 1})
		_, many := measure(Run{Fights: 20_000, Workers: 1})
		var one, two time.Duration
		for range 10 { // in turns, since a shared machine's speed drifts
			alone, _ := measure(Run{Fights: 4000, Workers: 1})
			paired, _ := measure(Run{Fights: 4000, Workers: 2})
			one, two = one+alone, two+paired
		}
		b.ReportMetric(float64(one)/float64(two), "x-one-worker")
		b.ReportMetric(float64(many)/float64(few), "x-memory")
	}
}
