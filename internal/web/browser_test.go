package web_test

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"snarl.example/snarl/internal/playtest"
)

// All the tests share one Chromium, which the first of them starts.
var (
	startBrowser = sync.OnceValues(launchShared)
	stopBrowser  = func() {}
)

func TestMain(m *testing.M) {
	m.Run()
	stopBrowser()
	removePocket()
}

// chromium is found by SNARL_CHROMIUM, or on the PATH. The headless shell comes first, since it is the quickest.
func chromium() string {
	path := os.Getenv("SNARL_CHROMIUM")
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	return path
}

func launchShared() (browser context.Context, err error) {
	browser, stopBrowser, err = launch()
	return browser, err
}

func launch(more ...chromedp.ExecAllocatorOption) (browser context.Context, stop func(), err error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium()), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true),
		// Fewer processes talk to each other less, which saves a sixth of the tests' time.
		chromedp.Flag("in-process-gpu", true), chromedp.Flag("enable-features", "NetworkServiceInProcess2"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopProcess := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	browser, closeBrowser := chromedp.NewContext(ctx)
	stop = func() {
		closeBrowser()
		stopProcess()
	}
	return browser, stop, chromedp.Do(browser)
}

func requireChromium(t testing.TB) {
	t.Helper()
	if chromium() == "" {
		playtest.Lacks(t, "Chromium")
	}
}

// newDevice opens a tab that shares no storage with any other.
func newDevice(t *testing.T) context.Context {
	t.Helper()
	requireChromium(t)
	browser, err := startBrowser()
	if err != nil {
		t.Fatal(err)
	}
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	return tab
}
