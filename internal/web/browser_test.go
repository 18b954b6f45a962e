package web_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/api"
	"snarl.example/snarl/internal/apitest"
	"snarl.example/snarl/internal/playtest"
)

// browse starts Chromium. It is found on the PATH, or by SNARL_CHROMIUM.
func browse(t *testing.T) context.Context {
	t.Helper()
	path := os.Getenv("SNARL_CHROMIUM")
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" {
		playtest.Lacks(t, "Chromium")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(func() {
		closeBrowser()
		stop()
	})
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A screen is one person's tab.
type screen struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // It is how the library names a tab.
}

// Screens' widths.
const (
	phone = 360
	desk  = 1280
)

func open(browser context.Context, t *testing.T, c apitest.Client, width int64) *screen {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	t.Cleanup(closeTab)
	s := &screen{t, ctx}
	s.do(chromedp.EmulateViewport(width, 800), chromedp.Navigate(api.Link(c.URL, c.Token)))
	s.eval(`window.buzzed = 0; navigator.vibrate = () => buzzed++; window.faults = [];
		for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
			addEventListener(kind, (e) => faults.push(kind + (e.message ?? e.reason ?? e.blockedURI)))
		}`)
	t.Cleanup(func() { s.until(`faults.length === 0 && document.documentElement.scrollWidth <= innerWidth`) })
	return s
}

func (s *screen) do(actions ...chromedp.Action[chromedp.Void]) {
	s.t.Helper()
	if err := chromedp.Do(s.ctx, actions...); err != nil {
		s.t.Fatal(err)
	}
}

func (s *screen) eval(script string) string {
	s.t.Helper()
	value, err := chromedp.Run(s.ctx, chromedp.Evaluate[string]("String(eval("+playtest.JSON(script)+") ?? '')"))
	if err != nil {
		s.t.Fatal(err)
	}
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
		time.Sleep(20 * time.Millisecond)
	}
	page := s.eval("document.body.innerText")
	s.t.Fatalf("never true: %s\nfaults: %s\nthe page reads: %s", script, s.eval("faults"), page)
	return ""
}

func (s *screen) sees(text string) {
	s.t.Helper()
	s.until("document.body.innerText.includes(" + playtest.JSON(text) + ")")
}

// find waits for a control whose label starts so to be uncovered and still, and returns its middle.
func (s *screen) find(label string) (x, y float64) {
	s.t.Helper()
	script := `{ const label = ` + playtest.JSON(label) + `, top = document.querySelector('dialog:modal') ?? document;
		const all = [...top.querySelectorAll('button, a, input, summary')];
		const it = all.find((e) => e.checkVisibility() && (e.ariaLabel ?? e.textContent).trim().startsWith(label));
		it?.scrollIntoView({ block: 'center' });
		const box = it?.getBoundingClientRect(), x = box?.x + box?.width / 2, y = box?.y + box?.height / 2;
		const was = window.place;
		window.found = it;
		window.place = it && it.contains(document.elementFromPoint(x, y)) && x + ' ' + y;
		place === was && place }`
	s.eval("window.place = null")
	_, _ = fmt.Sscan(s.until(script), &x, &y) // The script gives two numbers.
	return x, y
}

// tap presses controls in turn.
func (s *screen) tap(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		s.press(label)
	}
}

// press takes a click back and tries again if the page has just moved, since a test is quicker than a thumb.
func (s *screen) press(label string) {
	s.t.Helper()
	for range 5 {
		x, y := s.find(label)
		s.eval(`addEventListener('click', (e) => {
			if (window.strayed = !found.contains(e.target)) { e.preventDefault(); e.stopImmediatePropagation() }
		}, { capture: true, once: true })`)
		s.do(chromedp.MouseClickXY(x, y))
		if s.eval("window.strayed") != "true" {
			return
		}
	}
	s.t.Fatalf("%q will not keep still", label)
}

func (s *screen) write(label, keys string) {
	s.t.Helper()
	s.tap(label)
	s.do(chromedp.KeyEvent(keys))
}
