package web_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/playtest"
)

// timedTap taps a control, and gives the milliseconds until the page has drawn the table's next entry in its log.
const timedTap = `(label) => new Promise((resolve) => {
	const now = () => Performance.prototype.now.call(performance);
	const latest = () => document.querySelector('.log article')?.textContent;
	const before = latest();
	thumb.pass(1000);
	thumb.find(label);
	const start = now();
	new MutationObserver((_, watcher) => {
		if (latest() !== before) {
			watcher.disconnect();
			resolve(now() - start);
		}
	}).observe(document.body, { childList: true, subtree: true, characterData: true });
	thumb.aim.click();
})`

// BenchmarkThePocket times the taps that record the attacks of a round of twelve on the floor.
func BenchmarkThePocket(b *testing.B) {
	setup, _ := floorRound(b)
	gm := switchOn(b, b.TempDir(), hostPocket(b).address)
	gm.sees(isStored)
	gm.restore(backupOf(b, lay(b, "larp", setup).server))
	gm.tap("Tonight", "Run it on the floor")
	var times []float64
	timeTap := func(label string) {
		gm.settle()
		took, err := strconv.ParseFloat(gm.eval("("+timedTap+")("+playtest.JSON(label)+")"), 64)
		gm.must(err)
		times = append(times, took)
	}
	for b.Loop() {
		gm.tap("Hex")
		timeTap("Hit")
		timeTap("Undo")
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2], "ms/median-tap")
	b.ReportMetric(times[len(times)*95/100], "ms/p95-tap")

	gm.do(chromedp.Reload())
	opened := gm.until("!!document.querySelector('[data-seen]') && Performance.prototype.now.call(performance)")
	took, err := strconv.ParseFloat(opened, 64)
	gm.must(err)
	b.ReportMetric(took, "ms/opening")
}
