//go:build linux

package web_test

import (
	"compress/gzip"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/playtest"
)

// realTime is the page's own clock, which the tests otherwise hold still.
const realTime = "Performance.prototype.now.call(performance)"

// timedTap taps a control, and gives the milliseconds until the page has put what came of it into its log.
const timedTap = `(label) => new Promise((resolve) => {
	const latest = () => document.querySelector('.log article')?.textContent;
	const before = latest();
	thumb.pass(1000);
	thumb.find(label);
	const start = ` + realTime + `;
	new MutationObserver((_, watcher) => {
		if (latest() !== before) {
			watcher.disconnect();
			resolve(` + realTime + ` - start);
		}
	}).observe(document.body, { childList: true, subtree: true, characterData: true });
	thumb.aim.click();
})`

const klaiveFight = `include starter
	add Mara side=pack auspice=ahroun form=crinos brawl=3 gifts=razor-claws,falling-touch weapons=klaive
	add Thug side=foes kind=human
	add Guard side=foes kind=human
	fight Mara Thug Guard dice=10/1/1
	begin`

func BenchmarkThePocket(b *testing.B) {
	floor, _ := floorRound(b)
	for _, speed := range []string{"full", "quarter"} {
		b.Run("floor/"+speed, func(b *testing.B) {
			gm := timeTaps(b, speed, "larp", "include starter\n"+floor)
			gm.tap("Run it on the floor")
			for b.Loop() {
				gm.tap("Hex")
				gm.time("Hit")
				gm.time("Undo")
			}
			gm.report()
		})
		// The weapon is tapped while the odds of each are still being worked out.
		b.Run("brawl/"+speed, func(b *testing.B) {
			gm := timeTaps(b, speed, "w20", klaiveFight)
			for b.Loop() {
				gm.tap("Attack")
				gm.press("Thug")
				gm.until("thumb.asksOdds > 0 && document.querySelector('dialog').textContent.includes('Claw')")
				gm.timeAtOnce("Claw")
				gm.time("Undo")
			}
			gm.report()
		})
	}
}

// A stopwatch is a GM at a table of the pocket, whose taps are timed.
type stopwatch struct {
	*handset
	b     *testing.B
	times []float64
}

func timeTaps(b *testing.B, speed, system, setup string) *stopwatch {
	inOwnGroup := chromedp.ModifyCmdFunc(func(c *exec.Cmd) { c.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} })
	gm := switchOn(b, b.TempDir(), hostPocket(b).address, inOwnGroup)
	gm.sees(isStored)
	gm.restore(backupOf(b, lay(b, system, setup).server))
	gm.tap("Tonight")
	if speed == "quarter" {
		slowToAQuarter(b, chromedp.FromContext(gm.ctx).Browser.Process().Pid)
	}
	return &stopwatch{handset: gm, b: b}
}

// slowToAQuarter stops a group of processes for three quarters of the time. Chromium's own throttle spares workers.
func slowToAQuarter(b *testing.B, group int) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		for b.Context().Err() == nil {
			start := time.Now()
			time.Sleep(time.Millisecond)
			_ = syscall.Kill(-group, syscall.SIGSTOP)
			time.Sleep(3 * time.Since(start))
			_ = syscall.Kill(-group, syscall.SIGCONT)
		}
	}()
	b.Cleanup(func() { <-done })
}

func (s *stopwatch) milliseconds(text string) float64 {
	took, err := strconv.ParseFloat(text, 64)
	s.must(err)
	return took
}

func (s *stopwatch) time(label string) {
	s.settle()
	s.timeAtOnce(label)
}

func (s *stopwatch) timeAtOnce(label string) {
	s.times = append(s.times, s.milliseconds(s.eval("("+timedTap+")("+playtest.JSON(label)+")")))
}

func (s *stopwatch) report() {
	slices.Sort(s.times)
	s.b.ReportMetric(0, "ns/op")
	s.b.ReportMetric(s.times[len(s.times)/2], "ms/median-tap")
	s.b.ReportMetric(s.times[len(s.times)*95/100], "ms/p95-tap")
	s.reload()
	s.b.ReportMetric(s.milliseconds(s.until("!!document.querySelector('[data-seen]') && "+realTime)), "ms/opening")
}

type byteCount int

func (n *byteCount) Write(part []byte) (int, error) {
	*n += byteCount(len(part))
	return len(part), nil
}

func BenchmarkThePocketsSize(b *testing.B) {
	site := hostPocket(b).files
	var whole, packed byteCount
	for b.Loop() {
		whole, packed = 0, 0
		for _, content := range site {
			packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
			n, _ := packer.Write(content)
			_ = packer.Close()
			whole += byteCount(n)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(whole)/1e6, "MB")
	b.ReportMetric(float64(packed)/1e6, "MB-gzipped")
}
