package web_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/playtest"
)

// A screen is one person's device. The script in pages/test/thumb.js watches its page.
type screen struct {
	t     testing.TB
	ctx   context.Context //nolint:containedctx // It is how the library names a tab.
	width int64
	// taps counts those that were meant.
	taps int
}

// Screens' sizes.
const (
	phone  = 360
	tablet = 768
	desk   = 1280
	height = 740
	// short is the height of a small phone.
	short = 640
)

// visit opens an address on a new device.
func visit(t *testing.T, address string, width int64) *screen {
	t.Helper()
	return visitIn(newDevice(t), t, address, width)
}

// visitIn opens an address in a tab.
func visitIn(tab context.Context, t testing.TB, address string, width int64) *screen {
	t.Helper()
	s := &screen{t: t, ctx: tab, width: width}
	thumb, err := os.ReadFile("../../pages/test/thumb.js")
	s.must(err)
	s.do(chromedp.EmulateViewport(width, height))
	s.beforeEachPage(string(thumb))
	s.do(chromedp.Navigate(address))
	t.Cleanup(s.checkFaults)
	return s
}

// beforeEachPage has a script run before those of every page that the tab opens.
func (s *screen) beforeEachPage(script string) {
	s.t.Helper()
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	_, err := chromedp.Call(s.ctx, page.AddScriptToEvaluateOnNewDocument, params)
	s.must(err)
}

// checkFaults passes over a tab that has been closed.
func (s *screen) checkFaults() {
	if s.ctx.Err() != nil {
		return
	}
	if faults := s.eval("thumb.faults"); faults != "" {
		s.t.Errorf("the page let out errors: %s", faults)
	}
}

// reload opens the page again.
func (s *screen) reload() {
	s.t.Helper()
	s.checkFaults()
	s.do(chromedp.Reload())
}

func (s *screen) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *screen) do(actions ...chromedp.Action[chromedp.Void]) {
	s.t.Helper()
	s.must(chromedp.Do(s.ctx, actions...))
}

// eval runs a script, waits for its value if that is a promise, and returns it as text.
func (s *screen) eval(script string) string {
	s.t.Helper()
	whole := "Promise.resolve(eval(" + playtest.JSON(script) + ")).then((value) => String(value ?? ''))"
	value, err := chromedp.Run(s.ctx, chromedp.Evaluate[string](whole, chromedp.EvalAwaitPromise))
	s.must(err)
	return value
}

// until waits for a script to give something, and returns that.
func (s *screen) until(script string) string {
	s.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for time.Now().Before(deadline) {
		value := s.eval(script)
		if value != "" && value != "false" {
			return value
		}
		time.Sleep(15 * time.Millisecond)
	}
	s.shoot("failed")
	text := s.eval("([...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body).innerText")
	s.t.Fatalf("never true: %s\nfaults: %s\nthe page reads: %s", script, s.eval("thumb.faults"), text)
	return ""
}

// settle waits until the page has drawn all that has happened.
func (s *screen) settle() {
	s.t.Helper()
	s.until("thumb.isSettled()")
}

// sees waits for a text to be on the page.
func (s *screen) sees(text string) {
	s.t.Helper()
	s.until("document.body.innerText.replace(/\\s+/g, ' ').includes(" + playtest.JSON(text) + ")")
}

// lacks checks that a text is nowhere on the page, shown or not.
func (s *screen) lacks(text string) {
	s.t.Helper()
	s.settle()
	if s.eval("document.body.textContent.includes("+playtest.JSON(text)+")") == "true" {
		s.t.Errorf("the page holds %q", text)
	}
}

// untilLoaded is [screen.until] across a reload that the page makes itself, during which scripts fail.
func (s *screen) untilLoaded(script string) {
	s.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if isSo, _ := chromedp.Run(s.ctx, chromedp.Evaluate[bool](script)); isSo {
			return
		}
	}
	s.t.Fatalf("never true: %s", script)
}
